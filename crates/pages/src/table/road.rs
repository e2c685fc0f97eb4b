//! The race: a lane for each side, with its car, its piles and its safeties.

use bornes_client::{Lane, Scene};
use bornes_rules::{Car, Card};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

/// Round distances, far enough apart for a phone, and then the finish.
fn milestones(target: u16) -> impl Iterator<Item = u16> {
    let step = [25, 50, 100, 200, 250].into_iter().find(|step| step * 4 >= target).unwrap_or(500);
    (0..=target - step * 3 / 4).step_by(step.into()).chain([target])
}

/// The reader's lane comes last, next to their cards. `marks` follow the seats' names.
pub fn road(scene: &Scene, marks: &[Markup]) -> Markup {
    let (rules, target) = (scene.view.rules(), scene.view.board().target());
    let first = scene.names.you().map_or(0, |you| rules.side_of(you) + 1);
    let lanes = scene.lanes();
    html! {
        .road.few-lanes[rules.sides() <= 3].teams[rules.teams] data-sides=(rules.sides()) {
            .horizon aria-hidden="true" {
                svg.land { (art::scenery(target)) }
                svg.stones { @for km in milestones(target) { (art::milestone(km, target)) } }
            }
            ul.lanes aria-label=(t!(scene.locale, "table-road")) {
                @for side in (first..first + rules.sides()).map(|side| side % rules.sides()) {
                    li class={ "lane lane-" (side) } data-side=(side) data-paint=(scene.lineup.vehicle(side).paint)
                        data-own[scene.names.you().is_some_and(|you| rules.side_of(you) == side)] {
                        (lane(scene, side, &lanes[side], marks))
                    }
                }
            }
        }
    }
}

pub fn drivers(scene: &Scene, side: usize, marks: &[Markup]) -> Markup {
    let Scene { locale, names, view, turn, lineup } = *scene;
    html! {
        @for seat in view.rules().seats_of(side) {
            span.driver data-spot={ "seat-" (seat) } data-turn[turn == Some(seat)] {
                span.character { (art::portrait(lineup.face(seat))) }
                bdi { (locale.seat(names, seat)) }
                @if let Some(mark) = marks.get(seat) { (mark) }
            }
        }
    }
}

pub fn lane(scene: &Scene, index: usize, lane: &Lane, marks: &[Markup]) -> Markup {
    let Scene { locale, names, view, lineup, .. } = *scene;
    let board = view.board();
    let side = &board.sides()[index];
    let pile = |name: &str, top: Option<Card>| {
        html! {
            .pile data-spot={ (name) "-" (index) } title=(t!(locale, format!("{name}-pile"))) {
                @if let Some(card) = top { (art::card(card)) }
            }
        }
    };
    html! {
        p.visually-hidden { (locale.describe_side(names, board, index)) }
        .plate aria-hidden="true" {
            div class={ "drivers drivers-" (index) } { (drivers(scene, index, marks)) }
            .odometer { b { (side.km) } " " small { (locale.unit()) } }
            .status data-trouble[lane.in_trouble] {
                // Where there is no room to say what a car needs, its trouble is named.
                @if side.car == Car::Rolling { (lane.status) } @else { span.needs { (lane.status) } span.trouble { (locale.car(side.car)) } }
            }
            @if let Some(tow) = &lane.tow {
                .tow title=(tow.label) data-due[tow.turns == 0] { (icon(mdi::MdiTowTruck)) @if tow.turns > 0 { (tow.turns) } }
            }
            .safeties data-spot={ "safeties-" (index) } {
                @for safety in side.safeties.iter() {
                    span title=(locale.card(safety.card())) {
                        (art::safety_badge(safety, side.coups.contains(safety)))
                    }
                }
            }
        }
        .piles aria-hidden="true" { (pile("speed", lane.speed)) (pile("battle", lane.battle)) }
        svg.track aria-hidden="true" { (art::car(side, lineup.vehicle(index), board.target())) }
        @if view.side().is_some_and(|own| own != index) {
            button.target type="button" data-target=(index) hidden
                aria-label=(t!(locale, "table-target", name = locale.side(names, index))) {
                (icon(mdi::MdiCrosshairsGps))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::milestones;

    #[test]
    fn milestones_run_from_the_start_to_the_finish_and_never_crowd() {
        assert_eq!(milestones(1000).collect::<Vec<_>>(), [0, 250, 500, 750, 1000]);
        for target in (100..=2000).step_by(25) {
            let stones: Vec<_> = milestones(target).collect();
            assert_eq!((stones[0], stones[stones.len() - 1]), (0, target));
            assert!(stones.windows(2).all(|pair| pair[1] - pair[0] >= target / 6), "{stones:?}");
        }
    }
}
