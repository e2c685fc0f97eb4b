//! Going through a record to make its review.

use std::array;

use bornes_rules::{Board, Cards, Deck, Game, HAND_SIZE, MAX_PLAYERS, Record};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    Decision, Moment, RawChance, Review, SideReview, corrections::Correction, is_rough, judge,
};
use crate::{expert::evaluator::Evaluator, weights};

/// How many deals show what each side's place at the start is worth.
const DEALS_SAMPLED: usize = 64;

/// A chance of winning for each side.
type Chances = [f32; MAX_PLAYERS];

pub fn review(record: &Record) -> Review {
    review_from(record, 0)
}

pub fn review_last_hand(record: &Record) -> Review {
    review_from(record, record.hands().len().saturating_sub(1))
}

fn review_from(record: &Record, first_hand: usize) -> Review {
    let start = between_hands(&record.up_to(first_hand, None).game()).unwrap_or_default();
    let review = Review { rough: is_rough(record.rules()), ..Review::default() };
    let (mut reviewer, mut steps) = (Reviewer { record, review, chances: start }, record.steps());
    while let Some(step) = steps.next() {
        if step.hand >= first_hand {
            reviewer.visit(step.hand, steps.game());
        }
    }
    let Reviewer { mut review, chances: end, .. } = reviewer;
    let side = |side: usize| SideReview {
        start: start[side].into(),
        end: end[side].into(),
        ..SideReview::default()
    };
    review.sides = (0..record.rules().sides()).map(side).collect();
    review.add_up(record);
    review
}

struct Reviewer<'a> {
    record: &'a Record,
    review: Review,
    /// As they stand. They add up to 1.
    chances: Chances,
}

impl Reviewer<'_> {
    /// Marks a position, and judges the move that was made from it.
    fn visit(&mut self, hand: usize, game: &Game) -> Option<()> {
        let (rules, moves) = (game.rules(), game.record().hands()[hand].moves.len());
        let Some((seat, view)) = game.turn().zip(game.view_of_turn()) else {
            self.chances = between_hands(game)?;
            let chances = array::from_fn(|seat| Some(self.chances[rules.side_of(seat)]));
            self.review.moments.push(Moment { hand, moves, chances });
            return None;
        };
        let (recorded, side) = (&self.record.hands()[hand], rules.side_of(seat));
        let played = recorded.moves.get(moves).copied();
        let verdict = judge(&view, played.or(view.legal().get(0))?)?;
        let chances = array::from_fn(|other| (other == seat).then(|| verdict.chance()));
        self.review.moments.push(Moment { hand, moves, chances });

        let (shares, chance) = (self.shares(side), verdict.chance());
        self.chances = shares.map(|share| share * (1.0 - chance));
        self.chances[side] = chance;
        if played.is_some() && verdict.options.len() > 1 {
            let stand_in = recorded.stand_in.contains(&moves);
            let decision = Decision { hand, index: moves, seat, side, stand_in, verdict, shares };
            self.review.decisions.push(decision);
        }
        Some(())
    }

    /// What one side gives up goes to the others, and most of all to the favourite.
    fn shares(&self, giver: usize) -> Chances {
        let takes = |side: usize| side != giver && side < self.record.rules().sides();
        scaled(array::from_fn(|side| if takes(side) { self.chances[side] + 1e-6 } else { 0.0 }))
    }
}

fn scaled(weights: Chances) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// None until there is a network.
fn between_hands(game: &Game) -> Option<Chances> {
    let (rules, network) = (game.rules(), weights::network(game.rules())?);
    if let Some(winner) = game.winner() {
        return Some(array::from_fn(|side| f32::from(side == winner)));
    } else if !rules.head_start.is_on() && !rules.is_single_race() {
        let corrected = |win| Correction::of(rules).chance(RawChance::between_hands(rules, win));
        return Some(scaled(network.equity.chances(rules, game.totals()).map(corrected)));
    }
    // The totals alone would not show a head start, nor what moving first is worth in one race.
    let dealer = (game.record().dealer() + game.sheets().len()) % rules.players;
    let (opening, mut sums) = (Board::new(*rules, dealer, game.totals()), Chances::default());
    for seat in 0..rules.players {
        let mut evaluator = Evaluator::new(network, &opening, seat);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..DEALS_SAMPLED {
            let held: Cards =
                Deck::shuffled(rules, &mut rng)[..HAND_SIZE].iter().copied().collect();
            sums[rules.side_of(seat)] += evaluator.of_deal(&opening, &held).0.win;
        }
    }
    Some(scaled(sums))
}
