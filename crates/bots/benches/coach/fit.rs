//! Fitting the corrections: first the chances, then the losses, then what is usual for `medium`.

use bornes_bots::{
    Level,
    coach::{
        Estimates, Gap, Slips,
        corrections::{Correction, stake},
    },
};
use bornes_rules::{Game, Move, Rules};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{calibration, games, statistics::Mean};

/// Each kind of game has its losses fitted at one table, over so many games of each level.
const LOSS_TABLES: [(&str, f64); 7] = [
    ("classic 2", 600.0),
    ("classic 4 teams", 100.0),
    ("parker 3", 120.0),
    ("family 2", 600.0),
    ("family 3", 600.0),
    ("road_trip 2", 600.0),
    ("road_trip 3", 600.0),
];
/// A move with a gap this wide is always played out, and a narrower one in proportion.
const WIDE_GAP: f32 = 0.04;
/// A shortfall takes this many times more games, which are quick as nobody judges them.
const SHORTFALL_GAMES: u64 = 4;
const TERMS: usize = Correction::NONE.odds.len();
const USUAL_MOVES: f64 = 6000.0;

fn loss_table(rules: &Rules) -> usize {
    match rules.is_single_race() {
        true => 3 + 2 * usize::from(rules.tow > 0) + usize::from(rules.players > 2),
        false if rules.players == 2 => 0,
        false => 2 - usize::from(rules.teams),
    }
}

pub fn all(effort: f64) -> Vec<(String, Correction)> {
    let with_odds = |rules: Rules| {
        let samples = calibration::sample(rules, 0, effort);
        let correction = Correction { odds: odds(&samples), ..Correction::NONE };
        calibration::report(&rules, &samples, &correction);
        (rules, correction)
    };
    let tables: Vec<_> = games::tables().into_par_iter().map(with_odds).collect();
    let losses = LOSS_TABLES.into_par_iter().map(|(name, games)| {
        let table = tables.iter().find(|(rules, _)| Correction::name(rules) == name).unwrap();
        let fitted = losses(table.0, table.1, (effort * games) as u64);
        println!("{name:>18}: {fitted:?}");
        fitted
    });
    let losses: Vec<_> = losses.collect();
    let round = |value: f32| (value * 1e5).round() / 1e5;
    let whole = |(rules, Correction { odds, .. }): (Rules, Correction)| {
        let fitted = Correction { odds: odds.map(round), ..losses[loss_table(&rules)] };
        let usual_slip = round(usual_slip(rules, &fitted, effort));
        (Correction::name(&rules), Correction { share: round(fitted.share), usual_slip, ..fitted })
    };
    tables.into_par_iter().map(whole).collect()
}

/// Logistic regression, by Newton's method.
fn odds(samples: &[calibration::Sample]) -> [f32; TERMS] {
    let mut correction = Correction::NONE;
    for _ in 0..6 {
        // Each row is the curvature, and then the slope.
        let mut rows = [[0.0f64; TERMS + 1]; TERMS];
        // So that the weight of a term that is always 0 stays as it is.
        (0..TERMS).for_each(|at| rows[at][at] = 1.0);
        for &(raw, won) in samples.iter().flatten().filter(|(raw, _)| stake(raw.win) > 0.0) {
            let (terms, chance) = (Correction::terms(raw), correction.chance(raw));
            let curvature = terms.map(|term| term * chance * (1.0 - chance));
            for (row, term) in rows.iter_mut().zip(terms) {
                let parts = row.iter_mut().zip(curvature.into_iter().chain([won - chance]));
                parts.for_each(|(sum, part)| *sum += f64::from(term * part));
            }
        }
        for at in 0..TERMS {
            let pivot = rows[at].map(|value| value / rows[at][at]);
            rows = rows.map(|row| std::array::from_fn(|n| row[n] - row[at] * pivot[n]));
            rows[at] = pivot;
        }
        correction.odds.iter_mut().zip(rows).for_each(|(weight, row)| *weight += row[TERMS] as f32);
    }
    correction.odds
}

/// A game of `level` in side 0 against the coach. `visit` sees each move of it that differs.
fn against_coach(
    rules: Rules,
    level: Level,
    seed: u64,
    mut visit: impl FnMut(&Game, [Move; 2], Gap),
) {
    let mut bot = level.bot(seed);
    games::play(rules, seed, |game| {
        let view = game.view_of_turn().unwrap();
        let estimates = Estimates::of(&view).unwrap();
        if view.side() != Some(0) || view.legal().len() == 1 {
            return estimates.best;
        }
        let played = bot.choose(&view);
        let (_, gap) = estimates.gaps().find(|&(mv, _)| mv == played).unwrap();
        visit(game, [estimates.best, played], gap);
        played
    });
}

