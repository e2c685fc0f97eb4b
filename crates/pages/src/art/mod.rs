//! The cards, cars and countryside, in SVG.
//!
//! A page includes [`sprite`] and `table/art.css` once; everything else refers to the sprite, and
//! so costs a few bytes.

mod deck;
mod faces;
mod journey;
mod road;

use bornes_text::Locale;
use maud::{Markup, PreEscaped, html};

pub use deck::{back, card, safety_badge};
pub use faces::portrait;
pub use journey::{journeys, scenery};
pub use road::{car, car_at, car_icon, countryside, fuel_gauge, milestone, tow_truck};

/// The drawings that the other functions refer to. Cards bear their names in these words.
pub fn sprite(locale: Locale) -> Markup {
    html! {
        svg.sprite width="0" height="0" aria-hidden="true" {
            defs {
                (PreEscaped(include_str!("pictures.svg")))
                (PreEscaped(include_str!("road.svg")))
                (PreEscaped(include_str!("land.svg")))
                (PreEscaped(include_str!("faces.svg")))
                (deck::faces(locale))
            }
        }
    }
}
