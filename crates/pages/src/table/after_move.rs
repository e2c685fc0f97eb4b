//! Drawing only what moves can change. Most updates are of this kind, and a whole screen costs
//! several times as much.

use bornes_client::{Lane, Scene, TableModel};
use bornes_table::State;
use maud::Markup;

use super::{
    company, held, piles, road,
    screen::{Part, spoken},
    seated, secrets, sheet,
};
use crate::Links;

/// Whether a hand has gone on towards the same finish, and nothing else has happened.
pub fn is_all_that_happened(before: &State, now: &State) -> bool {
    let outlook = |state: &State| {
        state.turn.and(state.view()).map(|view| (view.seat(), view.board().target()))
    };
    let moved = || State {
        version: now.version,
        turn: now.turn,
        view: now.view.clone(),
        time_left: now.time_left,
        ..before.clone()
    };
    outlook(now).is_some() && outlook(before) == outlook(now) && moved() == *now
}

/// The page makes its list of recent moves from the story, so that is not among them.
pub fn parts(table: &TableModel, before: &State, links: &Links) -> Option<Vec<(Part, Markup)>> {
    let earlier = TableModel { state: before, ..*table };
    let (scene, was) = (&table.scene()?, earlier.scene()?);
    let mut parts = vec![
        (Part::Whole("draw"), piles::draw_pile(scene)),
        (Part::Whole("discards"), piles::discard_pile(scene)),
        (Part::Whole("prompt"), seated::prompt(table, scene)),
        (Part::Whole("held"), held::cards(scene, None)),
        (Part::Whole("cover"), seated::cover(table)),
        (Part::Whole("news"), seated::news(table, scene)),
        (Part::Whole("spoken"), spoken(scene)),
    ];
    parts.extend(lanes(scene, &was, &company::marks(table)));
    if earlier.secret_choices() != table.secret_choices() {
        parts.push((Part::Whole("tools"), seated::tools(table, scene, links)));
        parts.push((Part::Whole("secrets"), secrets::choices(table)));
    }
    if scene.view.rules().is_single_race() && !distances(scene).eq(distances(&was)) {
        parts.push((Part::Whole("scores"), sheet::scores(scene, table.results())));
    }
    if table.no_counter().is_none() {
        let counted = scene.counted_since(&was.view);
        parts.extend(counted.map(|it| (Part::Counted(it.card), piles::counted(&it))));
    }
    Some(parts)
}

fn lanes(scene: &Scene, was: &Scene, marks: &[Markup]) -> impl Iterator<Item = (Part, Markup)> {
    let changed = move |(side, (lane, earlier)): (usize, (Lane, Lane))| {
        let [now, before] = [scene, was].map(|it| &it.view.board().sides()[side]);
        if lane != earlier || now != before {
            return Some((Part::Lane(side), road::lane(scene, side, &lane, marks)));
        }
        let has_turn = |seat| scene.view.rules().side_of(seat) == side;
        let is_marked = [scene.turn, was.turn].into_iter().flatten().any(has_turn);
        is_marked.then(|| (Part::Drivers(side), road::drivers(scene, side, marks)))
    };
    scene.lanes().into_iter().zip(was.lanes()).enumerate().filter_map(changed)
}

fn distances(scene: &Scene) -> impl Iterator<Item = u16> {
    scene.view.board().sides().iter().map(|side| side.km)
}
