//! Private links, each of which gives a device's seats to one more device.

use super::{MAX_DEVICES, Person, Table, push_within};
use crate::{DeviceId, Refusal, event::Event};

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The hash of its secret.
    key: DeviceId,
    used: bool,
}

impl Person {
    fn link(&self, key: DeviceId) -> Option<&Link> {
        self.links.iter().find(|link| link.key == key)
    }
}

impl Table {
    /// The seats that a link would add to a device's. There are none if it has them all already,
    /// and then it does not matter whether the link is used.
    pub fn linked_seats(&self, key: DeviceId, device: DeviceId) -> Result<Vec<usize>, Refusal> {
        let mut carried = self.people().filter(|(_, it)| it.link(key).is_some()).peekable();
        carried.peek().ok_or(Refusal::UsedLink)?;
        let new = carried.filter(|(_, person)| !person.devices.contains(&device));
        let unused = |(seat, person): (_, &Person)| {
            person.link(key).filter(|link| !link.used).map(|_| seat).ok_or(Refusal::UsedLink)
        };
        new.map(unused).collect()
    }

    pub(super) fn use_link(&self, key: DeviceId, device: DeviceId) -> Result<Vec<Event>, Refusal> {
        let adds_seats = !self.linked_seats(key, device)?.is_empty();
        Ok(Vec::from_iter(adds_seats.then_some(Event::Claimed { key, device })))
    }

    pub(super) fn add_link(&mut self, device: DeviceId, key: DeviceId, ends_others: bool) {
        for person in self.people_mut().filter(|person| person.devices.contains(&device)) {
            person.links.retain(|link| link.used || !ends_others);
            push_within(&mut person.links, Link { key, used: false }, MAX_DEVICES);
        }
    }

    pub(super) fn claim(&mut self, key: DeviceId, device: DeviceId) {
        for person in self.people_mut() {
            if let Some(link) = person.links.iter_mut().find(|link| link.key == key) {
                link.used = true;
                person.add_device(device);
            }
        }
    }
}
