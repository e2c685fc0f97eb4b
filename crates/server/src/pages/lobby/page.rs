use axum::{http::HeaderMap, response::Response};
use bornes_table::{Name, State};
use bornes_text::{Names, Words, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::invitation;
use crate::{
    App, Visitor,
    pages::{
        address::Address,
        options::Chosen,
        rules,
        shell::Page,
        start::Seating,
        widgets::{dialog, icon, name_field, tick},
    },
};

/// The seconds for a turn that the host is offered; 0 is no clock.
const CLOCKS: [u32; 5] = [0, 15, 30, 60, 120];

#[derive(Clone, Copy)]
pub(super) struct Lobby<'a> {
    pub words: Words,
    pub state: &'a State,
}

/// `last` is what this browser last chose: the table knows its rules, but not which preset was meant.
pub fn render(
    app: &App,
    visitor: &Visitor,
    headers: &HeaderMap,
    state: &State,
    last: Chosen,
) -> Response {
    let (preferences, words) = (visitor.preferences, visitor.preferences.words);
    let meant = last.for_players(words, state.rules.players).ok();
    let chosen = meant.filter(|meant| meant.rules == state.rules).unwrap_or(state.rules.into());
    let (lobby, rules_title) = (Lobby { words, state }, t!(words, "site-nav-rules"));
    let names = state.names(None).isolated();
    let title = match state.host {
        Some(host) => t!(words, "lobby-title", name = words.player(&names, host)),
        None => t!(words, "start-friends"),
    };
    let page = Page::new(preferences, &title).illustrated().style("css/rules.css");
    page.style("css/lobby.css").script("js/lobby.js").script("js/share.js").framed(html! {
        #lobby .lobby data-socket={ (lobby.address()) "/socket" } data-host[state.may_host] {
            .lobby-title {
                h1 { (title) }
                p.soft role="status" { (lobby.attendance(&names)) }
                p #connection .notice role="status" data-own-text data-lost=(t!(words, "lobby-reconnecting")) {}
            }
            (invitation::panel(words, &Address::of(app, headers), state))
            section #players .panel.stack {
                @if state.you.is_empty() { (lobby.welcome(Seating::remembered(headers).own_name())) }
                h2 #players-title { (t!(words, "option-players")) }
                (lobby.seats())
                (lobby.next_step(&names))
            }
            section #table-rules .panel.stack.tight {
                .heading {
                    h2 { (rules_title) }
                    button.button.quiet type="button" data-opens="rules" { (t!(words, "lobby-read-rules")) }
                }
                (lobby.rules(chosen))
            }
        }
        (dialog(words, "rules", &rules_title, rules::cards(words, &state.rules)))
    })
}

impl Lobby<'_> {
    fn address(&self) -> String {
        format!("/t/{}/lobby", self.state.table)
    }

    /// A form that asks the table to do `verb`, about a seat.
    pub(super) fn form(&self, verb: &str, seat: Option<usize>, content: Markup) -> Markup {
        html! { form method="post" action=(self.address()) novalidate { (request(verb, seat)) (content) } }
    }

    /// The same, sent at each change.
    pub(super) fn live_form(&self, verb: &str, seat: Option<usize>, content: Markup) -> Markup {
        html! {
            form method="post" action=(self.address()) data-live=(self.address()) novalidate {
                (request(verb, seat)) (content)
            }
        }
    }

    fn free_seats(&self) -> usize {
        self.state.seats.iter().filter(|seat| seat.name.is_none()).count()
    }

    /// Read out whenever someone comes or goes.
    fn attendance(&self, names: &Names) -> String {
        let Lobby { words, state } = *self;
        let taken = (0..state.seats.len()).filter(|&seat| state.seats[seat].name.is_some());
        let here = words.list(taken.map(|seat| words.player(names, seat)));
        let free = t!(words, "lobby-free-seats", free = self.free_seats());
        if here.is_empty() {
            free
        } else {
            format!("{} {free}", t!(words, "lobby-here", names = here))
        }
    }

    /// For someone who has no seat yet.
    fn welcome(&self, name: Option<&Name>) -> Markup {
        let words = self.words;
        html! {
            @if self.free_seats() == 0 {
                p #full .notice { (t!(words, "lobby-full")) }
            } @else {
                form #sit .welcome.with-button method="post" action=(self.address()) novalidate {
                    (request("sit", None))
                    (name_field("sit", &t!(words, "site-your-name"), name, false))
                    button.button.primary { (t!(words, "lobby-sit")) }
                }
            }
        }
    }

    fn next_step(&self, names: &Names) -> Markup {
        let Lobby { words, state } = *self;
        let (free, add) = (self.free_seats(), t!(words, "lobby-add"));
        html! {
            @if !state.you.is_empty() && free > 0 {
                div #add-person {
                    button.button.quiet type="button" data-opens="add" { (icon(mdi::MdiAccountPlusOutline)) (add) }
                    (dialog(words, "add", &add, self.form("add", None, html! {
                        .stack {
                            p { (t!(words, "lobby-add.about")) }
                            (name_field("add", &t!(words, "site-name"), None, true))
                            button.button.primary { (t!(words, "lobby-add.confirm")) }
                        }
                    })))
                }
            }
            div #begin {
                @if state.may_host {
                    (self.form("start", None, html! {
                        .stack.tight {
                            button.button.primary.large { (t!(words, "lobby-start")) }
                            @if free > 0 { p.hint { (t!(words, "lobby-start-fills", free = free)) } }
                        }
                    }))
                } @else if let Some(host) = state.host.filter(|_| !state.you.is_empty()) {
                    p.notice { (t!(words, "lobby-waiting", name = words.player(names, host))) }
                }
            }
        }
    }

    fn rules(&self, chosen: Chosen) -> Markup {
        let Lobby { words, state } = *self;
        let clock = |seconds: u32| t!(words, "lobby-clock.seconds", seconds = seconds);
        let hints = if state.hints { "lobby-hints.allowed" } else { "lobby-hints.forbidden" };
        html! {
            p role="status" {
                b { (words.rules_summary(&state.rules)) } " "
                span.hint {
                    (words.labelled(&t!(words, "lobby-clock"), &clock(state.turn_clock))) " · " (t!(words, hints))
                }
            }
            @if state.may_host {
                (self.live_form("rules", None, html! {
                    (chosen.trip_warning(words))
                    details.fold {
                        summary { (icon(mdi::MdiTuneVariant)) (t!(words, "start-choices")) }
                        .stack { (chosen.seating_controls(words)) (chosen.rules_controls(words)) }
                    }
                }))
                (self.live_form("settings", None, html! {
                    details.fold {
                        summary { (icon(mdi::MdiTimerOutline)) (t!(words, "lobby-settings")) }
                        .stack {
                            .field {
                                label for="turn-clock" { (t!(words, "lobby-clock")) }
                                select #turn-clock name="turn_clock" {
                                    @for seconds in CLOCKS {
                                        option value=(seconds) selected[seconds == state.turn_clock] { (clock(seconds)) }
                                    }
                                }
                                span.hint { (t!(words, "lobby-clock.about")) }
                            }
                            (tick("hints", state.hints, &t!(words, "lobby-hints"), &t!(words, "lobby-hints.about")))
                        }
                    }
                }))
            }
        }
    }
}

fn request(verb: &str, seat: Option<usize>) -> Markup {
    html! {
        input type="hidden" name="do" value=(verb);
        @if let Some(seat) = seat { input type="hidden" name="seat" value=(seat); }
    }
}
