//! What the network thinks of each move, with no search.

use bornes_rules::{Board, Cards, Kind, MAX_PLAYERS, Move, Moves};

use super::{
    describe::{Knowledge, Position},
    equity::Prospect,
    network::{Network, Sums, Thought, vectorised},
    tells::Tells,
};

/// What a seat has to decide from.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub board: &'a Board,
    pub held: &'a Cards,
    pub tells: &'a Tells,
}

/// One position that the network was shown, kept so that it can learn from it.
#[derive(Clone, Copy)]
pub struct Glance {
    pub sums: Sums,
    pub thought: Thought,
}

/// One seat's intuition during one hand.
pub struct Intuition<'a> {
    network: &'a Network,
    seat: usize,
    /// The log odds of winning at the deal. The network says how far the hand will move them, in
    /// thousands of points, so what it learns at one score serves at all the others.
    odds_at_deal: f32,
    pub odds_per_output: f32,
    /// The position looked at last, from which the next differs little.
    glance: Glance,
}

impl<'a> Intuition<'a> {
    pub fn new(network: &'a Network, board: &Board, seat: usize) -> Intuition<'a> {
        let (rules, mut totals) = (board.rules(), [0; MAX_PLAYERS]);
        totals.iter_mut().zip(board.sides()).for_each(|(total, side)| *total = side.score);
        let totals = &totals[..rules.sides()];
        let chance = network.equity.chances(rules, totals)[rules.side_of(seat)];
        let chance = chance.clamp(1e-5, 1.0 - 1e-5);
        let rate = if rules.goal == 0 { 0.002 } else { network.equity.rate(rules, totals) };
        Intuition {
            network,
            seat,
            odds_at_deal: (chance / (1.0 - chance)).ln(),
            odds_per_output: 1000.0 * rate,
            glance: Glance { sums: Sums::BLANK, thought: Thought::default() },
        }
    }

    #[inline(always)]
    fn prospect(&self) -> Prospect {
        let [odds, margin] = self.glance.thought.outputs;
        let odds = self.odds_at_deal + self.odds_per_output * odds;
        Prospect { win: 1.0 / (1.0 + (-odds).exp()), margin }
    }

    /// The position of a seat that has just been dealt these cards.
    pub fn of_deal(&mut self, opening: &Board, held: &Cards) -> (Prospect, &Glance) {
        let (knowledge, players) =
            (Knowledge::new(opening, self.seat, held, &Tells::NONE), opening.rules().players);
        let wait = (self.seat + players - 1 - opening.dealer()) % players;
        let position = Position { knowledge: &knowledge, board: opening, held, wait, attack: None };
        look(self.network, &mut self.glance, &position);
        (self.prospect(), &self.glance)
    }

    /// Tells `each` the prospect of each move, and the glance that it came from. A move that ends
    /// the hand needs none.
    pub fn weigh(
        &mut self,
        situation: Situation,
        moves: Moves,
        mut each: impl FnMut(Move, Prospect, Option<&Glance>),
    ) {
        let Situation { board, held, tells } = situation;
        let (seat, rules) = (self.seat, board.rules());
        let (knowledge, side) = (Knowledge::new(board, seat, held, tells), rules.side_of(seat));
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
                Move::Pass => ((seat + others - tells.last_mover()) % rules.players, None),
                Move::Attack { hazard, side } => (others, Some((hazard, side.into()))),
                _ => (others, None),
            };
            let position =
                Position { knowledge: &knowledge, board: &after, held: &kept, wait, attack };
            look(self.network, &mut self.glance, &position);
            let prospect = self.prospect();
            match finished {
                Some(end) if end.appeal() >= prospect.appeal() => each(mv, end, None),
                Some(_) => each(mv, prospect, None),
                None => each(mv, prospect, Some(&self.glance)),
            }
        }
    }
}

vectorised! {
    fn look(network: &Network, glance: &mut Glance, position: &Position) {
        look_portably(network, glance, position);
    }
}

#[inline(always)]
fn look_portably(network: &Network, glance: &mut Glance, position: &Position) {
    network.shift(&mut glance.sums, &position.inputs());
    glance.thought = network.think(&glance.sums);
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Dealer, Hand, Preset};

    use super::*;
    use crate::{Level, expert::weights::Specialty};

    #[test]
    fn vector_instructions_and_portable_code_give_the_same_bits() {
        for players in 2..=MAX_PLAYERS {
            let rules = Preset::Parker.rules(players).unwrap();
            let mut hand = Hand::deal(rules, &Dealer::seeded(1).shuffle(&rules), 0, &[]).unwrap();
            let network = Specialty::of(&rules).network();
            let blank = Intuition::new(network, hand.board(), 0).glance;
            let (mut fast, mut portable) = (blank, blank);
            while let Some(seat) = hand.turn() {
                let (board, held) = (hand.board(), hand.held(seat));
                let knowledge = &Knowledge::new(board, seat, held, &Tells::NONE);
                let position = Position { knowledge, board, held, wait: 0, attack: None };
                look(network, &mut fast, &position);
                look_portably(network, &mut portable, &position);
                assert_eq!(fast.thought.outputs, portable.thought.outputs);

                // Updating the sums comes to the same as working them out afresh.
                let mut afresh = blank;
                look(network, &mut afresh, &position);
                assert!((afresh.thought.outputs[0] - fast.thought.outputs[0]).abs() < 1e-3);
                assert_ne!(fast.thought.outputs[0], 0.0);
                hand.play(Level::Hard.bot(1).choose(&hand.view(Some(seat), &[]))).unwrap();
            }
        }
    }
}
