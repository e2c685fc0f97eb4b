//! One learner's games against built-in players, one after another.

use std::sync::Mutex;

use bornes_bots::{Level, encoding::move_of};
use bornes_rules::{Bot, Rules};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::seeded_game::SeededGame;

/// The learner's seat, and so its side. The first dealer is drawn by lot.
pub const LEARNER: usize = 0;

/// The points of lead that make a reward of 1.
const POINTS_PER_REWARD: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Level,
    /// Whether rewards follow the lead, and not only the win.
    pub points: bool,
}

pub struct Episode {
    pub game: SeededGame,
    rng: Xoshiro256PlusPlus,
    /// Never locked: the mutex is there because a Python object must be `Sync`.
    opponent: Mutex<Box<dyn Bot + Send>>,
    pub reward: f32,
    pub forfeited: bool,
}

impl Episode {
    /// A game at the learner's first decision. One that ends before it is dealt again.
    fn new(setup: &Setup, mut rng: Xoshiro256PlusPlus) -> Episode {
        loop {
            let dealer = rng.random_range(0..setup.rules.players);
            let game = bornes_rules::Game::with_dealer(setup.rules, dealer);
            let game = SeededGame::new(game, rng.next_u64());
            let opponent = Mutex::new(setup.opponent.bot(rng.next_u64()));
            let mut episode = Episode { game, rng, opponent, reward: 0.0, forfeited: false };
            episode.play_others();
            if !episode.is_over() {
                return episode;
            }
            rng = episode.rng;
        }
    }

    pub fn seeded(setup: &Setup, seed: u64) -> Episode {
        Episode::new(setup, Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn restart(&mut self, setup: &Setup) {
        *self = Episode::new(setup, self.rng.clone());
    }

    pub fn is_over(&self) -> bool {
        self.forfeited || self.game.game().is_over()
    }

    /// Reads what the next move will write to. Done for many games in a row, the waits overlap.
    pub fn prefetch(&self) {
        let moves = self.game.game().record().hands().last().map(|hand| hand.moves.last().copied());
        std::hint::black_box((moves, self.game.view(None).history().last().copied()));
    }

    fn play_others(&mut self) {
        let opponent = self.opponent.get_mut().expect("it is never locked");
        while let Some(seat) = self.game.game().turn().filter(|&seat| seat != LEARNER) {
            let mv = opponent.choose(&self.game.view(Some(seat)));
            self.game.play(mv).expect("a built-in player's move is legal");
        }
    }

    pub fn step(&mut self, setup: &Setup, action: usize) {
        if self.is_over() {
            return self.restart(setup);
        }
        let lead = setup.points.then(|| self.game.lead(LEARNER));
        let mv = move_of(&self.game.view(Some(LEARNER)), action);
        if mv.is_none_or(|mv| self.game.play(mv).is_err()) {
            (self.forfeited, self.reward) = (true, -1.0);
            return;
        }
        self.play_others();
        self.reward = match (lead, self.game.game().winner()) {
            (Some(lead), _) => (self.game.lead(LEARNER) - lead) as f32 / POINTS_PER_REWARD,
            (None, Some(LEARNER)) => 1.0,
            (None, Some(_)) => -1.0,
            (None, None) => 0.0,
        };
    }
}
