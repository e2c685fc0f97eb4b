//! One puzzle: its position, and its moves or its solution.

use bornes_client::{Entrant, Scene};
use bornes_practice::{
    Journal,
    puzzles::{Puzzle, Solution, Wanted},
};
use bornes_rules::Move;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Route, Visit, art,
    seating::Seating,
    table::{
        board::{board, spread},
        piles::counter,
    },
    widgets::icon,
};

/// It shows the solution if the reader has given the answer with this `number`.
pub fn panel(
    visit: &Visit,
    journal: &Journal,
    puzzle: &Puzzle,
    number: Option<usize>,
    wanted: Wanted,
) -> Markup {
    let (locale, names) = (visit.locale(), puzzle.names());
    let own = Entrant { is_computer: false, avatar: Seating::remembered(visit).own_avatar() };
    let scene = puzzle.scene(locale, &names, own);
    let answer = journal.attempts_at(&puzzle.id).find(|it| Some(it.number) == number);
    let picks_a_card = answer.is_none() && puzzle.best.card().is_some();
    html! {
        section #puzzle .panel.stack.tight data-puzzle=(puzzle.id) {
            (art::journeys(scene.view.rules()))
            p.hint { b { (puzzle.caption(locale)) } " · " (puzzle.setting(locale, &names).join(" ")) }
            (board(&scene, picks_a_card.then_some(&[])))
            @match answer {
                Some(answer) => (solution(visit, puzzle, &Solution::of(puzzle, answer.mv, locale, &names), wanted)),
                None => form #answer .stack.tight method="post" action=(visit.links.to(&Route::Puzzles)) {
                    input type="hidden" name="puzzle" value=(puzzle.id);
                    input type="hidden" name="try" value=(journal.attempts_at(&puzzle.id).count());
                    @for (name, value) in super::fields_of(wanted) { input type="hidden" name=(name) value=(value); }
                    h2 { (puzzle.question(locale)) }
                    (moves(&scene, picks_a_card))
                },
            }
            p #last-moves .small {
                @for line in scene.story(scene.last_round()) { (line.sentence) " " }
                (locale.describe_piles(&scene.view))
            }
            details #counted .fold {
                summary { (t!(locale, "table-counter")) }
                .stack.tight { p.hint { (scene.counter_about()) } (counter(&scene)) }
            }
            details #told .fold {
                summary { (t!(locale, "table-history")) }
                ol.small { @for line in scene.story(0) { li { (line.sentence) } } }
            }
        }
    }
}

fn moves(scene: &Scene, picks_a_card: bool) -> Markup {
    let Scene { locale, names, view, .. } = *scene;
    if !picks_a_card {
        return html! {
            .row { @for mv in view.legal().iter() { button.button.large name="move" value=(mv) { (locale.move_label(names, mv)) } } }
        };
    }
    let button = |mv: Move, id: Option<String>, words: String| {
        html! {
            button.button.plays[!matches!(mv, Move::Discard(_))] id=[id] name="move" value=(mv)
                aria-label=(locale.move_label(names, mv)) { (words) }
        }
    };
    html! {
        ul.puzzle-hand aria-label=(t!(locale, "table-your-cards")) {
            @for (place, card) in view.held().iter().enumerate() {
                @let plays = scene.plays(card);
                li {
                    // As at the table, a tap on a card makes its only play.
                    label for=[(plays.len() == 1).then(|| format!("play-{place}"))] {
                        span role="img" aria-label=(locale.card(card)) { (art::card(card)) }
                    }
                    @for &mv in &plays {
                        @let id = (plays.len() == 1).then(|| format!("play-{place}"));
                        @match mv {
                            Move::Attack { side, .. } if view.rules().sides() > 2 => (button(mv, id, locale.side(names, side.into()))),
                            _ => (button(mv, id, t!(locale, "puzzle-play"))),
                        }
                    }
                    (button(Move::Discard(card), None, t!(locale, "table-discard")))
                }
            }
        }
    }
}

fn solution(visit: &Visit, puzzle: &Puzzle, solution: &Solution, wanted: Wanted) -> Markup {
    let locale = visit.locale();
    html! {
        #solution .stack.tight data-right[solution.right] {
            h2 tabindex="-1" data-focus aria-describedby="explanation" {
                (icon(if solution.right { mdi::MdiCheckCircle } else { mdi::MdiCloseCircle })) " " (solution.title)
            }
            #explanation .stack.tight { @for sentence in &solution.sentences { p { (sentence) } } }
            .spreads { @for (caption, cards) in &solution.evidence { (spread(locale, caption, cards.iter().copied())) } }
            p.hint { (locale.labelled(&t!(locale, "puzzle-theme"), &puzzle.theme.words(locale))) }
            a #next .button.primary.large href={ (super::link(visit, wanted)) "#puzzle" } { (t!(locale, "puzzle-next")) }
        }
    }
}
