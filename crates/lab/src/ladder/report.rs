//! The ladder's result, as JSON and as a table.

use std::fmt;

use bornes_bots::Level;
use bornes_rules::{Preset, Rules};
use serde::Serialize;

use super::{losses::Loss, rating::Rating};

#[derive(Clone, Debug, Serialize)]
pub struct LadderReport {
    /// The ladder's version. Ratings compare only within one, and under the same rules.
    pub ladder: u32,
    pub name: String,
    pub rules: Rules,
    /// Against each level.
    pub games: u64,
    #[serde(flatten)]
    pub rating: Rating,
    pub levels: Vec<LevelResult>,
    /// The chance of winning that the bot's choices gave up in a game, by the coach's reckoning.
    pub loss: f64,
    /// The kinds of choice that gave up most, the worst first.
    pub losses: Vec<Loss>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct LevelResult {
    pub level: Level,
    pub wins: u64,
    pub win_rate: f64,
    pub ci95: f64,
}

impl fmt::Display for LadderReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rating { rating, low, high } = self.rating;
        let interval = match (low, high) {
            (Some(low), Some(high)) => format!("{low} to {high}"),
            (Some(low), None) => format!("{low} or more"),
            (None, Some(high)) => format!("{high} or less"),
            (None, None) => "too few games to say".to_owned(),
        };
        let Self { ladder, games, .. } = self;
        writeln!(f, "Rating {rating} (95%: {interval}) on ladder {ladder}.")?;
        writeln!(f, "\nagainst         wins of {games:<5}   rate (95%)")?;
        // Under other rules the levels are closer, or further apart, than their ratings.
        let standard = Preset::Classic.rules(2) == Ok(self.rules);
        for (result, rating) in self.levels.iter().zip(bornes_bots::Level::RATINGS) {
            let LevelResult { level, wins, win_rate, ci95 } = result;
            let level = if standard { format!("{level} ({rating})") } else { level.to_string() };
            write!(
                f,
                "{level:14} {wins:5}        {:6.1}% ± {:.1}",
                100.0 * win_rate,
                100.0 * ci95
            )?;
            writeln!(f)?;
        }
        if self.losses.is_empty() {
            return write!(f, "\nThe coach would have played no better.");
        }
        writeln!(f, "\nWhere its choices lose most, by the coach, in a game:")?;
        write!(f, "points  times  {:17} {:17} costliest case", "it chose", "better")?;
        for Loss { chosen, better, times, loss, worst } in &self.losses {
            write!(f, "\n{:6.1} {times:6.1}  {chosen:17} {better:17} ", 100.0 * loss)?;
            write!(f, "{}, not {}", worst.chosen, worst.best)?;
        }
        Ok(())
    }
}
