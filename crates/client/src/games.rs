//! Someone's list of games, and their results in them.

use bornes_bots::Level;
use bornes_table::{Listed, Millis, Occupant, Origin, Status};
use bornes_text::{Locale, Names, t};

pub fn can_resume(game: &Listed) -> bool {
    game.summary.status != Status::Over
}

/// Whether it is a game with people on other devices.
pub fn is_in_company(game: &Listed) -> bool {
    game.summary.seats.iter().filter(|&&seat| seat == Occupant::Human).count() > game.you.len()
}

/// "Ada wants a rematch.", if this is one that waits for the reader while somebody sits there.
pub fn rematch_invitation(locale: Locale, game: &Listed) -> Option<String> {
    let summary = &game.summary;
    game.you.iter().find(|seat| summary.expected.contains(seat))?;
    let has_come = |seat: &usize| {
        let is_person = summary.seats[*seat] == Occupant::Human && summary.names[*seat].is_some();
        is_person && !summary.expected.contains(seat)
    };
    let seat = (0..summary.seats.len()).find(has_come)?;
    Some(t!(locale, "rematch-wanted", name = locale.player(&summary.names(None).isolated(), seat)))
}

/// Nobody is "you" on a shared device, or in someone else's record.
pub fn names(game: &Listed) -> Names {
    match (&game.summary.origin, &game.you[..]) {
        (Origin::Upload { played: None }, _) => Names::unknown(&game.summary.rules),
        (Origin::Upload { played: Some(false) }, _) => game.summary.names(None),
        (_, &[seat]) => game.summary.names(Some(seat)),
        _ => game.summary.names(None),
    }
}

fn level(seat: &Occupant) -> Option<Level> {
    match *seat {
        Occupant::Computer(level) => Some(level),
        Occupant::Human => None,
    }
}

/// The levels of the computers in these seats, each once, from the weakest.
pub fn levels(seats: &[Occupant]) -> Vec<Level> {
    let mut levels: Vec<_> = seats.iter().filter_map(level).collect();
    levels.sort();
    levels.dedup();
    levels
}

/// What kind of game it was: where it came from, its rules and its computers.
pub fn notes(locale: Locale, Listed { summary, .. }: &Listed) -> Vec<String> {
    let origin = match &summary.origin {
        Origin::New => None,
        Origin::Upload { .. } => Some(t!(locale, "games-origin-upload")),
        Origin::Retry => Some(t!(locale, "games-origin-retry")),
        Origin::SameCards { .. } => Some(t!(locale, "games-origin-same-cards")),
        Origin::Daily { day, .. } => {
            Some(format!("{} {}", t!(locale, "daily"), bornes_text::printable(day)))
        }
    };
    // An upload's computers are those that would play on, and may not be those that played.
    let is_past = matches!(summary.origin, Origin::Upload { .. }) && summary.status == Status::Over;
    let levels = if is_past { Vec::new() } else { levels(&summary.seats) };
    let levels = levels.into_iter().map(|level| locale.level(level));
    origin.into_iter().chain([locale.rules_name(&summary.rules)]).chain(levels).collect()
}

/// "An hour ago".
pub fn ago(locale: Locale, elapsed: Millis) -> String {
    let minutes = elapsed.max(0) / 60_000;
    match minutes {
        ..60 => t!(locale, "games-ago-minutes", count = minutes),
        60..1440 => t!(locale, "games-ago-hours", count = minutes / 60),
        _ => t!(locale, "games-ago-days", count = minutes / 1440),
    }
}

/// Whether a game of this origin was played from its start: not uploaded, and not a second try.
pub fn is_whole(origin: &Origin) -> bool {
    matches!(origin, Origin::New | Origin::SameCards { .. } | Origin::Daily { .. })
}

/// Whether a game is part of someone's results: whole, finished, and played in one seat.
pub fn counts(game: &Listed) -> bool {
    is_whole(&game.summary.origin) && game.summary.status == Status::Over && game.you.len() == 1
}

/// The strongest opponent, if all of them were computers.
fn opposition(Listed { summary, you, .. }: &Listed) -> Option<Level> {
    let side = |seat| summary.rules.side_of(seat);
    let opponents = (0..summary.seats.len()).filter(|&seat| side(seat) != side(you[0]));
    opponents.map(|seat| level(&summary.seats[seat])).collect::<Option<Vec<_>>>()?.into_iter().max()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    /// None is against people.
    pub against: Option<Level>,
    pub wins: usize,
    pub games: usize,
}

impl WinCount {
    pub fn label(&self, locale: Locale) -> String {
        self.against.map_or_else(|| t!(locale, "games-people"), |level| locale.level(level))
    }

    /// "won 3 of 5".
    pub fn figures(&self, locale: Locale) -> String {
        t!(locale, "games-won", wins = self.wins, games = self.games)
    }
}

/// The results against each level that people are offered, and then against people.
pub fn wins(games: &[Listed]) -> Vec<WinCount> {
    let won = |game: &&Listed| game.summary.winner == Some(game.summary.rules.side_of(game.you[0]));
    let count = |against| {
        let played = games.iter().filter(|game| counts(game) && opposition(game) == against);
        WinCount { against, wins: played.clone().filter(won).count(), games: played.count() }
    };
    Level::OFFERED.into_iter().map(Some).chain([None]).map(count).collect()
}

/// The results against every level together, which have no `against`.
pub fn against_computers(games: &[Listed]) -> WinCount {
    let levels = wins(games).into_iter().filter(|count| count.against.is_some());
    levels.fold(WinCount::default(), |sum, count| WinCount {
        wins: sum.wins + count.wins,
        games: sum.games + count.games,
        ..sum
    })
}
