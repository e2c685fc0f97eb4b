//! Days in a row. It is worked out from the days that were played and never counted up, so no
//! clock can take a day away.

use bornes_text::{Locale, t};

use super::FirstTry;
use crate::{Day, Journal, Today};

/// A race counts if it began no more than this many days late, however late it ended.
const DAYS_OF_GRACE: i64 = 1;
/// Going this many minutes east can cut a date short, or skip it.
const FAR_EAST: i32 = 180;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

fn follows(day: Day, utc_offset: i16, before: &FirstTry) -> bool {
    let went_east = i32::from(utc_offset) - i32::from(before.utc_offset) >= FAR_EAST;
    day.since(before.day) <= 1 + i64::from(went_east)
}

impl FirstTry {
    pub(super) fn is_on_time(&self) -> bool {
        self.begun_on.since(self.day) <= DAYS_OF_GRACE
    }
}

impl Streak {
    pub fn of(journal: &Journal, today: Today) -> Streak {
        let earned = |it: &&FirstTry| it.is_on_time() && journal.results.contains_key(&it.day);
        let earned: Vec<_> = journal.first_tries.values().filter(earned).collect();
        let runs: Vec<_> = earned.chunk_by(|a, b| follows(b.day, b.utc_offset, a)).collect();
        let is_alive = |run: &&&[&FirstTry]| {
            run[0].day.since(today.day) <= 1
                && follows(today.day, today.utc_offset, run[run.len() - 1])
        };
        // A date before the first race ever is a clock that has been reset.
        let is_reset = earned.first().is_some_and(|first| today.day < first.day);
        let current = runs.iter().rfind(is_alive).or(runs.last().filter(|_| is_reset));
        Streak {
            current: current.map_or(0, |run| run.len()),
            best: runs.iter().map(|run| run.len()).max().unwrap_or(0),
        }
    }

    pub fn current_words(self, locale: Locale) -> String {
        t!(locale, "daily-streak", days = self.current)
    }

    /// None while the best is the current one.
    pub fn best_words(self, locale: Locale) -> Option<String> {
        (self.best > self.current).then(|| t!(locale, "daily-streak.best", days = self.best))
    }
}
