//! Asking for a seat that is taken: one's own, from a new device, or a computer's.

use super::{Seat, Table, push_within};
use crate::{Deals, DeviceId, Name, Refusal, RequestAnswer, SeatRequest, Status, event::Event};

/// How many requests a table shows. One more takes the place of the oldest.
const MAX_SHOWN: usize = 8;
/// How many a table ever takes, since anyone with its link can make one.
const MAX_MADE: u32 = 500;

#[derive(Clone, Debug, Default)]
pub(super) struct SeatRequests {
    /// At most one for each device.
    latest: Vec<(DeviceId, SeatRequest)>,
    made: u32,
}

impl SeatRequests {
    fn open(&self) -> impl Iterator<Item = &(DeviceId, SeatRequest)> {
        self.latest.iter().filter(|(_, request)| request.answer.is_none())
    }

    /// A request is about whoever sat there when it was made, so it follows them or ends.
    pub fn apply(&mut self, event: &Event, table_is_resized: bool) {
        let latest = &mut self.latest;
        match *event {
            Event::SeatRequested { seat, ref name, device } => {
                self.made += 1;
                let request = SeatRequest { id: self.made, seat, name: name.clone(), answer: None };
                latest.retain(|&(asker, _)| asker != device);
                push_within(latest, (device, request), MAX_SHOWN);
            }
            Event::RequestWithdrawn(id) => latest.retain(|(_, request)| request.id != id),
            Event::RequestAnswered { request: id, by, let_in } => {
                let answered = latest.iter_mut().filter(|(_, request)| request.id == id);
                answered.for_each(|(_, it)| it.answer = Some(RequestAnswer { by, let_in }));
            }
            Event::Seated { seat, device, .. } => latest.retain(|(asker, request)| {
                request.answer.is_some() || (*asker != device && request.seat != seat)
            }),
            Event::Claimed { device, .. } | Event::Shared { device, .. } => {
                latest.retain(|(asker, request)| request.answer.is_some() || *asker != device)
            }
            Event::Filled { seat, .. } => {
                latest.retain(|(_, request)| request.answer.is_none() && request.seat != seat)
            }
            Event::Swapped(one, other) => {
                latest.retain(|(_, request)| request.answer.is_none());
                for (_, request) in latest.iter_mut().filter(|it| [one, other].contains(&it.1.seat))
                {
                    request.seat = one + other - request.seat;
                }
            }
            _ if table_is_resized => latest.clear(),
            _ => {}
        }
    }
}

impl Table {
    /// Whether someone with no seat may ask for this one.
    pub(super) fn check_requestable(&self, seat: usize) -> Result<(), Refusal> {
        self.require_seat(seat)?;
        let deals_are_known = self.setup.deals != Deals::Random || self.setup.from.is_some();
        match &self.seats[seat] {
            Seat::Person(person) if person.can_come() => Ok(()),
            Seat::Computer(_) if deals_are_known => Err(Refusal::KnownDeals),
            Seat::Computer(_) if self.status() != Status::Over => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn ask_for_seat(
        &self,
        device: DeviceId,
        seat: usize,
        name: Option<&Name>,
    ) -> Result<Vec<Event>, Refusal> {
        if self.require_own(device, seat).is_ok() {
            return Ok(Vec::new());
        }
        self.check_requestable(seat)?;
        let name = match self.person(seat) {
            Some(_) => None,
            None => Some(name.ok_or(Refusal::BadName)?.clone()),
        };
        let is_same = |(asker, request): &(DeviceId, SeatRequest)| {
            (*asker, request.seat, &request.name) == (device, seat, &name)
        };
        if self.requests.open().any(is_same) {
            Ok(Vec::new())
        } else if self.seat_of(device).is_ok() || self.requests.made >= MAX_MADE {
            Err(Refusal::NotNow)
        } else {
            Ok(vec![Event::SeatRequested { seat, name, device }])
        }
    }

    pub(super) fn withdraw_request(&self, device: DeviceId) -> Vec<Event> {
        let own = self.requests.open().filter(|&&(asker, _)| asker == device);
        own.map(|(_, request)| Event::RequestWithdrawn(request.id)).collect()
    }

    pub(super) fn answer_request(
        &self,
        player: DeviceId,
        id: u32,
        let_in: bool,
    ) -> Result<Vec<Event>, Refusal> {
        let found = self.requests.latest.iter().find(|(_, request)| request.id == id);
        let &(device, SeatRequest { seat, ref name, answer, .. }) = found.ok_or(Refusal::NotNow)?;
        match answer {
            // Two players answered at once, and both have what they wanted.
            Some(answer) if answer.let_in == let_in => return Ok(Vec::new()),
            Some(_) => return Err(Refusal::NotNow),
            None if let_in => self.check_requestable(seat)?,
            None => {}
        }
        let answered = Event::RequestAnswered { request: id, by: self.seat_of(player)?, let_in };
        let seated = let_in.then(|| match name.clone() {
            Some(name) => Event::Seated { seat, name, device, avatar: None },
            None => Event::Shared { seat, device },
        });
        Ok([answered].into_iter().chain(seated).collect())
    }

    /// The device that made a request.
    pub fn requester(&self, id: u32) -> Option<DeviceId> {
        self.requests.latest.iter().find(|(_, request)| request.id == id).map(|it| it.0)
    }

    /// Every request for a player, and for anyone else their own.
    pub fn requests_shown_to(&self, viewer: DeviceId) -> Vec<SeatRequest> {
        let shown = |&&(asker, _): &&(_, _)| asker == viewer || self.seat_of(viewer).is_ok();
        self.requests.latest.iter().filter(shown).map(|(_, request)| request.clone()).collect()
    }
}
