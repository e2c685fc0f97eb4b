//! Dates, as people's own calendars have them.

use std::{fmt, iter, str::FromStr};

use bornes_table::Millis;
use bornes_text::{Locale, t};
use chrono::{DateTime, Datelike, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

/// A date from 1970 to 9999, written `2027-01-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

/// The date where someone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    /// In minutes east of Greenwich.
    pub utc_offset: i16,
}

impl Today {
    pub fn at(now: Millis, utc_offset: i16) -> Today {
        let local = DateTime::from_timestamp_millis(now + Millis::from(utc_offset) * 60_000);
        Today {
            day: local.and_then(|it| Day::new(it.date_naive())).unwrap_or_default(),
            utc_offset,
        }
    }
}

impl Day {
    fn new(date: NaiveDate) -> Option<Day> {
        (1970..=9999).contains(&date.year()).then_some(Day(date))
    }

    pub fn plus(self, days: i64) -> Option<Day> {
        Day::new(self.0.checked_add_signed(TimeDelta::try_days(days)?)?)
    }

    pub fn since(self, earlier: Day) -> i64 {
        (self.0 - earlier.0).num_days()
    }

    /// 20270131 for 31 January 2027.
    pub fn number(self) -> u64 {
        u64::from(self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day())
    }

    pub fn of_month(self) -> u32 {
        self.0.day()
    }

    /// From 0 for Monday.
    pub fn of_week(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Day> {
        let days = iter::successors(self.0.with_day(1).map(Day), |day| day.plus(1));
        days.take_while(move |day| day.0.month() == self.0.month())
    }

    /// "31 January 2027".
    pub fn in_words(self, locale: Locale) -> String {
        t!(locale, "date", day = self.of_month(), month = self.month_in_words(locale))
    }

    /// "January 2027".
    pub fn month_in_words(self, locale: Locale) -> String {
        t!(locale, "date-month", month = self.0.month(), year = self.0.year().to_string())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Day, Self::Err> {
        text.parse().ok().and_then(Day::new).ok_or("a date is written as 2027-01-31, from 1970 on")
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Day, Self::Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}
