//! Every address that a page can lead to.

use std::{fmt, str::FromStr};

use bornes_table::{ClubLink, TableId};

use crate::Problem;

/// An address within the site. [`Links`](crate::Links) says how a browser is given it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Start,
    Play,
    Friends,
    Join,
    Learn,
    LessonStep(usize),
    Rules,
    ScorePad,
    Daily,
    Puzzles,
    Games,
    Upload,
    Export,
    /// Someone's deals to play, which the query carries.
    Challenge,
    /// The rematches that wait for the reader.
    Rematches,
    Preferences,
    Manifest,
    Table(TableId, TablePart),
    Review(TableId, ReviewPart),
    Club(ClubLink),
    /// The shell answers this itself, as part of the JSON API.
    ClubCommands(ClubLink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePart {
    /// The table in play, or its lobby.
    Page,
    Lobby,
    /// The way to the table's club, or to making one.
    Club,
    Hint,
    Tutor,
    /// The whole deal of a finished hand, counted from 1.
    Deal(usize),
    /// The link and the code, once play has started.
    Invitation,
    PrivateLink,
    /// What a private link would give.
    LinkOffer,
    Claim,

    // The shell answers the rest itself: live updates, and the JSON API.
    Live,
    LobbyLive,
    State,
    Moves,
    Commands,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPart {
    Page,
    Position,
    PlayOut,
    Retry,
    SameCards,
    Sign,
}

const PLAIN: [(Route, &str); 16] = [
    (Route::Start, ""),
    (Route::Play, "play"),
    (Route::Friends, "friends"),
    (Route::Join, "join"),
    (Route::Learn, "learn"),
    (Route::Rules, "rules"),
    (Route::ScorePad, "score-pad"),
    (Route::Daily, "daily"),
    (Route::Puzzles, "puzzles"),
    (Route::Games, "games"),
    (Route::Upload, "games/upload"),
    (Route::Export, "games/export"),
    (Route::Challenge, "same-cards"),
    (Route::Rematches, "rematches"),
    (Route::Preferences, "preferences"),
    (Route::Manifest, "manifest.webmanifest"),
];

/// What comes before a table's id in each path, and what comes after.
const TABLE_PARTS: [(TablePart, &str, &str); 15] = [
    (TablePart::Page, "t/", ""),
    (TablePart::Lobby, "t/", "/lobby"),
    (TablePart::Club, "t/", "/club"),
    (TablePart::Hint, "t/", "/hint"),
    (TablePart::Tutor, "t/", "/tutor"),
    (TablePart::PrivateLink, "t/", "/link"),
    (TablePart::LinkOffer, "t/", "/link/offer"),
    (TablePart::Invitation, "t/", "/invitation"),
    (TablePart::Claim, "t/", "/claim"),
    (TablePart::Live, "t/", "/live"),
    (TablePart::LobbyLive, "t/", "/lobby/socket"),
    (TablePart::State, "api/tables/", ""),
    (TablePart::Moves, "api/tables/", "/moves"),
    (TablePart::Commands, "api/tables/", "/commands"),
    (TablePart::Record, "api/tables/", "/record"),
];

const REVIEW_PARTS: [(ReviewPart, &str, &str); 6] = [
    (ReviewPart::Page, "games/", ""),
    (ReviewPart::Position, "games/", "/position"),
    (ReviewPart::PlayOut, "games/", "/play-out"),
    (ReviewPart::Retry, "games/", "/retry"),
    (ReviewPart::SameCards, "games/", "/same-cards"),
    (ReviewPart::Sign, "games/", "/sign"),
];

impl Route {
    /// The page that holds the form which is posted here.
    #[must_use]
    pub fn form_page(&self) -> Route {
        match self {
            Route::Play | Route::Friends | Route::Join | Route::Challenge | Route::Preferences => {
                Route::Start
            }
            Route::Upload => Route::Games,
            Route::Table(id, part) if *part != TablePart::Club => TablePart::Page.of(id),
            Route::Review(id, ReviewPart::Retry | ReviewPart::Sign) => ReviewPart::Page.of(id),
            _ => self.clone(),
        }
    }
}

impl TablePart {
    pub fn of(self, table: &TableId) -> Route {
        Route::Table(table.clone(), self)
    }
}

impl ReviewPart {
    pub fn of(self, table: &TableId) -> Route {
        Route::Review(table.clone(), self)
    }
}

/// The path, with no slash at its start.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn path<P: PartialEq>(parts: &[(P, &str, &str)], part: &P, id: &TableId) -> Option<String> {
            let (_, before, after) = parts.iter().find(|(each, ..)| each == part)?;
            Some(format!("{before}{id}{after}"))
        }
        let path = match self {
            Route::LessonStep(index) => Some(format!("learn/steps/{index}")),
            Route::Club(link) => Some(format!("c/{link}")),
            Route::ClubCommands(link) => Some(format!("api/clubs/{link}/commands")),
            Route::Table(id, TablePart::Deal(hand)) => Some(format!("t/{id}/deals/{hand}")),
            Route::Table(id, part) => path(&TABLE_PARTS, part, id),
            Route::Review(id, part) => path(&REVIEW_PARTS, part, id),
            _ => PLAIN.iter().find(|(route, _)| route == self).map(|&(_, path)| path.to_owned()),
        };
        f.write_str(&path.ok_or(fmt::Error)?)
    }
}

