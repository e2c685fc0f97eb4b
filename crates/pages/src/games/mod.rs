//! My games: those to resume and to review, and how their player is doing.

mod export;
mod file;
mod list;
mod progress;
mod results;
mod upload;
mod uploader;

use bornes_client::games::can_resume;
use bornes_practice::{Journal, delete_everything, delete_game, progress::mark_next};
use bornes_text::t;
pub use export::export;
use icondata_mdi as mdi;
pub use list::outline;
use maud::{Markup, html};
pub use upload::upload;

use crate::{
    Answer, Backend, Fields, Problem, Route, Visit,
    document::Page,
    same_cards,
    widgets::{dialog, icon},
};

const GAMES_A_PAGE: usize = 25;

/// Deletes a game or everything, or has the coach mark the next one that progress is judged by.
pub async fn change<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    if fields.has("delete") {
        let table = fields.parsed("delete").ok_or(Problem::UnknownTable)?;
        same_cards::keep_result(backend, &table).await;
        delete_game(backend, &table).await?;
    } else if fields.has("delete_all") {
        delete_everything(backend).await?;
    } else {
        mark_next(backend, &mut Journal::read(backend).await?).await?;
        return show(backend, visit, fields).await;
    }
    page(backend, visit, fields, html! {}).await
}

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    page(backend, visit, fields, upload::outcome(visit.locale(), fields)).await
}

/// `news` is what an upload has to tell, or to ask.
async fn page<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
    news: Markup,
) -> Result<Answer, B::Error> {
    let (locale, links, challenges) = (visit.locale(), &visit.links, backend.challenges().await?);
    let (journal, now) = (Journal::read(backend).await?, backend.now());
    let (games, is_blank) =
        (&journal.games, journal.games.is_empty() && journal.exported().is_empty());
    let mut listed: Vec<_> = games.iter().collect();
    listed.sort_by_key(|game| !can_resume(game));
    let last_page = listed.len().div_ceil(GAMES_A_PAGE).max(1);
    let number = fields.parsed("page").unwrap_or(1).clamp(1, last_page);
    let shown = listed.chunks(GAMES_A_PAGE).nth(number - 1).unwrap_or_default();
    let (unfinished, finished) = shown.split_at(shown.partition_point(|game| can_resume(game)));

    let title = t!(locale, "site-nav-games");
    let page = Page::new(visit, &title).section(Route::Games);
    Ok(Answer::page(page.style("css/games.css").script("js/games.js").framed(html! {
        .stack {
            .heading {
                div { h1 { (title) } p.soft { (t!(locale, "games-about")) } }
                .transfer {
                    label.button.upload {
                        (icon(mdi::MdiTrayArrowUp)) (t!(locale, "games-upload"))
                        input #upload .visually-hidden type="file" data-address=(links.to(&Route::Upload));
                    }
                    @if games.len() > 3 { a #to-rating .button href="#rating" { (icon(mdi::MdiChartLine)) (t!(locale, "rating")) } }
                    @if !is_blank {
                        a #export .button href=(links.to(&Route::Export)) download="bornes-games.json" {
                            (icon(mdi::MdiTrayArrowDown)) (t!(locale, "games-export"))
                        }
                    }
                }
            }
            (news)
            @if games.is_empty() {
                #no-games .panel.dead-end {
                    .milestone aria-hidden="true" { "0" }
                    p { (t!(locale, "games-none")) }
                    a.button.primary.large href=(links.to(&Route::Start)) { (t!(locale, "start-play")) }
                }
            } @else {
                .games {
                    form #games .stack method="post" action=(links.to(&Route::Games)) {
                        input type="hidden" name="page" value=(number);
                        (list::section(visit, "games-unfinished", unfinished, &challenges, now))
                        (list::section(visit, "games-finished", finished, &challenges, now))
                        (pager(visit, number, last_page))
                    }
                    .stack { (progress::panels(visit, &journal)) (results::panel(locale, games)) }
                }
            }
            @if !is_blank { (deletion(visit)) }
        }
    })))
}

fn deletion(visit: &Visit) -> Markup {
    let (locale, title) = (visit.locale(), t!(visit.locale(), "games-delete-all"));
    html! {
        form #deletion method="post" action=(visit.links.to(&Route::Games)) {
            button.button.quiet.danger type="button" data-opens="delete-all" aria-haspopup="dialog" {
                (icon(mdi::MdiTrashCanOutline)) (title)
            }
            (dialog(locale, "delete-all", &title, html! {
                p { (t!(locale, "games-delete-all.about")) }
                .row {
                    button.button.primary name="delete_all" { (t!(locale, "games-delete.confirm")) }
                    button.button type="button" data-closes { (t!(locale, "site-cancel")) }
                }
            }))
        }
    }
}

fn pager(visit: &Visit, number: usize, last: usize) -> Markup {
    let locale = visit.locale();
    let page = |number: usize| visit.links.with(&Route::Games, format!("page={number}"));
    html! {
        .heading {
            @if number > 1 { a.button href=(page(number - 1)) { (t!(locale, "games-newer")) } }
            @if number < last { a.button href=(page(number + 1)) { (t!(locale, "games-older")) } }
        }
    }
}
