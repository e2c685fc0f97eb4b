use bornes_client::{Lineup, TableModel, clock_label, turn_clocks};
use bornes_table::Name;
use bornes_text::{Names, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{forms::Lobby, invitation};
use crate::{
    TablePart, Visit,
    document::Page,
    rules_cards,
    rules_picker::RulesPicker,
    seat_requests,
    seating::Seating,
    widgets::{dialog, icon, name_field, tick},
};

pub fn render(visit: &Visit, table: &TableModel, picker: &RulesPicker) -> Markup {
    let TableModel { locale, state, names } = *table;
    let link = |part: TablePart| visit.links.to(&part.of(&state.table));
    let lobby = Lobby { locale, state, address: &link(TablePart::Lobby) };
    let (free, rules_title) = (table.free_seats(), t!(locale, "site-nav-rules"));
    let title = match state.host {
        Some(host) => t!(locale, "lobby-title", name = locale.player(names, host)),
        None => t!(locale, "start-friends"),
    };
    // Some chats show a link's own title, and the host's name is not theirs to know.
    let tab = if table.is_spectator() { t!(locale, "table-preview") } else { title.clone() };
    let page = Page::new(visit, tab)
        .invitation(visit)
        .illustrated()
        .style("css/rules.css")
        .style("css/picker.css");
    let (page, seating) = (page.style("css/avatar.css"), Seating::remembered(visit));
    page.style("css/lobby.css").script("js/lobby.js").script("js/share.js").framed(html! {
        #lobby .lobby data-feed=(link(TablePart::LobbyLive)) data-probe=(link(TablePart::State))
            data-page=(link(TablePart::Page)) data-host[state.may_host && table.expected().is_empty()] {
            .lobby-title {
                h1 { (title) }
                p.soft role="status" { (table.attendance()) }
                p #notices .notice role="status" {
                    @if let Some(sentence) = seat_requests::setback(table).or(table.rematch_attendance()) { (sentence) }
                }
                #banner role="status" { (seat_requests::banner(table, lobby.address)) }
                p #connection .notice role="status" data-own-text data-lost=(t!(locale, "lobby-reconnecting")) {}
            }
            (invitation::panel(visit, &lobby))
            section #players .panel.stack {
                @if table.is_spectator() { (lobby.welcome(free, seating.own_name())) }
                (lobby.avatars(seating.own_avatar()))
                h2 #players-title { (t!(locale, "option-players")) }
                (lobby.seats())
                (lobby.next_step(table))
                (seat_requests::button(table))
            }
            section #table-rules .panel.stack.tight {
                .heading {
                    h2 { (rules_title) }
                    button.button.quiet type="button" data-opens="rules" { (t!(locale, "lobby-read-rules")) }
                }
                (lobby.rules(picker, names))
            }
        }
        @if table.is_spectator() {
            (dialog(locale, "seat-dialog", &t!(locale, "seat-ask"), seat_requests::choices(table, lobby.address)))
        }
        (dialog(locale, "rules", &rules_title, rules_cards::cards(locale, &state.rules)))
    })
}

impl Lobby<'_> {
    /// For someone who has no seat yet.
    fn welcome(&self, free: usize, name: Option<&Name>) -> Markup {
        let locale = self.locale;
        html! {
            @if free == 0 {
                p #full .notice { (t!(locale, "lobby-full")) }
            } @else {
                form #sit .welcome.with-button method="post" action=(self.address) novalidate {
                    (self.request("sit", None))
                    (name_field("sit", &t!(locale, "site-your-name"), name, false))
                    button.button.primary { (t!(locale, "lobby-sit")) }
                }
            }
        }
    }

    fn next_step(&self, table: &TableModel) -> Markup {
        let TableModel { locale, state, names } = *table;
        let (free, waits) = (table.free_seats(), !table.expected().is_empty());
        let add = t!(locale, "lobby-add");
        html! {
            @if !state.you.is_empty() && free > 0 {
                div #add-person {
                    button.button.quiet type="button" data-opens="add" { (icon(mdi::MdiAccountPlusOutline)) (add) }
                    (dialog(locale, "add", &add, self.form("add", None, html! {
                        .stack {
                            p { (t!(locale, "lobby-add.about")) }
                            (name_field("add", &t!(locale, "site-name"), None, true))
                            button.button.primary { (t!(locale, "lobby-add.confirm")) }
                        }
                    })))
                }
            }
            div #begin {
                @if state.may_host {
                    (self.form("start", None, html! {
                        .stack.tight {
                            @if waits {
                                @if free == 0 { p { (t!(locale, "rematch-waiting")) } }
                                button.button { (t!(locale, "rematch-start")) }
                                p.hint { (t!(locale, "rematch-start.about")) }
                            } @else {
                                button.button.primary.large { (t!(locale, "lobby-start")) }
                            }
                            @if free > 0 { p.hint { (t!(locale, "lobby-start-fills", free = free)) } }
                        }
                    }))
                } @else if waits && free == 0 {
                    p { (t!(locale, "rematch-waiting")) }
                } @else if let Some(host) = state.host.filter(|_| !state.you.is_empty()) {
                    p.notice { (t!(locale, "lobby-waiting", name = locale.player(names, host))) }
                }
            }
        }
    }

    fn rules(&self, picker: &RulesPicker, names: &Names) -> Markup {
        let Lobby { locale, state, .. } = *self;
        let clock = |seconds| clock_label(locale, seconds);
        let car =
            |side| match state.rules.seats_of(side).all(|seat| state.seats[seat].name.is_some()) {
                true => locale.side(names, side),
                false => t!(locale, "car-number", number = side + 1),
            };
        let cars: Vec<_> = (0..state.rules.sides()).map(car).collect();
        let hints = if state.hints { "lobby-hints.allowed" } else { "lobby-hints.forbidden" };
        html! {
            p role="status" {
                b { (locale.rules_summary(&state.rules)) } " "
                span.hint {
                    (locale.labelled(&t!(locale, "lobby-clock"), &clock(state.turn_clock))) " · " (t!(locale, hints))
                }
                " " (picker.forecast())
            }
            @if state.may_host {
                (self.live_form("rules", None, html! {
                    (picker.tiles())
                    details.fold {
                        summary { (icon(mdi::MdiTuneVariant)) (t!(locale, "start-choices")) }
                        .stack { (picker.seating()) (picker.head_starts(&cars, &Lineup::at(state))) (picker.options()) }
                    }
                }))
                (self.live_form("settings", None, html! {
                    details.fold {
                        summary { (icon(mdi::MdiTimerOutline)) (t!(locale, "lobby-settings")) }
                        .stack {
                            .field {
                                label for="turn-clock" { (t!(locale, "lobby-clock")) }
                                select #turn-clock name="turn_clock" {
                                    @for seconds in turn_clocks(state.turn_clock) {
                                        option value=(seconds) selected[seconds == state.turn_clock] { (clock(seconds)) }
                                    }
                                }
                                span.hint { (t!(locale, "lobby-clock.about")) }
                            }
                            @if state.hints || state.is_host() {
                                (tick("hints", state.hints, &t!(locale, "lobby-hints"), &t!(locale, "lobby-hints.about")))
                            }
                        }
                    }
                }))
            }
        }
    }
}
