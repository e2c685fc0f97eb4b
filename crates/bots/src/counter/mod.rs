//! The players that follow rules of thumb: the card counter, and the weaker levels made from it.

mod keep;
mod urge;

use bornes_rules::{Board, Bot, Cards, Move, Side, View};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::manners;

/// What a player notices, and how steady its judgement is.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// It remembers the cards that have gone.
    counts: bool,
    /// It notices that a card in its hand can never be played.
    spots_dead_cards: bool,
    /// It keeps a safety back in the hope of a coup fourré.
    waits_for_coups: bool,
    /// The share of turns on which it would rather drive than attack.
    gentleness: f32,
    /// How far its idea of the best distance to play may stray.
    haste: f32,
    /// How far its idea of a card's worth may stray, on the scale of [`keep`].
    doubt: f32,
}

impl Habits {
    pub const EASY: Habits = Habits {
        counts: false,
        spots_dead_cards: false,
        waits_for_coups: false,
        gentleness: 1.0,
        haste: 40.0,
        doubt: 200.0,
    };
    pub const MEDIUM: Habits = Habits {
        counts: false,
        spots_dead_cards: true,
        waits_for_coups: true,
        gentleness: 0.8,
        haste: 0.0,
        doubt: 140.0,
    };
    pub const HARD: Habits = Habits {
        counts: true,
        spots_dead_cards: true,
        waits_for_coups: true,
        gentleness: 0.0,
        haste: 0.0,
        doubt: 0.0,
    };
}

/// A player that ranks its moves by rules of thumb.
pub struct Counter {
    habits: Habits,
    rng: Xoshiro256PlusPlus,
}

impl Counter {
    pub fn new(habits: Habits, seed: u64) -> Counter {
        Counter { habits, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }
}

impl Bot for Counter {
    fn choose(&mut self, view: &View) -> Move {
        let outlook =
            Outlook::new(view, self.habits, self.rng.random::<f32>() < self.habits.gentleness);
        let mut best = (f32::MIN, Move::Pass);
        for mv in manners::sensible(view).iter() {
            let stray = match mv {
                Move::Discard(_) => self.habits.doubt,
                Move::Play(card) if card.km() > 0 => self.habits.haste,
                _ => 0.0,
            };
            let urge = outlook.urge(mv) - stray * self.rng.random::<f32>();
            if urge > best.0 {
                best = (urge, mv);
            }
        }
        best.1
    }
}

/// The position as a player with some habits sees it.
struct Outlook<'a> {
    view: &'a View<'a>,
    habits: Habits,
    gentle: bool,
    board: &'a Board,
    own: usize,
    side: &'a Side,
    held: &'a Cards,
    /// The cards that the player believes are still out.
    out: Cards,
}

impl<'a> Outlook<'a> {
    fn new(view: &'a View<'a>, habits: Habits, gentle: bool) -> Outlook<'a> {
        let (board, held, own) = (view.board(), view.held(), view.side().unwrap_or(0));
        let out = if habits.counts { view.unseen() } else { view.rules().cards().without(held) };
        Outlook { view, habits, gentle, board, own, side: &board.sides()[own], held, out }
    }

    fn rivals(&self) -> impl Iterator<Item = (usize, &'a Side)> + use<'a> {
        let own = self.own;
        self.board.sides().iter().enumerate().filter(move |&(index, _)| index != own)
    }

    fn left(&self) -> u16 {
        self.board.left(self.own)
    }
}
