//! Playing again: the new table keeps everyone's seat, and waits until they come or say no.

use bornes_bots::Level;

use super::Table;
use crate::{DeviceId, FirstDealer, Occupant, Refusal, Setup, Status, event::Event};

impl Table {
    /// The seats that this rematch waits for.
    pub(super) fn expected_seats(&self) -> impl Iterator<Item = usize> {
        self.people().filter(|(_, person)| person.expected && !self.started).map(|(seat, _)| seat)
    }

    /// Whether this is a rematch that waits for one of a device's people.
    pub fn expects(&self, device: DeviceId) -> bool {
        self.expected_seats().any(|seat| self.require_own(device, seat).is_ok())
    }

    pub(super) fn decline(&self, device: DeviceId) -> Result<Vec<Event>, Refusal> {
        let undecided = |&seat: &usize| self.person(seat).is_some_and(|person| !person.declined);
        let seats = self.seats_of(device).filter(undecided);
        let leave = |seat| [Event::Declined(seat), Event::Filled { seat, with: Occupant::Human }];
        match self.status() {
            Status::Waiting => Ok(seats.flat_map(leave).collect()),
            Status::Over if self.rematch.is_some() => Ok(seats.map(Event::Declined).collect()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// `holders` are the devices at each seat of the table before this one.
    pub(super) fn follow(&self, device: DeviceId, holders: &[Vec<DeviceId>]) -> Vec<Event> {
        let gains = self.people().filter(|(_, person)| {
            let before = holders.get(person.first_seat).map_or(&[][..], Vec::as_slice);
            let is_same_person = person.devices.iter().any(|it| before.contains(it));
            is_same_person && before.contains(&device) && !person.devices.contains(&device)
        });
        gains.map(|(seat, _)| Event::Shared { seat, device }).collect()
    }

    /// A new game for the same people in the same seats, and the events that seat them.
    pub(crate) fn again(&self, asked: DeviceId) -> (Setup, Vec<Event>) {
        let (mut people, missing): (Vec<_>, Vec<_>) =
            self.people().partition(|(_, it)| it.can_come());
        people.sort_by_key(|(_, person)| person.arrival);
        let mut events = Vec::new();
        for (seat, person) in people {
            events.push(Event::Seated {
                seat,
                name: person.name.clone(),
                device: person.devices[0],
                avatar: person.avatar,
            });
            events.extend(person.devices[1..].iter().map(|&device| Event::Shared { seat, device }));
            // At pace 0 a table waits for nobody.
            let is_awaited = self.pace() > 0 && !person.devices.contains(&asked);
            events.extend(is_awaited.then_some(Event::Expected(seat)));
        }
        let first_dealer = match self.setup.first_dealer {
            FirstDealer::Last => FirstDealer::Last,
            _ => FirstDealer::Seat((self.game.record().dealer() + 1) % self.seats.len()),
        };
        let mut setup = Setup::new(*self.rules(), self.occupants());
        for (seat, _) in missing {
            setup.seats[seat] = Occupant::Computer(Level::default());
        }
        (Setup { settings: self.settings, first_dealer, ..setup }, events)
    }
}