/// A gap, with its corrected chances.
type Claim = ([f32; 2], Gap);

/// A measure of what some moves lost together.
struct Evidence {
    claims: Vec<Claim>,
    found: f64,
    variance: f64,
}

/// Least squares over two kinds of evidence: single moves played out, and each level's shortfall
/// from an even share of the wins, which is what all its losses come to.
fn losses(rules: Rules, chances: Correction, games: u64) -> Correction {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut evidence, mut played_out) = (Vec::new(), Vec::<(Claim, f64)>::new());
    for (level, first) in [Level::Easy, Level::Medium, Level::Hard].into_iter().zip(1..) {
        let mut claims = Vec::new();
        for seed in first * games..(first + 1) * games {
            against_coach(rules, level, seed, |game, [best, played], gap| {
                let claim = ([gap.best, gap.other].map(|raw| chances.chance(raw)), gap);
                let width = (claim.0[0] - claim.0[1]).abs() + 0.1 * gap.margin.abs();
                if best != played && !gap.best.solved && rng.random::<f32>() < width / WIDE_GAP {
                    played_out
                        .push((claim, games::true_loss(game, [best, played], &chances, &mut rng)));
                }
                claims.extend((best != played).then_some(claim));
            });
        }
        let shortfall = games::shortfall(rules, level, first << 20, SHORTFALL_GAMES * games);
        println!(
            "{:>18}: {level} falls short by {}",
            Correction::name(&rules),
            shortfall.in_points()
        );
        let (found, variance) = (shortfall.value * games as f64, shortfall.variance);
        evidence.push(Evidence { claims, found, variance: variance * (games as f64).powi(2) });
    }
    // Results vary with the stake.
    let spread = |(claim, _): &(Claim, f64)| f64::from(stake(claim.0[0]) + 0.1);
    let scale = Mean::of(played_out.iter().map(|it| it.1 * it.1 / spread(it))).value;
    evidence.extend(played_out.iter().map(|it| Evidence {
        claims: vec![it.0],
        found: it.1,
        variance: scale * spread(it),
    }));
    let noises = [0.0, 0.002, 0.004, 0.007, 0.01, 0.015, 0.02, 0.03, 0.045, 0.07];
    let shapes = noises.into_iter().flat_map(|noise| {
        [0.0, 0.05, 0.1, 0.2, 0.3, 0.5].map(|margin| Correction { noise, margin, ..chances })
    });
    let fits = shapes.map(|shape| with_best_share(shape, &evidence));
    fits.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0
}

/// The correction of this shape that fits best, and its squared error less a constant.
fn with_best_share(shape: Correction, evidence: &[Evidence]) -> (Correction, f64) {
    // Small, so that no loss is cut off at the chance that there was to lose.
    const TRIAL_SHARE: f32 = 0.25;
    let (mut squares, mut products, mut rest) = (0.0, 0.0, 0.0);
    for Evidence { claims, found, variance } in evidence {
        let [fixed, tried] = [0.0, TRIAL_SHARE].map(|share| {
            let loss =
                |(chances, gap): &Claim| Correction { share, ..shape }.loss_between(*chances, gap);
            claims.iter().map(|claim| f64::from(loss(claim))).sum::<f64>()
        });
        squares += (tried - fixed).powi(2) / variance;
        products += (tried - fixed) * (found - fixed) / variance;
        rest += (found - fixed).powi(2) / variance;
    }
    let share = TRIAL_SHARE * (products / squares) as f32;
    (Correction { share, ..shape }, rest - products * products / squares)
}

/// Of `medium` in side 0, against `hard`.
fn usual_slip(rules: Rules, correction: &Correction, effort: f64) -> f32 {
    let (mut slips, mut moves) = (Slips::default(), 0.0);
    let [mut medium, mut hard] = [Level::Medium, Level::Hard].map(|level| level.bot(0));
    for seed in 0.. {
        games::play(rules, seed, |game| {
            let view = game.view_of_turn().unwrap();
            if view.side() != Some(0) {
                return hard.choose(&view);
            }
            let played = medium.choose(&view);
            if let Some(estimates) = Estimates::of(&view).filter(|_| view.legal().len() > 1) {
                let (_, gap) = estimates.gaps().find(|&(mv, _)| mv == played).unwrap();
                slips.add(correction.chance(gap.best), correction.loss(&gap));
                moves += 1.0;
            }
            played
        });
        if moves >= effort * USUAL_MOVES {
            break;
        }
    }
    slips.average()
}
