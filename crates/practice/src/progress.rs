//! How someone is doing: which games are judged, and having the coach mark them.

use bornes_client::{coaching::MOST_HANDS, games};
use bornes_table::Listed;
use bornes_text::{Locale, t};

use crate::{
    GameStore, Journal, Marks, Note,
    habits::{self, Habits},
    marks::Example,
    rating::Rating,
    trend::Trend,
};

/// The latest games that are judged.
const GAMES: usize = 30;

/// The latest first. Second tries and uploads are left out.
fn judged(journal: &Journal) -> impl Iterator<Item = &Listed> {
    let whole = journal.games.iter().filter(|game| games::counts(game));
    whole.filter(|game| game.summary.hands <= MOST_HANDS).take(GAMES)
}

pub(crate) fn marked(journal: &Journal) -> impl Iterator<Item = (&Listed, &Marks)> {
    judged(journal).filter_map(|game| Some((game, journal.marks(game)?)))
}

/// Whether the coach has a game left to mark.
pub fn is_pending(journal: &Journal) -> bool {
    judged(journal).any(|game| journal.marks(game).is_none())
}

/// Has the coach mark one game, which takes up to a second.
pub async fn mark_next<S: GameStore>(store: &S, journal: &mut Journal) -> Result<(), S::Error> {
    let Some(game) = judged(journal).find(|game| journal.marks(game).is_none()) else {
        return Ok(());
    };
    let (table, seat, saved) = (game.table.clone(), game.you[0], store.saved(game).await?);
    let marks = store.think(move || Marks::of(&saved, seat).with_puzzle(&saved)).await?;
    journal.add(store, Note::Marked { table, marks }).await
}

pub struct Progress<'a> {
    /// Those that have been marked, the latest first.
    pub games: Vec<&'a Listed>,
    pub rating: Option<Rating>,
    pub habits: Habits,
    /// Or else how many more games it needs.
    pub trend: Result<Trend, usize>,
}

impl Progress<'_> {
    pub fn of(journal: &Journal) -> Progress<'_> {
        let (games, marks): (Vec<_>, Vec<_>) = marked(journal).unzip();
        Progress {
            games,
            rating: Rating::of(&marks),
            habits: habits::of(&marks),
            trend: Trend::of(&marks),
        }
    }

    /// Why no costly habit is named, if none is.
    pub fn no_habit(&self, locale: Locale) -> Option<String> {
        self.habits.costly.is_empty().then(|| {
            match habits::FEWEST_GAMES.checked_sub(self.games.len()) {
                Some(games @ 1..) => t!(locale, "habits.too-soon", games = games),
                _ => t!(locale, "habits.none"),
            }
        })
    }

    /// "You chose: Play Extra Tank. Better: Play 100 km."
    pub fn example(&self, locale: Locale, (game, example): &(usize, Example)) -> String {
        let names = games::names(self.games[*game]).isolated();
        let [played, best] = [example.played, example.best].map(|mv| locale.move_words(&names, mv));
        t!(locale, "habits.example", played = played, best = best)
    }
}
