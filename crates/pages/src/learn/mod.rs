//! A guided hand at the real table. The step is in the address, so nothing is stored.

mod lesson;

use bornes_client::{Entrant, Face, Lineup, Results, Scene};
use bornes_rules::Move;
use bornes_text::{Names, t};
use lesson::{LEARNER, STEPS, TEACHER};
use maud::html;

use crate::{
    Answer, Fields, Problem, Route, Visit, art,
    seating::Seating,
    table::{
        frame::{self, Frame, Role},
        held,
        screen::Screen,
        sheet,
        tools::counter_tool,
    },
};

/// Slow enough to read what the teacher did.
const PACE: u32 = 1300;
/// The teacher's character, by the seat in which she plays a real game.
const COLETTE: usize = 2;

pub fn show(visit: &Visit, query: &Fields) -> Result<Answer, Problem> {
    let made = query.parsed("step").filter(|&made| made <= STEPS.len()).unwrap_or(0);
    let frame = Frame {
        title: t!(visit.locale(), "learn-title"),
        script: "table/learn.js",
        role: Role::Learner,
        links: html! { #links hidden data-page=(visit.links.to(&Route::Learn)) {} },
        private_link: None,
    };
    let page = draw(visit, made, 0, |scene, screen| frame::page(visit, frame, scene, &screen));
    page.map(Answer::page).ok_or(Problem::NotFound)
}

/// The update that follows a step. On the learner's turn, it needs the move that was asked for.
pub fn step(visit: &Visit, index: usize, query: &Fields) -> Result<Answer, Problem> {
    let (locale, step) = (visit.locale(), STEPS.get(index).ok_or(Problem::NotFound)?);
    if !step.advice.is_empty() && query.parsed("move") != Some(step.mv) {
        let wanted = draw(visit, index, 0, |scene, _| locale.move_label(scene.names, step.mv));
        return Err(Problem::new(t!(
            locale,
            "learn-not-that",
            wanted = wanted.unwrap_or_default()
        )));
    }
    let update = draw(visit, index + 1, index, |_, screen| screen.into_update());
    Ok(Answer::json(&update.ok_or(Problem::NotFound)?))
}

/// The table after so many steps, with its story from `first_line` on.
fn draw<T>(
    visit: &Visit,
    made: usize,
    first_line: usize,
    then: impl FnOnce(&Scene, Screen) -> T,
) -> Option<T> {
    let (locale, links) = (visit.locale(), &visit.links);
    let game = lesson::after(made)?;
    let names =
        Names::new(game.rules(), [String::new(), t!(locale, "learn-teacher")], Some(LEARNER));
    let avatar = Seating::remembered(visit).own_avatar();
    let mut lineup =
        Lineup::new(game.rules(), |seat| Entrant { is_computer: seat != LEARNER, avatar });
    lineup.cast(TEACHER, Face::Computer(COLETTE));
    let view = game.view(Some(LEARNER))?;
    let scene = Scene { locale, names: &names, view, turn: game.turn(), lineup };
    let results =
        Results { sheets: game.sheets(), totals: game.totals(), over: false, winner: None };
    let next = STEPS.get(made);
    let advised = next.filter(|step| !step.advice.is_empty());
    let lessons =
        |steps: &[lesson::Step]| steps.iter().filter(|step| !step.advice.is_empty()).count();
    let mut screen = Screen {
        version: made as u64,
        hand: 1,
        pace: PACE,
        heading: html! {
            b { (t!(locale, "learn-short")) } " "
            small { (lessons(&STEPS[..STEPS.len().min(made + 1)])) " / " (lessons(&STEPS)) }
        },
        tools: html! { (counter_tool(locale)) #step hidden data-address=(links.to(&Route::LessonStep(made))) {} },
        ..Screen::of(&scene, results, &[], advised.map(|step| step.mv), first_line)
    };
    let advice = advised.map(|step| t!(locale, format!("learn-{}", step.advice)));
    match (next, advice) {
        (Some(step), Some(advice)) if step.mv == Move::Coup => {
            screen.prompt = held::question(
                &scene,
                &scene.question()?,
                html! { p.small data-say="coup" { (advice) } },
            );
        }
        (Some(_), advice) => {
            screen.prompt = html! {
                .guide data-teacher[advice.is_none()] {
                    (art::portrait(lineup.face(TEACHER)))
                    @match advice {
                        Some(advice) => p data-say={ "step-" (made) } { (advice) },
                        None => (held::prompt(&scene)),
                    }
                }
            };
        }
        (None, _) => {
            let footer = html! {
                p data-say="done" { (t!(locale, "learn-done")) }
                .row.onward {
                    a.button href=(links.to(&Route::Learn)) { (t!(locale, "learn-again")) }
                    a.button.primary.large href=(links.to(&Route::Start)) data-key="n" { (t!(locale, "learn-play")) }
                }
            };
            screen.stage = sheet::sheet(&scene, results, footer);
        }
    }
    Some(then(&scene, screen))
}
