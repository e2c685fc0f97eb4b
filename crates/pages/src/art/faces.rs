//! The drivers: those that people pick, and the computers' characters.

use bornes_client::Face;
use maud::{Markup, html};

/// A head, 40 units square, for a parent of the class `head`.
pub(super) fn head(face: Face) -> Markup {
    match face {
        Face::Person(driver) => html! { use href={ "#head-" (driver.id()) } {} },
        Face::Computer(seat) => html! { use href={ "#head-" (seat) } {} },
    }
}

/// Head and shoulders, in a shirt of the side's colour.
pub fn portrait(face: Face) -> Markup {
    html! {
        svg.portrait.head viewBox="0 0 40 40" aria-hidden="true" {
            path.shirt d="M5 40q2-9 15-9t15 9z" {}
            (head(face))
        }
    }
}
