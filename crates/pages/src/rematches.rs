//! Tells people of a rematch that waits for them, or of their club's news, on whatever page they are.
//! `assets/js/rematches.js` is the other half.

use bornes_client::games::{is_in_company, rematch_invitation};
use bornes_table::{Command, Listed, Millis, SECOND};
use bornes_text::t;
use maud::{Markup, html};
use serde::Serialize;

use crate::{Answer, Backend, TablePart, Visit, club, table::tools::json};

/// How long after a game its people are still together.
const EVENING: Millis = 12 * 3600 * SECOND;

#[derive(Serialize)]
struct Rematches {
    /// The latest invitation, if there is one.
    banner: Option<String>,
    /// Whether one may yet come. Pages of people who have played with nobody do not ask again.
    again: bool,
}

pub async fn show<B: Backend>(backend: &B, visit: &Visit) -> Result<Answer, B::Error> {
    let games = backend.recent_games(EVENING).await?;
    let clubs = backend.club_news().await?;
    let from_club =
        || clubs.iter().filter(|_| B::SEVERAL_DEVICES).find_map(|it| club::banner(visit, it));
    let banner = games.iter().find_map(|game| banner(visit, game)).or_else(from_club);
    let again = games.iter().any(is_in_company) || !clubs.is_empty();
    Ok(Answer::json(&Rematches { banner: banner.map(Markup::into_string), again }))
}

fn banner(visit: &Visit, game: &Listed) -> Option<Markup> {
    let (locale, link) = (visit.locale(), |part: TablePart| visit.links.to(&part.of(&game.table)));
    let sentence = rematch_invitation(locale, game)?;
    Some(html! {
        .banner {
            p { (sentence) }
            .row {
                a.button.primary href=(link(TablePart::Page)) { (t!(locale, "table-join-rematch")) }
                button.button type="button" data-address=(link(TablePart::Commands))
                    value=(json(&Command::Decline)) { (t!(locale, "rematch-decline")) }
            }
        }
    })
}
