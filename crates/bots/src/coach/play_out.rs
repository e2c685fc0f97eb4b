//! Comparing two moves by playing the hand out after each, on the same cards.

use bornes_rules::{Card, Hand, Move, View};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{RawChance, corrections::Correction};
use crate::{
    expert::{
        self,
        clues::Clues,
        evaluator::{Evaluator, Situation},
        network::Network,
    },
    weights,
};

/// Fewer would not show how widely the results vary.
const FEWEST_DEALS: u32 = 64;
/// About half a second. A count, and not a time, so that a view always gets the same answer.
const MOST_DEALS: u32 = 300;
/// It stops early once the standard error is this small.
const PRECISE: f32 = 0.004;
/// How often a seat holds a card that its discards seemed to deny.
const SURPRISE: f64 = 0.05;

/// What playing two moves out found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayOut {
    pub deals: u32,
    /// The first move's chance of winning, less the second's.
    pub lead: f32,
    /// The square of the lead's standard error.
    pub variance: f32,
}

impl PlayOut {
    /// From the view alone: the unseen cards are dealt afresh each time. None unless both moves
    /// are legal.
    pub fn of(view: &View, moves: [Move; 2]) -> Option<PlayOut> {
        PlayOut::until(view, moves, view.history().len() as u64, |it| {
            it.deals == MOST_DEALS || (it.deals >= FEWEST_DEALS && it.variance <= PRECISE * PRECISE)
        })
    }

    /// The same on the deals of this seed, for as long as what it has found is not `enough`.
    pub fn until(
        view: &View,
        moves: [Move; 2],
        seed: u64,
        enough: impl Fn(PlayOut) -> bool,
    ) -> Option<PlayOut> {
        let (clues, correction) = (Clues::of(view), Correction::of(view.rules()));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut deals, mut sum, mut squares) = (0, 0.0, 0.0);
        loop {
            let lead = play_both(view, &imagine(view, &clues, &mut rng)?, moves, &correction)?;
            (deals, sum, squares) = (deals + 1, sum + lead, squares + lead * lead);
            let (count, lead) = (deals as f32, sum / deals as f32);
            let variance = (squares / count - lead * lead).max(0.0) / count;
            let found = PlayOut { deals, lead, variance };
            if enough(found) {
                return Some(found);
            }
        }
    }
}

/// A hand that fits the view, and what the others have given away: a seat that discarded when it
/// needed a Go can hold one only among the cards that it has drawn since.
fn imagine(view: &View, clues: &Clues, rng: &mut impl Rng) -> Option<Hand> {
    let (hand, known) = (view.imagine(rng)?, view.held_by_others());
    let (mut order, mut pile) = (Vec::new(), hand.pile().to_vec());
    for seat in (0..view.rules().players).filter(|&seat| Some(seat) != view.seat()) {
        let mut held: Vec<Card> = hand.held(seat).iter().collect();
        for drawn_since in 0..held.len() as u8 {
            let lacked = |card: Card| clues.seat(seat).lacked[card.index()];
            let fits = |card: Card| lacked(card) > drawn_since || known.contains(card);
            let mut card = held.swap_remove(rng.random_range(0..held.len()));
            while !fits(card) && !pile.is_empty() && !rng.random_bool(SURPRISE) {
                let place = rng.random_range(0..pile.len());
                std::mem::swap(&mut card, &mut pile[place]);
            }
            order.push(card);
        }
    }
    order.extend(pile);
    view.imagine_with(&order)
}

/// Plays one hand that fits the view to its end after each move, with the network in every seat.
/// Returns the side's chance of winning after the first, less that after the second.
pub fn play_both(
    view: &View,
    hand: &Hand,
    moves: [Move; 2],
    correction: &Correction,
) -> Option<f32> {
    let (network, side) = (weights::network(view.rules())?, view.side()?);
    moves.iter().try_for_each(|&mv| hand.check(mv)).ok()?;
    let clues = Clues::of(view);
    let mut lines = moves.map(|mv| {
        let mut line = Continuation::new(network, hand, clues);
        line.play(mv);
        line
    });
    // Lines often meet again, as when two cards are discarded in either order.
    while lines[0].hand != lines[1].hand {
        if lines.each_mut().map(Continuation::advance) == [None; 2] {
            let [first, second] = lines.map(|it| network.equity.at_end(it.hand.board(), side).win);
            let corrected = |win| correction.chance(RawChance::between_hands(view.rules(), win));
            return Some(corrected(first) - corrected(second));
        }
    }
    Some(0.0)
}

/// A hand being played on by the network.
struct Continuation {
    hand: Hand,
    clues: Clues,
    evaluators: Vec<Evaluator<'static>>,
}

impl Continuation {
    fn new(network: &'static Network, hand: &Hand, clues: Clues) -> Continuation {
        let seats = 0..hand.board().rules().players;
        let evaluators = seats.map(|seat| Evaluator::new(network, hand.board(), seat)).collect();
        Continuation { hand: *hand, clues, evaluators }
    }

    fn play(&mut self, mv: Move) {
        if let Some(seat) = self.hand.turn() {
            self.clues.observe(self.hand.board(), seat, mv);
            self.hand.play_unchecked(mv);
        }
    }

    /// Makes the next move, if the hand is not over.
    fn advance(&mut self) -> Option<()> {
        let Continuation { hand, clues, evaluators } = self;
        let seat = hand.turn()?;
        let view = hand.view(Some(seat), &[]);
        let moves = expert::candidates(&view);
        let mut best = None;
        if moves.len() > 1 {
            let situation = Situation { board: hand.board(), held: hand.held(seat), clues };
            evaluators[seat].evaluate(situation, moves, |mv, estimate, _| {
                best = expert::best_move(
                    best.into_iter().chain([(mv, expert::tempered(&view, mv, estimate))]),
                );
            });
        }
        self.play(best.map(|(mv, _)| mv).or(moves.get(0))?);
        Some(())
    }
}
