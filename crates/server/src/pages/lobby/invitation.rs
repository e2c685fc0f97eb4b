//! The three ways to a table: its link, its code and a QR code.

use std::fmt::Write;

use bornes_table::State;
use bornes_text::{Words, t};
use fast_qr::{ECL, QRBuilder};
use maud::{Markup, html};

use crate::pages::{address::Address, widgets::share_link};

/// The blank modules that a reader needs around a QR code.
const QUIET_ZONE: usize = 4;

pub fn panel(words: Words, address: &Address, state: &State) -> Markup {
    let link = address.link(&format!("/t/{}", state.table));
    html! {
        section #invitation .panel.invitation {
            h2 { (t!(words, "lobby-invite")) }
            (address.warning(words))
            figure.qr {
                (qr_code(&link, &t!(words, "lobby-qr")))
                figcaption.hint { (t!(words, "lobby-scan")) }
            }
            @if let Some(code) = &state.code {
                .code {
                    p #code translate="no" {
                        @for letter in code.as_str().chars() { span.milestone { (letter) } " " }
                    }
                    p.hint { (t!(words, "lobby-code", address = address.host())) }
                }
            }
            (share_link(words, "link", &t!(words, "lobby-link"), &link))
        }
    }
}

/// Dark on light in either theme, as cameras expect.
fn qr_code(link: &str, label: &str) -> Markup {
    let Ok(code) = QRBuilder::new(link).ecl(ECL::M).build() else { return html! {} };
    let mut path = String::new();
    for row in 0..code.size {
        let mut column = 0;
        for run in code[row].chunk_by(|one, other| one.value() == other.value()) {
            if run[0].value() {
                let _ =
                    write!(path, "M{} {}.5h{}", column + QUIET_ZONE, row + QUIET_ZONE, run.len());
            }
            column += run.len();
        }
    }
    let side = code.size + 2 * QUIET_ZONE;
    html! {
        svg role="img" aria-label=(label) viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) stroke="#16295a" {}
        }
    }
}
