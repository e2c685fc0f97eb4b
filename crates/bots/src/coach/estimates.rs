//! What the network makes of a decision, before any correction.

use bornes_rules::{Board, Move, Rules, View};

use crate::{
    expert::{self, equity::Estimate},
    stock::Stock,
    weights,
};

/// The network's chance of winning, with what its error depends on.
#[derive(Clone, Copy, Debug)]
pub struct RawChance {
    pub win: f32,
    /// The same from the totals alone, before the hand was dealt.
    pub at_deal: f32,
    /// The same with nothing known: one in the number of sides.
    pub even: f32,
    /// The share of the deck that is still to be drawn.
    pub to_come: f32,
    /// Whether the rest of the hand was searched, so that it owes nothing to the network.
    pub solved: bool,
}

/// How far the network puts a move behind the best one.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub best: RawChance,
    pub other: RawChance,
    /// In the hand's margin, which is in thousands of points.
    pub margin: f32,
}

pub struct Estimates {
    pub best: Move,
    top: Estimate,
    moves: Vec<(Move, Estimate)>,
    chance: RawChance,
}

impl RawChance {
    /// A chance that follows from the totals, with no hand in play.
    pub fn between_hands(rules: &Rules, win: f32) -> RawChance {
        let even = 1.0 / rules.sides() as f32;
        RawChance { win, at_deal: win, even, to_come: 0.0, solved: true }
    }
}

/// Whether the expert searches a position to the end of its hand.
pub(super) fn is_solved(board: &Board) -> bool {
    board.rules().players == 2 && board.draw_pile() <= 2 && board.reshuffles_left() == 0
}

impl Estimates {
    /// None if the seat has nothing to decide, or there is no network yet.
    pub fn of(view: &View) -> Option<Estimates> {
        let (network, candidates) = (weights::network(view.rules())?, expert::candidates(view));
        view.legal().get(0)?;
        let moves = expert::evaluate_moves(network, view, view.legal());
        let worthy = moves.iter().copied().filter(|&(mv, _)| candidates.contains(mv));
        let (best, top) = expert::best_move(worthy)?;
        let (rules, board) = (view.rules(), view.board());
        let totals: Vec<u32> = board.sides().iter().map(|side| side.score).collect();
        let chance = RawChance {
            win: top.win,
            to_come: Stock::of(board, view.held()).pile as f32 / rules.cards().len() as f32,
            solved: is_solved(board),
            ..RawChance::between_hands(rules, network.equity.chances(rules, &totals)[view.side()?])
        };
        Some(Estimates { best, top, moves, chance })
    }

    /// The chance after the best move.
    pub fn chance(&self) -> RawChance {
        self.chance
    }

    /// Every legal move, in order.
    pub fn gaps(&self) -> impl Iterator<Item = (Move, Gap)> {
        self.moves.iter().map(|&(mv, estimate)| {
            let margin = self.top.margin - estimate.margin;
            (
                mv,
                Gap {
                    best: self.chance(),
                    other: RawChance { win: estimate.win, ..self.chance },
                    margin,
                },
            )
        })
    }
}
