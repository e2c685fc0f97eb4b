//! Whether the losses that reviews claim are the losses that players suffer.

use bornes_bots::{
    Level,
    coach::{self, Decision, Grade, Reason, Review, corrections::Correction},
};
use bornes_rules::{Game, Preset, Rules};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{
    games::{self, FRESH_SEEDS},
    statistics::Mean,
};

/// Of each level, at an effort of 1: those that are reviewed, and those that are only counted.
const GAMES: f64 = 600.0;
const SHORTFALL_GAMES: f64 = 4000.0;
/// One game in this many also has its list played out as on the page.
const DEEP_EVERY: u64 = 40;
const SHUFFLES: usize = 8;

fn classic() -> Rules {
    Preset::Classic.rules(2).unwrap()
}

fn first_seed(level: Level) -> u64 {
    FRESH_SEEDS * (1 + level as u64)
}

/// Games of `level` in seat 0 against the expert, each with its seed and its review.
fn reviewed(level: Level, games: f64) -> impl ParallelIterator<Item = (u64, Game, Review)> {
    (first_seed(level)..first_seed(level) + games as u64).into_par_iter().map(move |seed| {
        let game = games::against_expert(classic(), level, 0, seed);
        let review = coach::review(game.record());
        (seed, game, review)
    })
}

pub fn losses(effort: f64) -> bool {
    println!("Against the expert, in points a game; grades are superb, good, fair and poor, in %");
    let is_within_aim = |&level: &Level| {
        let results =
            reviewed(level, effort * GAMES).map(|(.., it)| (it.sides[0], it.seats[0].grade));
        let results: Vec<_> = results.collect();
        let claimed = Mean::of(results.iter().map(|(side, _)| side.loss - side.gain));
        let games = (effort * SHORTFALL_GAMES) as u64;
        let short = games::shortfall(classic(), level, first_seed(level), games);
        let (ratio, luck) = (claimed.over(short), Mean::of(results.iter().map(|it| it.0.luck)));
        let grades = [Grade::Superb, Grade::Good, Grade::Fair, Grade::Poor].map(|grade| {
            100.0 * results.iter().filter(|it| it.1 == grade).count() as f64 / results.len() as f64
        });
        let [claimed, short, luck] = [claimed, short, luck].map(Mean::in_points);
        println!(
            "{level:>7}: loss less the expert's {claimed}, shortfall {short}, ratio {ratio:.2}, \
             luck {luck}, grades {grades:.0?}"
        );
        match level {
            Level::Easy if grades[0] + grades[1] > 25.0 => false,
            Level::Easy | Level::Medium => (0.8..=1.25).contains(&ratio.value),
            _ => true,
        }
    };
    [Level::Easy, Level::Medium, Level::Hard].iter().filter(|level| !is_within_aim(level)).count()
        == 0
}

/// What each listed mistake costs when played out from the real hands, and what the review claims.
fn costs(game: &Game, review: &Review, seed: u64, shuffles: usize) -> Vec<(f64, f64)> {
    let (mut rng, correction) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), Correction::of(game.rules()));
    let costs = review.mistakes(0).into_iter().map(|Decision { hand, index, verdict, .. }| {
        let (game, moves) =
            (game.record().up_to(*hand, Some(*index)).game(), [verdict.best, verdict.chosen]);
        let found = (0..shuffles).map(|_| games::true_loss(&game, moves, &correction, &mut rng));
        (Mean::of(found).value, f64::from(verdict.loss))
    });
    costs.collect()
}

pub fn mistakes(effort: f64) -> bool {
    println!("Listed mistakes: their cost when played out, over the cost claimed");
    let games =
        reviewed(Level::Easy, effort * GAMES).chain(reviewed(Level::Medium, effort * GAMES));
    let each = games.map(|(seed, game, mut review)| {
        let reasons: Vec<_> = review.mistakes(0).iter().map(|it| it.verdict.reason).collect();
        let quick = costs(&game, &review, seed, SHUFFLES);
        let deep = seed.is_multiple_of(DEEP_EVERY).then(|| {
            while review.play_out_next(game.record(), 0) {}
            costs(&game, &review, seed, 15 * SHUFFLES)
        });
        (reasons, (quick, deep.unwrap_or_default()))
    });
    let (reasons, (quick, deep)): (Vec<_>, (Vec<_>, Vec<_>)) = each.unzip();
    let (reasons, quick, deep) = (reasons.concat(), quick.concat(), deep.concat());
    let is_plain =
        |it: &&Reason| !matches!(it, Reason::Close | Reason::Searched | Reason::Unexplained);
    let share = 100.0 * reasons.iter().filter(is_plain).count() as f64 / reasons.len() as f64;
    let [as_listed, played_out] = [&quick, &deep].map(|costs| Mean::ratio(costs));
    println!(
        "  as first listed: {as_listed:.2} over {}; {share:.1}% have a plain reason",
        quick.len()
    );
    println!("  once the coach has played them out: {played_out:.2} over {}", deep.len());
    as_listed.value >= 0.8 && played_out.value + played_out.margin() >= 0.8
}
