//! The daily deal: one race a day, on the same cards for everyone.

mod calendar;
mod deal;
mod result;
mod streak;

use bornes_table::{Deals, Guest, Listed, Occupant, Origin, Setup, Status, TableId};
pub use calendar::{Calendar, DayStatus};
pub use deal::{OPPONENT, decks, rules};
pub use result::{ClubResults, DailyResult, Race};
use serde::{Deserialize, Serialize};
pub use streak::Streak;

use crate::{Day, GameStore, Journal, Note, Today};

/// The person's seat, which moves first.
pub const SEAT: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub day: Day,
    /// The person's date as it began, and their minutes east of Greenwich.
    pub begun_on: Day,
    pub utc_offset: i16,
    /// Where the game began.
    pub table: TableId,
}

impl FirstTry {
    pub(crate) fn of(game: &Listed) -> Option<FirstTry> {
        let Origin::Daily { day, begun_on, utc_offset } = &game.summary.origin else { return None };
        let (day, begun_on) = (day.parse().ok()?, begun_on.parse().ok()?);
        Some(FirstTry { day, begun_on, utc_offset: *utc_offset, table: game.began_at().clone() })
    }
}

/// The table at which to play a day's deal: its first try until that is over, and then a second
/// try, which does not count.
pub async fn play<S: GameStore>(
    store: &S,
    day: Day,
    today: Today,
    guest: Guest,
) -> Result<TableId, S::Error> {
    let mut journal = Journal::open(store).await?;
    if let Some(game) = journal.first_game(day).filter(|it| it.summary.status != Status::Over) {
        return Ok(game.table.clone());
    }
    let deals = Deals::Given(decks(day).iter().map(|deck| deck.to_vec()).collect());
    let seats = vec![Occupant::Human, Occupant::Computer(OPPONENT)];
    let setup = Setup { deals, origin: Origin::Retry, ..Setup::new(rules(), seats) };
    if journal.first_tries.contains_key(&day) {
        return store.create(setup, vec![guest]).await;
    }
    let Today { day: begun_on, utc_offset } = today;
    let origin = Origin::Daily { day: day.into(), begun_on: begun_on.into(), utc_offset };
    let table = store.create(Setup { origin, ..setup }, vec![guest]).await?;
    let first = FirstTry { day, begun_on, utc_offset, table: table.clone() };
    journal.add(store, Note::Began(first)).await?;
    // Another tab may have been first.
    match Journal::read(store).await?.first_game(day).filter(|game| game.table != table) {
        Some(first) => store.forget(&table).await.map(|()| first.table.clone()),
        None => Ok(table),
    }
}

/// The results of the person's clubs, which they see only once they have their own.
pub async fn club_results<S: GameStore>(
    store: &S,
    journal: &Journal,
    day: Day,
) -> Result<Vec<ClubResults>, S::Error> {
    if !journal.results.contains_key(&day) {
        return Ok(Vec::new());
    }
    let mut clubs = store.club_results(day).await?;
    for club in &mut clubs {
        club.members.sort_by(|(_, one), (_, other)| other.accuracy().total_cmp(&one.accuracy()));
    }
    Ok(clubs)
}
