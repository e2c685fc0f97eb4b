//! The hand's moves, tows and reshuffles, told. The script announces and animates from these items.

use bornes_client::{Scene, StoryEvent, StoryLine};
use bornes_rules::{Hazard, Kind, Move};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

/// A round of the largest table.
const RECENT: usize = 6;

/// How many lines the story has, and those from `first` on, the newest first.
pub fn since(scene: &Scene, first: usize) -> (usize, Markup) {
    let story = scene.story(first);
    let lines = story.last().map_or_else(|| scene.story_len(), |line| line.index + 1);
    (lines, html! { @for line in story.iter().rev() { (item(scene, line)) } })
}

/// The last few of so many lines, which stay on the table and open the full list.
pub fn recent(scene: &Scene, lines: usize) -> Markup {
    html! {
        ol.moves aria-hidden="true" data-most=(RECENT) {
            @if lines == 0 { li.soft { (t!(scene.locale, "table-no-moves")) } }
            (since(scene, lines.saturating_sub(RECENT)).1)
        }
    }
}

fn item(scene: &Scene, line: &StoryLine) -> Markup {
    let Scene { locale, names, view, .. } = *scene;
    let StoryLine { index, event, sentence } = line;
    match *event {
        StoryEvent::Move { seat, mv, card } => {
            let side = view.rules().side_of(seat);
            let (kind, spot) = landing(mv, side);
            let hit =
                if let Move::Attack { side, .. } = mv { Some(format!("car-{side}")) } else { None };
            let caption = (mv == Move::Coup).then(|| locale.seat(names, seat));
            html! {
                li data-index=(index) data-from={ "seat-" (seat) } data-paint=(scene.lineup.vehicle(side).paint) data-kind=(kind)
                    data-to=[spot] data-hits=[hit] data-effect=[effect(mv)] data-card=[card] data-caption=[caption]
                    data-own[view.seat() == Some(seat)] {
                    @if let Some(card) = card { (art::card(card)) }
                    span { (sentence) }
                }
            }
        }
        StoryEvent::Tow { side } => html! {
            li data-index=(index) data-paint=(scene.lineup.vehicle(side).paint) data-kind="tow" data-to={ "car-" (side) } {
                (icon(mdi::MdiTowTruck)) span { (sentence) }
            }
        },
        StoryEvent::Reshuffle { .. } => html! {
            li data-index=(index) data-kind="reshuffle" data-from="discard" data-to="draw" {
                (icon(mdi::MdiShuffleVariant)) span { (sentence) }
            }
        },
    }
}

/// The flourish that goes off at a car which a hazard has hit.
fn effect(mv: Move) -> Option<&'static str> {
    match mv {
        Move::Attack { hazard: Hazard::Accident | Hazard::FlatTire, .. } => Some("burst-flourish"),
        Move::Attack { hazard: Hazard::OutOfGas, .. } => Some("gauge-flourish"),
        _ => None,
    }
}

/// What kind of move it is, and the `data-spot` where its card comes to rest.
fn landing(mv: Move, side: usize) -> (&'static str, Option<String>) {
    let pile = |hazard| if hazard == Hazard::SpeedLimit { "speed" } else { "battle" };
    let (kind, spot, side) = match (mv, mv.card().map(|card| card.kind())) {
        (Move::Discard(_), _) => return ("discard", Some("discard".into())),
        (Move::Attack { hazard, side }, _) => ("hazard", pile(hazard), side.into()),
        (Move::Coup, _) => ("coup", "safeties", side),
        (_, Some(Kind::Safety(_))) => ("safety", "safeties", side),
        (_, Some(Kind::Remedy(hazard))) => ("remedy", pile(hazard), side),
        (_, Some(_)) => ("distance", "car", side),
        (_, None) => return ("choice", None),
    };
    (kind, Some(format!("{spot}-{side}")))
}
