//! What each event does to a table.

use std::sync::Arc;

use bornes_rules::{Deck, Game, Move, Record, Rules};

use super::{MAX_DEVICES, Person, Seat, Table};
use crate::{Millis, Player, TableId, event::Event};

/// An event that cannot follow the ones before it: the log is damaged.
#[derive(Debug, thiserror::Error)]
#[error("an event does not fit the table")]
pub(crate) struct Misfit;

impl Table {
    /// The table that the first event of a log makes.
    pub fn created(id: TableId, event: &Event, at: Millis) -> Result<Table, Misfit> {
        let Event::Created { setup, code } = event else { return Err(Misfit) };
        setup.check().or(Err(Misfit))?;
        Ok(Table {
            id,
            code: code.clone(),
            settings: setup.settings,
            seats: setup.seats.iter().map(|&occupant| occupant.into()).collect(),
            game: setup.from.as_ref().map_or_else(|| Game::new(setup.rules), Record::game),
            setup: Arc::new((**setup).clone()),
            started: false,
            version: 0,
            asides: 0,
            waiting_since: at,
            unread_move: false,
            paused: false,
            rematch: None,
        })
    }

    pub fn apply(&mut self, event: &Event, at: Millis) -> Result<(), Misfit> {
        match event {
            Event::Created { .. } => return Err(Misfit),
            &Event::Seated { seat, ref name, player } => {
                *self.seat_mut(seat)? = Seat::Person(Person {
                    name: name.clone(),
                    players: vec![player],
                    invitation: None,
                    arrival: self.version,
                    ready: false,
                    stand_in: false,
                });
            }
            Event::Renamed { seat, name } => self.person_mut(*seat)?.name = name.clone(),
            &Event::Swapped(one, other) => {
                self.seat_mut(one.max(other))?;
                self.seats.swap(one, other);
            }
            &Event::Filled { seat, with } => *self.seat_mut(seat)? = with.into(),
            Event::RulesChanged(rules) => self.change_rules(*rules)?,
            Event::SettingsChanged(changes) => self.settings = changes.or(self.settings),
            Event::Started => self.started = true,
            Event::Dealt(cards) => {
                self.game.deal(Deck::new(self.rules(), cards).or(Err(Misfit))?).or(Err(Misfit))?;
                self.people_mut().for_each(|person| person.ready = false);
                self.unread_move = false;
            }
            &Event::Moved(mv) | &Event::MovedFor(mv) => self.play(mv)?,
            &Event::Ready(seat) => self.person_mut(seat)?.ready = true,
            Event::Released => self.unread_move = false,
            &Event::StoodIn(seat) => self.person_mut(seat)?.stand_in = true,
            &Event::Returned(seat) => self.person_mut(seat)?.stand_in = false,
            Event::Paused => self.paused = true,
            Event::Resumed => self.paused = false,
            Event::Invited { player, key } => {
                let theirs = self.people_mut().filter(|person| person.players.contains(player));
                theirs.for_each(|person| person.invitation = Some(*key));
            }
            &Event::Claimed { key, player } => self.claim(key, player),
            &Event::Shared { seat, player } => self.person_mut(seat)?.players.push(player),
            Event::Rematch(table) => self.rematch = Some(table.clone()),
        }
        self.version += u64::from(changes_the_game(event));
        let played = matches!(event, Event::Dealt(_) | Event::Moved(_) | Event::MovedFor(_));
        self.asides += u32::from(!played);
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

    fn play(&mut self, mv: Move) -> Result<(), Misfit> {
        let seat = self.turn().ok_or(Misfit)?;
        self.game.play(mv).or(Err(Misfit))?;
        self.unread_move = self.person(seat).is_none() && mv != Move::Pass;
        Ok(())
    }

    /// A smaller table loses its free seats first, then its computers, the last ones first.
    fn change_rules(&mut self, rules: Rules) -> Result<(), Misfit> {
        while self.seats.len() > rules.players {
            let free = self.seats.iter().rposition(|seat| matches!(seat, Seat::Free));
            let computer = self.seats.iter().rposition(|seat| matches!(seat, Seat::Computer(_)));
            self.seats.remove(free.or(computer).ok_or(Misfit)?);
        }
        self.seats.resize(rules.players, Seat::Free);
        self.game = Game::new(rules);
        Ok(())
    }

    fn claim(&mut self, key: Player, player: Player) {
        for person in self.people_mut().filter(|person| person.invitation == Some(key)) {
            person.invitation = None;
            if !person.players.contains(&player) {
                person.players.push(player);
                person.players.drain(..person.players.len().saturating_sub(MAX_DEVICES));
            }
        }
    }

    fn seat_mut(&mut self, seat: usize) -> Result<&mut Seat, Misfit> {
        self.seats.get_mut(seat).ok_or(Misfit)
    }

    fn person_mut(&mut self, seat: usize) -> Result<&mut Person, Misfit> {
        match self.seat_mut(seat)? {
            Seat::Person(person) => Ok(person),
            _ => Err(Misfit),
        }
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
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
