//! The players that follow rules of thumb: the card counter, and the weaker levels made from it.

mod card_value;
mod play_score;
mod tow_race;

use bornes_rules::{Board, Bot, Card, Cards, Move, Safety, Side, View};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    distances::{fewest_cards, reach},
    move_filter,
    stock::Stock,
};

const ABOVE_ANY_DISCARD: f32 = 50.0;

/// What a player notices, and how steady its judgement is.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// It remembers the cards that have gone.
    counts: bool,
    /// It notices that a card in its hand can never be played.
    spots_dead_cards: bool,
    /// It keeps a safety back in the hope of a coup fourré.
    waits_for_coups: bool,
    /// It knows what cards are worth in a race with a tow.
    plans_for_tows: bool,
    /// The share of turns on which it would rather drive than attack.
    drives_first: f32,
    /// How far its idea of the best distance to play may stray.
    distance_noise: f32,
    /// How far its idea of a card's worth may stray, on the scale of [`card_value`].
    value_noise: f32,
}

impl Habits {
    pub const EASY: Habits = Habits {
        counts: false,
        spots_dead_cards: false,
        waits_for_coups: false,
        plans_for_tows: false,
        drives_first: 1.0,
        distance_noise: 40.0,
        value_noise: 200.0,
    };
    pub const MEDIUM: Habits = Habits {
        counts: false,
        spots_dead_cards: true,
        waits_for_coups: true,
        plans_for_tows: true,
        drives_first: 0.8,
        distance_noise: 0.0,
        value_noise: 140.0,
    };
    pub const HARD: Habits = Habits {
        counts: true,
        spots_dead_cards: true,
        waits_for_coups: true,
        plans_for_tows: true,
        drives_first: 0.0,
        distance_noise: 0.0,
        value_noise: 0.0,
    };

    /// Those of some plain player, from about `medium` to `hard`.
    pub fn drawn(rng: &mut impl Rng) -> Habits {
        Habits {
            counts: rng.random_bool(0.6),
            waits_for_coups: rng.random_bool(0.85),
            drives_first: rng.random(),
            value_noise: 140.0 * rng.random::<f32>() * rng.random::<f32>(),
            ..Habits::HARD
        }
    }
}

/// A player that ranks its moves by rules of thumb.
pub struct HeuristicBot {
    habits: Habits,
    rng: Xoshiro256PlusPlus,
}

impl HeuristicBot {
    pub fn new(habits: Habits, seed: u64) -> HeuristicBot {
        HeuristicBot { habits, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }
}

impl Bot for HeuristicBot {
    fn choose(&mut self, view: &View) -> Move {
        let assessment =
            Assessment::new(view, self.habits, self.rng.random::<f32>() < self.habits.drives_first);
        let tow_race = self.habits.plans_for_tows && move_filter::is_tow_race(view.rules());
        let mut best = (f32::MIN, Move::Pass);
        let moves = move_filter::sensible(view);
        for (done, mv) in moves.iter().enumerate() {
            // Discards come last. Their numbers are still drawn, so that a seed gives the same game.
            if best.0 >= ABOVE_ANY_DISCARD && matches!(mv, Move::Discard(_)) {
                (done..moves.len()).for_each(|_| _ = self.rng.next_u64());
                break;
            }
            let noise = match mv {
                Move::Discard(_) => self.habits.value_noise,
                Move::Play(card) if card.km() > 0 => self.habits.distance_noise,
                _ => 0.0,
            };
            let score =
                if tow_race { assessment.score_in_tow_race(mv) } else { assessment.score(mv) };
            let score = score - noise * self.rng.random::<f32>();
            if score > best.0 {
                best = (score, mv);
            }
        }
        best.1
    }
}

/// Whether a card counter would stop waiting for a coup fourré with this safety.
pub fn is_time_for(view: &View, safety: Safety) -> bool {
    Assessment::new(view, Habits::HARD, false).should_play(safety)
}

/// The position as a player with some habits sees it.
struct Assessment<'a> {
    view: &'a View<'a>,
    habits: Habits,
    gentle: bool,
    board: &'a Board,
    own: usize,
    side: &'a Side,
    held: &'a Cards,
    /// The cards that may still come, for a player who counts.
    counted: Option<Cards>,
    /// How far the distances in hand would go.
    reach: u16,
}

impl<'a> Assessment<'a> {
    fn new(view: &'a View<'a>, habits: Habits, gentle: bool) -> Assessment<'a> {
        let (board, held, own) = (view.board(), view.held(), view.side().unwrap_or(0));
        let (side, counted) =
            (&board.sides()[own], habits.counts.then(|| Stock::of(board, held).cards));
        Assessment {
            view,
            habits,
            gentle,
            board,
            own,
            side,
            held,
            counted,
            reach: reach(held, side),
        }
    }

    /// How many copies of a card the player believes may still come.
    fn unseen(&self, card: Card) -> u8 {
        match &self.counted {
            Some(cards) => cards.count(card),
            None => self.board.rules().cards().count(card).saturating_sub(self.held.count(card)),
        }
    }

    /// How many cards are left to draw, with those that a reshuffle will bring back.
    fn pile(&self) -> usize {
        match self.board.reshuffles_left() {
            0 => self.board.draw_pile(),
            _ => Stock::of(self.board, self.held).pile,
        }
    }

    fn rivals(&self) -> impl Iterator<Item = (usize, &'a Side)> + use<'a> {
        let own = self.own;
        self.board.sides().iter().enumerate().filter(move |&(index, _)| index != own)
    }

    fn left(&self) -> u16 {
        self.board.left(self.own)
    }

    /// The fewest of these cards that would take the side to the target.
    fn cards_to_finish(&self, cards: &Cards) -> Option<u8> {
        fewest_cards(self.board.rules(), cards, self.side, self.left())
    }
}
