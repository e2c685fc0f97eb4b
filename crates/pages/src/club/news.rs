//! What a club tells its members on whatever page they are.

use bornes_club::{ClubCommand, ClubNews};
use bornes_text::{isolated, t};
use maud::{Markup, html};

use crate::{Route, TablePart, Visit, table::tools::json};

pub fn banner(visit: &Visit, news: &ClubNews) -> Option<Markup> {
    let (locale, links) = (visit.locale(), &visit.links);
    let content = match (&news.request, &news.table) {
        (Some((request, name)), _) => {
            let (name, address) = (isolated(name), links.to(&Route::ClubCommands(news.id.clone())));
            let answer = |allow| json(&ClubCommand::Answer { request: *request, allow });
            html! {
                p { (t!(locale, "club-request", name = name.clone(), number = *request)) }
                .row {
                    button.button.primary type="button" data-address=(address) value=(answer(true)) {
                        (t!(locale, "club-request.allow", name = name))
                    }
                    button.button type="button" data-address=(address) value=(answer(false)) {
                        (t!(locale, "club-request.refuse"))
                    }
                }
            }
        }
        (None, Some(table)) => html! {
            p { (t!(locale, "club-waits", club = isolated(news.name.as_str()))) }
            .row { a.button.primary href=(links.to(&TablePart::Page.of(table))) { (t!(locale, "club-open.go")) } }
        },
        (None, None) => return None,
    };
    Some(html! { .banner.club-news { (content) } })
}
