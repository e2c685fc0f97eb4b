//! The hub, as the pages see it for one visitor.

use std::sync::Arc;

use axum::http::HeaderMap;
use bornes_bots::coach::Review;
use bornes_club::{ClubCommand, ClubNews, ClubRef, ClubState, MemberId};
use bornes_hub::{Clock, HubError};
use bornes_pages::{Backend, Host, Problem, Work};
use bornes_practice::{Day, GameStore, daily::ClubResults};
use bornes_rules::Record;
use bornes_table::{
    ClubCode, ClubLink, Command, DeviceId, ErrorCode, Guest, Listed, Millis, Name, Refusal,
    SavedGame, Setup, State, TableId, Token,
};
use tokio::task::spawn_blocking;

use crate::{ApiError, App, Lan, Visitor, browser};

pub struct HubBackend<'a> {
    pub app: &'a App,
    pub visitor: &'a Visitor,
    pub headers: &'a HeaderMap,
    /// The id for a table that the posted form makes, if it has a key.
    pub new_table: Option<TableId>,
}

impl HubBackend<'_> {
    /// The switch, for someone at this very computer.
    fn lan(&self) -> Option<&Lan> {
        let is_here = self.visitor.client.is_this_computer() && browser::is_direct(self.headers);
        self.app.config.lan.as_ref().filter(|_| is_here && self.app.config.public_url.is_none())
    }

    pub fn host(&self) -> Host {
        browser::host(self.app.invitation_base(), self.lan().map(Lan::phones), self.headers)
    }
}

pub enum PageError {
    /// A sentence in the reader's language, and the control at fault.
    Input {
        message: String,
        field: Option<String>,
    },
    Api(ApiError),
}

impl From<Problem> for PageError {
    fn from(problem: Problem) -> PageError {
        PageError::Api(match problem {
            Problem::Input { message, field } => return PageError::Input { message, field },
            Problem::Refused(refusal) => ApiError::Refused(refusal),
            Problem::TooLarge => ApiError::TooLarge,
            Problem::UnknownTable => ApiError::UnknownTable,
            Problem::NotFound => ApiError::NotFound,
            Problem::WrongMethod => ApiError::WrongMethod,
        })
    }
}

impl From<ApiError> for PageError {
    fn from(error: ApiError) -> PageError {
        PageError::Api(error)
    }
}

impl From<HubError> for PageError {
    fn from(error: HubError) -> PageError {
        PageError::Api(error.into())
    }
}

impl GameStore for HubBackend<'_> {
    type Error = PageError;

    fn now(&self) -> Millis {
        Clock::default().now()
    }

    async fn games(&self) -> Result<Vec<Listed>, PageError> {
        Ok(self.app.hub.games(self.device()).await?)
    }

    async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, PageError> {
        let Some(id) = &self.new_table else {
            return Ok(self.app.create_table(self.visitor, setup, guests).await?);
        };
        self.app.limits.admit_table(self.visitor.client)?;
        self.app.hub.create_once(id, setup, guests).await?;
        Ok(id.clone())
    }

    async fn forget(&self, table: &TableId) -> Result<(), PageError> {
        Ok(self.app.hub.forget(table, self.device()).await?)
    }

    async fn saved(&self, game: &Listed) -> Result<SavedGame, PageError> {
        let _permit = self.app.limits.admit_review(self.visitor.client)?;
        Ok(self.app.hub.saved(game).await?)
    }

    async fn notes(&self) -> Result<Vec<(String, String)>, PageError> {
        Ok(self.app.hub.store_of(self.device()).notes().await?)
    }

    async fn add_notes(&self, notes: &[(String, String)]) -> Result<(), PageError> {
        // Several at once are an import, which takes as much room as a table.
        if notes.len() > 1 {
            self.app.limits.admit_table(self.visitor.client)?;
        }
        Ok(self.app.hub.store_of(self.device()).add_notes(notes).await?)
    }

    async fn drop_notes(&self, prefix: &str) -> Result<(), PageError> {
        Ok(self.app.hub.store_of(self.device()).drop_notes(prefix).await?)
    }

    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PageError> {
        self.compute(Work::PlayOut, work).await
    }

    async fn club_results(&self, day: Day) -> Result<Vec<ClubResults>, PageError> {
        Ok(self.app.hub.store_of(self.device()).club_results(day).await?)
    }
}

