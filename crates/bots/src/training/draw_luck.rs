//! A rough measure of how lucky a draw was, to take out of what the network learns from.
//!
//! It is a card's worth less the average worth of the pile that it came from. That averages zero
//! whatever the worths are, so it takes away noise and adds no bias.

use bornes_rules::{Board, Card, Cards, Kind};
use bytemuck::{Pod, Zeroable};

use crate::expert::{equity::Estimate, features::delay};

/// The learner itself, its partner, its only rival, a rival's team, one of several rivals.
const DRAWERS: usize = 5;
/// The card; how far the car is from rolling; early, late or near the line; whether the seat has
/// something to play; whether it holds the card already; and what use the card is now.
const CASES: usize = Card::COUNT * 3 * 3 * 2 * 2 * 3;
/// A rare case's worth is the mean of about this many draws.
const DRAWS_REMEMBERED: f32 = 300.0;
/// A common case's is the mean over about this many steps.
const STEPS_REMEMBERED: f32 = 30.0;

/// A number for each drawer and case: one for the chance of winning, and one for the margin.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Worths([[[f32; 2]; CASES]; DRAWERS]);

/// How wrong the worths were over some draws, and how much those draws count.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct WorthErrors {
    sums: Worths,
    counts: Worths,
}

/// A card just drawn, among those that could have been.
#[derive(Clone, Copy)]
pub struct Draw {
    seat: usize,
    drawn: Card,
    pile: Cards,
    cases: [u16; Card::COUNT],
}

/// A draw as it bears on one learner.
#[derive(Clone, Copy)]
pub struct Luck {
    drawer: usize,
    case: usize,
    worth: [f32; 2],
}

impl Draw {
    /// `held` and `pile` are as they were before the draw.
    pub fn new(board: &Board, seat: usize, held: &Cards, pile: Cards, drawn: Card) -> Draw {
        let side = board.rules().side_of(seat);
        let playable = board.playable(seat).fold(0u32, |set, card| set | 1 << card.index());
        let is_playable = |card: Card| playable >> card.index() & 1 == 1;
        let has_play = held.distinct().any(|card| card < Card::DrivingAce && is_playable(card));
        let stage = if board.left(side) <= 200 { 2 } else { usize::from(pile.len() < 25) };
        let situation =
            (usize::from(delay(&board.sides()[side])) * 2 + usize::from(has_play)) * 3 + stage;
        let needed = board.sides()[side].car.needs();
        let cases = Card::ALL.map(|card| {
            // 2 for a card that ends the trip, or a safety that frees the car.
            let is_key = match card.kind() {
                Kind::Distance(_) => is_playable(card) && board.finishes(side, card),
                Kind::Safety(safety) => needed.is_some_and(
                    |it| matches!(it.kind(), Kind::Remedy(hazard) if hazard.safety() == safety),
                ),
                _ => false,
            };
            let use_now = usize::from(is_playable(card)) + usize::from(is_key);
            (((situation * 3 + use_now) * 2 + usize::from(held.contains(card))) * Card::COUNT
                + card.index()) as u16
        });
        Draw { seat, drawn, pile, cases }
    }
}

impl Worths {
    pub fn luck(&self, draw: &Draw, board: &Board, learner: usize) -> Luck {
        let rules = board.rules();
        let drawer = match rules.side_of(draw.seat) == rules.side_of(learner) {
            true => usize::from(draw.seat != learner),
            false if rules.sides() == 2 => 2 + usize::from(rules.teams),
            false => 4,
        };
        let (worths, case) = (&self.0[drawer], draw.cases[draw.drawn.index()].into());
        let mut sums = [0.0; 2];
        for card in Card::ALL {
            let (worth, copies) =
                (worths[usize::from(draw.cases[card.index()])], draw.pile.count(card));
            sums = [0, 1].map(|at| sums[at] + worth[at] * f32::from(copies));
        }
        let worth: [f32; 2] = worths[case];
        Luck { drawer, case, worth: [0, 1].map(|at| worth[at] - sums[at] / draw.pile.len() as f32) }
    }

    pub fn parameters(&self) -> &[f32] {
        self.0.as_flattened().as_flattened()
    }

    pub fn parameters_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    /// Corrects the worths, and clears the errors.
    pub fn learn(&mut self, errors: &mut WorthErrors) {
        let errors = errors.sums.parameters_mut().iter_mut().zip(errors.counts.parameters_mut());
        for (worth, (sum, count)) in self.parameters_mut().iter_mut().zip(errors) {
            *worth += *sum / (STEPS_REMEMBERED * *count + DRAWS_REMEMBERED);
            (*sum, *count) = (0.0, 0.0);
        }
    }
}

impl Luck {
    /// `stakes` says how much the game still hangs on the hand.
    pub fn estimate(&self, stakes: f32) -> Estimate {
        Estimate { win: stakes * self.worth[0], margin: self.worth[1] }
    }
}

impl WorthErrors {
    /// Notes that an estimate made before this draw was too high by `error`, luck apart.
    pub fn add(&mut self, luck: &Luck, stakes: f32, error: Estimate) {
        let sums = &mut self.sums.0[luck.drawer][luck.case];
        *sums = [sums[0] - stakes * error.win, sums[1] - error.margin];
        let counts = &mut self.counts.0[luck.drawer][luck.case];
        *counts = [counts[0] + stakes * stakes, counts[1] + 1.0];
    }
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Dealer, Hand, Preset};

    use super::*;

    #[test]
    fn luck_follows_what_was_learnt_and_averages_zero_over_the_pile() {
        let rules = Preset::Classic.rules(2).unwrap();
        let hand = Hand::deal(rules, &Dealer::seeded(1).shuffle(&rules), 0, &[]).unwrap();
        let (board, pile) = (hand.board(), hand.pile().iter().copied().collect());
        let luck = |worths: &Worths, card| {
            worths.luck(&Draw::new(board, 0, hand.held(0), pile, card), board, 0)
        };
        let mut worths: Box<Worths> = bytemuck::zeroed_box();
        let mut errors: Box<WorthErrors> = bytemuck::zeroed_box();
        errors.add(&luck(&worths, Card::Go), 1.0, Estimate { win: -30.0, margin: -30.0 });
        worths.learn(&mut errors);
        let win = |card| luck(&worths, card).estimate(1.0).win;
        assert!(win(Card::Go) > 0.05 && win(Card::Km25) < 0.0);
        assert!(hand.pile().iter().copied().map(win).sum::<f32>().abs() < 1e-5);
    }
}
