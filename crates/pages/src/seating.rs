//! Who sits where in a game on this device.

use std::array;

use bornes_bots::Level;
use bornes_client::{Entrant, Lineup, games::levels};
use bornes_rules::{MAX_PLAYERS, Rules};
use bornes_table::{Avatar, DeviceId, Guest, Name, Occupant};
use bornes_text::{Locale, t};
use maud::{Markup, html};

use crate::{
    Fields, Problem, Stored, Visit,
    avatar_picker::{AvatarPicker, picked},
    widgets::{name_input, occupant_options},
};

/// Every seat, those beyond the number of players too. The first is the browser's own person.
pub struct Seating {
    occupants: [Occupant; MAX_PLAYERS],
    names: [Option<Name>; MAX_PLAYERS],
    /// Only real choices, so that people who made none differ when they meet.
    avatars: [Option<Avatar>; MAX_PLAYERS],
}

impl Seating {
    /// The seating that this browser chose last.
    pub fn remembered(visit: &Visit) -> Seating {
        let usual =
            |seat| if seat == 0 { Occupant::Human } else { Occupant::Computer(Level::default()) };
        let avatars = array::from_fn(|seat| visit.stored_seats.parsed(&format!("avatar{seat}")));
        let mut seating =
            Seating { occupants: array::from_fn(usual), names: Default::default(), avatars };
        // Damaged text gives as much as can be read of it.
        let _ = seating.change(Locale::default(), &visit.stored_seats);
        seating
    }

    /// What to keep, for [`Seating::remembered`].
    pub fn stored(&self) -> (Stored, String) {
        let mut fields = Fields::default();
        for (seat, (occupant, name)) in self.occupants.iter().zip(&self.names).enumerate() {
            fields.set(format!("seat{seat}"), occupant.id());
            name.iter().for_each(|name| fields.set(format!("name{seat}"), name));
            self.avatars[seat]
                .iter()
                .for_each(|avatar| fields.set(format!("avatar{seat}"), avatar));
        }
        (Stored::Seats, fields.to_string())
    }

    /// Takes whatever a form says about the seats.
    pub fn change(&mut self, locale: Locale, fields: &Fields) -> Result<(), Problem> {
        for seat in 0..MAX_PLAYERS {
            if let Some(occupant) = fields.parsed(&format!("seat{seat}")).filter(|_| seat > 0) {
                self.occupants[seat] = occupant;
            }
            self.avatars[seat] = picked(fields, seat).or(self.avatars[seat]);
            let field = format!("name{seat}");
            if fields.has(&field) {
                let given = !fields.text(&field).is_empty();
                self.names[seat] = given.then(|| fields.name(locale, &field)).transpose()?;
            }
        }
        Ok(())
    }

    pub fn lineup(&self, rules: &Rules) -> Lineup {
        Lineup::new(rules, |seat| Entrant {
            is_computer: self.occupants[seat] != Occupant::Human,
            avatar: self.avatars[seat],
        })
    }

    pub fn avatar_picker(&self, locale: Locale, rules: &Rules, seat: usize) -> AvatarPicker {
        let avatar = self.avatars[seat].unwrap_or_else(|| self.lineup(rules).given(rules, seat));
        AvatarPicker { locale, seat, side: rules.side_of(seat), avatar }
    }

    pub const fn own_avatar(&self) -> Option<Avatar> {
        self.avatars[0]
    }

    pub const fn with_own_avatar(mut self, avatar: Avatar) -> Seating {
        self.avatars[0] = Some(avatar);
        self
    }

    pub fn own_name(&self) -> Option<&Name> {
        self.names[0].as_ref()
    }

    pub fn with_own_name(mut self, name: Name) -> Seating {
        self.names[0] = Some(name);
        self
    }

    pub fn occupants(&self, rules: &Rules) -> &[Occupant] {
        &self.occupants[..rules.players]
    }

