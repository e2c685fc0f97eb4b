use bornes_bots::Level;
use bornes_practice::{
    Journal, Note, Today,
    daily::{Calendar, DailyResult, DayStatus, FirstTry, Streak},
};

use crate::{
    daily::{day, race},
    games,
};

/// Races that were finished, each with its day, the day it began, and the hours east of Greenwich.
fn journal(races: &[(&str, &str, i16)]) -> Journal {
    let any = day("2027-01-01");
    let result = DailyResult::of(any, &games::saved(&race(any, Level::Hard))).unwrap();
    let notes = races.iter().flat_map(|&(of, begun_on, hours)| {
        let (table, mut result) = ("a".repeat(16).parse().unwrap(), result.clone());
        result.day = day(of);
        let first =
            FirstTry { day: day(of), begun_on: day(begun_on), utc_offset: 60 * hours, table };
        [Note::Began(first), Note::Raced(result)]
    });
    Journal::of(Vec::new(), notes)
}

fn on_time(days: &[&'static str]) -> Journal {
    journal(&days.iter().map(|&it| (it, it, 0)).collect::<Vec<_>>())
}

fn streak(journal: &Journal, today: &str, hours: i16) -> (usize, usize) {
    let streak = Streak::of(journal, Today { day: day(today), utc_offset: 60 * hours });
    (streak.current, streak.best)
}

#[test]
fn a_streak_lasts_through_the_next_day_and_no_longer() {
    let played = on_time(&["2026-12-20", "2026-12-30", "2026-12-31", "2027-01-01"]);
    assert_eq!(streak(&played, "2027-01-01", 0), (3, 3));
    assert_eq!(streak(&played, "2027-01-02", 0), (3, 3));
    assert_eq!(streak(&played, "2027-01-03", 0), (0, 3));
}

#[test]
fn yesterday_can_be_made_up_and_an_older_day_cannot() {
    let with = |begun_on| {
        journal(&[
            ("2027-01-01", "2027-01-01", 0),
            ("2027-01-02", begun_on, 0),
            ("2027-01-03", "2027-01-03", 0),
        ])
    };
    assert_eq!(streak(&with("2027-01-03"), "2027-01-04", 0), (3, 3));
    assert_eq!(streak(&with("2027-01-04"), "2027-01-04", 0), (1, 1));
    assert_eq!(
        DayStatus::of(&with("2027-01-04"), day("2027-01-02"), day("2027-01-04")),
        DayStatus::Late
    );
}

#[test]
fn a_wrong_clock_loses_nothing() {
    let played = on_time(&["2027-01-01", "2027-01-02", "2027-01-03"]);
    assert_eq!(streak(&played, "1970-01-01", 0), (3, 3));
    assert_eq!(streak(&played, "2027-01-02", 0), (3, 3));
    let strayed = on_time(&["2027-01-01", "2027-01-02", "2031-06-01", "2027-01-03"]);
    assert_eq!(streak(&strayed, "2027-01-03", 0), (3, 3));
}

#[test]
fn a_date_that_a_journey_skips_breaks_nothing() {
    let before = [("2027-01-01", "2027-01-01", -8), ("2027-01-02", "2027-01-02", -8)];
    assert_eq!(streak(&journal(&before), "2027-01-04", 11), (2, 2));
    assert_eq!(streak(&journal(&before), "2027-01-04", -7), (0, 2), "summer time is no journey");
    let after = journal(&[before[0], before[1], ("2027-01-04", "2027-01-04", 11)]);
    assert_eq!(streak(&after, "2027-01-04", 11), (3, 3));
    assert_eq!(streak(&after, "2027-01-03", -8), (3, 3), "and back again");
}

#[test]
fn a_month_runs_from_monday_and_stops_at_today() {
    let calendar = Calendar::of(&on_time(&["2027-02-01"]), day("2027-02-10"), day("2027-02-02"));
    let statuses = calendar.weeks[0].map(|cell| cell.unwrap().1);
    assert_eq!(statuses[..3], [DayStatus::Played, DayStatus::Open, DayStatus::Future]);
    assert_eq!(
        (calendar.weeks.len(), calendar.previous, calendar.next),
        (4, Some(day("2027-01-31")), None)
    );
}
