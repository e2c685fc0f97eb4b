//! Puzzles: a position, and one clearly best move.

mod choice;
mod context;
mod evidence;
mod id;
mod set;
mod solution;
mod theme;

use bornes_client::{Entrant, Lineup, Scene};
use bornes_rules::{Move, OwnedView};
use bornes_table::{Millis, Name};
use bornes_text::{Locale, Names, t};
pub use choice::{Standing, Wanted, next};
pub use id::PuzzleId;
use serde::{Deserialize, Serialize};
pub use set::{install, shipped};
pub use solution::Solution;
pub use theme::{Difficulty, Theme};

use crate::{GameStore, Journal, Note};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub theme: Theme,
    /// None for someone's own mistake.
    pub difficulty: Option<Difficulty>,
    pub best: Move,
    /// The most tempting of the other moves.
    pub trap: Move,
    /// Only someone's own mistake may have other answers that are about as good.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub as_good: Vec<Move>,
    pub proof: Proof,
    /// The chance of winning that the best move adds to the next best; in someone's own mistake,
    /// to the move that they made.
    pub lead: f32,
    pub view: OwnedView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    /// The pile is empty, so the rival's cards are known, and every line was searched.
    Solved,
    /// It was played out against each other move, on so many deals in all.
    PlayedOut { deals: u32 },
    /// It is the coach's finding in the person's own game.
    Coach,
}

/// One answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// How many came before it at this puzzle.
    pub number: usize,
    #[serde(rename = "move")]
    pub mv: Move,
    pub right: bool,
    pub at: Millis,
}

impl Journal {
    pub fn attempts_at<'a>(&'a self, puzzle: &'a PuzzleId) -> impl Iterator<Item = &'a Attempt> {
        self.attempts.iter().filter(move |attempt| attempt.puzzle == *puzzle)
    }
}

impl Puzzle {
    /// None if there is no such puzzle, as when its game has been deleted.
    pub async fn find<S: GameStore>(
        store: &S,
        journal: &Journal,
        id: &PuzzleId,
    ) -> Result<Option<Puzzle>, S::Error> {
        let PuzzleId::Own(table) = id else {
            return Ok(shipped().iter().find(|puzzle| puzzle.id == *id).cloned());
        };
        let own = journal.game(table).and_then(|it| Some((it, journal.marks(it)?.puzzle.clone()?)));
        let Some((game, mistake)) = own else { return Ok(None) };
        let (example, (hand, index)) = (mistake.example, mistake.example.place);
        let position = store.saved(game).await?.record.up_to(hand, Some(index)).game();
        Ok(position.view_of_turn().map(|view| Puzzle {
            id: id.clone(),
            theme: mistake.habit.theme(),
            difficulty: None,
            best: example.best,
            trap: example.played,
            as_good: mistake.as_good,
            proof: Proof::Coach,
            lead: example.loss,
            view: view.into(),
        }))
    }

    /// Keeps the answer with this number, unless it has been given already. `mv` must be legal.
    pub async fn answer<S: GameStore>(
        &self,
        store: &S,
        journal: &mut Journal,
        number: usize,
        mv: Move,
    ) -> Result<(), S::Error> {
        if number != journal.attempts_at(&self.id).count() {
            return Ok(());
        }
        // A clock that has gone back must not put it before the others.
        let at =
            journal.attempts.last().map_or(0, |last| last.at.saturating_add(1)).max(store.now());
        let attempt = Attempt { puzzle: self.id.clone(), number, mv, right: self.accepts(mv), at };
        journal.add(store, Note::Answered(attempt)).await
    }

    pub fn accepts(&self, mv: Move) -> bool {
        mv == self.best || self.as_good.contains(&mv)
    }

    pub fn names(&self) -> Names {
        let view = self.view.view();
        let names: Vec<_> = (0..view.rules().players).map(Name::of_computer).collect();
        Names::new(view.rules(), names.iter().map(Name::as_str), view.seat())
    }

    pub fn scene<'a>(&'a self, locale: Locale, names: &'a Names, own: Entrant) -> Scene<'a> {
        let view = self.view.view();
        let computer = Entrant { is_computer: true, avatar: None };
        let entrant = |seat| if Some(seat) == view.seat() { own } else { computer };
        Scene { locale, names, view, turn: view.seat(), lineup: Lineup::new(view.rules(), entrant) }
    }

    /// How hard it is, or that it is the person's own. Its theme would give the answer away.
    pub fn caption(&self, locale: Locale) -> String {
        self.difficulty.map_or_else(|| t!(locale, "puzzle-own"), |it| it.words(locale))
    }

    /// The rules and the totals, which the road does not show.
    pub fn setting(&self, locale: Locale, names: &Names) -> Vec<String> {
        let view = self.view.view();
        let totals: Vec<_> = view.board().sides().iter().map(|side| side.score).collect();
        let rules = format!("{}.", locale.rules_summary(view.rules()));
        [rules].into_iter().chain(locale.describe_totals(names, &totals)).collect()
    }

    pub fn question(&self, locale: Locale) -> String {
        locale.question(&self.view.view()).unwrap_or_else(|| t!(locale, "puzzle-question"))
    }
}
