//! What comes after a score sheet: the next hand, a rematch, or a look back.

use bornes_client::{NextStep, OfferKind, TableModel};
use bornes_table::{Action, Command, Origin};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{
    company,
    tools::{json, offer_button},
};
use crate::{
    Links, ReviewPart, Route, TablePart, same_cards::challenger, seat_requests, widgets::icon,
};

pub fn footer(table: &TableModel, links: &Links) -> Markup {
    html! {
        (look_back(table, links))
        @if let Some(call) = company::hold_up(table).filter(|_| !table.is_over()) { (call) }
        @if let Some(news) = table.rematch_news() { p #rematch-news data-say={ "rematch-" (news) } data-chimes { (news) } }
        .row.onward {
            @match table.next_step() {
                NextStep::Ready(label) => button #ready .button.primary.large type="button"
                    data-does="act" data-action=(Action::Ready) data-key="n" { (label) },
                NextStep::Wait(sentence) => p data-say={ "awaiting-" (sentence) } { (sentence) },
                NextStep::Rematch(label) => button.button.primary.large type="button"
                    data-command=(json(&Command::Rematch)) data-follows data-key="n" { (label) },
                NextStep::JoinRematch(id, label) => a #rematch .button.primary.large
                    href=(links.to(&TablePart::Page.of(&id))) data-key="n" { (label) },
                NextStep::DailyResult(day, label) => a #daily-result .button.primary.large
                    href=(links.with(&Route::Daily, form_urlencoded::Serializer::new(String::new()).append_pair("day", &day).finish()))
                    data-key="n" { (label) },
                NextStep::Play | NextStep::Nothing => {},
            }
            @if let Some(offer) = table.offer(OfferKind::Deal) { (offer_button(&offer)) }
            @if let Some(offer) = table.offer(OfferKind::Decline) { (offer_button(&offer)) }
            (seat_requests::button(table))
        }
    }
}

fn look_back(table: &TableModel, links: &Links) -> Markup {
    let TableModel { locale, state, .. } = *table;
    let (hand, review) = (state.hands.len(), ReviewPart::Page.of(&state.table));
    let address = match table.is_over() {
        true => links.to(&review),
        false => links.with(&review, format!("hand={hand}")),
    };
    html! {
        .row.look-back {
            button.button.quiet type="button" data-opens="deal-dialog" aria-haspopup="dialog"
                data-fetches=(links.to(&TablePart::Deal(hand).of(&state.table))) {
                (icon(mdi::MdiCardsOutline)) (t!(locale, "table-deal"))
            }
            a.button.quiet href=(address) { (icon(mdi::MdiChartLine)) (t!(locale, "table-review")) }
            @if let (Origin::SameCards { table, .. }, true) = (&state.origin, table.is_over()) {
                a.button.quiet href=(links.to(&ReviewPart::SameCards.of(table))) {
                    (icon(mdi::MdiShareVariantOutline)) (t!(locale, "table-compare"))
                }
            }
            @if table.is_over() && !table.is_spectator() && links.are_a_servers() && !matches!(state.origin, Origin::Daily { .. }) {
                a #club-link .button.quiet href=(links.to(&TablePart::Club.of(&state.table))) {
                    (icon(mdi::MdiTrophyOutline)) (t!(locale, "club-link"))
                }
            }
            @if !table.is_spectator() && challenger(state).is_some() {
                a.button.quiet href={ (links.to(&review)) "#same-cards" } {
                    (icon(mdi::MdiShareVariantOutline)) (t!(locale, "table-same-cards"))
                }
            }
        }
    }
}