    pub fn people(&self, rules: &Rules) -> usize {
        self.occupants(rules).iter().filter(|&&seat| seat == Occupant::Human).count()
    }

    /// What each car is called before the game has named its players.
    pub fn car_names(&self, locale: Locale, rules: &Rules) -> Vec<String> {
        let name = |seat: usize| match (self.occupants[seat], &self.names[seat]) {
            (Occupant::Human, Some(name)) => name.to_string(),
            _ => seat_label(locale, rules, seat),
        };
        (0..rules.sides()).map(|side| locale.list(rules.seats_of(side).map(name))).collect()
    }

    /// The browser's own person, for this seat.
    pub fn own_guest(
        &self,
        locale: Locale,
        device: DeviceId,
        seat: usize,
    ) -> Result<Guest, Problem> {
        guest(locale, device, seat, self.own_name(), self.own_avatar())
    }

    /// Everyone who plays on this device.
    pub fn guests(
        &self,
        locale: Locale,
        device: DeviceId,
        rules: &Rules,
    ) -> Result<Vec<Guest>, Problem> {
        let people = (0..rules.players).filter(|&seat| self.occupants[seat] == Occupant::Human);
        people
            .map(|seat| guest(locale, device, seat, self.names[seat].as_ref(), self.avatars[seat]))
            .collect()
    }

    /// "You and the computer (Medium)".
    pub fn summary(&self, locale: Locale, rules: &Rules) -> String {
        let (people, levels) = (self.people(rules), levels(self.occupants(rules)));
        let levels = levels.into_iter().map(|it| locale.level(it)).collect::<Vec<_>>().join(", ");
        let computers = rules.players - people;
        t!(locale, "start-seating", people = people, computers = computers, levels = levels)
    }

    /// A dialog for each person. They belong in the form, outside any fold.
    pub fn avatar_dialogs(&self, locale: Locale, rules: &Rules) -> Markup {
        html! {
            @for seat in (0..rules.players).filter(|&seat| self.occupants[seat] == Occupant::Human) {
                (self.avatar_picker(locale, rules, seat).dialog())
            }
        }
    }

    pub fn controls(&self, locale: Locale, rules: &Rules) -> Markup {
        html! {
            #seats .seat-choices {
                @for (seat, &occupant) in self.occupants(rules).iter().enumerate() {
                    @let label = seat_label(locale, rules, seat);
                    .seat-choice data-paint=(self.lineup(rules).vehicle(rules.side_of(seat)).paint) {
                        b { (label) }
                        .stack.tight {
                            @if seat > 0 {
                                select name={ "seat" (seat) } aria-label=(label) {
                                    (occupant_options(locale, occupant, &t!(locale, "start-person")))
                                }
                            }
                            @match occupant {
                                Occupant::Human => {
                                    (name_input(
                                        &format!("name{seat}"),
                                        &locale.labelled(&label, &t!(locale, "site-name")),
                                        &t!(locale, "start-name-optional"),
                                        self.names[seat].as_ref(),
                                    ))
                                    (self.avatar_picker(locale, rules, seat).button(&t!(locale, "avatar-title")))
                                },
                                Occupant::Computer(level) => span.hint { (locale.about_level(level)) },
                            }
                        }
                    }
                }
            }
        }
    }
}

fn seat_label(locale: Locale, rules: &Rules, seat: usize) -> String {
    match seat {
        0 => t!(locale, "name-you"),
        _ if rules.side_of(seat) == 0 => t!(locale, "start-partner"),
        _ => t!(locale, "name-unknown", number = seat + 1),
    }
}

fn guest(
    locale: Locale,
    device: DeviceId,
    seat: usize,
    name: Option<&Name>,
    avatar: Option<Avatar>,
) -> Result<Guest, Problem> {
    let unnamed = || t!(locale, "name-unknown", number = seat + 1).parse();
    Ok(Guest { device, name: name.cloned().map_or_else(unnamed, Ok)?, seat: Some(seat), avatar })
}
