//! The three ways to a table or a club: its link, its code and a QR code.

use bornes_table::Code;
use bornes_text::t;
use maud::{Markup, html};

use super::{forms::Lobby, phones};
use crate::{Host, TablePart, Visit, qr::qr_code, widgets::share_link};

pub(super) fn panel(visit: &Visit, lobby: &Lobby) -> Markup {
    let link = visit.shared(&TablePart::Page.of(&lobby.state.table));
    html! {
        section #invitation .panel.invitation {
            h2 { (t!(visit.locale(), "lobby-invite")) }
            (ways(visit, lobby.address, &link, lobby.state.code.as_ref().map(Code::as_str)))
        }
    }
}

/// The forms that let phones in are posted to `address`.
pub fn ways(visit: &Visit, address: &str, link: &str, code: Option<&str>) -> Markup {
    let locale = visit.locale();
    // Until phones are let in, one that scanned or typed a code would find nothing.
    let reachable = !matches!(visit.host, Host::Server { only_here: true, phones: Some(_), .. });
    html! {
        (phones::offer(locale, address, &visit.host))
        @if reachable {
            figure.scan {
                (qr_code(link, &t!(locale, "lobby-qr")))
                figcaption.hint { (t!(locale, "lobby-scan")) }
            }
        }
        @if let Some(code) = code.filter(|_| reachable) {
            .code {
                p #code translate="no" data-letters=(code.len()) {
                    @for letter in code.chars() { span.milestone { (letter) } " " }
                }
                p.hint { (t!(locale, "lobby-code", address = visit.host.name())) }
            }
        }
        (share_link(locale, "link", &t!(locale, "lobby-link"), link))
        (phones::controls(locale, address, &visit.host))
    }
}
