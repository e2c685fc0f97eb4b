//! A table and its people, as one reader sees them.

mod company;
mod offers;
mod seat_requests;
mod secrets;
mod settings;

use bornes_rules::Move;
use bornes_table::{State, Status};
use bornes_text::{Locale, Names, t};
pub use company::SeatPresence;
pub use offers::{HoldUp, NextStep, Offer, OfferKind};
pub use seat_requests::{OpenRequest, OwnRequest};
pub use secrets::SecretChoice;
pub use settings::{clock_label, emote_label, nearest_pace, turn_clocks};

use crate::{Lineup, Question, Results, Scene};

/// On a shared device nobody is "you", so that the lanes and the sentences hold still.
pub fn names_at(state: &State) -> Names {
    state.names(state.you.first().copied().filter(|_| state.you.len() == 1))
}

#[derive(Clone, Copy)]
pub struct TableModel<'a> {
    pub locale: Locale,
    pub state: &'a State,
    /// From [`names_at`].
    pub names: &'a Names,
}

/// What hides the cards on a shared device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cover {
    /// This seat must decide, and may lift it.
    Pass { seat: usize, sentence: String },
    /// Nobody here has anything to decide.
    Between,
}

/// Why the coach may not be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHint {
    NotSeated,
    Forbidden,
}

impl NoHint {
    pub fn sentence(self, locale: Locale) -> String {
        match self {
            Self::NotSeated => t!(locale, "refusal-not_seated"),
            Self::Forbidden => t!(locale, "table-hint.forbidden"),
        }
    }
}

impl<'a> TableModel<'a> {
    /// None while the table waits for its players.
    pub fn scene(&self) -> Option<Scene<'a>> {
        let TableModel { locale, state, names } = *self;
        Some(Scene {
            locale,
            names,
            view: state.view()?,
            turn: state.turn,
            lineup: Lineup::at(state),
        })
    }

    pub fn results(&self) -> Results<'a> {
        let State { hands, totals, winner, .. } = self.state;
        Results { sheets: hands, totals, over: self.is_over(), winner: *winner }
    }

    /// The latest hand, counted from 0.
    pub fn hand(&self) -> usize {
        self.state.hands.len().saturating_sub(self.state.turn.is_none().into())
    }

    pub fn is_over(&self) -> bool {
        self.state.status == Status::Over
    }

    /// Whether several people play on the reader's device.
    pub fn is_shared(&self) -> bool {
        self.state.you.len() > 1
    }

    pub fn is_spectator(&self) -> bool {
        self.state.you.is_empty()
    }

    pub fn may_hint(&self) -> Result<(), NoHint> {
        match self.state.hints {
            _ if self.is_spectator() => Err(NoHint::NotSeated),
            true => Ok(()),
            false => Err(NoHint::Forbidden),
        }
    }

    /// Why the card counter is off, if it is. It goes with hints, for spectators too.
    pub fn no_counter(&self) -> Option<String> {
        (!self.state.hints).then(|| t!(self.locale, "table-counter-forbidden"))
    }

    /// A coup fourré is called at once for people who share a device, so they are not asked.
    fn is_called_for_them(&self) -> bool {
        self.is_shared() && self.state.view().is_some_and(|view| view.legal().contains(Move::Coup))
    }

    pub fn question(&self) -> Option<Question> {
        let mut question = self.scene()?.question().filter(|_| !self.is_called_for_them())?;
        question.answers.retain(|&(mv, _)| self.offers_move(mv));
        Some(question)
    }

    /// None unless a hand is in play on a shared device.
    pub fn cover(&self) -> Option<Cover> {
        let (seat, view) = (self.state.turn.filter(|_| self.is_shared())?, self.state.view()?);
        if view.legal().is_empty() || self.is_called_for_them() || self.state.seats[seat].stand_in {
            return Some(Cover::Between);
        }
        let name = self.locale.player(self.names, seat);
        Some(Cover::Pass { seat, sentence: t!(self.locale, "table-pass-device", name = name) })
    }

    /// What is being played for, in a few characters: "1200 / 5000", "1000 km".
    pub fn standing(&self) -> String {
        let TableModel { locale, state: state @ State { rules, .. }, names } = *self;
        match names.you() {
            _ if rules.is_single_race() => {
                locale.distance(state.view().map_or(rules.trip, |view| view.board().target()))
            }
            Some(seat) => format!("{} / {}", state.totals[rules.side_of(seat)], rules.goal),
            None => locale.points(rules.goal),
        }
    }
}
