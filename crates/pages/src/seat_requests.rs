//! Asking for a seat and letting people in, in the lobby and at the table alike.

use bornes_client::{OwnRequest, TableModel};
use bornes_text::t;
use maud::{Markup, html};

use crate::{lobby::Lobby, widgets::name_field};

/// The offline app has one device, and would only be slower to download.
const IS_BUILT: bool = !cfg!(target_family = "wasm");

/// Opens the dialog that holds the [`choices`], if there are any.
pub fn button(table: &TableModel) -> Markup {
    let any = [true, false].into_iter().any(|people| !table.requestable_seats(people).is_empty());
    html! {
        @if IS_BUILT && any && !matches!(table.own_request(), Some(OwnRequest::Waiting(_))) {
            button.button.ask-seat type="button" data-opens="seat-dialog" aria-haspopup="dialog" {
                (t!(table.locale, "seat-ask"))
            }
        }
    }
}

/// `address` is the lobby's, which answers these forms during play too.
pub fn choices(table: &TableModel, address: &str) -> Markup {
    let TableModel { locale, state, names } = *table;
    let lobby = Lobby { locale, state, address };
    let group = |of_people: bool, legend: &str, label: &str| {
        let seats = table.requestable_seats(of_people);
        html! {
            @if !seats.is_empty() {
                (lobby.form("ask", None, html! {
                    fieldset.field {
                        legend { (t!(locale, legend)) }
                        @if !of_people { (name_field("newcomer", &t!(locale, "site-your-name"), None, false)) }
                        @for seat in seats {
                            button.button name="seat" value=(seat) { (t!(locale, label, name = locale.player(names, seat))) }
                        }
                    }
                }))
            }
        }
    };
    html! {
        @if IS_BUILT && table.is_spectator() {
            (group(true, "seat-ask.own", "seat-ask.person"))
            (group(false, "seat-ask.new", "seat-ask.computer"))
            @if table.state.seats.iter().all(|seat| seat.level.is_none()) { p { (t!(locale, "seat-ask.full")) } }
            p.hint { (t!(locale, "seat-ask.about")) }
        }
    }
}

/// For a player, a request to answer. For anyone else, how their own stands.
pub fn banner(table: &TableModel, address: &str) -> Markup {
    if !IS_BUILT {
        return html! {};
    }
    let TableModel { locale, state, .. } = *table;
    let lobby = Lobby { locale, state, address };
    html! {
        @if let Some(request) = table.open_request() {
            .banner id={ "request-" (request.id) } {
                p data-say={ "request-" (request.id) } data-chimes { (request.sentence) }
                (lobby.form("answer", None, html! {
                    .row {
                        button.button.primary name="let_in" value=(request.id) { (t!(locale, "seat-let-in")) }
                        button.button name="turn_away" value=(request.id) { (t!(locale, "seat-turn-away")) }
                    }
                }))
            }
        } @else if let Some(OwnRequest::Waiting(sentence)) = table.own_request() {
            .banner {
                p data-say="asked" { (sentence) }
                (lobby.form("withdraw", None, html! { button.button { (t!(locale, "site-cancel")) } }))
            }
        }
    }
}

/// Why the reader has no seat, if they had one or asked for one.
pub fn setback(table: &TableModel) -> Option<String> {
    match table.own_request() {
        Some(OwnRequest::TurnedAway(sentence)) => Some(sentence),
        None if table.state.removed => Some(t!(table.locale, "seat-removed")),
        _ => None,
    }
}