impl Backend for HubBackend<'_> {
    fn code(error: &PageError) -> ErrorCode {
        match error {
            PageError::Input { .. } => ErrorCode::BadValue,
            PageError::Api(error) => error.code(),
        }
    }

    fn device(&self) -> DeviceId {
        self.visitor.player
    }

    async fn state(&self, table: &TableId) -> Result<State, PageError> {
        Ok(self.app.hub.state(table, Some(self.device())).await?)
    }

    async fn record(&self, table: &TableId) -> Result<Record, PageError> {
        Ok(self.app.hub.record(table).await?)
    }

    async fn command(&self, table: &TableId, command: Command) -> Result<State, PageError> {
        Ok(self.app.hub.command(table, self.device(), command).await?)
    }

    async fn import(&self, game: SavedGame) -> Result<(), PageError> {
        self.app.limits.admit_table(self.visitor.client)?;
        Ok(self.app.hub.import(game, self.device()).await.map(drop)?)
    }

    async fn let_phones_in(&self, open: bool, address: &str) -> Result<Host, PageError> {
        let lan = self.lan().ok_or(ApiError::Refused(Refusal::NotHost))?;
        if open {
            lan.open(address)
        } else {
            lan.close()
        }
        Ok(self.host())
    }

    async fn has_played(&self, table: &TableId, record: &Record) -> Result<bool, PageError> {
        Ok(self.app.hub.has_played(table, record).await?)
    }

    async fn entries(&self, challenge: &TableId) -> Result<Vec<(String, String)>, PageError> {
        Ok(self.app.hub.entries(challenge).await?)
    }

    async fn enter(
        &self,
        challenge: &TableId,
        entrant: &str,
        table: &TableId,
        body: &str,
    ) -> Result<(), PageError> {
        Ok(self.app.hub.enter(challenge, entrant, table, body).await?)
    }

    async fn challenges(&self) -> Result<Vec<TableId>, PageError> {
        Ok(self.app.hub.challenges(self.device()).await?)
    }

    fn kept_report(&self, table: &TableId, finished: &Record) -> Option<Arc<Review>> {
        self.app.kept_report(table, finished)
    }

    async fn report(&self, table: &TableId, finished: &Record) -> Result<Arc<Review>, PageError> {
        Ok(self.app.report(self.visitor, table, finished).await?)
    }

    fn keep_report(&self, table: &TableId, finished: &Record, report: Arc<Review>) {
        self.app.reports.replace(table, finished.hands().len(), report);
    }

    async fn compute<T: Send + 'static>(
        &self,
        kind: Work,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PageError> {
        Ok(match kind {
            // These take milliseconds, so they do not queue behind the reviews of whole games.
            Work::Advice | Work::Forecast => spawn_blocking(work).await.or(Err(ApiError::Fault))?,
            Work::Upload | Work::PlayOut => self.app.review(self.visitor, work).await?,
        })
    }

    async fn sit(&self, table: &TableId, guest: Guest) -> Result<(), PageError> {
        Ok(self.app.hub.sit(table, guest).await.map(drop)?)
    }

    async fn clubs(&self) -> Result<Vec<ClubRef>, PageError> {
        Ok(self.app.hub.clubs(self.device()).await?)
    }

    async fn club(
        &self,
        link: &ClubLink,
        players: Option<&[MemberId]>,
    ) -> Result<ClubState, PageError> {
        Ok(self.app.hub.club(link, Some(self.device()), players).await?)
    }

    async fn club_command(
        &self,
        link: &ClubLink,
        command: &ClubCommand,
    ) -> Result<ClubState, PageError> {
        Ok(self.app.club_command(self.visitor.client, link, self.device(), command).await?)
    }

    async fn club_news(&self) -> Result<Vec<ClubNews>, PageError> {
        Ok(self.app.hub.club_news(self.device()).await?)
    }

    async fn club_of(&self, table: &TableId) -> Result<Option<ClubLink>, PageError> {
        Ok(self.app.hub.club_of(table, self.device()).await?)
    }

    async fn found_club(&self, table: &TableId, name: Name) -> Result<ClubLink, PageError> {
        Ok(self.app.hub.found_club(table, self.device(), name).await?)
    }

    async fn find_club(&self, code: &ClubCode) -> Result<ClubLink, PageError> {
        Ok(self.app.guess_club(self.visitor.client, code).await?)
    }

    async fn ask_for_seat(
        &self,
        table: &TableId,
        seat: usize,
        name: Option<Name>,
    ) -> Result<State, PageError> {
        Ok(self.app.hub.ask_for_seat(table, self.device(), seat, name).await?)
    }

    async fn withdraw_request(&self, table: &TableId) -> Result<State, PageError> {
        Ok(self.app.hub.withdraw_request(table, self.device()).await?)
    }

    async fn recent_games(&self, within: Millis) -> Result<Vec<Listed>, PageError> {
        Ok(self.app.hub.recent_games(self.device(), within).await?)
    }

    async fn find(&self, code: &str) -> Result<TableId, PageError> {
        Ok(self.app.find_table(self.visitor, code).await?)
    }

    async fn invite(&self, table: &TableId) -> Result<Token, PageError> {
        Ok(self.app.hub.invite(table, self.device()).await?)
    }

    async fn linked_seats(&self, table: &TableId, secret: &Token) -> Result<Vec<usize>, PageError> {
        Ok(self.app.hub.linked_seats(table, secret, self.device()).await?)
    }

    async fn claim(&self, table: &TableId, secret: &Token) -> Result<TableId, PageError> {
        Ok(self.app.hub.claim(table, secret, self.device()).await?)
    }
}
