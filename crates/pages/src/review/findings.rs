//! What the coach found: luck and skill, the costliest mistakes, and the turning points.

use bornes_bots::coach::{Decision, Review};
use bornes_client::{progress::MOST_HANDS, tell_draws, tell_step};
use bornes_text::t;
use maud::{Markup, html};

use super::{comment, context::ReviewContext, timeline::Place};
use crate::{art, widgets::percent};

/// The answer to "was I unlucky, or did I play badly?", for the reader's side first.
pub(super) fn luck_and_skill(review: &ReviewContext) -> Markup {
    let ReviewContext { locale, names, .. } = review;
    let sides = review.record.rules().sides();
    html! {
        section #luck .panel.stack.tight {
            h2 { (t!(locale, "review-luck")) }
            div role="status" {
                @if let Some(report) = &review.report {
                    ul.standings {
                        @for side in (0..sides).map(|place| (review.side() + place) % sides) {
                            li {
                                (art::car_icon(review.lineup().vehicle(side)))
                                p {
                                    (locale.luck_and_skill(names, side, &report.sides[side])) " "
                                    span.hint { (locale.luck_and_skill_figures(&report.sides[side])) }
                                }
                            }
                        }
                    }
                    @if report.rough { p #rough .notice.small { (locale.rough_chances()) } }
                } @else if review.is_too_long() {
                    p.notice { (t!(locale, "review-too-long", hands = MOST_HANDS)) " " code { "bornes review" } }
                } @else {
                    p.soft data-pending { (t!(locale, "review-pending")) }
                }
            }
        }
    }
}

/// A link that the script turns into a step.
fn link(review: &ReviewContext, step: usize, content: Markup) -> Markup {
    html! { li { a href=(review.link_to_step(step)) data-goes-to=(step) { (content) } } }
}

pub(super) fn mistakes(review: &ReviewContext, report: &Review) -> Markup {
    let ReviewContext { locale, names, .. } = review;
    let mistakes = report.mistakes(review.side());
    let item = |Decision { hand, index, seat, verdict, .. }: &Decision| {
        let place = Place { hand: *hand, moves: *index };
        let content = html! {
            @match verdict.chosen.card() { Some(card) => (art::card(card)), None => (art::back()) }
            span {
                span.hint { (comment::place_label(review, place)) " · " (locale.seat(names, *seat)) } " "
                (locale.mistake(names, verdict))
            }
        };
        link(review, review.timeline().step(place), content)
    };
    html! {
        section #mistakes .panel.stack.tight {
            h2 { (t!(locale, "review-mistakes")) }
            @if mistakes.is_empty() {
                p { (t!(locale, "coach-no-mistake")) }
            } @else {
                ol.moments { @for mistake in mistakes { (item(mistake)) } }
            }
        }
    }
}

pub(super) fn turning_points(review: &ReviewContext, report: &Review) -> Markup {
    let (locale, side) = (review.locale, review.side());
    let chance = |step: usize| percent(locale, report.moments[step].chances[side].into(), 0);
    let item = |number: usize, step: usize| {
        let change = t!(locale, "review-change", before = chance(step), after = chance(step + 1));
        let content = html! {
            span.number { (number) } " "
            span {
                span.hint { (comment::place_label(review, review.timeline().place(step))) } " "
                (story(review, step)) " " b.change { (change) }
            }
        };
        link(review, step, content)
    };
    let steps = report.turning_points(side);
    html! {
        @if !steps.is_empty() {
            section #turning-points .panel.stack.tight {
                h2 { (t!(locale, "review-turning-points")) }
                ol.moments { @for (number, step) in (1..).zip(steps) { (item(number, step)) } }
            }
        }
    }
}

/// All that came between a position and the next. Chances turn on a draw as often as on a move.
fn story(review: &ReviewContext, step: usize) -> String {
    let (ReviewContext { locale, names, .. }, timeline) = (review, review.timeline());
    match timeline.step_from(timeline.place(step)) {
        Some(step) => {
            [tell_step(*locale, names, &step), tell_draws(*locale, names, &step)].concat().join(" ")
        }
        None => t!(locale, "review-new-deal"),
    }
}
