//! What a table does by itself, and when.

use bornes_bots::Level;
use bornes_rules::{Move, Phase};
use rand::RngExt;

use super::{Moment, Person, SHEET_TIME, Seat, Table};
use crate::{Deals, Millis, Start, Status, event::Event, time::SECOND};

/// How long the holder of a safety has to call a coup fourré, in company.
const COUP_TIME: Millis = 5 * SECOND;

const STAND_IN: Level = Level::Hard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Deal,
    Computer(Level),
    /// Moves for a person who is away, or whose clock has run out.
    StandIn,
    CallCoup,
}

impl Table {
    /// The next thing that the table will do unasked, and when. It follows from the log alone, so
    /// that any server can do it.
    pub fn duty(&self) -> Option<(Millis, Duty)> {
        let after = |delay: Millis, duty| Some((self.waiting_since + delay, duty));
        let pace = Millis::from(self.pace());
        match (self.status(), self.turn().map(|seat| &self.seats[seat])) {
            (Status::Playing, None) if self.all_are_ready() => after(0, Duty::Deal),
            (_, Some(Seat::Computer(_))) if self.awaiting_next() => None,
            (_, Some(&Seat::Computer(level))) => after(pace, Duty::Computer(level)),
            (_, Some(Seat::Person(person))) => {
                self.time_given(person).and_then(|(delay, duty)| after(delay, duty))
            }
            _ => None,
        }
    }

    /// The next event on the way from a full table to its first hand.
    pub fn opening(&self) -> Option<Event> {
        if self.started {
            return self.game.hand().is_none().then(|| self.deal());
        }
        (self.setup.start == Start::Full && self.free_seats().next().is_none())
            .then_some(Event::Started)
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
        self.code.is_some() || self.settings.turn_clock.is_some_and(|seconds| seconds > 0)
    }

    fn all_are_ready(&self) -> bool {
        let mut active = self.people().filter(|(_, person)| !person.stand_in).peekable();
        active.peek().is_some() && active.all(|(_, person)| self.pace() == 0 || person.ready)
    }

    /// How long the table waits for a person, and what it does then.
    fn time_given(&self, person: &Person) -> Option<(Millis, Duty)> {
        let coup = matches!(self.game.hand()?.phase(), Phase::Coup { .. });
        let shares_a_device =
            person.players.iter().any(|&player| self.seats_of(player).nth(1).is_some());
        let clock = Millis::from(self.settings.turn_clock.unwrap_or(0)) * SECOND;
        match self.pace() {
            _ if coup && shares_a_device => Some((0, Duty::CallCoup)),
            pace if person.stand_in => (!self.paused).then_some((pace.into(), Duty::StandIn)),
            0 => None,
            _ if coup && self.has_company() => Some((COUP_TIME, Duty::CallCoup)),
            _ => (clock > 0 && !self.paused).then_some((clock, Duty::StandIn)),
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

    /// The event that ends a pause, once someone is back.
    pub fn resumption(&self, moment: Moment) -> Option<Event> {
        (self.paused && self.is_attended(moment)).then_some(Event::Resumed)
    }

    /// Whether to pause instead of doing a duty: a game must not play itself out in an empty room.
    pub fn must_pause(&self, duty: Duty, moment: Moment) -> bool {
        duty == Duty::StandIn && !self.is_attended(moment)
    }

    /// Does a duty. This is where computers think.
    pub fn perform(&self, duty: Duty) -> Event {
        match duty {
            Duty::Deal => self.deal(),
            Duty::Computer(level) => Event::Moved(self.think(level)),
            Duty::StandIn => Event::MovedFor(self.think(STAND_IN)),
            Duty::CallCoup => Event::MovedFor(Move::Coup),
        }
    }

    pub(super) fn deal(&self) -> Event {
        Event::Dealt(self.setup.deals.deck(self.rules(), self.game.record().hands().len()).to_vec())
    }

    fn think(&self, level: Level) -> Move {
        let seed = match self.setup.deals {
            Deals::Seeded(seed) => seed ^ self.version.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            _ => rand::rng().random(),
        };
        let view = self.game.view_of_turn().expect("a move is due only on someone's turn");
        level.bot(seed).choose(&view)
    }

    /// The next instant at which the passing of time alone changes what people see.
    pub fn next_change(&self, moment: Moment) -> Option<Millis> {
        let of_people = self.people().flat_map(|(seat, person)| {
            let (leaves, away) = (moment.presence.until(&person.players), person.away_from(moment));
            [Some(leaves), Some(away), self.replaceable_from(seat, moment)]
        });
        let of_sheet = self.between_hands().then_some(self.waiting_since + SHEET_TIME);
        let future = |&at: &Millis| at > moment.now && at < Millis::MAX;
        of_people.chain([of_sheet]).flatten().filter(future).min().filter(|_| self.has_company())
    }
}
