//! What the coach made of one person's own choices in one game.

use std::collections::BTreeMap;

use bornes_bots::coach::{self, Reason, Verdict, corrections::Correction};
use bornes_rules::{Move, View};
use bornes_table::SavedGame;
use serde::{Deserialize, Serialize};

use crate::Habit;

/// A hand, and a move in it, each counted from 0.
pub type Place = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The preset and the seating, which decide what a usual slip is.
    pub game_kind: String,
    pub decisions: u32,
    /// The chance of winning that they gave up in all.
    pub loss: f32,
    /// The weighted sums of 1, of each slip and of its square.
    pub slips: [f32; 3],
    pub habits: BTreeMap<Habit, Tally>,
    /// The costliest mistake that would make a puzzle.
    pub puzzle: Option<Mistake>,
}

/// One kind of mistake in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// How often it could have been made, and how often it was.
    pub occasions: u32,
    pub lapses: u32,
    pub cost: f32,
    pub worst: Option<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub place: Place,
    pub played: Move,
    pub best: Move,
    pub loss: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub habit: Habit,
    pub example: Example,
    /// The other moves that are about as good as the best.
    pub as_good: Vec<Move>,
}

/// Judges each choice that a seat's player made with no hint and no stand-in.
pub(crate) fn own_decisions(
    game: &SavedGame,
    seat: usize,
    mut visit: impl FnMut(Place, &View, Verdict),
) {
    let (record, mut steps) = (&game.record, game.record.steps());
    while let Some(step) = steps.next() {
        let (hand, so_far) = (&record.hands()[step.hand], steps.game());
        let index = so_far.record().hands()[step.hand].moves.len();
        let is_helped =
            hand.stand_in.contains(&index) || game.saved.hinted.contains(&(step.hand, index));
        if so_far.turn() == Some(seat)
            && !is_helped
            && let Some(view) = so_far.view_of_turn().filter(|view| view.legal().len() > 1)
            && let Some(verdict) = hand.moves.get(index).and_then(|&mv| coach::judge(&view, mv))
        {
            visit((step.hand, index), &view, verdict);
        }
    }
}

impl Marks {
    /// Without [`Marks::puzzle`].
    pub fn of(game: &SavedGame, seat: usize) -> Marks {
        let mut marks =
            Marks { game_kind: Correction::name(game.record.rules()), ..Marks::default() };
        own_decisions(game, seat, |place, view, verdict| marks.add(place, view, &verdict));
        marks
    }

    fn add(&mut self, place: Place, view: &View, verdict: &Verdict) {
        let Verdict { chosen, best, loss, .. } = *verdict;
        let (weight, slip) = coach::slip(verdict.chance(), loss);
        for (sum, term) in self.slips.iter_mut().zip([1.0, slip, slip * slip]) {
            *sum += weight * term;
        }
        (self.decisions, self.loss) = (self.decisions + 1, self.loss + loss);

        // A slip too small to be called a mistake still adds up, game after game.
        let is_lapse = |mv: Move| verdict.chance() - verdict.win(mv) >= Verdict::DOUBTFUL;
        let lapses = view.legal().iter().filter(|&mv| is_lapse(mv));
        let possible: Vec<_> = lapses.filter_map(|mv| Habit::of(view, best, mv)).collect();
        for habit in Habit::ALL.into_iter().filter(|habit| possible.contains(habit)) {
            self.habits.entry(habit).or_default().occasions += 1;
        }
        if let Some(habit) = Habit::of(view, best, chosen).filter(|_| is_lapse(chosen)) {
            let tally = self.habits.entry(habit).or_default();
            (tally.lapses, tally.cost) = (tally.lapses + 1, tally.cost + loss);
            if tally.worst.is_none_or(|worst| worst.loss < loss) {
                tally.worst = Some(Example { place, played: chosen, best, loss });
            }
        }
    }

    /// Adds the costliest mistake that has a reason, if playing it out finds it costly too.
    #[must_use]
    pub fn with_puzzle(self, game: &SavedGame) -> Marks {
        let position = |it: &Example| game.record.up_to(it.place.0, Some(it.place.1)).game();
        let has_reason = |(_, it): &(Habit, Example)| {
            let game = position(it);
            game.view_of_turn()
                .and_then(|view| Reason::between(&view, it.best, it.played))
                .is_some()
        };
        let worst = self.habits.iter().filter_map(|(&habit, tally)| Some((habit, tally.worst?)));
        let worst = worst.filter(has_reason).max_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
        let puzzle = worst.and_then(|(habit, example)| {
            let game = position(&example);
            let view = game.view_of_turn()?;
            let mut verdict = coach::judge(&view, example.played).filter(Verdict::is_costly)?;
            if verdict.is_doubtful() {
                verdict.play_out(&view);
            }
            let is_as_good = |&mv: &Move| {
                mv != example.best && verdict.chance() - verdict.win(mv) < Verdict::MISTAKE
            };
            let as_good = view.legal().iter().filter(is_as_good).collect();
            let example = Example { loss: verdict.loss, ..example };
            verdict.is_costly().then_some(Mistake { habit, example, as_good })
        });
        Marks { puzzle, ..self }
    }
}
