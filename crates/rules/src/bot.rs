use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Move, View, deck::below};

/// A computer player. It is handed a view, so it cannot cheat.
///
/// ```
/// use bornes_rules::{Bot, Move, View};
///
/// /// Plays a card if it can: plays are listed before discards.
/// struct Eager;
///
/// impl Bot for Eager {
///     fn choose(&mut self, view: &View) -> Move {
///         view.legal().get(0).unwrap_or(Move::Pass)
///     }
/// }
/// ```
pub trait Bot {
    /// One of the view's legal moves. It is asked only when there is one; consecutive views may
    /// come from different games and seats.
    fn choose(&mut self, view: &View) -> Move;
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    #[inline]
    fn choose(&mut self, view: &View) -> Move {
        (**self).choose(view)
    }
}

/// The bot that picks uniformly among the legal moves.
#[derive(Clone, Debug)]
pub struct RandomBot(Xoshiro256PlusPlus);

impl RandomBot {
    /// A bot whose choices follow from the seed.
    pub fn seeded(seed: u64) -> RandomBot {
        RandomBot(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Bot for RandomBot {
    #[inline]
    fn choose(&mut self, view: &View) -> Move {
        let legal = view.legal();
        legal.get(below(legal.len().max(1) as u32, &mut self.0)).unwrap_or(Move::Pass)
    }
}
