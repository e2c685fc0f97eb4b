//! The levels as the rating sees them.

use std::collections::BTreeMap;

use bornes_bots::{Level, coach::corrections::Correction};
use bornes_practice::{Marks, rating::Rating};
use bornes_rules::{Game, PresetName, Rules};
use rayon::prelude::*;

use crate::games;

/// The landmarks come from seeds below this, and are tried on those from it on.
const FRESH_SEEDS: u64 = 1_000_000_000;
const GAMES_RATED: u64 = 10;
const AIM: f64 = 0.85;

/// `level` has the first seat, against `medium`, which most people play.
fn game(rules: Rules, level: Level, seed: u64) -> Game {
    let mut bots = [Level::Medium.bot(seed + 1), level.bot(seed)];
    games::play(rules, seed, |view| bots[usize::from(view.seat() == Some(0))].choose(view))
}

fn marks(rules: Rules, level: Level, seed: u64) -> Marks {
    Marks::of(&games::saved(&game(rules, level, seed)), 0)
}

/// The average slips of `easy`, `medium` and `hard`, for every preset and seating.
pub fn landmarks() -> Vec<(String, [f32; 3])> {
    let mut tables = BTreeMap::new();
    for preset in PresetName::ALL {
        for (players, teams) in (2..=6).flat_map(|players| [(players, false), (players, true)]) {
            let mut options = preset.rules(players).unwrap().options();
            options.teams = teams;
            if let Ok(rules) = Rules::new(options) {
                tables.entry(Correction::name(&rules)).or_insert(rules);
            }
        }
    }
    let slip = |rules: Rules, level: Level| {
        let games =
            if rules.is_single_race() { 600 } else { 100 } * if rules.players == 2 { 2 } else { 1 };
        let sums: Vec<_> =
            (0..games).into_par_iter().map(|seed| marks(rules, level, seed).slips).collect();
        sums.iter().map(|it| it[1]).sum::<f32>() / sums.iter().map(|it| it[0]).sum::<f32>()
    };
    let of_table = |(name, rules)| {
        let [easy, medium, hard] =
            [Level::Easy, Level::Medium, Level::Hard].map(|it| slip(rules, it));
        // Where two levels play alike, the scale must still run one way.
        let between = (easy + medium) / 2.0;
        let (easy, medium) = (easy.max(1.05 * between), medium.min(between / 1.05));
        (name, [easy, medium, hard.min(medium / 1.05)].map(|slip| (slip * 1e5).round() / 1e5))
    };
    tables.into_iter().map(of_table).collect()
}

/// The fewest games against `medium` after which the share of wins alone would place every level
/// nearest to its own share as often.
fn games_by_results(rules: Rules) -> usize {
    const GAMES: u64 = 6000;
    let shares = Level::OFFERED.map(|level| {
        let won = |&seed: &u64| game(rules, level, FRESH_SEEDS + seed).winner() == Some(0);
        (0..GAMES).into_par_iter().filter(won).count() as f64 / GAMES as f64
    });
    let nearest = |share: f64| {
        shares.into_iter().min_by(|a, b| (a - share).abs().total_cmp(&(b - share).abs()))
    };
    // For each level, the chance of each number of wins so far.
    let mut chances = shares.map(|_| vec![1.0]);
    let is_enough = |&games: &usize| {
        let placed = chances.iter_mut().zip(shares).map(|(of_wins, share)| {
            of_wins.push(0.0);
            for wins in (0..=games).rev() {
                let before = wins.checked_sub(1).map_or(0.0, |fewer| of_wins[fewer]);
                of_wins[wins] = of_wins[wins] * (1.0 - share) + before * share;
            }
            let right =
                (0..=games).filter(|&wins| nearest(wins as f64 / games as f64) == Some(share));
            right.map(|wins| of_wins[wins]).sum::<f64>()
        });
        placed.fold(1.0, f64::min) >= AIM
    };
    (1..20_000).find(is_enough).unwrap_or(20_000)
}

pub fn measure() -> bool {
    const PLAYERS: u64 = 100;
    let mut holds = true;
    for preset in PresetName::ALL {
        let rules = preset.rules(2).unwrap();
        for (level, points) in Level::OFFERED.into_iter().zip(Level::RATINGS) {
            let rate = |player: u64| {
                let seeds = (0..GAMES_RATED).map(|game| FRESH_SEEDS + player * GAMES_RATED + game);
                let marks: Vec<_> = seeds.map(|seed| marks(rules, level, seed)).collect();
                Rating::of(&marks.iter().collect::<Vec<_>>()).unwrap()
            };
            let ratings: Vec<_> = (0..PLAYERS).into_par_iter().map(rate).collect();
            let placed = ratings.iter().filter(|it| it.nearest() == level).count();
            let covered =
                ratings.iter().filter(|it| it.points.abs_diff(points.into()) <= it.margin).count();
            let margin = ratings.iter().map(|it| u64::from(it.margin)).sum::<u64>() / PLAYERS;
            println!(
                "{preset} {level}: of {PLAYERS}, {placed} placed nearest and {covered} within a margin of about {margin}"
            );
            // In a single race, `easy` chooses about as well as `medium`.
            holds &= rules.is_single_race() || placed as f64 >= AIM * PLAYERS as f64;
        }
    }
    println!(
        "classic, by results alone: {} games",
        games_by_results(PresetName::Classic.rules(2).unwrap())
    );
    holds
}
