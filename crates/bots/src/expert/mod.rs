//! The strongest player: a network, and search at the end of a hand.

mod candidates;
pub mod clues;
pub mod endgame;
pub mod equity;
pub mod evaluator;
pub mod features;
mod field;
pub mod inputs;
pub mod network;
pub mod race;
pub mod weights_file;

use bornes_rules::{Bot, Move, Moves, View};
pub use candidates::{candidates, tempered};
use clues::Clues;
use equity::Estimate;
use evaluator::{Evaluator, Situation};
use network::Network;

use crate::{
    heuristic::{Habits, HeuristicBot},
    weights,
};

/// It leaves nothing to chance: the same view always gets the same move.
pub struct Expert;

impl Bot for Expert {
    fn choose(&mut self, view: &View) -> Move {
        let Some(network) = weights::network(view.rules()) else {
            return HeuristicBot::new(Habits::HARD, 0).choose(view);
        };
        let moves = candidates(view);
        match moves.get(0) {
            Some(only) if moves.len() == 1 => only,
            _ => best_move(evaluate_moves(network, view, moves)).map_or(Move::Pass, |(mv, _)| mv),
        }
    }
}

/// The estimate of each of these legal moves.
pub fn evaluate_moves(network: &Network, view: &View, moves: Moves) -> Vec<(Move, Estimate)> {
    let clues = Clues::of(view);
    if let Some(estimates) = endgame::solve(view, moves, &clues, &network.equity) {
        return moves.iter().zip(estimates).collect();
    }
    let mut evaluated = Vec::with_capacity(moves.len());
    let situation = Situation { board: view.board(), held: view.held(), clues: &clues };
    let mut evaluator = Evaluator::new(network, view.board(), view.seat().unwrap_or(0));
    evaluator.evaluate(situation, moves, |mv, estimate, _| {
        evaluated.push((mv, tempered(view, mv, estimate)))
    });
    evaluated
}

/// The move with the most utility. Of equals, the first: so a play, and not a discard.
pub fn best_move(moves: impl IntoIterator<Item = (Move, Estimate)>) -> Option<(Move, Estimate)> {
    moves
        .into_iter()
        .reduce(|best, next| if next.1.utility() > best.1.utility() { next } else { best })
}
