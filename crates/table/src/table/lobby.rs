//! Getting people to their seats.

use bornes_bots::Level;
use bornes_rules::Rules;

use super::{Moment, Seat, Table};
use crate::{Guest, Occupant, Player, Refusal, Setup, event::Event};

impl Table {
    pub(super) fn free_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| matches!(self.seats[seat], Seat::Free))
    }

    pub(super) fn occupants(&self) -> Vec<Occupant> {
        let occupant = |seat: &Seat| match *seat {
            Seat::Computer(level) => Occupant::Computer(level),
            _ => Occupant::Human,
        };
        self.seats.iter().map(occupant).collect()
    }

    /// The seat that a guest would get.
    pub fn seat_for(&self, guest: &Guest) -> Result<usize, Refusal> {
        let wanted = |&seat: &usize| guest.seat.is_none_or(|wanted| wanted == seat);
        self.free_seats().find(wanted).ok_or(Refusal::TableFull)
    }

    pub(super) fn sit(&self, guest: &Guest) -> Result<Event, Refusal> {
        Ok(Event::Seated {
            seat: self.seat_for(guest)?,
            name: guest.name.clone(),
            player: guest.player,
        })
    }

    pub(super) fn swap(
        &self,
        player: Player,
        from: usize,
        to: usize,
        moment: Moment,
    ) -> Result<Event, Refusal> {
        self.require_seat(from.max(to))?;
        let displaces_nobody = self.person(to).is_none() || self.require_own(player, to).is_ok();
        if self.require_own(player, from).is_err() || !displaces_nobody {
            self.require_host(player, moment)?;
        }
        Ok(Event::Swapped(from, to))
    }

    pub(super) fn fill(
        &self,
        player: Player,
        seat: usize,
        with: Occupant,
        moment: Moment,
    ) -> Result<Event, Refusal> {
        self.require_host(player, moment)?;
        self.require_seat(seat)?;
        if with != Occupant::Human && self.people().all(|(other, _)| other == seat) {
            return Err(Refusal::NoHuman);
        }
        Ok(Event::Filled { seat, with })
    }

    pub(super) fn leave(&self, player: Player, seat: usize) -> Result<Event, Refusal> {
        self.require_own(player, seat).map(|()| Event::Filled { seat, with: Occupant::Human })
    }

    pub(super) fn choose_rules(
        &self,
        player: Player,
        rules: Rules,
        moment: Moment,
    ) -> Result<Event, Refusal> {
        self.require_host(player, moment)?;
        let room = self.people().count() <= rules.players;
        room.then_some(Event::RulesChanged(rules)).ok_or(Refusal::TooFewSeats)
    }

    pub(super) fn start(
        &self,
        player: Player,
        fill: Level,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_host(player, moment)?;
        let filled =
            self.free_seats().map(|seat| Event::Filled { seat, with: Occupant::Computer(fill) });
        Ok(filled.chain([Event::Started]).collect())
    }

    /// A new game for the same people in the same seats, and the events that seat them.
    pub fn again(&self) -> (Setup, Vec<Event>) {
        let mut people: Vec<_> = self.people().collect();
        people.sort_by_key(|(_, person)| person.arrival);
        let mut events = Vec::new();
        for (seat, person) in people {
            events.push(Event::Seated {
                seat,
                name: person.name.clone(),
                player: person.players[0],
            });
            events.extend(person.players[1..].iter().map(|&player| Event::Shared { seat, player }));
        }
        (Setup { settings: self.settings, ..Setup::new(*self.rules(), self.occupants()) }, events)
    }
}
