//! One person at one table: what they know of it, and what they can ask of it.

mod coaching;
mod company;
mod events;
mod lobby;

use std::{io, time::Instant};

use bornes_client::{
    RulesForm, Scene, TableModel,
    games::{self, WinCount},
    names_at,
};
use bornes_rules::{Card, Move, Record, View};
use bornes_table::{Action, Command, ErrorCode, Refusal, State, TableId};
use bornes_text::{Locale, Names, t};
pub use coaching::CoachAnswer;
pub use events::ClientEvent;

use crate::connection::{Address, Backend, ClientError, Connection, Incoming, Request};

pub struct Session {
    pub locale: Locale,
    pub state: State,
    pub names: Names,
    /// The finished hands.
    pub record: Option<Record>,
    /// What the person has drawn since their last move.
    pub drawn: Vec<Card>,
    /// The table's link, unless it is a game alone on this computer.
    pub address: Option<Address>,
    /// Whether the others reach the table through this process.
    pub is_serving: bool,
    /// Whether the person opened the table with `bornes host`.
    pub is_hosting: bool,
    /// The rules last chosen here, which remember their preset.
    pub chosen_rules: RulesForm,
    /// Whether those rules are on their way to the table.
    rules_sent: bool,
    pub is_connected: bool,
    /// The results against the computer before this game.
    pub earlier_games: Option<WinCount>,
    connection: Connection,
    /// When the state arrived, which its clock counts from.
    received_at: Instant,
    /// The version that the person has answered, and must not be asked about again.
    answered: Option<u64>,
}

impl Session {
    pub fn new(
        backend: Backend,
        state: State,
        locale: Locale,
        address: Option<Address>,
    ) -> Session {
        Session {
            locale,
            names: names_at(&state),
            record: None,
            drawn: Vec::new(),
            is_serving: address.is_some() && matches!(backend, Backend::Local(_)),
            is_hosting: false,
            address,
            chosen_rules: RulesForm::default(),
            rules_sent: false,
            is_connected: true,
            earlier_games: None,
            connection: Connection::open(backend, state.table.clone()),
            received_at: Instant::now(),
            answered: None,
            state,
        }
    }

    /// Waits for the table to change, and says how. It is safe to cancel.
    pub async fn next(&mut self) -> io::Result<Vec<ClientEvent>> {
        let locale = self.locale;
        Ok(match self.connection.next().await {
            // The host has removed them, and the table goes on showing what anyone may see.
            Incoming::State(state, _) if state.you.is_empty() && !self.state.you.is_empty() => {
                return Err(match state.removed {
                    true => io::Error::other(t!(locale, "seat-removed")),
                    false => ClientError::from(Refusal::NotSeated).into_error(locale),
                });
            }
            Incoming::State(state, record) => {
                let back = (!self.is_connected)
                    .then(|| ClientEvent::Notice(t!(locale, "table-reconnected")));
                self.record = record.or(self.record.take());
                (self.names, self.received_at, self.is_connected) =
                    (names_at(&state), Instant::now(), true);
                let before = std::mem::replace(&mut self.state, *state);
                self.answered.take_if(|version| *version != self.state.version);
                self.rules_sent &= self.state.rules != self.chosen_rules.rules();
                back.into_iter().chain(self.changes_since(&before)).collect()
            }
            Incoming::Disconnected if !self.is_connected => Vec::new(),
            Incoming::Disconnected => {
                self.is_connected = false;
                vec![ClientEvent::Notice(t!(locale, "table-reconnecting"))]
            }
            // The next hand was dealt without waiting, which is all that they wanted.
            Incoming::Refused(Request::Act { action: Action::Ready, .. }, error)
                if !error.is_temporary() =>
            {
                Vec::new()
            }
            Incoming::Refused(request, error) => {
                self.rules_sent &= !matches!(request, Request::Command(Command::Rules { .. }));
                if matches!(request, Request::Act { .. }) && !error.is(ErrorCode::StaleVersion) {
                    self.answered = None;
                }
                vec![ClientEvent::Refused {
                    sentence: error.sentence(locale),
                    unsaved: error.is(ErrorCode::Store),
                }]
            }
            Incoming::Ended(error) => return Err(error.into_error(locale)),
        })
    }

    pub fn act(&mut self, action: Action) {
        self.answered = Some(self.state.version);
        self.connection.send(Request::Act { version: self.state.version, action });
    }

    pub fn command(&self, command: Command) {
        self.connection.send(Request::Command(command));
    }

    pub async fn leave(&mut self) {
        self.connection.close().await;
    }

    pub fn model(&self) -> TableModel<'_> {
        TableModel { locale: self.locale, state: &self.state, names: &self.names }
    }

    pub fn scene(&self) -> Option<Scene<'_>> {
        self.model().scene()
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.state.view()
    }

    /// What the person is being asked to choose from, in the order that numbers it.
    pub fn actions(&self) -> Vec<Action> {
        let view = self.state.view.as_ref().filter(|_| self.answered.is_none());
        let is_offered = |action: &Action| match *action {
            Action::Move(mv) => self.model().offers_move(mv),
            Action::Ready => true,
        };
        view.into_iter().flat_map(|view| view.actions()).filter(is_offered).collect()
    }

    pub fn moves(&self) -> Vec<Move> {
        let view = self.view().filter(|_| self.answered.is_none());
        view.into_iter()
            .flat_map(|view| view.legal().iter())
            .filter(|&mv| self.model().offers_move(mv))
            .collect()
    }

    /// The rematch that the person can go to, once it is open.
    pub fn rematch(&self) -> Option<TableId> {
        self.state.rematch.clone().filter(|_| !self.state.rematch_declined)
    }

    pub fn discard_warning(&self, card: Card) -> Option<String> {
        self.scene()?.held_card(card).warning
    }

    /// Whether a move is on its way to the table.
    pub fn is_moving(&self) -> bool {
        self.answered.is_some() && self.state.turn.is_some()
    }

    pub fn is_solo(&self) -> bool {
        self.address.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.model().is_over()
    }

    /// The latest hand, counted from 0.
    pub fn hand(&self) -> usize {
        self.model().hand()
    }

    /// The seconds until the table moves for the person that it waits for.
    pub fn seconds_left(&self) -> Option<u32> {
        let passed = u32::try_from(self.received_at.elapsed().as_millis()).unwrap_or(u32::MAX);
        Some(self.state.time_left?.saturating_sub(passed).div_ceil(1000))
    }

    /// "Games against the computer: won 3 of 5", once there are any.
    pub fn results_so_far(&self) -> Option<String> {
        let (mut count, locale) = (self.earlier_games?, self.locale);
        if self.is_over() && games::is_whole(&self.state.origin) {
            count.games += 1;
            count.wins += usize::from(self.state.winner == self.view()?.side());
        }
        (count.games > 0)
            .then(|| locale.labelled(&t!(locale, "terminal-tally"), &count.figures(locale)))
    }
}
