//! Stepping through a game on the real table.

use bornes_client::Scene;
use bornes_text::t;
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{chart, comment, context::ReviewContext, timeline::Place};
use crate::{ReviewPart, table::board::board, widgets::icon};

/// The controls and the position; none if no hand is finished.
pub(super) fn panel(review: &ReviewContext) -> Option<Markup> {
    let ReviewContext { locale, names, record, .. } = review;
    let position = position(review)?;
    let timeline = review.timeline();
    let starts =
        (0..record.hands().len()).map(|hand| timeline.step(Place { hand, moves: 0 }).to_string());
    let button = |picture: Icon, id: &str| {
        let label = t!(locale, format!("review-{id}"));
        html! { button.button type="button" data-steps=(id) aria-label=(label) title=(label) { (icon(picture)) } }
    };
    Some(html! {
        form #stepper .panel.stack.tight method="post" action=(review.link(ReviewPart::Retry))
            data-page=(review.link(ReviewPart::Page)) data-position=(review.link(ReviewPart::Position))
            data-play-out=(review.link(ReviewPart::PlayOut))
            data-starts=(starts.collect::<Vec<_>>().join(" ")) {
            (review.form_key)
            @if review.is_too_long() {
                h2 { (t!(locale, "review-moves")) }
            } @else {
                h2 { (chart::title(review, review.side())) }
                .chart { @if let Some(report) = &review.report { (chart::chart(review, report)) } }
            }
            input #step type="range" name="step" min="0" max=(timeline.last()) value=(review.step)
                aria-label=(t!(locale, "review-moves"));
            .steps {
                (button(mdi::MdiPageFirst, "previous-hand"))
                (button(mdi::MdiChevronLeft, "previous"))
                (button(mdi::MdiChevronRight, "next"))
                (button(mdi::MdiPageLast, "next-hand"))
            }
            #position .stack.tight { (position) }
            .viewpoint {
                label.check {
                    input type="checkbox" name="face_up" checked[review.face_up];
                    (t!(locale, "review-face-up"))
                }
                .check {
                    label for="seat" { (t!(locale, "review-seen-by")) }
                    select #seat name="seat" {
                        @for seat in 0..record.rules().players {
                            option value=(seat) selected[seat == review.seat] { (locale.seat(names, seat)) }
                        }
                    }
                }
            }
        }
    })
}

/// The table before a move, and the move; none if no hand is finished.
pub(super) fn position(review: &ReviewContext) -> Option<Markup> {
    let ReviewContext { locale, names, record, .. } = review;
    let place = review.timeline().place(review.step);
    let game = review.timeline().up_to(place).game();
    let (hand, view) = (game.hand()?, game.view(Some(review.seat))?);
    let held: Vec<_> = (0..record.rules().players).map(|seat| *hand.held(seat)).collect();
    let scene = Scene { locale: *locale, names, view, turn: game.turn(), lineup: review.lineup() };
    let decision = comment::decision_at(review, place);
    // A position has one chance: that of whoever must decide, which is also their best move's.
    let seat = game.turn().unwrap_or(review.seat);
    let chance = review.report.as_ref().and_then(|it| it.moments.get(review.step)?.chances[seat]);
    let whose = chart::title(review, record.rules().side_of(seat));
    Some(html! {
        (board(&scene, review.face_up.then_some(&held)))
        .comment {
            #comment .stack.tight role="status" {
                p {
                    span.hint {
                        span #place { (comment::place_label(review, place)) }
                        @if let Some(chance) = chance {
                            " · " span #chance { (locale.labelled(&whose, &comment::chance(*locale, chance, 0.0))) }
                        }
                    }
                    " " b { (comment::what_happens(review, place)) }
                }
                @if let Some(decision) = decision { (comment::judgement(review, decision)) }
            }
            @if !game.is_over() {
                button #retry .button { (icon(mdi::MdiReplay)) (t!(locale, "review-retry")) }
            }
        }
        // Always there, so that it stays open from one step to the next.
        details #options .fold hidden[decision.is_none()] {
            summary { (t!(locale, "review-options")) }
            @if let Some(decision) = decision { (comment::options(review, &decision.verdict)) }
        }
    })
}
