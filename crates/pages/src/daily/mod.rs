//! The daily deal's page. The date is the browser's own, which `js/daily.js` tells it.

mod calendar;
mod result;

use bornes_practice::{
    Day, Journal, Today,
    daily::{self, DayStatus, Streak},
};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Answer, Backend, Fields, Problem, Route, Stored, Visit, art,
    document::Page,
    seating::Seating,
    widgets::{form_key, icon},
};

/// The day that is asked for, and the reader's own.
fn dates<B: Backend>(backend: &B, visit: &Visit, fields: &Fields) -> Result<(Day, Today), Problem> {
    let utc_offset = fields.parsed("utc_offset").or(visit.utc_offset).unwrap_or(0);
    let here = Today::at(backend.now(), utc_offset);
    let today = Today { day: fields.parsed("today").unwrap_or(here.day), ..here };
    match fields.text("day") {
        "" => Ok((today.day, today)),
        day => Ok((
            day.parse().map_err(|_| Problem::new(t!(visit.locale(), "daily-bad-date")))?,
            today,
        )),
    }
}

pub async fn play<B: Backend>(
    backend: &B,
    visit: &Visit,
    form: &Fields,
) -> Result<Answer, B::Error> {
    let (locale, (day, today)) = (visit.locale(), dates(backend, visit, form)?);
    if DayStatus::of(&Journal::read(backend).await?, day, today.day) == DayStatus::Future {
        return Err(Problem::new(t!(locale, "daily-future")).into());
    }
    let guest = Seating::remembered(visit).own_guest(locale, backend.device(), daily::SEAT)?;
    Ok(Answer::go_to_table(&visit.links, &daily::play(backend, day, today, guest).await?))
}

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let (locale, (day, today)) = (visit.locale(), dates(backend, visit, query)?);
    let journal = Journal::open(backend).await?;
    let clubs = daily::club_results(backend, &journal, day).await?;
    let (status, streak) = (DayStatus::of(&journal, day, today.day), Streak::of(&journal, today));
    let button = |class: &str, label: String| {
        html! {
            form method="post" action=(visit.links.to(&Route::Daily)) .stack {
                (form_key(visit))
                input type="hidden" name="day" value=(day);
                input type="hidden" name="today" value=(today.day);
                input type="hidden" name="utc_offset" value=(today.utc_offset);
                button #race class=(class) { (label) }
            }
        }
    };
    let again = button("button", t!(locale, "same-again"));
    let title = t!(locale, "daily");
    let page =
        Page::new(visit, &title).section(Route::Daily).illustrated().style("css/practice.css");
    let page = page.script("js/daily.js").script("js/share.js").framed(html! {
        #daily .stack data-today=(today.day) data-utc-offset=(today.utc_offset) {
            .heading {
                div { h1 { (title) } p #date .soft { time datetime=(day) { (day.in_words(locale)) } } }
                a.button href=(visit.links.to(&Route::Puzzles)) { (icon(mdi::MdiPuzzle)) (t!(locale, "puzzles")) }
            }
            .practice {
                .stack {
                    @match (journal.results.get(&day), status) {
                        (Some(result), _) => {
                            (result::panel(visit, result, journal.first_game(day), again))
                            @for club in &clubs { (result::club(locale, club)) }
                            (result::sharing(visit, result, streak))
                        }
                        (_, DayStatus::Future) => (invitation(visit, t!(locale, "daily-future"), html! {})),
                        (_, DayStatus::GivenUp) => (invitation(visit, t!(locale, "daily-given-up"), again)),
                        (_, DayStatus::Begun) => {
                            (invitation(visit, t!(locale, "daily-first-try"), button("button primary large", t!(locale, "daily-go-on"))))
                        }
                        _ => {
                            @let note = if today.day.since(day) > 1 { t!(locale, "daily-late") } else { t!(locale, "daily-first-try") };
                            (invitation(visit, note, button("button primary large", t!(locale, "daily-start"))))
                        }
                    }
                }
                (calendar::panel(visit, &journal, day, today.day, streak))
            }
        }
    });
    let answer = Answer::page(page);
    Ok(match query.has("utc_offset") {
        true => answer.remembering((Stored::UtcOffset, today.utc_offset.to_string())),
        false => answer,
    })
}

fn invitation(visit: &Visit, note: String, button: Markup) -> Markup {
    let locale = visit.locale();
    let rules = locale.rules_summary(&daily::rules());
    html! {
        section #invitation .panel.stack {
            .face-down aria-hidden="true" { @for _ in 0..6 { (art::back()) } }
            p { (t!(locale, "daily-invitation")) " " b { (note) } }
            (button)
            p.hint { (rules) ". " (t!(locale, "site-computer", level = locale.level(daily::OPPONENT))) "." }
        }
    }
}
