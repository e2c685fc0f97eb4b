//! Who sits where, with the controls that the reader may use.

use bornes_client::Lineup;
use bornes_table::{Occupant, SeatState, State};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::forms::Lobby;
use crate::{
    art,
    widgets::{dialog, icon, icon_button, name_field, occupant_options},
};

impl Lobby<'_> {
    /// The seats in the order of play, or team by team.
    pub(super) fn seats(&self) -> Markup {
        let Lobby { locale, state: State { rules, .. }, .. } = *self;
        html! {
            #seats .stack.tight {
                @if rules.teams {
                    @for side in 0..rules.sides() {
                        @let vehicle = Lineup::at(self.state).vehicle(side);
                        section.team data-paint=(vehicle.paint) {
                            h3 { (art::car_icon(vehicle)) (t!(locale, "site-team", number = side + 1)) }
                            ul { @for seat in rules.seats_of(side) { (self.seat(seat)) } }
                        }
                    }
                } @else {
                    ul { @for seat in 0..rules.players { (self.seat(seat)) } }
                }
            }
        }
    }

    fn seat(&self, seat: usize) -> Markup {
        let Lobby { locale, state, .. } = *self;
        let SeatState { name, level, .. } = &state.seats[seat];
        let lineup = Lineup::at(state);
        let vehicle = lineup.vehicle(state.rules.side_of(seat));
        let picture = match name {
            None => icon(mdi::MdiSeatOutline),
            Some(_) => art::portrait(lineup.face(seat)),
        };
        html! {
            li.seat id={ "seat-" (seat) } data-paint=(vehicle.paint) data-free[name.is_none()] {
                span.seat-picture { (picture) }
                p.seat-name {
                    b { bdi { (label(locale, state, seat)) } } " "
                    span.hint { (self.marks(seat).join(" · ")) }
                }
                @if name.is_some() && !state.rules.teams { (art::car_icon(vehicle)) }
                @if name.is_some() && level.is_none() {
                    (self.person_controls(seat))
                } @else {
                    (self.vacancy_controls(seat))
                }
            }
        }
    }

    fn marks(&self, seat: usize) -> Vec<String> {
        let Lobby { locale, state, .. } = *self;
        let SeatState { name, level, present, expected, .. } = &state.seats[seat];
        let own = state.you.contains(&seat);
        let marks = [
            (own, if state.you.len() > 1 { "lobby-this-device" } else { "name-you" }),
            (state.host == Some(seat), "lobby-host"),
            (*expected, "rematch-expected"),
            (name.is_some() && !present && !own && !expected, "lobby-away"),
        ];
        let level = level.map(|level| t!(locale, "site-computer", level = locale.level(level)));
        marks
            .into_iter()
            .filter(|&(shown, _)| shown)
            .map(|(_, id)| t!(locale, id))
            .chain(level)
            .collect()
    }

    /// For a seat that is free or a computer's.
    fn vacancy_controls(&self, seat: usize) -> Markup {
        let Lobby { locale, state, .. } = *self;
        let occupant = state.seats[seat].level.map_or(Occupant::Human, Occupant::Computer);
        let numbered = t!(locale, "lobby-seat", number = seat + 1);
        let sit = t!(locale, "lobby-sit-here");
        let sit_label = locale.labelled(&sit, &numbered);
        html! {
            @if let Some(&own) = state.you.first() {
                (self.form("swap", Some(own), html! {
                    button.button.quiet name="to" value=(seat) aria-label=(sit_label) { (sit) }
                }))
            } @else if occupant == Occupant::Human {
                button.button.quiet form="sit" name="seat" value=(seat) aria-label=(sit_label) { (sit) }
            }
            @if state.may_host {
                (self.live_form("fill", Some(seat), html! {
                    select id={ "with-" (seat) } name={ "with" (seat) } aria-label=(numbered) {
                        (occupant_options(locale, occupant, &t!(locale, "lobby-for-a-friend")))
                    }
                }))
            }
        }
    }

    /// A dialog in which people rename, move or remove themselves, and the host anybody.
    fn person_controls(&self, seat: usize) -> Markup {
        let Lobby { locale, state, .. } = *self;
        let own = state.you.contains(&seat);
        if !own && !state.may_host {
            return html! {};
        }
        let (id, name) = (format!("person-{seat}"), label(locale, state, seat));
        let may_take = |&other: &usize| {
            let SeatState { name, level, .. } = &state.seats[other];
            let yields = name.is_none() || level.is_some() || state.you.contains(&other);
            other != seat && (yields || state.may_host)
        };
        let places: Vec<_> = (0..state.seats.len()).filter(may_take).collect();
        let content = html! {
            @if own {
                (self.form("rename", Some(seat), html! {
                    .with-button {
                        (name_field(&format!("name{seat}"), &t!(locale, "site-name"), state.seats[seat].name.as_ref(), false))
                        button.button { (t!(locale, "lobby-rename")) }
                    }
                }))
            }
            @if !places.is_empty() {
                (self.form("swap", Some(seat), html! {
                    fieldset.field {
                        legend { (t!(locale, "lobby-swap")) }
                        @for other in places {
                            button.button name="to" value=(other) { (place(locale, state, other)) }
                        }
                    }
                }))
            }
            @if own || state.host != Some(seat) {
                (self.form(if own { "leave" } else { "fill" }, Some(seat), html! {
                    button.button.danger name={ "with" (seat) } value=(Occupant::Human.id()) {
                        (t!(locale, if own { "lobby-leave" } else { "lobby-remove" }))
                    }
                }))
            }
        };
        html! {
            (icon_button(mdi::MdiPencilOutline, &t!(locale, "lobby-change", name = &name), &id))
            (dialog(locale, &id, &name, content))
        }
    }
}

fn label(locale: Locale, state: &State, seat: usize) -> String {
    state.seats[seat]
        .label
        .as_ref()
        .map_or_else(|| t!(locale, "lobby-free"), |name| name.to_string())
}

/// "Team 2: Colette" or "Seat 3: Free seat".
fn place(locale: Locale, state: &State, seat: usize) -> String {
    let place = match state.rules.teams {
        true => t!(locale, "site-team", number = state.rules.side_of(seat) + 1),
        false => t!(locale, "lobby-seat", number = seat + 1),
    };
    locale.labelled(&place, &label(locale, state, seat))
}
