//! The draw pile, the discard pile, and the counter of the cards not yet seen.

use bornes_client::{CountedCard, Scene};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

pub fn draw_pile(scene: &Scene) -> Markup {
    let (locale, board) = (scene.locale, scene.view.board());
    let (count, left) = (board.draw_pile(), board.reshuffles_left());
    let reshuffles = (left > 0).then(|| t!(locale, "spoken-reshuffles", count = left));
    html! {
        .stock-pile role="img" title=[&reshuffles]
            aria-label={ (t!(locale, "spoken-draw-pile", count = count)) @if let Some(said) = &reshuffles { " " (said) } } {
            .pile.thick[count > 1] data-spot="draw" {
                @if count > 0 { (art::back()) }
                b.count { (count) }
                @if left > 0 { b.reshuffles { (icon(mdi::MdiShuffleVariant)) (left) } }
            }
            span.caption { (t!(scene.locale, "table-draw")) }
        }
    }
}

/// The inside of a `.stock-pile`, which at the table is a button.
pub fn discard_pile(scene: &Scene) -> Markup {
    let top = scene.discards_top();
    html! {
        span.pile data-spot="discard" { @if let Some(card) = top { (art::card(card)) } }
        span.caption { (t!(scene.locale, "table-discards")) }
        @if let Some(card) = top {
            span.visually-hidden { " " (t!(scene.locale, "spoken-discard", card = scene.locale.card(card))) }
        }
    }
}

pub fn counter(scene: &Scene) -> Markup {
    html! {
        ul.counter {
            @for each in scene.counter() { li class={ "counted-" (each.card) } { (counted(&each)) } }
        }
    }
}

pub fn counted(counted: &CountedCard) -> Markup {
    html! {
        div data-gone[counted.unseen == 0] data-useless[counted.useless] {
            (art::card(counted.card))
            span aria-hidden="true" { b { (counted.unseen) } "/" (counted.copies) }
            span.visually-hidden { (counted.sentence) }
        }
    }
}
