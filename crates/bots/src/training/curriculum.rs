//! Which games each network practises on.

use bornes_rules::{Extension, Preset, Rules};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::expert::weights::Specialty;

/// Players, teams, and the share of games. Two players are there to ready the duel's network,
/// which starts as a copy of this one; a crowded game is long, so few of them go far.
const CROWDS: [((usize, bool), u32); 7] = [
    ((2, false), 20),
    ((3, false), 18),
    ((4, true), 36),
    ((4, false), 6),
    ((5, false), 7),
    ((6, true), 10),
    ((6, false), 3),
];

/// `None` is any options at all.
const PRESETS: [(Option<Preset>, u32); 5] = [
    (Some(Preset::Classic), 24),
    (Some(Preset::Parker), 8),
    (Some(Preset::Bsd), 24),
    // A single race is a fifth as long as the other games.
    (Some(Preset::Family), 38),
    (None, 6),
];

fn pick<T: Copy>(shares: &[(T, u32)], rng: &mut impl Rng) -> T {
    shares.choose_weighted(rng, |&(_, share)| share).expect("the shares are positive").0
}

pub fn rules(specialty: Specialty, rng: &mut impl Rng) -> Rules {
    let (players, teams) = match specialty {
        Specialty::Duel => (2, false),
        Specialty::Crowd => pick(&CROWDS, rng),
    };
    let preset = pick(&PRESETS, rng);
    let rules = preset.unwrap_or_default().rules(players).and_then(|rules| {
        let mut options = rules.options();
        options.teams = teams;
        if preset.is_none() {
            options.trip = 25 * rng.random_range(4..=48);
            options.extension = Extension::ALL[rng.random_range(0..Extension::ALL.len())];
            [options.short_deck, options.go_after_remedy, options.safety_restarts] = rng.random();
            options.goal = if rng.random_bool(0.5) { 0 } else { rng.random_range(500..=6000) };
        }
        Rules::new(options)
    });
    rules.expect("the options are within their limits")
}
