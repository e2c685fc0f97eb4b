//! A finished daily race.

use bornes_practice::daily::{self, ClubResults, DailyResult, Race, Streak};
use bornes_table::{Listed, Name};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    ReviewPart, Route, Visit,
    widgets::{copy_buttons, icon},
};

/// `game` is none once it has been deleted.
pub fn panel(visit: &Visit, result: &DailyResult, game: Option<&Listed>, again: Markup) -> Markup {
    let locale = visit.locale();
    html! {
        section #result .panel.stack {
            h2 { (result.verdict(locale)) }
            .columns {
                (race(locale, &t!(locale, "daily-you"), result.own))
                (race(locale, &t!(locale, "daily-expert"), result.expert))
            }
            p { b { (result.praise(locale)) } " " (result.figures(locale)) "." }
            .row {
                @if let Some(game) = game {
                    a.button.primary href=(visit.links.to(&ReviewPart::Page.of(&game.table))) {
                        (icon(mdi::MdiChartLine)) (t!(locale, "table-review"))
                    }
                }
                (again)
            }
        }
    }
}

fn race(locale: Locale, driver: &str, race: Race) -> Markup {
    html! {
        .daily-race {
            h3 { (driver) }
            p { (race.words(locale)) }
            progress max=(daily::rules().trip) value=(race.0) aria-hidden="true" {}
            .rival aria-hidden="true" {
                progress max=(daily::rules().trip) value=(race.1) {}
                span.hint { (Name::of_computer(1 - daily::SEAT)) }
            }
        }
    }
}

pub fn sharing(visit: &Visit, result: &DailyResult, streak: Streak) -> Markup {
    let (locale, mut lines) = (visit.locale(), result.shared(visit.locale(), streak, false));
    if !matches!(visit.host, crate::Host::Server { only_here: true, .. }) {
        lines.push(visit.shared(&Route::Daily));
    }
    html! {
        section .panel.stack.tight.share data-copied=(t!(locale, "site-copied")) data-selected=(t!(locale, "site-selected")) {
            h2 { label for="shared" { (t!(locale, "daily-share")) } }
            textarea #shared readonly rows=(lines.len()) { (lines.join("\n")) }
            .share-row { (copy_buttons(locale)) }
            span.hint role="status" data-own-text {}
            p.hint { (DailyResult::key(locale, false)) }
        }
    }
}

pub fn club(locale: Locale, club: &ClubResults) -> Markup {
    html! {
        section.club-day.panel.stack.tight {
            h2 { bdi { (club.name) } }
            ol {
                @for (label, result) in &club.members {
                    li { b { bdi { (label) } } " " span { (result.figures(locale)) } " " span.hint { (result.own.words(locale)) } }
                }
            }
            @if club.members.len() < 2 { p.hint { (t!(locale, "daily-club-alone")) } }
        }
    }
}
