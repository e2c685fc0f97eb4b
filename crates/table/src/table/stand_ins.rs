//! Computers that play for people: called by the others, or for a break.

use super::{Moment, Table};
use crate::{DeviceId, Refusal, event::Event};

impl Table {
    pub(super) fn stand_in(
        &self,
        device: DeviceId,
        seat: usize,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_seat(seat)?;
        let is_own = self.require_own(device, seat).is_ok();
        match self.person(seat).filter(|person| person.stand_in) {
            Some(person) if is_own && !person.on_break => Ok(vec![Event::TookBreak(seat)]),
            // Two people asked at once, and both have what they wanted.
            Some(_) => Ok(Vec::new()),
            None if self.replaceable_from(seat, moment).is_none() => Err(Refusal::NotNow),
            None if is_own => Ok(vec![Event::TookBreak(seat)]),
            None if self.is_replaceable(seat, moment) => Ok(vec![Event::StoodIn(seat)]),
            None => Err(Refusal::TooSoon),
        }
    }

    /// Ends the stand-in at one of a device's seats, or at all of them. A break ends too.
    pub(super) fn take_back(
        &self,
        device: DeviceId,
        only: Option<usize>,
    ) -> impl Iterator<Item = Event> {
        let wanted = move |&seat: &usize| {
            only.is_none_or(|only| only == seat) && self.person(seat).is_some_and(|it| it.stand_in)
        };
        self.seats_of(device).filter(wanted).map(Event::Returned)
    }

    /// What follows from a device's being at the table. A break goes on.
    pub(super) fn arrival(&self, device: DeviceId) -> impl Iterator<Item = Event> {
        let own = self.people().filter(move |(_, person)| person.devices.contains(&device));
        own.flat_map(|(seat, person)| {
            let returned = (person.stand_in && !person.on_break).then_some(Event::Returned(seat));
            person.expected.then_some(Event::Arrived(seat)).into_iter().chain(returned)
        })
    }

    /// Whether [`Request::Arrive`](crate::Request::Arrive) would change anything.
    pub fn misses(&self, device: DeviceId) -> bool {
        self.arrival(device).next().is_some()
    }
}
