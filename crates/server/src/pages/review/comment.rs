//! What happened at one position, and what the coach makes of it.

use bornes_bots::coach::Verdict;
use bornes_rules::Game;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{Study, timeline::Place};
use crate::pages::widgets::{icon, percent};

/// "Hand 2, move 14 of 80".
pub(super) fn place_label(study: &Study, place: Place) -> String {
    let (hand, moves) = (place.hand + 1, study.record.hands()[place.hand].moves.len());
    match study.timeline().next_move(place) {
        Some(_) => {
            t!(study.words, "review-place", hand = hand, number = place.moves + 1, moves = moves)
        }
        None => t!(study.words, "review-place-end", hand = hand),
    }
}

/// The move that was made from a position, or how the hand ended there.
pub(super) fn what_happens(study: &Study, game: &Game, place: Place) -> String {
    let Study { words, names, .. } = study;
    match (game.view_of_turn(), game.turn(), study.timeline().next_move(place)) {
        (Some(view), Some(seat), Some(mv)) => words.tell(names, seat, mv, view.board().card_of(mv)),
        _ => game.sheets().last().map(|sheet| words.hand_end(names, sheet)).unwrap_or_default(),
    }
}

/// None before the report is made, and for a move that had no alternative.
pub(super) fn verdict_at(study: &Study, Place { hand, moves }: Place) -> Option<&Verdict> {
    let mut decisions = study.report.as_ref()?.decisions.iter();
    decisions.find(|it| (it.hand, it.index) == (hand, moves)).map(|it| &it.verdict)
}

pub(super) fn judgement(study: &Study, verdict: &Verdict) -> Markup {
    let Study { words, names, .. } = study;
    let (picture, sentence) = if verdict.is_mistake() {
        (mdi::MdiAlertCircle, words.mistake(names, verdict))
    } else if verdict.chosen == verdict.best {
        (mdi::MdiStarCircle, t!(words, "review-best"))
    } else {
        (mdi::MdiCheckCircleOutline, t!(words, "review-fine"))
    };
    html! { p.judgement data-mistake[verdict.is_mistake()] { (icon(picture)) span { (sentence) } } }
}

/// Every move that could have been made, the best first.
pub(super) fn options(study: &Study, verdict: &Verdict) -> Markup {
    let Study { words, names, .. } = study;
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
                        (words.move_label(names, option.mv))
                        @if option.mv == verdict.chosen { " " b { (t!(words, "review-options.chosen")) } }
                    }
                    td { (percent(*words, option.win.into(), 1)) }
                }
            }
        }
    }
}
