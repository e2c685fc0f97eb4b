//! Letting phones in, from the server's own computer.

use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Host, Phones,
    widgets::{icon, request_form},
};

/// What stands in for an invitation that would work for nobody, if phones can be let in.
pub fn offer(locale: Locale, address: &str, host: &Host) -> Markup {
    let why = match host {
        Host::Server { phones: None, .. } | Host::Browser { .. } => return host.warning(locale),
        Host::Server { phones: Some(Phones::Out), .. } => t!(locale, "lobby-phones.about"),
        Host::Server { only_here: true, .. } => t!(locale, "serve-no-network"),
        Host::Server { .. } => return html! {},
    };
    request_form(
        address,
        "phones_in",
        html! {
            .notice.stack.tight {
                p { (why) }
                button #phones-in .button.primary { (icon(mdi::MdiCellphoneWireless)) (t!(locale, "lobby-phones")) }
            }
        },
    )
}

/// The other addresses, and the way to shut phones out again.
pub fn controls(locale: Locale, address: &str, host: &Host) -> Markup {
    let Host::Server { origin, only_here: false, phones: Some(Phones::In { addresses }) } = host
    else {
        return html! {};
    };
    let others = || addresses.iter().filter(|(other, _)| other != origin);
    html! {
        p.hint { (t!(locale, "lobby-phones.help")) }
        @if others().next().is_some() {
            (request_form(address, "phones_in", html! {
                .stack.tight role="group" aria-labelledby="other-addresses" {
                    p #other-addresses .hint { (t!(locale, "lobby-phones.others")) }
                    @for (other, network) in others() {
                        button.button name="address" value=(other) { (other) " (" (network) ")" }
                    }
                }
            }))
        }
        (request_form(address, "phones_out", html! { button #phones-out .button { (t!(locale, "lobby-phones.out")) } }))
    }
}
