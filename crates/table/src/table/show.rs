//! What is shown of a table. Cards leave it here, and only inside one seat's view.

use std::sync::Arc;

use super::{DueAction, Moment, Person, Seat, Table};
use crate::{DeviceId, Name, Reactions, SeatState, SeatView, State, Summary, label::labels};

impl Table {
    /// The state for a device; a spectator's for anyone who has no seat.
    pub fn state(&self, viewer: Option<DeviceId>, moment: Moment, reactions: &Reactions) -> State {
        let you: Vec<usize> = viewer.into_iter().flat_map(|device| self.seats_of(device)).collect();
        let unready = viewer.and_then(|device| self.unready_seats(device).next());
        let seat = match you[..] {
            [only] => Some(only),
            _ => self.turn().filter(|turn| you.contains(turn)).or(unready),
        };
        let view = self.game.view(seat).filter(|_| self.started);
        State {
            version: self.version,
            status: self.status(),
            seats: (0..self.seats.len()).map(|seat| self.seat_state(seat, moment)).collect(),
            turn: self.turn(),
            view: view.map(|view| SeatView::new(view, unready.is_some())),
            hands: self.game.sheets().to_vec(),
            totals: self.game.totals().to_vec(),
            winner: self.game.winner(),
            table: self.id.clone(),
            code: self.code().cloned(),
            rules: *self.rules(),
            origin: self.setup.origin.clone(),
            rematch_declined: you
                .iter()
                .any(|&seat| self.person(seat).is_some_and(|it| it.declined)),
            removed: you.is_empty() && viewer.is_some_and(|device| self.removed.contains(&device)),
            you,
            host: self.host().map(|(seat, _)| seat),
            may_host: viewer.is_some_and(|device| self.may_host(device, moment)),
            pace: self.pace(),
            wait_for_me: self.settings.wait_for_me.unwrap_or(false),
            turn_clock: self.settings.turn_clock.unwrap_or(0),
            hints: self.allows_hints(),
            time_left: self.time_left(moment),
            awaiting_next: self.awaiting_next(),
            may_deal: viewer.is_some_and(|device| self.may_deal(device, moment.now)),
            paused: self.paused,
            reactions: reactions.recent(moment.now),
            rematch: self.rematch.clone(),
            rematch_by: self.rematch_by,
            declined: self
                .declined
                .iter()
                .filter(|_| !self.started)
                .map(|it| it.1.to_string())
                .collect(),
            kept_secret: seat.map(|seat| self.secrets_at(seat).to_vec()).unwrap_or_default(),
            requests: viewer.map(|device| self.requests_shown_to(device)).unwrap_or_default(),
        }
    }

    /// One person alone always has hints, and people who share one device do until they say no.
    pub(super) fn allows_hints(&self) -> bool {
        let shares_with_host = |(_, person): (_, &Person)| {
            self.host().is_some_and(|(_, host)| host.devices == person.devices)
        };
        let at_one_device = self.started && self.people().all(shares_with_host);
        self.settings.hints.unwrap_or(at_one_device) || (self.started && !self.has_company())
    }

    fn time_left(&self, moment: Moment) -> Option<u32> {
        self.person(self.turn()?).filter(|person| !person.stand_in)?;
        let (at, _) = self
            .due()
            .filter(|(_, action)| matches!(action, DueAction::StandIn | DueAction::CallCoup))?;
        u32::try_from((at - moment.now).max(0)).ok()
    }

    fn name(&self, seat: usize) -> Option<Name> {
        match &self.seats[seat] {
            Seat::Free => None,
            Seat::Person(person) => Some(person.name.clone()),
            Seat::Computer(_) => Some(Name::of_computer(seat)),
        }
    }

    fn names(&self) -> Vec<Option<Name>> {
        (0..self.seats.len()).map(|seat| self.name(seat)).collect()
    }

    pub(super) fn label(&self, seat: usize) -> Option<Arc<str>> {
        self.labels.get_or_init(|| labels(&self.names()))[seat].clone()
    }

    fn seat_state(&self, seat: usize, moment: Moment) -> SeatState {
        let person = self.person(seat);
        let level = if let Seat::Computer(level) = self.seats[seat] { Some(level) } else { None };
        SeatState {
            name: self.name(seat),
            label: self.label(seat),
            avatar: person.and_then(|person| person.avatar),
            level,
            present: person.map_or(level.is_some(), |person| person.is_present(moment)),
            ready: self.between_hands()
                && person.is_none_or(|person| person.ready || person.stand_in),
            stand_in: person.is_some_and(|person| person.stand_in),
            replaceable: self.is_replaceable(seat, moment),
            on_break: person.is_some_and(|person| person.on_break),
            expected: person.is_some_and(|person| person.expected),
            requestable: self.check_requestable(seat).is_ok(),
        }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            rules: *self.rules(),
            seats: self.occupants(),
            names: self.uploaded_names().unwrap_or_else(|| self.names()),
            origin: self.setup.origin.clone(),
            status: self.status(),
            hands: self.game.sheets().len(),
            totals: self.game.totals().to_vec(),
            winner: self.game.winner(),
            imported: self.setup.imported.clone(),
            expected: self.expected_seats().collect(),
        }
    }
}
