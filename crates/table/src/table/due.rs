//! What a table does by itself, and when.

use bornes_bots::Level;
use bornes_rules::Phase;
use rand::{CryptoRng, RngExt};

use super::{Moment, Person, SHEET_TIME, Seat, Table};
use crate::{Deals, Millis, SECOND, Start, Status, event::Event};

/// How long the holder of a safety has to call a coup fourré, in company.
const COUP_TIME: Millis = 5 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DueAction {
    Deal,
    Computer(Level),
    /// Moves for a person who is away, or whose clock has run out.
    StandIn,
    CallCoup,
}

/// How far two servers' clocks may differ before it counts as one being set back.
const CLOCK_SKEW: Millis = 5 * SECOND;

impl Table {
    /// The next thing that the table will do unasked, and when. It follows from the log alone, so
    /// that any server can do it.
    pub(crate) fn due(&self) -> Option<(Millis, DueAction)> {
        let after = |delay: Millis, action| Some((self.waiting_since + delay, action));
        let pace = Millis::from(self.pace());
        match (self.status(), self.turn().map(|seat| &self.seats[seat])) {
            (Status::Playing, None) if self.all_are_ready() => after(0, DueAction::Deal),
            (_, Some(Seat::Computer(_))) if self.awaiting_next() => None,
            (_, Some(&Seat::Computer(level))) => after(pace, DueAction::Computer(level)),
            (_, Some(Seat::Person(person))) => {
                self.time_given(person).and_then(|(delay, action)| after(delay, action))
            }
            _ => None,
        }
    }

    /// When the table will next do something unasked.
    pub fn due_at(&self) -> Option<Millis> {
        self.due().map(|(at, _)| at)
    }

    /// The next events on the way from a full table to its first hand.
    pub(crate) fn opening(&self, rng: &mut impl CryptoRng) -> Option<Vec<Event>> {
        if self.started {
            return self.game.hand().is_none().then(|| vec![self.deal(rng)]);
        }
        let is_full = self.free_seats().chain(self.expected_seats()).next().is_none();
        (self.setup.start == Start::Full && is_full).then(|| self.starting(rng).collect())
    }

    /// Whether each person is present, away for longer than the grace period, and replaceable.
    pub fn attendance(&self, moment: Moment) -> impl Iterator<Item = [bool; 3]> {
        let of = move |(seat, person): (_, &Person)| {
            let away = person.away_from(moment) <= moment.now;
            [person.is_present(moment), away, self.is_replaceable(seat, moment)]
        };
        self.people().map(of)
    }

    /// Whether anything depends on who is connected.
    pub fn minds_presence(&self) -> bool {
        self.code.is_some()
            || self.has_company()
            || self.settings.turn_clock.is_some_and(|seconds| seconds > 0)
    }

    fn all_are_ready(&self) -> bool {
        let mut active = self.people().filter(|(_, person)| !person.stand_in).peekable();
        active.peek().is_some() && active.all(|(_, person)| self.pace() == 0 || person.ready)
    }

    /// How long the table waits for a person, and what it does then.
    fn time_given(&self, person: &Person) -> Option<(Millis, DueAction)> {
        let coup = matches!(self.game.hand()?.phase(), Phase::Coup { .. });
        let shares_a_device =
            person.devices.iter().any(|&device| self.seats_of(device).nth(1).is_some());
        let clock = Millis::from(self.settings.turn_clock.unwrap_or(0)) * SECOND;
        match self.pace() {
            _ if coup && shares_a_device => Some((0, DueAction::CallCoup)),
            pace if person.stand_in => (!self.paused).then_some((pace.into(), DueAction::StandIn)),
            0 => None,
            _ if coup && self.has_company() => Some((COUP_TIME, DueAction::CallCoup)),
            _ => (clock > 0 && !self.paused).then_some((clock, DueAction::StandIn)),
        }
    }

    pub(super) fn awaiting_next(&self) -> bool {
        let stepping =
            self.settings.wait_for_me == Some(true) && !self.has_company() && self.pace() > 0;
        stepping && self.unread_move && self.turn().is_some_and(|seat| self.person(seat).is_none())
    }

    fn is_attended(&self, moment: Moment) -> bool {
        self.people().any(|(_, person)| !person.stand_in && person.is_present(moment))
    }

    /// Whether a pause is over, because someone is back.
    pub fn must_resume(&self, moment: Moment) -> bool {
        // After the clock has been set back, a wait would last until it had caught up.
        let set_back = self.waiting_since > moment.now + CLOCK_SKEW && self.due().is_some();
        if self.paused { self.is_attended(moment) } else { set_back }
    }

    /// Whether to pause instead of acting: a game must not play itself out in an empty room.
    pub(crate) fn must_pause(&self, action: DueAction, moment: Moment) -> bool {
        action == DueAction::StandIn && !self.is_attended(moment)
    }

    pub(crate) fn deal(&self, rng: &mut impl CryptoRng) -> Event {
        let hand = self.game.record().hands().len();
        Event::Dealt(self.setup.deals.deck(self.rules(), hand, rng).to_vec())
    }

    /// The seed for the computer that must decide now.
    pub(crate) fn bot_seed(&self, rng: &mut impl CryptoRng) -> u64 {
        match self.setup.deals {
            Deals::Seeded(seed) => seed ^ self.version.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            _ => rng.random(),
        }
    }

    /// The next instant at which the passing of time alone changes what people see.
    pub fn next_change(&self, moment: Moment) -> Option<Millis> {
        let of_people = self.people().flat_map(|(seat, person)| {
            let (leaves, away) = (moment.presence.until(&person.devices), person.away_from(moment));
            [Some(leaves), Some(away), self.replaceable_from(seat, moment)]
        });
        let of_sheet = self.between_hands().then_some(self.waiting_since + SHEET_TIME);
        let future = |&at: &Millis| at > moment.now && at < Millis::MAX;
        of_people.chain([of_sheet]).flatten().filter(future).min().filter(|_| self.has_company())
    }
}
