//! The browser's games, as the pages see them.

use std::{cell::RefCell, sync::Arc};

use bornes_bots::coach::{self, Review};
use bornes_pages::{Backend, Work};
use bornes_practice::GameStore;
use bornes_rules::Record;
use bornes_table::{
    Command, DeviceId, Draft, ErrorCode, Guest, Listed, Millis, SavedGame, Setup, State, TableId,
};

use crate::{
    error::Error,
    storage,
    tables::{DEVICE, Tables, now},
    weights::Weights,
};

pub struct Browser {
    pub tables: Tables,
    /// The latest report, with its table and the number of its hands.
    report: RefCell<Option<(TableId, usize, Arc<Review>)>>,
}

impl Browser {
    pub fn new(weights: Weights) -> Browser {
        Browser { tables: Tables::new(weights), report: RefCell::default() }
    }
}

impl GameStore for Browser {
    type Error = Error;

    fn now(&self) -> Millis {
        now()
    }

    async fn games(&self) -> Result<Vec<Listed>, Error> {
        storage::games().await
    }

    async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, Error> {
        let draft = Draft::create(setup, &guests, now(), &mut rand::rng())?;
        self.tables.create(draft).await
    }

    async fn forget(&self, table: &TableId) -> Result<(), Error> {
        storage::delete(table).await
    }

    /// The decks are on this device already, so a hand in play goes too.
    async fn saved(&self, game: &Listed) -> Result<SavedGame, Error> {
        Ok(self.tables.table(&game.table).await?.saved_with_secrets(game))
    }

    async fn notes(&self) -> Result<Vec<(String, String)>, Error> {
        storage::notes().await
    }

    async fn add_notes(&self, notes: &[(String, String)]) -> Result<(), Error> {
        storage::add_notes(notes).await
    }

    async fn drop_notes(&self, prefix: &str) -> Result<(), Error> {
        storage::drop_notes(prefix).await
    }

    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.compute(Work::Advice, work).await
    }
}

impl Backend for Browser {
    const SEVERAL_DEVICES: bool = false;

    fn code(error: &Error) -> ErrorCode {
        error.code()
    }

    fn device(&self) -> DeviceId {
        DEVICE
    }

    async fn state(&self, table: &TableId) -> Result<State, Error> {
        Ok(self.tables.state(&*self.tables.table(table).await?))
    }

    async fn record(&self, table: &TableId) -> Result<Record, Error> {
        Ok(self.tables.table(table).await?.record())
    }

    async fn command(&self, table: &TableId, command: Command) -> Result<State, Error> {
        self.tables.command(table, command).await
    }

    async fn import(&self, game: SavedGame) -> Result<(), Error> {
        let draft = Draft::import(game, DEVICE, now(), &mut rand::rng())?;
        self.tables.create(draft).await.map(drop)
    }

    async fn has_played(&self, table: &TableId, record: &Record) -> Result<bool, Error> {
        Ok(self.tables.table(table).await?.has_played(record))
    }

    async fn entries(&self, challenge: &TableId) -> Result<Vec<(String, String)>, Error> {
        storage::entries(challenge).await
    }

    async fn enter(
        &self,
        challenge: &TableId,
        entrant: &str,
        table: &TableId,
        body: &str,
    ) -> Result<(), Error> {
        storage::enter(challenge, entrant, table, body).await
    }

    async fn challenges(&self) -> Result<Vec<TableId>, Error> {
        storage::challenges().await
    }

    fn kept_report(&self, table: &TableId, finished: &Record) -> Option<Arc<Review>> {
        let (of, hands, report) = self.report.borrow().clone()?;
        (of == *table && hands == finished.hands().len()).then_some(report)
    }

    async fn report(&self, table: &TableId, finished: &Record) -> Result<Arc<Review>, Error> {
        if let Some(report) = self.kept_report(table, finished) {
            return Ok(report);
        }
        self.tables.weights.load().await?;
        let report = Arc::new(coach::review(finished));
        self.keep_report(table, finished, report.clone());
        Ok(report)
    }

    fn keep_report(&self, table: &TableId, finished: &Record, report: Arc<Review>) {
        self.report.replace(Some((table.clone(), finished.hands().len(), report)));
    }

    async fn compute<T: Send + 'static>(
        &self,
        kind: Work,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        if kind == Work::Advice {
            self.tables.weights.load().await?;
        }
        Ok(work())
    }
}
