//! The strongest player: a network's intuition, and search at the end of a hand.

mod candidates;
mod describe;
mod endgame;
pub mod equity;
pub mod inputs;
pub mod intuition;
pub mod network;
pub mod tells;
pub mod weights;

use bornes_rules::{Bot, Move, Moves, View};
pub use candidates::candidates;
use equity::Prospect;
use intuition::{Intuition, Situation};
use tells::Tells;
use weights::Specialty;

/// It leaves nothing to chance: the same view always gets the same move.
pub struct Expert;

impl Bot for Expert {
    fn choose(&mut self, view: &View) -> Move {
        let moves = candidates(view);
        match moves.get(0) {
            Some(only) if moves.len() == 1 => only,
            _ => favourite(appraise(view, moves)).map_or(Move::Pass, |(mv, _)| mv),
        }
    }
}

/// The prospect of each of these legal moves.
pub fn appraise(view: &View, moves: Moves) -> Vec<(Move, Prospect)> {
    let (network, tells) = (Specialty::of(view.rules()).network(), Tells::of(view));
    if let Some(prospects) = endgame::solve(view, moves, &tells, &network.equity) {
        return moves.iter().zip(prospects).collect();
    }
    let mut appraised = Vec::with_capacity(moves.len());
    let situation = Situation { board: view.board(), held: view.held(), tells: &tells };
    let mut intuition = Intuition::new(network, view.board(), view.seat().unwrap_or(0));
    intuition.weigh(situation, moves, |mv, prospect, _| appraised.push((mv, prospect)));
    appraised
}

/// The move with the most appeal. Of equals, the first: so a play, and not a discard.
pub fn favourite(moves: impl IntoIterator<Item = (Move, Prospect)>) -> Option<(Move, Prospect)> {
    moves
        .into_iter()
        .reduce(|best, next| if next.1.appeal() > best.1.appeal() { next } else { best })
}
