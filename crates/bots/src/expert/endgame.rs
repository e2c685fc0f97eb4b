//! The last cards of a two-player hand, searched to the end.
//!
//! With an empty pile, the unseen cards are the rival's, and the search is exact. With a few cards
//! left, every order of them is searched, and counts as much as the clues make it likely.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
};

use bornes_rules::{Card, Cards, Hand, Hazard, Kind, Move, Moves, Phase, Safety, View};
use rustc_hash::FxBuildHasher;

use super::{
    clues::{Clues, SeatClues},
    equity::{Equity, Estimate},
};
use crate::distances::without;

/// One more would take several times as long, for about two points a hand.
const DEEPEST_PILE: usize = 2;
/// About 30 ms. A count, and not a time, so that the same view always gets the same move.
const MOST_POSITIONS: u32 = 200_000;

/// The estimate of each move, or none if it is too early to search or would take too long.
pub fn solve(view: &View, moves: Moves, clues: &Clues, equity: &Equity) -> Option<Vec<Estimate>> {
    let (seat, pile) = (view.seat()?, view.board().draw_pile());
    if view.rules().players > 2 || pile > DEEPEST_PILE || view.board().reshuffles_left() > 0 {
        return None;
    }
    let mut search =
        Search { equity, side: seat, known: HashMap::default(), positions_left: MOST_POSITIONS };
    let (mut sums, mut total) = (vec![Estimate::default(); moves.len()], 0.0);
    for (order, weight) in worlds(view.unseen(), &view.held_by_others(), pile, clues.seat(1 - seat))
    {
        let hand = view.imagine_with(&order)?;
        for (sum, mv) in sums.iter_mut().zip(moves.iter()) {
            let estimate = search.after(&hand, mv, f32::MIN, f32::MAX)?;
            sum.win += weight * estimate.win;
            sum.margin += weight * estimate.margin;
        }
        total += weight;
    }
    let mean = |sum: Estimate| Estimate { win: sum.win / total, margin: sum.margin / total };
    (total > 0.0).then(|| sums.into_iter().map(mean).collect())
}

/// Each way to share the unseen cards, the rival's first and then the pile's, with its weight.
/// A reshuffle may have shown that some are `held`.
fn worlds(
    unseen: Cards,
    held: &Cards,
    pile: usize,
    seat_clues: &SeatClues,
) -> Vec<(Vec<Card>, f32)> {
    if pile == 0 {
        let plausible = |card: Card| seat_clues.may_hold(card);
        return vec![(unseen.iter().collect(), unseen.iter().map(plausible).product())];
    }
    let drawable = unseen.without(held);
    let ending_with = |last: Card| {
        worlds(without(&unseen, last), held, pile - 1, seat_clues).into_iter().map(
            move |(mut order, weight)| {
                order.push(last);
                (order, weight * f32::from(drawable.count(last)))
            },
        )
    };
    drawable.distinct().flat_map(ending_with).collect()
}

/// What is known of a position's estimate.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: Option<Estimate>,
    at_most: Option<Estimate>,
}

/// Alpha-beta search with every card face up.
struct Search<'a> {
    equity: &'a Equity,
    /// Whose estimates these are.
    side: usize,
    known: HashMap<Key, Bounds, FxBuildHasher>,
    positions_left: u32,
}

/// A position, in which cards that will never be played count only by their number.
#[derive(PartialEq, Eq)]
struct Key {
    live: [u64; 2],
    sides: [bornes_rules::Side; 2],
    pile: u64,
    turn: (usize, Phase, Option<usize>),
}

impl Search<'_> {
    fn after(&mut self, hand: &Hand, mv: Move, alpha: f32, beta: f32) -> Option<Estimate> {
        let mut hand = *hand;
        hand.play_unchecked(mv);
        self.estimate(&hand, alpha, beta)
    }

    fn estimate(&mut self, hand: &Hand, alpha: f32, beta: f32) -> Option<Estimate> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        let Some(seat) = hand.turn() else {
            return Some(self.equity.at_end(hand.board(), self.side));
        };
        let live = [live_cards(hand, 0), live_cards(hand, 1)];
        let key = Key::of(hand, seat, &live);
        let unknown = Bounds { at_least: None, at_most: None };
        let mut bounds = self.known.get(&key).copied().unwrap_or(unknown);
        match (bounds.at_least, bounds.at_most) {
            (Some(least), most) if least.utility() >= beta || most == Some(least) => {
                return Some(least);
            }
            (_, Some(most)) if most.utility() <= alpha => return Some(most),
            _ => {}
        }
        let (mut low, mut high, mut best) = (alpha, beta, None::<Estimate>);
        let sign = if seat == self.side { 1.0 } else { -1.0 };
        for mv in worth_trying(hand, seat, &live[seat]) {
            let estimate = self.after(hand, mv, low, high)?;
            if best.is_none_or(|best| sign * estimate.utility() > sign * best.utility()) {
                best = Some(estimate);
                match seat == self.side {
                    true => low = low.max(estimate.utility()),
                    false => high = high.min(estimate.utility()),
                }
            }
            if low >= high {
                break;
            }
        }
        if best?.utility() > alpha {
            bounds.at_least = best;
        }
        if best?.utility() < beta {
            bounds.at_most = best;
        }
        self.known.insert(key, bounds);
        best
    }
}

