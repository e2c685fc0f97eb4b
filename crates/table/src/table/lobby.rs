//! Getting people to their seats.

use bornes_bots::Level;
use bornes_rules::Rules;
use rand::{CryptoRng, RngExt};

use super::{Moment, Seat, Table};
use crate::{Deals, DeviceId, FirstDealer, Guest, Occupant, Refusal, event::Event};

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

    /// The seat that a guest's device has under their name.
    pub fn seat_held_by(&self, guest: &Guest) -> Option<usize> {
        let is_theirs = |&seat: &usize| self.person(seat).is_some_and(|it| it.name == guest.name);
        self.seats_of(guest.device).find(is_theirs)
    }

    /// The seat that a guest would get.
    fn seat_for(&self, guest: &Guest) -> Result<usize, Refusal> {
        let wanted = |&seat: &usize| guest.seat.is_none_or(|wanted| wanted == seat);
        self.free_seats().find(wanted).ok_or(Refusal::TableFull)
    }

    pub(crate) fn sit(&self, guest: &Guest) -> Result<Event, Refusal> {
        Ok(Event::Seated {
            seat: self.seat_for(guest)?,
            name: guest.name.clone(),
            device: guest.device,
            avatar: guest.avatar,
        })
    }

    pub(super) fn swap(
        &self,
        device: DeviceId,
        from: usize,
        to: usize,
        moment: Moment,
    ) -> Result<Event, Refusal> {
        self.require_seat(from.max(to))?;
        let displaces_nobody = self.person(to).is_none() || self.require_own(device, to).is_ok();
        if self.require_own(device, from).is_err() || !displaces_nobody {
            self.require_host(device, moment)?;
        }
        Ok(Event::Swapped(from, to))
    }

    pub(super) fn fill(
        &self,
        device: DeviceId,
        seat: usize,
        with: Occupant,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_host(device, moment)?;
        self.require_seat(seat)?;
        let removes = self.person(seat).is_some() && self.require_own(device, seat).is_err();
        if removes && self.host().is_some_and(|(host, _)| host == seat) {
            return Err(Refusal::NotHost);
        }
        if with != Occupant::Human && self.people().all(|(other, _)| other == seat) {
            return Err(Refusal::NoHuman);
        }
        let removed = removes.then_some(Event::Removed(seat));
        Ok(removed.into_iter().chain([Event::Filled { seat, with }]).collect())
    }

    pub(super) fn leave(&self, device: DeviceId, seat: usize) -> Result<Event, Refusal> {
        self.require_own(device, seat).map(|()| Event::Filled { seat, with: Occupant::Human })
    }

    pub(super) fn choose_rules(
        &self,
        device: DeviceId,
        rules: Rules,
        moment: Moment,
    ) -> Result<Event, Refusal> {
        self.require_host(device, moment)?;
        let room = self.people().count() <= rules.players;
        room.then_some(Event::RulesChanged(rules)).ok_or(Refusal::TooFewSeats)
    }

    pub(super) fn start(
        &self,
        device: DeviceId,
        fill: Level,
        moment: Moment,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_host(device, moment)?;
        let filled =
            self.free_seats().map(|seat| Event::Filled { seat, with: Occupant::Computer(fill) });
        // The seats of those who have not come to a rematch are kept for them.
        let kept = self.expected_seats().map(Event::StoodIn);
        Ok(filled.chain(kept).chain(self.starting(rng)).collect())
    }

    /// The events that start play. The dealer is chosen only now, when the seats are final.
    pub(super) fn starting(&self, rng: &mut impl CryptoRng) -> impl Iterator<Item = Event> {
        let seats = self.seats.len();
        let dealer = match self.setup.first_dealer {
            _ if self.setup.deals != Deals::Random || self.setup.from.is_some() => None,
            FirstDealer::Last => None,
            FirstDealer::Drawn => Some(rng.random_range(0..seats)),
            FirstDealer::Seat(seat) => Some(seat % seats),
        };
        dealer.map(Event::FirstDealer).into_iter().chain([Event::Started])
    }
}
