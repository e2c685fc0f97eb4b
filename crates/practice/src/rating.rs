//! A rating from the quality of someone's decisions, with the four levels as its landmarks.

use std::{collections::BTreeMap, sync::OnceLock};

use bornes_bots::Level;
use bornes_text::{Locale, t};

use crate::Marks;

/// The latest games that count.
pub const GAMES: usize = 20;
/// About half of one short race.
const FEWEST_DECISIONS: f32 = 10.0;
/// Everyone is taken to have made this many decisions as `medium` does.
const ASSUMED: f32 = 5.0;
/// The standard errors in a 95% interval, widened as the decisions of one game are alike.
const SPREAD: f32 = 1.96 * 1.4;
/// Even the landmarks are known no better than this.
const LEAST_MARGIN: f32 = 10.0;
const LOWEST: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: u32,
    /// Half of its 95% interval.
    pub margin: u32,
    pub games: usize,
}

/// The average slips of `easy`, `medium` and `hard` in a kind of game. The expert has none, since
/// it is the judge. `benches/practice` measures them.
fn landmarks(game_kind: &str) -> Option<[f32; 3]> {
    static MEASURED: OnceLock<Vec<(String, [f32; 3])>> = OnceLock::new();
    let measured = MEASURED.get_or_init(|| {
        serde_json::from_str(include_str!("../data/landmarks.json"))
            .expect("the benchmark writes a list of landmarks")
    });
    measured.iter().find(|(kind, _)| kind == game_kind).map(|&(_, slips)| slips)
}

/// Along straight lines from one level to the next. Below `easy`, the line from the expert goes on.
fn points(slip: f32, [easy, medium, hard]: [f32; 3]) -> f32 {
    let (slips, ratings) = ([easy, medium, hard, 0.0], Level::RATINGS.map(f32::from));
    let (worse, better) =
        (0..3).rev().find(|&at| slip <= slips[at]).map_or((0, 3), |at| (at, at + 1));
    let along = (slips[worse] - slip) / (slips[worse] - slips[better]);
    (ratings[worse] + along * (ratings[better] - ratings[worse])).max(LOWEST)
}

impl Rating {
    /// None until there are enough decisions. `games` has the latest first.
    pub fn of(games: &[&Marks]) -> Option<Rating> {
        let (games, mut kinds) = (&games[..games.len().min(GAMES)], BTreeMap::<_, [f32; 3]>::new());
        for marks in games {
            let sums = kinds.entry(&marks.game_kind).or_default();
            sums.iter_mut().zip(marks.slips).for_each(|(sum, more)| *sum += more);
        }
        let (mut all, mut rating, mut variance) = (0.0, 0.0, 0.0);
        for (kind, [weight, sum, squares]) in kinds.into_iter().filter(|(_, sums)| sums[0] > 0.0) {
            let Some(landmarks @ [_, medium, _]) = landmarks(kind) else { continue };
            let slip = (sum + ASSUMED * medium) / (weight + ASSUMED);
            // A short game with no large slip would otherwise seem certain.
            let spread =
                (squares / weight - (sum / weight).powi(2)).max(0.0) + ASSUMED * medium / weight;
            let error = SPREAD * (spread / weight).sqrt();
            let [high, low] =
                [(slip - error).max(0.0), slip + error].map(|it| points(it, landmarks));
            let own = points(slip, landmarks);
            (all, rating) = (all + weight, rating + weight * own);
            variance += (weight * (high - own).max(own - low)).powi(2);
        }
        let rounded = |points: f32| 5 * (points / 5.0).round() as u32;
        (all >= FEWEST_DECISIONS).then(|| Rating {
            points: rounded(rating / all),
            margin: rounded((variance.sqrt() / all).max(LEAST_MARGIN)),
            games: games.len(),
        })
    }

    pub fn nearest(self) -> Level {
        let distance = |at: &usize| self.points.abs_diff(Level::RATINGS[*at].into());
        Level::OFFERED[(0..Level::RATINGS.len()).min_by_key(distance).unwrap_or(0)]
    }

    /// "Easy 1000, Medium 1170…".
    pub fn landmarks(locale: Locale) -> String {
        let levels = Level::OFFERED.into_iter().zip(Level::RATINGS);
        locale.list(levels.map(|(level, points)| format!("{} {points}", locale.level(level))))
    }

    /// "Give or take 35, from your last 12 games."
    pub fn doubt(self, locale: Locale) -> String {
        t!(locale, "rating.doubt", margin = self.margin, games = self.games)
    }

    /// "The nearest level: Medium."
    pub fn likeness(self, locale: Locale) -> String {
        t!(locale, "rating.nearest", level = locale.level(self.nearest()))
    }
}
