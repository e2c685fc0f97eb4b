//! The players of one practice hand, and the choices that they make.

use bornes_rules::{Board, Bot, Cards, MAX_PLAYERS, Move, View};
use rand::{Rng, RngExt};

use super::line::Line;
use crate::{
    expert::{
        best_move, candidates,
        equity::Estimate,
        evaluator::{Evaluator, ForwardPass, Situation},
        network::Network,
        race::RaceNetwork,
        tempered,
    },
    heuristic::{Habits, HeuristicBot},
};

/// The share of moves made at random, so that it meets the positions that people get into.
const EXPLORATION: f32 = 0.005;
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
    /// A move to compare with the one made.
    pub other: Option<EvaluatedMove>,
}

/// For each side, the rules of thumb that play it in the network's place.
pub type Partners = [Option<Habits>; MAX_PLAYERS];

pub struct PracticeTable<'a> {
    evaluators: Vec<Evaluator<'a>>,
    partners: Partners,
    seed: u64,
    evaluated: Vec<EvaluatedMove>,
}

impl<'a> PracticeTable<'a> {
    pub fn new(
        network: &'a Network,
        race: Option<&'a RaceNetwork>,
        opening: &Board,
        partners: Partners,
        seed: u64,
    ) -> PracticeTable<'a> {
        let evaluators = (0..opening.rules().players)
            .map(|seat| Evaluator::with_race(network, race, opening, seat));
        PracticeTable { evaluators: evaluators.collect(), partners, seed, evaluated: Vec::new() }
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
    pub fn choice(&mut self, line: &Line, seat: usize) -> Option<(Move, Estimate)> {
        let (view, mut best) = (line.hand.view(Some(seat), &[]), None::<(Move, Estimate)>);
        if let Some(habits) = self.partners[view.side()?] {
            // Its whims in a round are the same in every line.
            let seed = self.seed ^ (u64::from(line.rounds[seat]) << 8 | seat as u64);
            return Some((HeuristicBot::new(habits, seed).choose(&view), Estimate::default()));
        }
        let situation = Situation { board: view.board(), held: view.held(), clues: &line.clues };
        self.evaluators[seat].evaluate(situation, candidates(&view), |mv, estimate, _| {
            best = preferred(&view, best.into_iter().chain([(mv, estimate)]));
        });
        best
    }

    pub fn turn(&mut self, line: &Line, seat: usize, rng: &mut impl Rng) -> Option<Turn> {
        let view = line.hand.view(Some(seat), &[]);
        let situation = Situation { board: view.board(), held: view.held(), clues: &line.clues };
        let (candidates, dice) = (candidates(&view), rng.random::<f32>());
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
        let evaluated = |mv: Move| self.evaluated.iter().find(|it| it.mv == mv).copied();
        let estimates = self.evaluated.iter().map(|it| (it.mv, it.estimate));
        let (chosen, best) =
            preferred(&view, estimates.clone().filter(|it| candidates.contains(it.0)))?;
        let made = wild.filter(|_| dice < EXPLORATION).unwrap_or(chosen);
        let blurred = estimates.filter(|it| it.0 != made).map(|(mv, estimate)| {
            (mv, Estimate { win: estimate.win + CLOSE * rng.random::<f32>(), ..estimate })
        });
        let close = best_move(blurred).map(|it| it.0);
        let other = wild.filter(|&wild| wild != made).or(close);
        Some(Turn { made: evaluated(made)?, best, other: other.and_then(evaluated) })
    }
}

/// The move that the expert would make, with the network's own estimate of it.
fn preferred(
    view: &View,
    moves: impl Iterator<Item = (Move, Estimate)>,
) -> Option<(Move, Estimate)> {
    let utility = |(mv, estimate)| tempered(view, mv, estimate).utility();
    moves.reduce(|best, next| if utility(next) > utility(best) { next } else { best })
}
