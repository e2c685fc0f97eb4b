//! What the coach found: luck and skill, the costliest mistakes, and the turning points.

use bornes_bots::coach::{Decision, Review, TurningPoint};
use bornes_client::{coaching::MOST_HANDS, tell_draws, tell_step};
use bornes_rules::Move;
use bornes_text::t;
use maud::{Markup, html};

use super::{comment, context::ReviewContext, timeline::Place};
use crate::art;

/// The answer to "was I unlucky, or did I play badly?", and how each seat played.
pub(super) fn luck_and_skill(review: &ReviewContext) -> Markup {
    let ReviewContext { locale, names, .. } = review;
    let (rules, side) = (review.record.rules(), review.side());
    html! {
        section #luck .panel.stack.tight {
            h2 { (t!(locale, "review-luck")) }
            div role="status" {
                @if let Some(report) = &review.report {
                    p #answer { (locale.luck_or_skill(names, side, &report.sides[side], review.state.winner)) }
                    ul.standings {
                        @for seat in (0..rules.players).map(|place| (review.seat + place) % rules.players) {
                            li {
                                (art::car_icon(review.lineup().vehicle(rules.side_of(seat))))
                                p { (locale.grade(names, seat, &report.seats[seat])) }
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
    let mistakes = report.mistakes(review.seat);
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
                ol.moments { @for mistake in &mistakes { (item(mistake)) } }
                @if report.next_to_play_out(review.seat).is_some() {
                    p.hint data-playing-out { (t!(locale, "review-playing-out")) }
                } @else if mistakes.iter().any(|it| it.verdict.played_out.is_some()) {
                    p #played-out .hint { (t!(locale, "review-played-out")) }
                }
            }
        }
    }
}

pub(super) fn turning_points(review: &ReviewContext, report: &Review) -> Markup {
    let locale = review.locale;
    let item = |number: usize, point: TurningPoint| {
        let [before, after] =
            [point.before, point.after].map(|it| comment::chance(locale, it, 0.0));
        let (step, change) =
            (point.from, t!(locale, "review-change", before = before, after = after));
        let content = html! {
            span.number { (number) } " "
            span {
                span.hint { (comment::place_label(review, review.timeline().place(step))) } " "
                (story(review, point)) " " b.change { (change) }
            }
        };
        link(review, step, content)
    };
    let points = report.turning_points(review.seat);
    html! {
        @if !points.is_empty() {
            section #turning-points .panel.stack.tight {
                h2 { (t!(locale, "review-turning-points")) }
                p.hint { (t!(locale, "review-turning-points.about")) }
                ol.moments { @for (number, point) in (1..).zip(points) { (item(number, point)) } }
            }
        }
    }
}

/// What the reader's seat saw from one of its turns to the next, less the others' discards. Chances
/// turn on a draw as often as on a move.
fn story(review: &ReviewContext, TurningPoint { from, to, .. }: TurningPoint) -> String {
    let (ReviewContext { locale, names, .. }, mut story) = (review, Vec::new());
    for step in review.record.steps().take(to + 1).skip(from + 1) {
        match step.played {
            None => story.push(t!(locale, "review-new-deal")),
            Some(it) if it.seat() != review.seat && matches!(it.mv(), Move::Discard(_)) => {}
            Some(_) => story.extend(tell_step(*locale, names, &step)),
        }
        if step.drawn().any(|(seat, _)| seat == review.seat) {
            story.extend(tell_draws(*locale, names, &step));
        }
    }
    story.join(" ")
}
