//! What each event does to a table.

use std::sync::Arc;

use bornes_rules::{Deck, Game, Move, Record, Rules};

use super::{Person, Seat, Table, push_within};
use crate::{Millis, TableId, event::Event};

/// How many devices are remembered, to tell them that they were removed.
const MAX_REMOVED: usize = 32;

/// An event that cannot follow the ones before it: the log is damaged.
#[derive(Debug, thiserror::Error)]
#[error("an event does not fit the table")]
pub struct ApplyError;

impl Table {
    /// The table that the first event of a log makes.
    pub(crate) fn created(id: TableId, event: &Event, at: Millis) -> Result<Table, ApplyError> {
        let Event::Created { setup, code } = event else { return Err(ApplyError) };
        setup.check().or(Err(ApplyError))?;
        Ok(Table {
            id,
            code: code.clone(),
            settings: setup.settings,
            seats: setup.seats.iter().map(|&occupant| occupant.into()).collect(),
            labels: Default::default(),
            game: setup.from.as_ref().map_or_else(|| Game::new(setup.rules), Record::game),
            setup: Arc::new((**setup).clone()),
            started: false,
            version: 0,
            other_events: 0,
            public_events: 0,
            waiting_since: at,
            unread_move: false,
            paused: false,
            rematch: None,
            rematch_by: None,
            declined: Vec::new(),
            removed: Vec::new(),
            requests: Default::default(),
            hinted: setup.hinted.clone(),
        })
    }

    pub(crate) fn apply(&mut self, event: &Event, at: Millis) -> Result<(), ApplyError> {
        let seats_before = self.seats.len();
        match event {
            Event::Created { .. } => return Err(ApplyError),
            &Event::Seated { seat, ref name, device, avatar } => {
                *self.seat_mut(seat)? = Seat::Person(Person {
                    name: name.clone(),
                    avatar,
                    devices: vec![device],
                    links: Vec::new(),
                    first_seat: seat,
                    arrival: self.version,
                    ready: false,
                    stand_in: false,
                    on_break: false,
                    secrets: Vec::new(),
                    expected: false,
                    declined: false,
                });
                self.removed.retain(|&removed| removed != device);
                self.declined.retain(|(declined, _)| declined != name);
            }
            &Event::AvatarChosen { seat, avatar } => self.person_mut(seat)?.avatar = Some(avatar),
            Event::Renamed { seat, name } => self.person_mut(*seat)?.name = name.clone(),
            &Event::Swapped(one, other) => {
                self.seat_mut(one.max(other))?;
                self.seats.swap(one, other);
            }
            &Event::Filled { seat, with } => *self.seat_mut(seat)? = with.into(),
            &Event::Removed(seat) => self.remove(seat)?,
            Event::RulesChanged(rules) => self.change_rules(*rules)?,
            Event::SettingsChanged(changes) => self.settings = changes.or(self.settings),
            &Event::FirstDealer(seat) => {
                self.seat_mut(seat)?;
                self.game = Game::with_dealer(*self.rules(), seat);
            }
            Event::Started => self.started = true,
            Event::Dealt(cards) => {
                self.game
                    .deal(Deck::new(self.rules(), cards).or(Err(ApplyError))?)
                    .or(Err(ApplyError))?;
                for person in self.people_mut() {
                    person.ready = false;
                    person.secrets.clear();
                }
                self.unread_move = false;
            }
            &Event::Moved(mv) => self.play(mv, false)?,
            // The table calls a coup fourré for anyone, and passes only as it was told to.
            &Event::MovedFor(mv) => self.play(mv, !matches!(mv, Move::Coup | Move::Pass))?,
            Event::PassedInSecret => self.game.play(Move::Pass).or(Err(ApplyError))?,
            &Event::SecretKept { seat, safety, keep } => {
                let secrets = &mut self.person_mut(seat)?.secrets;
                secrets.retain(|&kept| kept != safety);
                secrets.extend(keep.then_some(safety));
            }
            Event::Hinted => self.hinted.push(self.next_move().ok_or(ApplyError)?),
            &Event::Ready(seat) => self.person_mut(seat)?.ready = true,
            Event::Released => self.unread_move = false,
            &Event::StoodIn(seat) => self.set_stand_in(seat, true, false)?,
            &Event::TookBreak(seat) => self.set_stand_in(seat, true, true)?,
            &Event::Returned(seat) => self.set_stand_in(seat, false, false)?,
            Event::Paused => self.paused = true,
            Event::Resumed => self.paused = false,
            &Event::Invited { device, key } => self.add_link(device, key, true),
            &Event::Linked { device, key } => self.add_link(device, key, false),
            &Event::Claimed { key, device } => self.claim(key, device),
            &Event::Shared { seat, device } => self.person_mut(seat)?.add_device(device),
            Event::Rematch(table) => self.rematch = Some(table.clone()),
            &Event::RematchAsked(seat) | &Event::SeatRequested { seat, .. }
                if seat >= self.seats.len() =>
            {
                return Err(ApplyError);
            }
            &Event::RematchAsked(seat) => self.rematch_by = Some(seat),
            &Event::Expected(seat) => self.person_mut(seat)?.expected = true,
            &Event::Arrived(seat) => self.person_mut(seat)?.expected = false,
            &Event::Declined(seat) => {
                let person = self.person_mut(seat)?;
                person.declined = true;
                let name = person.name.clone();
                if !self.started {
                    let label = self.label(seat).unwrap_or_default();
                    push_within(&mut self.declined, (name, label), self.seats.len());
                }
            }
            &Event::RequestAnswered { by, .. } => _ = self.seat_mut(by)?,
            Event::SeatRequested { .. } | Event::RequestWithdrawn(_) => {}
        }
        self.requests.apply(event, self.seats.len() != seats_before);
        self.public_events += u64::from(!matches!(event, Event::SecretKept { .. } | Event::Hinted));
        self.version += u64::from(changes_the_game(event));
        let played = matches!(event, Event::Dealt(_) | Event::Moved(_) | Event::MovedFor(_));
        self.other_events += u32::from(!played);
        if !played {
            self.labels.take();
        }
        if self.restarts_the_wait(event) {
            self.waiting_since = at;
        }
        Ok(())
    }

