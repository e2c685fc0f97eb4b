//! The players of one practice hand, and the choices that they make.

use bornes_rules::{Board, Bot, Cards, Hand, Move};
use rand::{Rng, RngExt};

use crate::expert::{
    best_move, candidates_in_training,
    clues::Clues,
    equity::Estimate,
    evaluator::{Evaluator, ForwardPass, Situation},
    network::Network,
    race::RaceNetwork,
};

/// The share of moves made at random, so that it meets the positions that people get into.
const EXPLORATION: f32 = 0.005;
/// The race network plays no second move, so it learns of bad moves only by making them.
const RACE_EXPLORATION: f32 = 0.03;
/// How often the other move is any legal one, since the coach must know what bad moves are worth.
const WILD: f32 = 0.1;
/// Otherwise it is one within about this chance of the best of the rest.
const CLOSE: f32 = 0.015;

/// A move as the network saw it. One that ends the hand has no forward pass, and nothing to learn.
#[derive(Clone, Copy)]
pub struct EvaluatedMove {
    pub mv: Move,
    pub estimate: Estimate,
    pub forward: Option<ForwardPass>,
}

/// One of a seat's turns.
pub struct Turn {
    pub made: EvaluatedMove,
    /// The best move's estimate, which differs when the seat was exploring.
    pub best: Estimate,
    /// Another move, and the seat's estimate one round after it.
    pub other: Option<(EvaluatedMove, Estimate)>,
}

/// For each side, the bot that plays it in the network's place.
pub type Partners = [Option<Box<dyn Bot + Send>>];

pub struct PracticeTable<'a> {
    network: &'a Network,
    evaluators: Vec<Evaluator<'a>>,
    partners: &'a mut Partners,
    evaluated: Vec<EvaluatedMove>,
    /// Whether a second move is played at each turn. The race network gains more from more games.
    compares_moves: bool,
}

impl<'a> PracticeTable<'a> {
    pub fn new(
        network: &'a Network,
        race: Option<&'a RaceNetwork>,
        opening: &Board,
        partners: &'a mut Partners,
    ) -> PracticeTable<'a> {
        let evaluators = (0..opening.rules().players)
            .map(|seat| Evaluator::with_race(network, race, opening, seat));
        PracticeTable {
            network,
            evaluators: evaluators.collect(),
            partners,
            evaluated: Vec::new(),
            compares_moves: race.is_none(),
        }
    }

    pub fn odds_per_output(&self, seat: usize) -> f32 {
        self.evaluators[seat].odds_per_output
    }

    /// The deal, as a turn with nothing to decide.
    pub fn deal(&mut self, opening: &Board, seat: usize, held: &Cards) -> Turn {
        let (estimate, &forward) = self.evaluators[seat].of_deal(opening, held);
        let made = EvaluatedMove { mv: Move::Pass, estimate, forward: Some(forward) };
        Turn { made, best: estimate, other: None }
    }

    /// A seat's best move, with its estimate if the network plays the seat.
    pub fn choice(&mut self, hand: &Hand, seat: usize, clues: &Clues) -> Option<(Move, Estimate)> {
        let (view, mut best) = (hand.view(Some(seat), &[]), None::<(Move, Estimate)>);
        if let Some(partner) = &mut self.partners[view.side()?] {
            return Some((partner.choose(&view), Estimate::default()));
        }
        let situation = Situation { board: view.board(), held: view.held(), clues };
        self.evaluators[seat].evaluate(
            situation,
            candidates_in_training(&view),
            |mv, estimate, _| {
                best = best_move(best.into_iter().chain([(mv, estimate)]));
            },
        );
        best
    }

    pub fn turn(
        &mut self,
        hand: &Hand,
        seat: usize,
        clues: &Clues,
        rng: &mut impl Rng,
    ) -> Option<Turn> {
        let view = hand.view(Some(seat), &[]);
        let (candidates, situation) = (
            candidates_in_training(&view),
            Situation { board: view.board(), held: view.held(), clues },
        );
        let dice: f32 = rng.random();
        let wild =
            view.legal().get(rng.random_range(0..view.legal().len())).filter(|_| dice < WILD);
        self.evaluated.clear();
        self.evaluators[seat].evaluate(
            situation,
            candidates.iter().chain(wild).collect(),
            |mv, estimate, forward| {
                self.evaluated.push(EvaluatedMove { mv, estimate, forward: forward.copied() });
            },
        );
        let place_of = |mv: Move| self.evaluated.iter().position(|it| it.mv == mv);
        let estimates = self.evaluated.iter().map(|it| (it.mv, it.estimate));
        let (chosen, best) = best_move(estimates.clone().filter(|it| candidates.contains(it.0)))?;
        let exploration = if self.compares_moves { EXPLORATION } else { RACE_EXPLORATION };
        let made = wild.filter(|_| dice < exploration).unwrap_or(chosen);
        if !self.compares_moves {
            return Some(Turn { made: self.evaluated[place_of(made)?], best, other: None });
        }
        let blurred = estimates.filter(|it| it.0 != made).map(|(mv, estimate)| {
            (mv, Estimate { win: estimate.win + CLOSE * rng.random::<f32>(), ..estimate })
        });
        let close = best_move(blurred).map(|it| it.0);
        let other = wild.filter(|&wild| wild != made).or(close);
        let (made, other) = (
            self.evaluated[place_of(made)?],
            other.and_then(place_of).map(|at| self.evaluated[at]),
        );
        let other =
            other.and_then(|other| Some((other, self.play_on(*hand, seat, *clues, other.mv, 1)?)));
        Some(Turn { made, best, other })
    }

    /// A seat's estimate after so many of its turns, or when the hand ends, if it makes this move.
    pub fn play_on(
        &mut self,
        mut hand: Hand,
        seat: usize,
        mut clues: Clues,
        mut mv: Move,
        mut turns: usize,
    ) -> Option<Estimate> {
        let mut mover = seat;
        loop {
            clues.observe(hand.board(), mover, mv);
            hand.play_unchecked(mv);
            let Some(next) = hand.turn() else {
                return Some(
                    self.network.equity.at_end(hand.board(), hand.board().rules().side_of(seat)),
                );
            };
            let (choice, estimate) = self.choice(&hand, next, &clues)?;
            turns -= usize::from(next == seat);
            if turns == 0 {
                return Some(estimate);
            }
            (mover, mv) = (next, choice);
        }
    }
}
