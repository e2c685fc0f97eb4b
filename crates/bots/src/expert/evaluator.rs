//! The network's estimate of each move, with no search.

use bornes_rules::{Board, Cards, Kind, MAX_PLAYERS, Move, Moves};

use super::{
    clues::Clues,
    equity::{Estimate, chance_of},
    features::{Knowledge, Position},
    network::{Accumulator, Activations, Network, vectorised},
    race::{RaceInputs, RaceNetwork},
};
use crate::weights;

/// What a seat has to decide from.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub board: &'a Board,
    pub held: &'a Cards,
    pub clues: &'a Clues,
}

/// One position that the network was shown, kept so that it can learn from it.
#[derive(Clone, Copy)]
pub struct ForwardPass {
    pub sums: Accumulator,
    pub activations: Activations,
    /// What the race network was shown instead.
    pub race_inputs: RaceInputs,
}

/// The network as one seat uses it during one hand.
pub struct Evaluator<'a> {
    network: &'a Network,
    /// Where there is one, it judges positions in the large network's place.
    race: Option<&'a RaceNetwork>,
    seat: usize,
    /// The log odds of winning at the deal. The network says how far the hand will move them, in
    /// thousands of points, so what it learns at one score serves at all the others.
    odds_at_deal: f32,
    pub odds_per_output: f32,
    /// The position looked at last, from which the next differs little.
    forward: ForwardPass,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, board: &Board, seat: usize) -> Evaluator<'a> {
        Evaluator::with_race(network, weights::race_network(board.rules()), board, seat)
    }

    pub fn with_race(
        network: &'a Network,
        race: Option<&'a RaceNetwork>,
        board: &Board,
        seat: usize,
    ) -> Evaluator<'a> {
        let (rules, mut totals) = (board.rules(), [0; MAX_PLAYERS]);
        totals.iter_mut().zip(board.sides()).for_each(|(total, side)| *total = side.score);
        let totals = &totals[..rules.sides()];
        let chance = network.equity.chances(rules, totals)[rules.side_of(seat)];
        let chance = chance.clamp(1e-5, 1.0 - 1e-5);
        let rate = if rules.is_single_race() { 0.002 } else { network.equity.rate(rules, totals) };
        Evaluator {
            network,
            race,
            seat,
            odds_at_deal: libm::logf(chance / (1.0 - chance)),
            odds_per_output: 1000.0 * rate,
            forward: ForwardPass {
                sums: Accumulator::BLANK,
                activations: Activations::default(),
                race_inputs: RaceInputs::NONE,
            },
        }
    }

    #[inline(always)]
    fn estimate(&mut self, position: &Position) -> Estimate {
        if let Some(race) = self.race {
            self.forward.race_inputs = position.race_inputs();
            return race.estimate(&self.forward.race_inputs);
        }
        run(self.network, &mut self.forward, position);
        let [odds, margin] = self.forward.activations.outputs;
        let odds = self.odds_at_deal + self.odds_per_output * odds;
        Estimate { win: chance_of(odds), margin }
    }

    /// The position of a seat that has just been dealt these cards.
    pub fn of_deal(&mut self, opening: &Board, held: &Cards) -> (Estimate, &ForwardPass) {
        let (knowledge, players) =
            (Knowledge::new(opening, self.seat, held, &Clues::NONE), opening.rules().players);
        let wait = (self.seat + players - 1 - opening.dealer()) % players;
        let position = Position { knowledge: &knowledge, board: opening, held, wait, attack: None };
        (self.estimate(&position), &self.forward)
    }

    /// Gives `each` the estimate of each move, and the forward pass that it came from. A move that
    /// ends the hand needs none.
    pub fn evaluate(
        &mut self,
        situation: Situation,
        moves: Moves,
        mut each: impl FnMut(Move, Estimate, Option<&ForwardPass>),
    ) {
        let Situation { board, held, clues } = situation;
        let (seat, rules) = (self.seat, board.rules());
        let (knowledge, side) = (Knowledge::new(board, seat, held, clues), rules.side_of(seat));
        let others = rules.players - 1;
        for mv in moves.iter() {
            let (mut after, mut kept) = (board.after(seat, mv), *held);
            board.card_of(mv).map(|card| kept.remove(card));
            let finished =
                (after.left(side) == 0).then(|| self.network.equity.at_end(&after, side));
            match finished {
                Some(end) if mv == Move::Finish || !after.extension_open() => {
                    each(mv, end, None);
                    continue;
                }
                Some(_) => after.apply(seat, Move::Extend),
                None => {}
            }
            let (wait, attack) = match mv {
                Move::Play(card) if matches!(card.kind(), Kind::Safety(_)) => (0, None),
                Move::Coup => (0, None),
                Move::Pass => ((seat + others - clues.last_mover()) % rules.players, None),
                Move::Attack { hazard, side } => (others, Some((hazard, side.into()))),
                _ => (others, None),
            };
            let position =
                Position { knowledge: &knowledge, board: &after, held: &kept, wait, attack };
            let estimate = self.estimate(&position);
            match finished {
                Some(end) if end.utility() >= estimate.utility() => each(mv, end, None),
                Some(_) => each(mv, estimate, None),
                None => each(mv, estimate, Some(&self.forward)),
            }
        }
    }
}

vectorised! {
    fn run(network: &Network, forward: &mut ForwardPass, position: &Position) {
        run_portably(network, forward, position);
    }
}

#[inline(always)]
fn run_portably(network: &Network, forward: &mut ForwardPass, position: &Position) {
    network.accumulate(&mut forward.sums, &position.inputs());
    forward.activations = network.activate(&forward.sums);
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Dealer, Hand, Preset};

    use super::*;
    use crate::Level;

    #[test]
    fn vector_instructions_and_portable_code_give_the_same_bits() {
        for players in 2..=MAX_PLAYERS {
            let rules = Preset::Parker.rules(players).unwrap();
            let mut hand = Hand::deal(rules, &Dealer::seeded(1).shuffle(&rules), 0, &[]).unwrap();
            let network = weights::network(&rules).unwrap();
            let blank = Evaluator::new(network, hand.board(), 0).forward;
            let (mut fast, mut portable) = (blank, blank);
            while let Some(seat) = hand.turn() {
                let (board, held) = (hand.board(), hand.held(seat));
                let knowledge = &Knowledge::new(board, seat, held, &Clues::NONE);
                let position = Position { knowledge, board, held, wait: 0, attack: None };
                run(network, &mut fast, &position);
                run_portably(network, &mut portable, &position);
                assert_eq!(fast.activations.outputs, portable.activations.outputs);

                // Updating the sums comes to the same as working them out afresh.
                let mut afresh = blank;
                run(network, &mut afresh, &position);
                assert!((afresh.activations.outputs[0] - fast.activations.outputs[0]).abs() < 1e-3);
                assert_ne!(fast.activations.outputs[0], 0.0);
                hand.play(Level::Hard.bot(1).choose(&hand.view(Some(seat), &[]))).unwrap();
            }
        }
    }
}
