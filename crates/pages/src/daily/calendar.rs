//! The month's daily deals, and the streak.

use bornes_practice::{
    Day, Journal,
    daily::{Calendar, DayStatus, Streak},
};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{Route, Visit, widgets::icon};

pub fn panel(visit: &Visit, journal: &Journal, shown: Day, today: Day, streak: Streak) -> Markup {
    let (locale, calendar) = (visit.locale(), Calendar::of(journal, shown, today));
    let link = |day: Day| visit.links.with(&Route::Daily, format!("day={day}"));
    let other_month = |day: Option<Day>, picture| {
        html! {
            @match day {
                Some(day) => a.icon-button href=(link(day)) aria-label=(day.month_in_words(locale)) { (icon(picture)) },
                None => span.icon-button {},
            }
        }
    };
    html! {
        section #calendar .panel.stack.tight {
            h2 #streak data-alive[streak.current > 0] { (icon(mdi::MdiFire)) " " (streak.current_words(locale)) }
            @if let Some(best) = streak.best_words(locale) { p.soft { (best) } }
            .month {
                (other_month(calendar.previous, mdi::MdiChevronLeft))
                h3 #month { (shown.month_in_words(locale)) }
                (other_month(calendar.next, mdi::MdiChevronRight))
            }
            table aria-labelledby="month" {
                thead { tr {
                    @for name in Calendar::weekdays(locale) {
                        th scope="col" { span aria-hidden="true" { (name.chars().next().unwrap_or(' ')) } span.visually-hidden { (name) } }
                    }
                } }
                tbody {
                    @for week in calendar.weeks {
                        tr { @for cell in week { td {
                            @match cell {
                                Some((day, DayStatus::Future)) => span { (day.of_month()) },
                                Some((day, status)) => a href=(link(day)) data-status=(status.id()) data-shown[day == shown]
                                    aria-current=[(day == today).then_some("date")] {
                                    span aria-hidden="true" { (day.of_month()) }
                                    span.visually-hidden { (locale.labelled(&day.in_words(locale), &status.words(locale))) }
                                },
                                None => {},
                            }
                        } } }
                    }
                }
            }
            p.hint { (t!(locale, "daily-calendar")) }
        }
    }
}
