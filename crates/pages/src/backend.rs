//! What the pages ask of whatever keeps the games.

use std::sync::Arc;

use bornes_bots::coach::Review;
use bornes_club::{ClubCommand, ClubNews, ClubRef, ClubState, MemberId};
use bornes_practice::GameStore;
use bornes_rules::Record;
use bornes_table::{
    ClubCode, ClubLink, Command, DeviceId, ErrorCode, Guest, Listed, Millis, Name, SavedGame,
    State, TableId, Token,
};

use crate::{Host, Problem};

/// Work that is too long to do between other people's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// The coach on one decision: milliseconds, with the expert's weights.
    Advice,
    /// Simulating some rules: milliseconds, with no weights.
    Forecast,
    /// Reading a file of records, which may be large.
    Upload,
    /// Playing one mistake out: up to a second, after a report.
    PlayOut,
}

/// The games, as one visitor may see and change them.
#[expect(async_fn_in_trait, reason = "a server's futures are Send, and a browser's cannot be")]
pub trait Backend: GameStore<Error: From<Problem>> {
    /// Whether people meet here from several devices. If not, the lobby is left out of the build.
    const SEVERAL_DEVICES: bool = true;

    fn code(error: &Self::Error) -> ErrorCode;

    /// The visitor.
    fn device(&self) -> DeviceId;

    async fn state(&self, table: &TableId) -> Result<State, Self::Error>;

    /// The finished hands only.
    async fn record(&self, table: &TableId) -> Result<Record, Self::Error>;

    async fn command(&self, table: &TableId, command: Command) -> Result<State, Self::Error>;

    async fn import(&self, game: SavedGame) -> Result<(), Self::Error>;

    /// Whether a table's game is this record's, whether or not it has gone further.
    async fn has_played(&self, table: &TableId, record: &Record) -> Result<bool, Self::Error>;

    /// Each entrant of a Same cards challenge, with what is kept for them.
    async fn entries(&self, challenge: &TableId) -> Result<Vec<(String, String)>, Self::Error>;

    /// Keeps an entry, unless the entrant has one already from another table.
    async fn enter(
        &self,
        challenge: &TableId,
        entrant: &str,
        table: &TableId,
        body: &str,
    ) -> Result<(), Self::Error>;

    /// The challenges that have entries, or at least those of them that the visitor is in.
    async fn challenges(&self) -> Result<Vec<TableId>, Self::Error>;

    /// The coach's report on a table's finished hands, if it has been made already.
    fn kept_report(&self, table: &TableId, finished: &Record) -> Option<Arc<Review>>;

    /// The same, made now if need be.
    async fn report(&self, table: &TableId, finished: &Record) -> Result<Arc<Review>, Self::Error>;

    /// Keeps a report that goes deeper than the one before.
    fn keep_report(&self, table: &TableId, finished: &Record, report: Arc<Review>);

    async fn compute<T: Send + 'static>(
        &self,
        kind: Work,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Self::Error>;

    // The rest is for people on several devices.

    async fn sit(&self, _table: &TableId, _guest: Guest) -> Result<(), Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// Asks the players for a person's seat, or under a name for a computer's.
    async fn ask_for_seat(
        &self,
        _table: &TableId,
        _seat: usize,
        _name: Option<Name>,
    ) -> Result<State, Self::Error> {
        Err(Problem::NotFound.into())
    }

    async fn withdraw_request(&self, _table: &TableId) -> Result<State, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// The visitor's games that have changed within this time, the latest first.
    async fn recent_games(&self, _within: Millis) -> Result<Vec<Listed>, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// Lets phones in, at one of the [`Phones`](crate::Phones)' addresses or else the likeliest,
    /// or shuts them out. Returns the host as it then is.
    async fn let_phones_in(&self, _open: bool, _address: &str) -> Result<Host, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// The visitor's clubs, the one that they opened last first.
    async fn clubs(&self) -> Result<Vec<ClubRef>, Self::Error> {
        Ok(Vec::new())
    }

    async fn club_news(&self) -> Result<Vec<ClubNews>, Self::Error> {
        Ok(Vec::new())
    }

    /// `players` are those of the next game; by default, whoever is here.
    async fn club(
        &self,
        _link: &ClubLink,
        _players: Option<&[MemberId]>,
    ) -> Result<ClubState, Self::Error> {
        Err(Problem::NotFound.into())
    }

    async fn club_command(
        &self,
        _link: &ClubLink,
        _command: &ClubCommand,
    ) -> Result<ClubState, Self::Error> {
        Err(Problem::NotFound.into())
    }

    async fn club_of(&self, _table: &TableId) -> Result<Option<ClubLink>, Self::Error> {
        Err(Problem::NotFound.into())
    }

    async fn found_club(&self, _table: &TableId, _name: Name) -> Result<ClubLink, Self::Error> {
        Err(Problem::NotFound.into())
    }

    async fn find_club(&self, _code: &ClubCode) -> Result<ClubLink, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// The table that a code leads to, however it was typed.
    async fn find(&self, _code: &str) -> Result<TableId, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// A secret with which another device can [`claim`](Backend::claim) the visitor's seats.
    async fn invite(&self, _table: &TableId) -> Result<Token, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// The seats that a secret would add to the visitor's.
    async fn linked_seats(
        &self,
        _table: &TableId,
        _secret: &Token,
    ) -> Result<Vec<usize>, Self::Error> {
        Err(Problem::NotFound.into())
    }

    /// Returns the table, or its latest rematch.
    async fn claim(&self, _table: &TableId, _secret: &Token) -> Result<TableId, Self::Error> {
        Err(Problem::NotFound.into())
    }
}
