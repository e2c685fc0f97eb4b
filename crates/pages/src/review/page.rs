use bornes_rules::Line;
use bornes_table::Status;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{context::ReviewContext, findings, stepper};
use crate::{
    Backend, ReviewPart, TablePart, Visit, art,
    document::Page,
    same_cards,
    table::board,
    widgets::{icon, share_link},
};

pub(super) async fn render<B: Backend>(
    backend: &B,
    visit: &Visit,
    review: &ReviewContext,
) -> Markup {
    let ReviewContext { locale, state, .. } = review;
    let (locale, title) = (*locale, t!(locale, "review-title"));
    let page = Page::new(visit, &title);
    let Some(stepper) = stepper::panel(review) else {
        return page.framed(html! {
            .dead-end { h1 { (title) } p { (t!(locale, "review-nothing-yet")) } (back_to_table(visit, review)) }
        });
    };
    let (comparison, offer) = same_cards::panels(backend, visit, state).await.unwrap_or_default();
    let page = board::STYLES.into_iter().fold(page.illustrated(), Page::style);
    let page = page.style("css/review.css").style("css/same-cards.css");
    page.script("js/review.js").script("js/share.js").framed(html! {
        (art::journeys(&state.rules))
        .review {
            .heading {
                div { h1 { (title) } p.soft { (outcome(review)) } }
                @if state.status != Status::Over { (back_to_table(visit, review)) }
            }
            #verdict .stack { (comparison) (findings::luck_and_skill(review)) }
            (stepper)
            #findings .stack {
                @if let Some(report) = &review.report { (findings::mistakes(review, report)) }
            }
            #turns { @if let Some(report) = &review.report { (findings::turning_points(review, report)) } }
            #extras .columns {
                (scores(review))
                (offer)
                section #share .panel.stack.tight {
                    h2 { (t!(locale, "review-share")) }
                    @if visit.host.shares_tables() {
                        (visit.host.warning(locale))
                        (share_link(locale, "review-link", &t!(locale, "review-link"), &visit.shared(&ReviewPart::Page.of(&state.table))))
                    }
                    a.button href=(visit.links.to(&TablePart::Record.of(&state.table))) download={ "bornes-" (state.table) ".json" } {
                        (icon(mdi::MdiTrayArrowDown)) (t!(locale, "games-download"))
                    }
                    @if state.status != Status::Over { p.hint { (t!(locale, "games-download.unfinished")) } }
                }
            }
        }
    })
}

fn back_to_table(visit: &Visit, ReviewContext { locale, state, .. }: &ReviewContext) -> Markup {
    html! { a.button href=(visit.links.to(&TablePart::Page.of(&state.table))) { (t!(locale, "review-back")) } }
}

fn outcome(ReviewContext { locale, state, names, record, .. }: &ReviewContext) -> String {
    let standing = match state.status {
        Status::Over => locale.game_end(names, state.winner),
        _ => t!(locale, "review-so-far", hands = record.hands().len()),
    };
    format!("{standing} {}", locale.rules_summary(record.rules()))
}

/// Each hand's points.
fn scores(review: &ReviewContext) -> Markup {
    let ReviewContext { locale, state, .. } = review;
    html! {
        section #scores .panel.stack.tight {
            h2 { (t!(locale, "pad-sheet")) }
            .scrolls tabindex="0" role="region" aria-label=(t!(locale, "pad-sheet")) {
                table.figures { (if state.rules.is_single_race() { distances(review) } else { points(review) }) }
            }
        }
    }
}

/// A row for each side, which fits a phone with any number of cars.
fn distances(ReviewContext { locale, state, names, .. }: &ReviewContext) -> Markup {
    html! {
        tbody {
            @for side in 0..state.rules.sides() {
                tr {
                    th scope="row" { (locale.side(names, side)) }
                    @for sheet in &state.hands { td { (locale.distance(sheet[side][Line::Distance])) } }
                }
            }
        }
    }
}

fn points(ReviewContext { locale, state, names, .. }: &ReviewContext) -> Markup {
    html! {
        thead {
            tr { td {} @for side in 0..state.rules.sides() { th scope="col" { (locale.side(names, side)) } } }
        }
        tbody {
            @for (number, sheet) in (1..).zip(&state.hands) {
                tr {
                    th scope="row" { (t!(locale, "hand-number", number = number)) }
                    @for score in sheet.iter() { td { (score.total()) } }
                }
            }
            tr {
                th scope="row" { b { (t!(locale, "line-total")) } }
                @for total in &state.totals { td { b { (total) } } }
            }
        }
    }
}
