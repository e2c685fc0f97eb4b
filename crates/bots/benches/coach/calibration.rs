//! Whether a side that is given some chance wins that often, when the coach plays every seat.

use bornes_bots::coach::{Estimates, RawChance, corrections::Correction};
use bornes_rules::{Game, MAX_PLAYERS, Rules, Sheet};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{
    games::{self, FRESH_SEEDS},
    statistics::Mean,
};

/// At each table, at an effort of 1.
const HANDS: f64 = 1500.0;
const ENDINGS: usize = 200;
const AIM: f64 = 3.0;

/// Each decision of a hand, with its side's chance of winning as that hand ended.
pub type Sample = Vec<(RawChance, f32)>;

pub fn sample(rules: Rules, first_seed: u64, effort: f64) -> Vec<Sample> {
    let (mut played, mut sheets) = (Vec::new(), vec![Vec::new(); rules.players]);
    let (mut seed, mut count) = (first_seed, 0);
    // A race's result is all or nothing, and among many sides a high chance is rare.
    let multiple = if rules.is_single_race() { 2 * (rules.sides() - 1) } else { 1 };
    while (count as f64) < effort * HANDS * multiple as f64 {
        let mut hands = Vec::<Vec<_>>::new();
        let game = games::play(rules, seed, |game| {
            let view = game.view_of_turn().unwrap();
            let estimates = Estimates::of(&view).unwrap();
            hands.resize(game.sheets().len() + 1, Vec::new());
            hands[game.sheets().len()].push((estimates.chance(), view.side().unwrap()));
            estimates.best
        });
        for (hand, sheet) in game.sheets().iter().enumerate() {
            sheets[(game.record().dealer() + hand) % rules.players].push(*sheet);
        }
        (seed, count) = (seed + 1, count + hands.len());
        played.push((game, hands));
    }
    let mut samples = Vec::new();
    for (game, hands) in played {
        for (hand, decisions) in hands.into_iter().enumerate() {
            let chances = chances_after(&game, hand, &sheets);
            samples.push(decisions.into_iter().map(|(raw, side)| (raw, chances[side])).collect());
        }
    }
    samples
}

/// How often each side wins from the totals after a hand, when the game is ended many times with
/// the score sheets of other hands by the same dealer. That has far less noise than the one real
/// ending, and owes nothing to the network.
fn chances_after(game: &Game, hand: usize, sheets: &[Vec<Sheet>]) -> [f32; MAX_PLAYERS] {
    let (rules, mut chances) = (game.rules(), [0.0; MAX_PLAYERS]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(game.totals()[0].into());
    for _ in 0..ENDINGS {
        let mut totals = [0; MAX_PLAYERS];
        let winner = (0..).find_map(|number| {
            let sheet = match number <= hand {
                true => &game.sheets()[number],
                false => {
                    sheets[(game.record().dealer() + number) % rules.players].choose(&mut rng)?
                }
            };
            totals.iter_mut().zip(sheet.iter()).for_each(|(total, row)| *total += row.total());
            sheet.winner(rules, &totals[..rules.sides()])
        });
        chances[winner.unwrap()] += 1.0 / ENDINGS as f32;
    }
    chances
}

/// How far the chances given are from the share won, in each band of 10 points.
fn errors(samples: &[Sample], correction: &Correction) -> Vec<Mean> {
    let mut bands = vec![vec![(0.0, 0.0); samples.len()]; 10];
    for (hand, sample) in samples.iter().enumerate() {
        for &(raw, won) in sample {
            let chance = correction.chance(raw);
            let (error, count) = &mut bands[((10.0 * chance) as usize).min(9)][hand];
            (*error, *count) = (*error + f64::from(chance - won), *count + 1.0);
        }
    }
    bands.iter().map(|band| Mean::ratio(band).in_points()).collect()
}

/// Prints a table's errors, and says whether any is clearly beyond the aim.
pub fn report(rules: &Rules, samples: &[Sample], correction: &Correction) -> bool {
    let errors = errors(samples, correction);
    let worst = errors.iter().max_by(|a, b| a.value.abs().total_cmp(&b.value.abs())).unwrap();
    let mean = errors.iter().map(|it| it.value.abs()).sum::<f64>() / 10.0;
    let bands: Vec<_> = errors.iter().map(|it| it.value).collect();
    println!("{:>18}: {worst}, {mean:.1}  {bands:.1?}", Correction::name(rules));
    errors.iter().any(|it| it.value.abs() - it.margin() > AIM)
}

pub fn measure(effort: f64) -> bool {
    println!("Chance given less share won, in points: the worst band of ten, and the mean size");
    let misses =
        |rules: &Rules| report(rules, &sample(*rules, FRESH_SEEDS, effort), &Correction::of(rules));
    games::tables().into_par_iter().filter(misses).count() == 0
}