    fn restarts_the_wait(&self, event: &Event) -> bool {
        match event {
            Event::Resumed => true,
            Event::Returned(seat) => self.turn() == Some(*seat),
            // Or a clock that has just been set would have run out already.
            Event::SettingsChanged(changes) => changes.turn_clock.is_some(),
            _ => changes_the_game(event),
        }
    }

    fn play(&mut self, mv: Move, by_stand_in: bool) -> Result<(), ApplyError> {
        let seat = self.turn().ok_or(ApplyError)?;
        let by_stand_in = by_stand_in || self.has_replaced_person(seat);
        let play = if by_stand_in { Game::play_for } else { Game::play };
        play(&mut self.game, mv).or(Err(ApplyError))?;
        self.unread_move = self.person(seat).is_none() && mv != Move::Pass;
        Ok(())
    }

    /// A smaller table loses its free seats first, then its computers, the last ones first.
    fn change_rules(&mut self, rules: Rules) -> Result<(), ApplyError> {
        while self.seats.len() > rules.players {
            let free = self.seats.iter().rposition(|seat| matches!(seat, Seat::Free));
            let computer = self.seats.iter().rposition(|seat| matches!(seat, Seat::Computer(_)));
            self.seats.remove(free.or(computer).ok_or(ApplyError)?);
        }
        self.seats.resize(rules.players, Seat::Free);
        self.game = Game::new(rules);
        Ok(())
    }

    fn remove(&mut self, seat: usize) -> Result<(), ApplyError> {
        for device in self.person_mut(seat)?.devices.clone() {
            push_within(&mut self.removed, device, MAX_REMOVED);
        }
        Ok(())
    }

    fn set_stand_in(&mut self, seat: usize, on: bool, on_break: bool) -> Result<(), ApplyError> {
        let person = self.person_mut(seat)?;
        (person.stand_in, person.on_break) = (on, on_break);
        Ok(())
    }

    fn seat_mut(&mut self, seat: usize) -> Result<&mut Seat, ApplyError> {
        self.seats.get_mut(seat).ok_or(ApplyError)
    }

    fn person_mut(&mut self, seat: usize) -> Result<&mut Person, ApplyError> {
        match self.seat_mut(seat)? {
            Seat::Person(person) => Ok(person),
            _ => Err(ApplyError),
        }
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| match seat {
            Seat::Person(person) => Some(person),
            _ => None,
        })
    }
}

/// Whether an event makes a new version. The others must not turn someone's move stale.
const fn changes_the_game(event: &Event) -> bool {
    matches!(
        event,
        Event::Seated { .. }
            | Event::Swapped(..)
            | Event::Filled { .. }
            | Event::RulesChanged(_)
            | Event::Started
            | Event::Dealt(_)
            | Event::Moved(_)
            | Event::MovedFor(_)
    )
}