impl FromStr for Route {
    type Err = Problem;

    fn from_str(path: &str) -> Result<Route, Problem> {
        fn part<'a, P: Copy>(parts: &[(P, &str, &str)], path: &'a str) -> Option<(&'a str, P)> {
            parts.iter().find_map(|&(part, before, after)| {
                let id = path.strip_prefix(before)?.strip_suffix(after)?;
                (!id.contains('/')).then_some((id, part))
            })
        }
        // A chat may take the punctuation after a link for part of it.
        let path = path.trim_end_matches(['.', ',', ';', ':', '!', ')', ']']);
        let deal = || {
            let (id, hand) = path.strip_prefix("t/")?.split_once("/deals/")?;
            Some((id, TablePart::Deal(hand.parse().ok()?)))
        };
        let table = |id: &str| id.parse().or(Err(Problem::UnknownTable));
        if let Some((route, _)) = PLAIN.into_iter().find(|&(_, each)| each == path) {
            Ok(route)
        } else if let Some(link) = path.strip_prefix("c/") {
            Ok(Route::Club(link.parse()?))
        } else if let Some(index) = path.strip_prefix("learn/steps/") {
            index.parse().map(Route::LessonStep).or(Err(Problem::NotFound))
        } else if let Some((id, part)) = part(&TABLE_PARTS, path).or_else(deal) {
            Ok(Route::Table(table(id)?, part))
        } else if let Some((id, part)) = part(&REVIEW_PARTS, path) {
            Ok(Route::Review(table(id)?, part))
        } else {
            Err(Problem::NotFound)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_reads_back_from_its_path() {
        let id: TableId = "a".repeat(16).parse().unwrap();
        let routes = (PLAIN.map(|(route, _)| route).into_iter())
            .chain(TABLE_PARTS.map(|(part, ..)| part.of(&id)))
            .chain(REVIEW_PARTS.map(|(part, ..)| part.of(&id)))
            .chain([
                Route::Club(id.as_str().parse().unwrap()),
                Route::LessonStep(3),
                TablePart::Deal(2).of(&id),
            ]);
        for route in routes {
            assert_eq!(format!("{route}).").parse(), Ok(route.clone()));
            assert_eq!(route.to_string().parse(), Ok(route));
        }
    }

    #[test]
    fn a_mistyped_table_is_told_from_a_page_that_does_not_exist() {
        assert_eq!("t/nonsense".parse::<Route>(), Err(Problem::UnknownTable));
        assert_eq!("nonsense".parse::<Route>(), Err(Problem::NotFound));
    }
}
