//! The people at a table: who is there, who is stood in for, and what they say.

use bornes_bots::Level;
use bornes_client::{
    Lineup, SeatPresence, TableModel, clock_label, emote_label, nearest_pace, turn_clocks,
};
use bornes_table::{Command, Emote, Settings, State};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::tools::{json, offer_button};
use crate::{Links, TablePart, art, widgets::icon};

/// What goes with each name on the road: a computer's level, or a person's absence.
pub fn marks(table: &TableModel) -> Vec<Markup> {
    let mark = |seat: usize| {
        if let Some(level) = table.state.seats[seat].level {
            let stars = Level::OFFERED.iter().position(|&it| it == level).map_or(0, |at| at + 1);
            return Some(html! {
                span.level title=(table.locale.level(level)) { ("★".repeat(stars)) }
            });
        }
        let presence = table.presence(seat)?;
        let picture = match presence {
            SeatPresence::Here => return None,
            SeatPresence::Away => mdi::MdiSleep,
            SeatPresence::StoodIn => mdi::MdiRobot,
        };
        Some(html! { span.mark title=(presence.label(table.locale)) { (icon(picture)) } })
    };
    (0..table.state.seats.len()).map(|seat| mark(seat).unwrap_or_default()).collect()
}

pub fn news(table: &TableModel) -> Markup {
    let TableModel { locale, state, names } = *table;
    html! {
        @for (seat, presence) in table.others().filter_map(|seat| Some((seat, table.presence(seat)?))) {
            p data-say={ (presence.id()) "-" (seat) } data-toast data-presence=(presence.id()) data-of=(seat) {
                (presence.news(locale, &locale.player(names, seat)))
            }
        }
        @if state.people() > 1 { p data-say={ "hints-" (state.hints) } data-toast { (hints(locale, state)) } }
        @for request in &state.requests {
            @if let Some(sentence) = table.admission(request) { p data-say={ "let-in-" (request.id) } data-toast { (sentence) } }
        }
        @for reaction in &state.reactions {
            p data-say={ "reaction-" (reaction.seat) "-" (reaction.at) } data-bubble={ "seat-" (reaction.seat) } {
                span { (locale.labelled(&locale.seat(names, reaction.seat), "")) }
                span.bubble { (emote(locale, reaction.emote)) }
            }
        }
    }
}

fn hints(locale: Locale, state: &State) -> String {
    if state.hints {
        t!(locale, "lobby-hints.allowed")
    } else {
        t!(locale, "lobby-hints.forbidden")
    }
}

fn emote(locale: Locale, emote: Emote) -> Markup {
    let picture = match emote {
        Emote::Hello => mdi::MdiHandWave,
        Emote::WellPlayed => mdi::MdiHandClap,
        Emote::Ouch => mdi::MdiEmoticonCry,
        Emote::Laugh => mdi::MdiEmoticonLol,
        Emote::Sorry => mdi::MdiFlower,
        Emote::Thanks => mdi::MdiHeart,
    };
    html! { (icon(picture)) (emote_label(locale, emote)) }
}

pub fn emotes(locale: Locale) -> Markup {
    html! {
        .emotes {
            @for each in Emote::ALL {
                button.button type="button" data-closes
                    data-command=(json(&Command::React { emote: each })) { (emote(locale, each)) }
            }
        }
    }
}

/// What someone can do about a table that is held up, if it is.
pub fn hold_up(table: &TableModel) -> Option<Markup> {
    let held_up = table.hold_up()?;
    Some(html! {
        .call {
            p data-say=(held_up.key) { (held_up.sentence) }
            @if let Some(offer) = &held_up.offer { (offer_button(offer)) }
        }
    })
}

/// The top of the settings dialog.
pub fn settings(table: &TableModel, links: &Links) -> Markup {
    let TableModel { locale, state, .. } = *table;
    html! {
        @if state.may_host {
            (host_settings(locale, state))
        } @else if state.people() > 1 {
            p.hint {
                (locale.labelled(&t!(locale, "table-turn-clock"), &clock_label(locale, state.turn_clock)))
                " · " (hints(locale, state))
            }
        }
        (players(table))
        @if let Some(code) = state.code.as_ref().filter(|_| !cfg!(target_family = "wasm")) {
            button #invite .button type="button" data-opens="invite-dialog" aria-haspopup="dialog"
                data-fetches=(links.to(&TablePart::Invitation.of(&state.table))) {
                (icon(mdi::MdiAccountPlusOutline)) (t!(locale, "table-invite")) " · " span translate="no" { (code.as_str()) }
            }
        }
    }
}

fn host_settings(locale: Locale, state: &State) -> Markup {
    let none = Settings::default();
    let choice = |settings: Settings, chosen: bool, label: String| {
        html! {
            button type="button" data-command=(json(&Command::Settings(settings)))
                aria-pressed=(chosen) { (label) }
        }
    };
    let switch = |settings: Settings, on: bool, label: &str| {
        html! {
            label.check {
                input type="checkbox" checked[on] data-command=(json(&Command::Settings(settings)));
                span { (t!(locale, label)) }
            }
        }
    };
    let nearest = nearest_pace(state.pace);
    html! {
        fieldset.field #pace data-alone[state.people() == 1] {
            legend { (t!(locale, "table-pace")) }
            .segments {
                @for (id, pace) in Settings::PACES {
                    (choice(Settings { pace: Some(pace), ..none }, nearest == pace,
                        t!(locale, id)))
                }
            }
            @if state.people() == 1 {
                (switch(Settings { wait_for_me: Some(!state.wait_for_me), ..none },
                    state.wait_for_me, "table-wait-for-me"))
            }
        }
        @if state.people() > 1 {
            fieldset.field {
                legend { (t!(locale, "table-turn-clock")) }
                .segments {
                    @for seconds in turn_clocks(state.turn_clock) {
                        (choice(Settings { turn_clock: Some(seconds), ..none }, state.turn_clock == seconds,
                            clock_label(locale, seconds)))
                    }
                }
                @if state.hints || state.is_host() {
                    (switch(Settings { hints: Some(!state.hints), ..none }, state.hints, "table-allow-hints"))
                }
            }
        }
    }
}

fn players(table: &TableModel) -> Markup {
    let TableModel { locale, state, names } = *table;
    let lineup = Lineup::at(state);
    html! {
        section.field {
            h3.label { (t!(locale, "table-players")) }
            ul.players {
                @for (index, seat) in state.seats.iter().enumerate() {
                    @let own = state.you.contains(&index);
                    @let vehicle = lineup.vehicle(state.rules.side_of(index));
                    li data-paint=(vehicle.paint) {
                        (art::car_icon(vehicle))
                        (art::portrait(lineup.face(index)))
                        span {
                            bdi { (locale.player(names, index)) }
                            span.hint {
                                @match seat.level {
                                    Some(level) => (t!(locale, "table-computer", level = locale.level(level))),
                                    None if own && !seat.stand_in => (t!(locale, "table-this-device")),
                                    None => @if let Some(presence) = table.presence(index) { (presence.label(locale)) },
                                }
                            }
                        }
                        @if let Some(offer) = table.seat_offer(index) {
                            button.button type="button" data-command=(json(&offer.command)) { (offer.label) }
                        }
                    }
                }
            }
        }
    }
}
