//! Stepping through a game on the real table.

use bornes_rules::Game;
use bornes_text::t;
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{Study, timeline::Place};
use crate::pages::{table::Scene, widgets::icon};

/// The controls and the position; none if no hand is finished.
pub(super) fn panel(study: &Study) -> Option<Markup> {
    let Study { words, names, record, .. } = study;
    let position = position(study)?;
    let timeline = study.timeline();
    let starts =
        (0..record.hands().len()).map(|hand| timeline.step(Place { hand, moves: 0 }).to_string());
    let button = |picture: Icon, id: &str| {
        let label = t!(words, format!("review-{id}"));
        html! { button.button type="button" data-steps=(id) aria-label=(label) title=(label) { (icon(picture)) } }
    };
    Some(html! {
        form #stepper .panel.stack.tight method="post" action={ (study.path()) "/retry" }
            data-path=(study.path()) data-starts=(starts.collect::<Vec<_>>().join(" ")) {
            h2.visually-hidden { (t!(words, "review-moves")) }
            input #step type="range" name="step" min="0" max=(timeline.last()) value=(study.step)
                aria-label=(t!(words, "review-moves"));
            .steps {
                (button(mdi::MdiPageFirst, "previous-hand"))
                (button(mdi::MdiChevronLeft, "previous"))
                (button(mdi::MdiChevronRight, "next"))
                (button(mdi::MdiPageLast, "next-hand"))
            }
            #position .stack.tight { (position) }
            .viewpoint {
                label.check {
                    input type="checkbox" name="face_up" checked[study.face_up];
                    (t!(words, "review-face-up"))
                }
                .check {
                    label for="seat" { (t!(words, "review-seen-by")) }
                    select #seat name="seat" {
                        @for seat in 0..record.rules().players {
                            option value=(seat) selected[seat == study.seat] { (words.seat(names, seat)) }
                        }
                    }
                }
            }
        }
    })
}

/// The table before a move, and the move; none if no hand is finished.
pub(super) fn position(study: &Study) -> Option<Markup> {
    let Study { words, names, record, .. } = study;
    let place = study.timeline().place(study.step);
    let game = study.timeline().up_to(place).game();
    let (hand, view) = (game.hand()?, game.view(Some(study.seat))?);
    let held: Vec<_> = (0..record.rules().players).map(|seat| *hand.held(seat)).collect();
    let scene = Scene { words: *words, names, view, turn: game.turn() };
    let moves = record.hands()[place.hand].moves.len();
    let label = match game.turn() {
        Some(_) => t!(
            words,
            "review-place",
            hand = place.hand + 1,
            number = place.moves + 1,
            moves = moves
        ),
        None => t!(words, "review-place-end", hand = place.hand + 1),
    };
    Some(html! {
        (scene.board(study.face_up.then_some(&held)))
        .comment {
            #comment .stack.tight role="status" {
                p { span #place .hint { (label) } " " b { (what_happens(study, &game, place)) } }
            }
            @if !game.is_over() {
                button #retry .button { (icon(mdi::MdiReplay)) (t!(words, "review-retry")) }
            }
        }
    })
}

fn what_happens(study: &Study, game: &Game, place: Place) -> String {
    let Study { words, names, .. } = study;
    match (game.view_of_turn(), game.turn(), study.timeline().next_move(place)) {
        (Some(view), Some(seat), Some(mv)) => words.tell(names, seat, mv, view.board().card_of(mv)),
        _ => game.sheets().last().map(|sheet| words.hand_end(names, sheet)).unwrap_or_default(),
    }
}
