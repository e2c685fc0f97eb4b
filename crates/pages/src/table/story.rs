//! The hand's moves, tows and reshuffles, told. The script announces and animates from these items.

use bornes_client::{Scene, StoryEvent, StoryLine};
use bornes_rules::{Hazard, Kind, Move};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

/// A round of the largest table.
const RECENT: usize = 6;

/// Both lists have the newest line first.
pub struct Told {
    /// How many lines the whole story has.
    pub lines: usize,
    pub since: Markup,
    /// The last few lines, which stay on the table and open the full list.
    pub recent: Markup,
}

/// `first` is the line at which [`Told::since`] begins.
pub fn tell(scene: &Scene, first: usize) -> Told {
    let lines = scene.story_len();
    let story = scene.story(first.min(lines.saturating_sub(RECENT)));
    let items: Vec<_> = story.iter().rev().map(|line| item(scene, line)).collect();
    Told {
        lines,
        since: html! { @for item in items.iter().take(lines.saturating_sub(first)) { (item) } },
        recent: html! {
            ol.moves aria-hidden="true" {
                @if lines == 0 { li.soft { (t!(scene.locale, "table-no-moves")) } }
                @for item in items.iter().take(RECENT) { (item) }
            }
        },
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
