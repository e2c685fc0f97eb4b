//! A month of daily deals.

use bornes_table::Status;
use bornes_text::{Locale, t};

use crate::{Day, Journal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayStatus {
    Future,
    Open,
    Begun,
    /// The first try was deleted before its end.
    GivenUp,
    Played,
    /// Played too late for the streak.
    Late,
}

impl DayStatus {
    /// A day that has been begun stays open if the clock goes back.
    pub fn of(journal: &Journal, day: Day, today: Day) -> DayStatus {
        let goes_on = journal.first_game(day).is_some_and(|it| it.summary.status != Status::Over);
        match (journal.first_tries.get(&day), journal.results.contains_key(&day)) {
            (Some(first), true) if first.is_on_time() => Self::Played,
            (_, true) => Self::Late,
            (Some(_), _) if goes_on => Self::Begun,
            (Some(_), _) => Self::GivenUp,
            _ if day > today => Self::Future,
            _ => Self::Open,
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Future => "future",
            Self::Open => "open",
            Self::Begun => "begun",
            Self::GivenUp => "given-up",
            Self::Played => "played",
            Self::Late => "late",
        }
    }

    pub fn words(self, locale: Locale) -> String {
        t!(locale, format!("daily-status.{}", self.id()))
    }
}

pub struct Calendar {
    /// From Monday to Sunday, with none for the days of other months.
    pub weeks: Vec<[Option<(Day, DayStatus)>; 7]>,
    /// The nearest day of the month before, and of the month after if it has come.
    pub previous: Option<Day>,
    pub next: Option<Day>,
}

impl Calendar {
    /// The month that has `day` in it.
    pub fn of(journal: &Journal, day: Day, today: Day) -> Calendar {
        let mut weeks = Vec::new();
        for day in day.month() {
            if weeks.is_empty() || day.of_week() == 0 {
                weeks.push([None; 7]);
            }
            let last = weeks.len() - 1;
            weeks[last][day.of_week()] = Some((day, DayStatus::of(journal, day, today)));
        }
        let previous = day.month().next().and_then(|first| first.plus(-1));
        let next = day.month().last().and_then(|last| last.plus(1)).filter(|&it| it <= today);
        Calendar { weeks, previous, next }
    }

    /// From Monday.
    pub fn weekdays(locale: Locale) -> [String; 7] {
        std::array::from_fn(|day| t!(locale, "date-weekday", day = day))
    }
}
