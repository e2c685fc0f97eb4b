//! From a table's model to what its page shows.

use bornes_client::{Cover, OfferKind, Scene, TableModel};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{
    company,
    frame::Role,
    held, remarks,
    screen::Screen,
    secrets, sheet, sheet_footer,
    tools::{Job, counter_tool, offer_button, tool},
};
use crate::{Links, TablePart, art, seat_requests, widgets::icon};

pub const SCRIPT: &str = "table/table.js";

pub fn role(table: &TableModel) -> Role {
    match table.state.people() {
        _ if table.is_spectator() => Role::Spectator,
        _ if table.is_shared() => Role::Shared,
        1 => Role::Alone,
        _ => Role::InCompany,
    }
}

pub fn screen(table: &TableModel, scene: &Scene, links: &Links, first_line: usize) -> Screen {
    let (TableModel { locale, state, .. }, hand) = (*table, table.hand() + 1);
    let lobby = links.to(&TablePart::Lobby.of(&state.table));
    let heading = match hand {
        // It has a second hand only after a tie.
        1 if state.rules.is_single_race() => t!(locale, "table-single-race"),
        _ => t!(locale, "hand-number", number = hand),
    };
    let mut screen = Screen {
        version: state.version,
        hand,
        pace: state.pace,
        heading: html! { b { (heading) } " " small { (table.standing()) } },
        tools: tools(table, scene, links),
        news: news(table, scene),
        company: company::settings(table, links),
        secrets: secrets::choices(table),
        banner: seat_requests::banner(table, &lobby),
        requestable: seat_requests::choices(table, &lobby),
        cover: cover(table),
        ..Screen::of(scene, table.results(), &company::marks(table), None, first_line)
    };
    if let Some(why) = table.no_counter() {
        screen.counter = html! { p { (why) } };
    }
    if state.turn.is_some() {
        screen.prompt = prompt(table, scene);
    } else {
        screen.stage = sheet::sheet(scene, table.results(), sheet_footer::footer(table, links));
        if table.is_shared() {
            screen.held = html! {};
        }
    }
    screen
}

pub fn news(table: &TableModel, scene: &Scene) -> Markup {
    html! { (company::news(table)) (remarks::remark(table, scene).unwrap_or_default()) }
}

pub fn tools(table: &TableModel, scene: &Scene, links: &Links) -> Markup {
    let TableModel { locale, state, .. } = *table;
    let link = |part: TablePart| links.to(&part.of(&state.table));
    html! {
        @if table.is_spectator() {
            @match seat_requests::setback(table) {
                Some(sentence) => p.small data-say="setback" { (sentence) },
                None => p.small.soft { (icon(mdi::MdiEyeOutline)) " " (t!(locale, "table-watching")) },
            }
            (seat_requests::button(table))
            @if let Some(code) = &state.code {
                p #table-code { (t!(locale, "table-code")) " " b translate="no" { (code.as_str()) } }
            }
            @if !state.rules.is_single_race() { (sheet::race(scene, table.results())) }
        } @else {
            @if table.may_hint().is_ok() {
                span #coach data-hint=(link(TablePart::Hint)) data-tutor=(link(TablePart::Tutor)) {
                    (tool(mdi::MdiLightbulbOnOutline, &t!(locale, "table-hint"), "h", Job::Does("hint")))
                }
            }
            @if table.no_counter().is_none() { (counter_tool(locale)) }
            (secrets::button(table))
            @if table.may_react() {
                (tool(mdi::MdiEmoticonOutline, &t!(locale, "table-react"), "e", Job::Opens("react-dialog")))
            }
            @if let Some(offer) = table.offer(OfferKind::Next) { (offer_button(&offer)) }
        }
    }
}

pub fn prompt(table: &TableModel, scene: &Scene) -> Markup {
    let TableModel { locale, state, .. } = *table;
    let own = !scene.view.legal().is_empty();
    let clock = html! {
        @if let Some(left) = state.time_left {
            span.clock role="timer" data-left=(left)
                data-hurry=[own.then(|| t!(locale, "table-hurry"))] {
                (icon(mdi::MdiTimerOutline))
                span.visually-hidden { (t!(locale, "table-seconds-left")) }
                b { (left.div_ceil(1000)) }
            }
        }
    };
    let note = || {
        html! {
            @if state.time_left.is_some() { p.small { (clock) " " (t!(locale, "table-chosen-for-you")) } }
        }
    };
    company::hold_up(table)
        .or_else(|| table.question().map(|question| held::question(scene, &question, note())))
        .unwrap_or_else(|| html! { (held::prompt(scene)) (clock) })
}

/// The script lifts the cover for as long as its key stays the same.
pub fn cover(table: &TableModel) -> Markup {
    let Some(cover) = table.cover() else { return html! {} };
    let backs = html! { .backs { @for _ in 0..3 { (art::back()) } } };
    let Cover::Pass { seat, sentence } = cover else {
        return html! { .cover data-cover="between" { (backs) } };
    };
    let key = format!("cover-{}-{seat}", table.hand());
    html! {
        .cover data-cover=(key) {
            (backs)
            p #cover-text { (sentence) }
            button.button.primary type="button" data-does="uncover" data-key="n" data-focus=(key)
                aria-describedby="cover-text" { (t!(table.locale, "table-uncover")) }
        }
    }
}
