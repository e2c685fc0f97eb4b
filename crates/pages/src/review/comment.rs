//! What happened at one position, and what the coach makes of it.

use bornes_bots::coach::{Decision, Verdict};
use bornes_client::tell_step;
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{context::ReviewContext, timeline::Place};
use crate::widgets::{icon, percent};

/// "Hand 2, move 14 of 80".
pub(super) fn place_label(review: &ReviewContext, place: Place) -> String {
    let (hand, moves) = (place.hand + 1, review.record.hands()[place.hand].moves.len());
    match review.timeline().next_move(place) {
        Some(_) => {
            t!(review.locale, "review-place", hand = hand, number = place.moves + 1, moves = moves)
        }
        None => t!(review.locale, "review-place-end", hand = hand),
    }
}

/// The move that was made from a position and what it led to, or how the hand ended there.
pub(super) fn what_happens(review: &ReviewContext, place: Place) -> String {
    let ReviewContext { locale, names, state, .. } = review;
    match review.timeline().step_from(place) {
        Some(step) => tell_step(*locale, names, &step).join(" "),
        None => state
            .hands
            .get(place.hand)
            .map(|sheet| locale.hand_end(names, sheet))
            .unwrap_or_default(),
    }
}

/// None before the report is made, and for a move that had no alternative.
pub(super) fn decision_at(
    review: &ReviewContext,
    Place { hand, moves }: Place,
) -> Option<&Decision> {
    let mut decisions = review.report.as_ref()?.decisions.iter();
    decisions.find(|it| (it.hand, it.index) == (hand, moves))
}

pub(super) fn judgement(review: &ReviewContext, decision: &Decision) -> Markup {
    let (ReviewContext { locale, names, .. }, verdict) = (review, &decision.verdict);
    let is_mistake = verdict.is_mistake() && !decision.stand_in;
    let (picture, sentence) = if decision.stand_in {
        (mdi::MdiCheckCircleOutline, t!(locale, "review-stand-in"))
    } else if is_mistake {
        (mdi::MdiAlertCircle, locale.mistake(names, verdict))
    } else if verdict.chosen == verdict.best {
        (mdi::MdiStarCircle, t!(locale, "review-best"))
    } else {
        (mdi::MdiCheckCircleOutline, t!(locale, "review-fine"))
    };
    html! { p.judgement data-mistake[is_mistake] { (icon(picture)) span { (sentence) } } }
}

/// A position's chance less a loss. Each is rounded first, so that the figures agree with the cost
/// that a mistake is given.
pub(super) fn chance(locale: Locale, best: f32, loss: f32) -> String {
    let [best, loss] = [best, loss].map(|chance| (100.0 * f64::from(chance)).round());
    percent(locale, (best - loss).max(0.0) / 100.0, 0)
}

/// Every move that could have been made, the best first.
pub(super) fn options(review: &ReviewContext, verdict: &Verdict) -> Markup {
    let ReviewContext { locale, names, .. } = review;
    let mut options = verdict.options.clone();
    options.sort_by(|one, other| {
        other
            .win
            .total_cmp(&one.win)
            .then((other.mv == verdict.best).cmp(&(one.mv == verdict.best)))
    });
    html! {
        table.figures.small {
            @for option in options {
                tr {
                    th scope="row" {
                        (locale.move_label(names, option.mv))
                        @if option.mv == verdict.chosen { " " b { (t!(locale, "review-options.chosen")) } }
                    }
                    td { (chance(*locale, verdict.chance(), verdict.chance() - option.win)) }
                }
            }
        }
    }
}
