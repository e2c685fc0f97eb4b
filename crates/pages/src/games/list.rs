//! A game in a list.

use bornes_client::games::{self, can_resume};
use bornes_table::{Listed, Millis, Occupant, Origin, Status, Summary, TableId};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    ReviewPart, TablePart, Visit,
    widgets::{dialog, icon, icon_button},
};

pub fn section(
    visit: &Visit,
    heading: &str,
    games: &[&Listed],
    challenges: &[TableId],
    now: Millis,
) -> Markup {
    html! {
        @if !games.is_empty() {
            section.panel id=(heading) {
                h2 { (t!(visit.locale(), heading)) }
                ul.game-list { @for game in games { (row(visit, game, challenges, now)) } }
                @if games.iter().any(|game| can_resume(game) && game.summary.hands > 0) {
                    p #left-out .hint { (t!(visit.locale(), "games-download.unfinished")) }
                }
            }
        }
    }
}

/// Who played and how they stand, then what kind of game it was, and when.
pub fn outline(locale: Locale, game: &Listed, now: Millis) -> Markup {
    let (summary @ Summary { rules, .. }, names) = (&game.summary, games::names(game).isolated());
    let mut notes = games::notes(locale, game);
    notes.push(games::ago(locale, now - game.updated_at));
    html! {
        .outline {
            p.outline-sides {
                @if summary.status == Status::Waiting {
                    span { (t!(locale, "games-waiting")) }
                } @else {
                    @for (side, total) in summary.totals.iter().enumerate() {
                        span {
                            (locale.side(&names, side))
                            @if !rules.is_single_race() && summary.hands > 0 { " " b { (total) } }
                            @if summary.winner == Some(side) {
                                span role="img" aria-label=(t!(locale, "games-winner")) { (icon(mdi::MdiCrown)) }
                            }
                        }
                        " "
                    }
                }
            }
            p.hint { (notes.join(" · ")) }
        }
    }
}

/// `challenges` are those that someone has taken up.
fn row(visit: &Visit, game: &Listed, challenges: &[TableId], now: Millis) -> Markup {
    let (locale, links) = (visit.locale(), &visit.links);
    let Listed { table, summary, .. } = game;
    let (about, confirmation) = (format!("about-{table}"), format!("delete-{table}"));
    let (delete, download) = (t!(locale, "games-delete"), t!(locale, "games-download"));
    let people = summary.seats.iter().filter(|&&seat| seat == Occupant::Human).count();
    let warning = if people > game.you.len() { "games-delete.shared" } else { "games-delete.own" };
    let challenge = match &summary.origin {
        Origin::SameCards { table, .. } => Some(table),
        _ => challenges.contains(table).then_some(table),
    };
    html! {
        li.game id={ "game-" (table) } {
            div id=(about) { (outline(locale, game, now)) }
            .game-actions {
                @if can_resume(game) {
                    a.button href=(links.to(&TablePart::Page.of(table))) aria-describedby=(about) {
                        (icon(mdi::MdiPlay)) (t!(locale, "games-resume"))
                    }
                }
                @if let Some(challenge) = challenge.filter(|_| !can_resume(game)) {
                    a.button href=(links.to(&ReviewPart::SameCards.of(challenge))) aria-describedby=(about) {
                        (t!(locale, "table-compare"))
                    }
                }
                @if summary.hands > 0 {
                    a.button.quiet[can_resume(game)] href=(links.to(&ReviewPart::Page.of(table))) aria-describedby=(about) {
                        (t!(locale, "games-review"))
                    }
                    a.icon-button href=(links.to(&TablePart::Record.of(table))) download={ "bornes-" (table) ".json" }
                        aria-label=(download) title=(download) aria-describedby=(about) {
                        (icon(mdi::MdiTrayArrowDown))
                    }
                }
                (icon_button(mdi::MdiTrashCanOutline, &delete, &confirmation))
            }
            (dialog(locale, &confirmation, &delete, html! {
                (outline(locale, game, now))
                p { (t!(locale, warning)) @if challenge.is_some() { " " (t!(locale, "games-delete.challenge")) } }
                .row {
                    button.button.primary name="delete" value=(table) { (t!(locale, "games-delete.confirm")) }
                    button.button type="button" data-closes { (t!(locale, "site-cancel")) }
                }
            }))
        }
    }
}
