//! The score sheet after a hand, and the race to the goal.

use std::cmp::Reverse;

use bornes_client::{Cheer, Ending, Race, Results, Scene, earned_lines};
use bornes_rules::Sheet;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

/// The last hand's sheet, with `footer` for what comes next.
pub fn sheet(scene: &Scene, results: Results, footer: Markup) -> Markup {
    let Scene { locale, view, .. } = *scene;
    let (Some(sheet), Some(Ending { title, detail, cheer })) =
        (results.sheets.last(), results.ending(scene))
    else {
        return html! {};
    };
    let cheer = cheer.map(|cheer| if cheer == Cheer::Game { "game" } else { "hand" });
    html! {
        section.sheet aria-labelledby="sheet-title" data-cheer=[cheer] data-over[results.over]
            data-finished[sheet.finisher().is_some()] {
            header {
                (icon(if results.over { mdi::MdiTrophy } else { mdi::MdiFlagCheckered }))
                div {
                    h2 #sheet-title tabindex="-1" aria-describedby="sheet-detail" data-focus={ "sheet-" (results.sheets.len()) } { (title) }
                    p #sheet-detail { (detail) }
                }
            }
            .sheet-body tabindex="0" role="group" aria-label=(t!(locale, "table-scores")) {
                @if results.over && results.winner.is_some() { (podium(scene, results)) }
                @if !view.rules().is_single_race() { (lines(scene, sheet)) }
                (race(scene, results))
            }
            footer { (footer) }
        }
    }
}

/// The first three cars. The race below it says the same in words.
fn podium(scene: &Scene, results: Results) -> Markup {
    let reached = results.race(scene).reached;
    let mut order: Vec<usize> = (0..reached.len()).collect();
    order.sort_by_key(|&side| Reverse(reached[side]));
    let rank = |side: usize| 1 + reached.iter().filter(|&&other| other > reached[side]).count();
    html! {
        .podium aria-hidden="true" {
            @for side in order.into_iter().take(3) {
                div data-rank=(rank(side)) {
                    bdi { (scene.locale.side(scene.names, side)) }
                    (art::car_icon(scene.lineup.vehicle(side)))
                    b { (rank(side)) }
                }
            }
        }
    }
}

fn heads(scene: &Scene) -> Markup {
    html! {
        thead { tr {
            td {}
            @for side in 0..scene.view.rules().sides() {
                @let name = scene.locale.side(scene.names, side);
                th scope="col" title=(name) { (art::car_icon(scene.lineup.vehicle(side))) bdi { (name) } }
            }
        } }
    }
}

fn lines(scene: &Scene, sheet: &Sheet) -> Markup {
    html! {
        table.points data-sides=(sheet.len()) {
            (heads(scene))
            tbody {
                @for line in earned_lines(scene.view.rules(), sheet) {
                    tr {
                        th scope="row" { (scene.locale.line(line)) }
                        @for row in sheet.iter() { td data-nil[row[line] == 0] { (row[line]) } }
                    }
                }
            }
            (sums(&t!(scene.locale, "line-total"), sheet.iter().map(|row| row.total())))
        }
    }
}

fn sums(label: &str, sums: impl Iterator<Item = u32>) -> Markup {
    html! { tfoot { tr { th scope="row" { (label) } @for sum in sums { td data-sum { (sum) } } } } }
}

/// Each car on its way to the goal; in a single race, how far it went.
pub fn race(scene: &Scene, results: Results) -> Markup {
    let (Scene { locale, names, .. }, Race { title, goal, reached }) =
        (*scene, results.race(scene));
    let length = reached.iter().copied().fold(goal, u32::max);
    let percent = |points: u32| format!("{}%", u64::from(points) * 100 / u64::from(length));
    html! {
        .race data-sides=(reached.len()) {
            h3 { (title) }
            ul {
                @for (side, &points) in reached.iter().enumerate() {
                    li data-paint=(scene.lineup.vehicle(side).paint) {
                        bdi.racer { (locale.side(names, side)) }
                        svg aria-hidden="true" {
                            rect.goal x=(percent(goal)) width="3" height="100%" {}
                            g.run {
                                rect.trail y="78%" width=(percent(points)) height="22%" rx="2" {}
                                (art::car_at(scene.lineup.vehicle(side), points, length))
                            }
                        }
                        b data-sum { (points) }
                    }
                }
            }
        }
    }
}

/// Every hand so far, for the scores dialog.
pub fn scores(scene: &Scene, results: Results) -> Markup {
    let locale = scene.locale;
    html! {
        (race(scene, results))
        @if !scene.view.rules().is_single_race() && !results.sheets.is_empty() {
            table.points data-sides=(results.totals.len()) {
                (heads(scene))
                tbody {
                    @for (number, sheet) in (1..).zip(results.sheets) {
                        tr {
                            th scope="row" { (t!(locale, "hand-number", number = number)) }
                            @for row in sheet.iter() { td { (row.total()) } }
                        }
                    }
                }
                (sums(&t!(locale, "line-game-total"), results.totals.iter().copied()))
            }
        }
    }
}
