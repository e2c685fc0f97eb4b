//! Whether the losses that reviews claim are the losses that players suffer.

use bornes_bots::{
    Level,
    coach::{self, Grade, Reason, Review, corrections::Correction},
};
use bornes_rules::{Game, Preset};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    games::{self, FRESH_SEEDS},
    statistics::Mean,
};

/// Of each level, at an effort of 1.
const GAMES: f64 = 1500.0;
const GAMES_WITH_MISTAKES: f64 = 400.0;
/// Of those, one in this many also has its list played out as on the page.
const DEEP_EVERY: usize = 25;
const SHUFFLES: usize = 8;

/// Classic games of `level` in seat 0 against the expert, each with its review.
fn reviewed(level: Level, games: f64) -> impl Iterator<Item = (Game, Review)> {
    let first = FRESH_SEEDS * (1 + level as u64);
    (first..first + games as u64).map(move |seed| {
        let mut bots = [level, Level::Expert].map(|level| level.bot(seed));
        let game = games::play(Preset::Classic.rules(2).unwrap(), seed, |game| {
            bots[game.turn().unwrap()].choose(&game.view_of_turn().unwrap())
        });
        let review = coach::review(game.record());
        (game, review)
    })
}

pub fn losses(effort: f64) -> bool {
    println!("Against the expert, in points a game; grades are superb, good, fair and poor, in %");
    let is_within_aim = |&level: &Level| {
        let games = effort * if level == Level::Expert { GAMES / 10.0 } else { GAMES };
        let results: Vec<_> =
            reviewed(level, games).map(|(_, it)| (it.sides[0], it.seats[0])).collect();
        let pairs = results.iter().map(|(it, _)| (it.loss - it.gain, it.start - it.end));
        let pairs: Vec<_> = pairs.collect();
        let (claimed, short) =
            (Mean::of(pairs.iter().map(|it| it.0)), Mean::of(pairs.iter().map(|it| it.1)));
        let (ratio, luck) = (Mean::ratio(&pairs), Mean::of(results.iter().map(|it| it.0.luck)));
        let grades = [Grade::Superb, Grade::Good, Grade::Fair, Grade::Poor].map(|grade| {
            100.0 * results.iter().filter(|it| it.1.grade == grade).count() as f64 / games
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
    Level::OFFERED.iter().filter(|level| !is_within_aim(level)).count() == 0
}

pub fn mistakes(effort: f64) -> bool {
    println!(
        "Listed mistakes: their cost when played out from the real hands, over the cost claimed"
    );
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut costs = |game: &Game, review: &Review, shuffles: usize| {
        let costs = review.mistakes(0).into_iter().map(|it| {
            let (game, verdict) =
                (game.record().up_to(it.hand, Some(it.index)).game(), &it.verdict);
            let found = (0..shuffles).map(|_| {
                games::true_loss(
                    &game,
                    [verdict.best, verdict.chosen],
                    &Correction::of(game.rules()),
                    &mut rng,
                )
            });
            (Mean::of(found).value, f64::from(verdict.loss))
        });
        costs.collect::<Vec<_>>()
    };
    let (mut quick, mut deep, mut reasons) = (Vec::new(), Vec::new(), Vec::new());
    for level in [Level::Easy, Level::Medium] {
        for (number, (game, mut review)) in
            reviewed(level, effort * GAMES_WITH_MISTAKES).enumerate()
        {
            quick.extend(costs(&game, &review, SHUFFLES));
            reasons.extend(review.mistakes(0).iter().map(|it| it.verdict.reason));
            if number % DEEP_EVERY == 0 {
                while review.play_out_next(game.record(), 0) {}
                deep.extend(costs(&game, &review, 10 * SHUFFLES));
            }
        }
    }
    let without =
        |it: &&Reason| matches!(it, Reason::Close | Reason::Searched | Reason::Unexplained);
    let share = 100.0 * reasons.iter().filter(without).count() as f64 / reasons.len() as f64;
    let [as_listed, played_out] = [&quick, &deep].map(|costs| Mean::ratio(costs));
    println!(
        "  as first listed: {as_listed:.2} over {}; {share:.1}% have no plain reason",
        quick.len()
    );
    println!("  once the coach has played them out: {played_out:.2} over {}", deep.len());
    as_listed.value >= 0.8 && played_out.value >= 0.8
}
