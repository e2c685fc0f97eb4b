//! The three ways to a table: its link, its code and a QR code.

use bornes_table::State;
use bornes_text::{Words, t};
use maud::{Markup, html};

use crate::pages::{address::Address, qr::qr_code, widgets::share_link};

pub fn panel(words: Words, address: &Address, state: &State) -> Markup {
    let link = address.link(&format!("/t/{}", state.table));
    html! {
        section #invitation .panel.invitation {
            h2 { (t!(words, "lobby-invite")) }
            (address.warning(words))
            figure.scan {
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