/// Only what tells most positions apart: every field would take a tenth of the search's time.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [one, two] = self
            .sides
            .map(|side| u32::from(side.km) << 4 | (side.car as u32) << 1 | u32::from(side.limited));
        (self.live[0], self.live[1], self.pile << 1 | self.turn.0 as u64, one, two).hash(state);
    }
}

impl Key {
    fn of(hand: &Hand, seat: usize, live: &[Cards; 2]) -> Key {
        let packed = |seat: usize| {
            let count = |card: Card| u64::from(live[seat].count(card)) << (3 * card.index());
            live[seat].distinct().map(count).sum::<u64>() << 3 | hand.held(seat).len() as u64
        };
        let board = hand.board();
        Key {
            live: [packed(0), packed(1)],
            sides: [board.sides()[0], board.sides()[1]],
            pile: hand.pile().iter().fold(1, |pile, card| pile << 5 | card.index() as u64),
            turn: (seat, hand.phase(), board.extended_by()),
        }
    }
}

/// Plays, the most forceful first, then discards. Any dead card is as good a discard as another,
/// and better than a live one, unless a live one could keep the hand going until a rival's tow.
fn worth_trying(hand: &Hand, seat: usize, live: &Cards) -> impl Iterator<Item = Move> + use<> {
    let (legal, dead) = (hand.legal(), hand.held(seat).without(live).distinct().next());
    let plays = legal.iter().take_while(|mv| !matches!(mv, Move::Discard(_))).count();
    let also = if hand.board().rules().tow > 0 { *live } else { Cards::NONE };
    let discards = legal.iter().skip(plays).filter(move |mv| {
        mv.card().zip(dead).is_none_or(|(card, dead)| card == dead || also.contains(card))
    });
    (0..plays).rev().filter_map(move |at| legal.get(at)).chain(discards)
}

/// The cards of a seat that it might yet play.
fn live_cards(hand: &Hand, seat: usize) -> Cards {
    let board = hand.board();
    let may_get =
        |seat: usize, card: Card| hand.held(seat).contains(card) || hand.pile().contains(&card);
    let may_roll = |seat: usize| {
        let hazard = board.sides()[seat].car.hazard().unwrap_or(Hazard::Stop);
        board.rules().tow > 0
            || board.sides()[seat]
                .car
                .needs()
                .is_none_or(|remedy| may_get(seat, remedy) || may_get(seat, hazard.safety().card()))
    };
    let (rival, own) = (1 - seat, &board.sides()[seat]);
    let may_suffer =
        |hazard: Hazard| !own.safeties.guard_against(hazard) && may_get(rival, hazard.card());
    let is_live = |card: Card| match card.kind() {
        Kind::Distance(_) => may_roll(seat) && (board.extension_open() || board.fits(seat, card)),
        Kind::Hazard(hazard) => {
            !board.sides()[rival].safeties.guard_against(hazard)
                && (hazard == Hazard::SpeedLimit || may_roll(rival))
        }
        Kind::Remedy(Hazard::SpeedLimit) => own.limited || may_suffer(Hazard::SpeedLimit),
        Kind::Remedy(Hazard::Stop) => !own.safeties.contains(Safety::RightOfWay),
        Kind::Remedy(hazard) => own.car.hazard() == Some(hazard) || may_suffer(hazard),
        Kind::Safety(_) => true,
    };
    let mut live = *hand.held(seat);
    for card in live.distinct().filter(|&card| !is_live(card)) {
        while live.remove(card) {}
    }
    live
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Dealer, Preset, Rules};

    use super::*;
    use crate::{Level, weights};

    fn minimax(hand: &Hand, side: usize, equity: &Equity) -> f32 {
        let Some(seat) = hand.turn() else { return equity.at_end(hand.board(), side).utility() };
        let values = hand.legal().iter().map(|mv| {
            let mut next = *hand;
            next.play(mv).unwrap();
            minimax(&next, side, equity)
        });
        values.reduce(if seat == side { f32::max } else { f32::min }).unwrap()
    }

    #[test]
    fn pruning_changes_no_value() {
        let duel = Preset::Classic.rules(2).unwrap();
        let (equity, mut bot, mut solved) =
            (&weights::network(&duel).unwrap().equity, Level::Easy.bot(1), 0);
        for seed in 0..6400 {
            let mut options = Preset::ALL[seed % 4].rules(2).unwrap().options();
            if seed >= 6000 {
                (options.trip, options.tow, options.overshoot) = (2000, 2, seed % 3 == 0);
            }
            let rules = Rules::new(options).unwrap();
            let deck = Dealer::seeded(seed as u64).shuffle(&rules);
            let mut hand = Hand::deal(rules, &deck, 0, &[3000, 3600]).unwrap();
            while hand.turn().is_some()
                && hand.board().hand_sizes().iter().sum::<u8>() > if rules.tow > 0 { 6 } else { 8 }
            {
                hand.play(bot.choose(&hand.view(hand.turn(), &[]))).unwrap();
            }
            let Some(seat) = hand.turn() else { continue };
            let estimates = solve(&hand.view(Some(seat), &[]), hand.legal(), &Clues::NONE, equity);
            for (mv, estimate) in hand.legal().iter().zip(estimates.unwrap()) {
                let mut next = hand;
                next.play(mv).unwrap();
                assert!(
                    (estimate.utility() - minimax(&next, seat, equity)).abs() < 1e-5,
                    "{seed} {mv}"
                );
            }
            solved += 1;
        }
        assert!(solved > 40, "only {solved} hands went on so long");
    }
}
