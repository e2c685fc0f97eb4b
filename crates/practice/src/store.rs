//! What is asked of whatever keeps a person's games.

use bornes_table::{Guest, Listed, Millis, SavedGame, Setup, TableId};

use crate::{Day, daily::ClubResults};

/// One person's games, and the notes that are kept with them.
#[expect(async_fn_in_trait, reason = "a server's futures are Send, and a browser's cannot be")]
pub trait GameStore {
    type Error;

    fn now(&self) -> Millis;

    /// The latest first.
    async fn games(&self) -> Result<Vec<Listed>, Self::Error>;

    async fn saved(&self, game: &Listed) -> Result<SavedGame, Self::Error>;

    async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, Self::Error>;

    /// Takes a game off the person's list.
    async fn forget(&self, table: &TableId) -> Result<(), Self::Error>;

    /// Each note's name and text.
    async fn notes(&self) -> Result<Vec<(String, String)>, Self::Error>;

    /// A note never takes the place of one with the same name, so a first try stays the first.
    async fn add_notes(&self, notes: &[(String, String)]) -> Result<(), Self::Error>;

    /// Deletes the notes whose names start so.
    async fn drop_notes(&self, prefix: &str) -> Result<(), Self::Error>;

    /// Runs up to a second of the coach's work, once the expert's weights are there.
    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Self::Error>;

    /// How the members of the person's clubs did on a day.
    async fn club_results(&self, _day: Day) -> Result<Vec<ClubResults>, Self::Error> {
        Ok(Vec::new())
    }
}
