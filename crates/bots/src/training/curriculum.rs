//! What is practised, against whom, and how fast, in each stage of the training.

use bornes_rules::{Extension, Options, Preset, Rules};
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::practice_table::Partners;
use crate::{heuristic::Habits, weights::NetworkKind};

/// The share of games that have house rules.
const HOUSE_RULES: f64 = 0.09;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One network learns the game at every table. Both then start from it.
    Basics,
    Crowd,
    Duel,
}

impl Stage {
    pub fn network_kind(self) -> NetworkKind {
        if self == Self::Duel { NetworkKind::Duel } else { NetworkKind::Crowd }
    }

    /// The learning rate at the start of the stage, and at its end.
    pub fn rates(self) -> [f32; 2] {
        if self == Self::Basics { [0.0007, 0.0005] } else { [0.0005, 0.0] }
    }

    pub fn moves_a_step(self) -> usize {
        match self {
            Self::Basics => 1000,
            Self::Crowd => 3900,
            Self::Duel => 5800,
        }
    }

    pub fn rules(self, rng: &mut impl Rng) -> Rules {
        let seatings =
            [(2, false), (3, false), (4, true), (4, false), (5, false), (6, true), (6, false)];
        // None is any options at all. A single race is short, so it needs many games.
        let [classic, parker, bsd, family] = Preset::ALL.map(Some);
        let (seating_shares, preset_shares) = match self {
            Self::Basics => ([48, 13, 26, 3, 5, 3, 2], [38, 8, 20, 28, 6]),
            Self::Crowd => ([0, 26, 44, 5, 14, 7, 4], [46, 10, 7, 32, 5]),
            Self::Duel => ([1, 0, 0, 0, 0, 0, 0], [32, 7, 29, 27, 5]),
        };
        let (players, teams) = pick(seatings, seating_shares, rng);
        let preset = pick([classic, parker, bsd, family, None], preset_shares, rng);
        let rules = preset.unwrap_or_default().rules(players).and_then(|rules| {
            let mut options = rules.options();
            options.teams = teams;
            if preset.is_none() {
                options.trip = 25 * rng.random_range(4..=48);
                options.extension = Extension::ALL[rng.random_range(0..Extension::ALL.len())];
                [options.short_deck, options.go_after_remedy, options.safety_restarts] =
                    rng.random();
                options.goal = if rng.random_bool(0.5) { 0 } else { rng.random_range(500..=6000) };
            }
            if rng.random_bool(HOUSE_RULES) {
                add_house_rules(&mut options, rng);
            }
            Rules::new(options)
        });
        rules.expect("the options are within their limits")
    }
}

fn add_house_rules(options: &mut Options, rng: &mut impl Rng) {
    [options.overshoot, options.rolling_start] = [0.6, 0.5].map(|share| rng.random_bool(share));
    options.reshuffles = pick([0, 1, 2, 5], [9, 3, 2, 6], rng);
    options.tow = pick([0, 3, rng.random_range(1..=9)], [4, 4, 2], rng);
    // A single race with a tow has a network of its own.
    if options.tow > 0 && options.is_single_race() {
        options.goal = rng.random_range(2000..=5000);
    }
    if rng.random_bool(0.15) {
        add_head_starts(options, rng);
    }
}

pub fn add_head_starts(options: &mut Options, rng: &mut impl Rng) {
    let (sides, most) = (options.players / if options.teams { 2 } else { 1 }, options.trip / 50);
    options.head_start = (0..sides).map(|_| 25 * rng.random_range(0..most)).collect();
}

/// Against itself alone the network learns to bluff and to expect bluffs, and misses what a plain
/// player gives away. It learns from every side that it plays, so the more sides there are, the
/// fewer such games it needs.
pub fn sparring_partners(rules: &Rules, rng: &mut impl Rng) -> Partners {
    let sides = rules.sides() as u32;
    let shares = if sides == 2 { [22, 43, 35] } else { [40 / sides, 25, 55] };
    partners(rules, pick([None, Some(Habits::drawn(rng)), Some(Habits::HARD)], shares, rng), rng)
}

/// The network plays one side, or all of them if there are no `habits` for the others.
pub fn partners(rules: &Rules, habits: Option<Habits>, rng: &mut impl Rng) -> Partners {
    let own = rng.random_range(0..rules.sides());
    std::array::from_fn(|side| habits.filter(|_| side != own))
}

pub fn pick<T: Copy, const N: usize>(choices: [T; N], shares: [u32; N], rng: &mut impl Rng) -> T {
    let places: [usize; N] = std::array::from_fn(|at| at);
    choices[*places.choose_weighted(rng, |&at| shares[at]).expect("some share is positive")]
}
