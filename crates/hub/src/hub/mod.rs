//! The way in to every table of a store.

mod clubs;
mod games;
mod housekeeping;
mod local;
mod player_store;
mod rematch;
mod seats;

use std::{sync::Arc, time::Duration};

use bornes_rules::Record;
use bornes_table::{
    Action, Code, Command, DeviceId, Draft, DraftError, Guest, Millis, Refusal, Request, Setup,
    State, TableId, decline_rematch, follow_into_rematches, open_rematch,
};

pub use self::player_store::PlayerStore;
use crate::{
    clock::Clock,
    error::HubError,
    local_browsers::LocalBrowsers,
    log,
    message::{Answer, Message},
    queue::Queues,
    services::Services,
    store::Store,
    watcher::Watcher,
};

/// How long the other servers may take to say who is connected to them.
const REPORT_TIME: Duration = Duration::from_millis(250);

/// Any number of hubs, in any number of processes, can share a store.
#[derive(Clone)]
pub struct Hub {
    services: Arc<Services>,
    queues: Queues,
    local_browsers: Arc<LocalBrowsers>,
}

impl Hub {
    /// A hub that follows what other processes do to its tables, until it is closed.
    pub fn new(store: Store, clock: Clock) -> Hub {
        let services = Arc::new(Services::new(store, clock));
        let hub =
            Hub { queues: Queues::new(services.clone()), services, local_browsers: Arc::default() };
        hub.follow_signals();
        hub
    }

    /// Stops every table and closes the store. Whatever was acknowledged is already in it.
    pub async fn close(&self) {
        self.services.closing.cancel();
        self.services.store.close().await;
    }

    /// Whether the store can be read and written. A write vouches for a second, so that asking often
    /// costs little.
    pub async fn ping(&self) -> Result<(), HubError> {
        self.services.store.ping().await?;
        let mut written = self.services.last_written.lock().await;
        if written.is_none_or(|at| at.elapsed() >= Duration::from_secs(1)) {
            self.services.store.try_writing().await?;
            *written = Some(std::time::Instant::now());
        }
        Ok(())
    }

    /// How many tables are in memory.
    pub fn live_tables(&self) -> usize {
        self.queues.count()
    }

    /// Makes a table with these guests already seated. If that fills it, the first hand is dealt.
    pub async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, HubError> {
        self.store_new(|now| Draft::create(setup.clone(), &guests, now, &mut rand::rng())).await
    }

    /// As [`Hub::create`], under this id. If the table is there already, it is left as it is.
    pub async fn create_once(
        &self,
        id: &TableId,
        setup: Setup,
        guests: Vec<Guest>,
    ) -> Result<(), HubError> {
        while self.services.store.log(id, 0).await?.is_empty() {
            let draft =
                Draft::create(setup.clone(), &guests, self.services.clock.now(), &mut rand::rng())?;
            self.store_first(&draft.with_id(id.clone())).await?;
        }
        Ok(())
    }

    /// False if the table's id or code is in use.
    async fn store_first(&self, draft: &Draft) -> Result<bool, HubError> {
        let stored = log::append(&self.services.store, draft, None).await?;
        metrics::counter!("bornes_tables_created_total").increment(stored.into());
        Ok(stored)
    }

    async fn store_new(
        &self,
        draft: impl Fn(Millis) -> Result<Draft, DraftError>,
    ) -> Result<TableId, HubError> {
        // Only a code that is already in use makes this go round again.
        loop {
            let draft = draft(self.services.clock.now())?;
            if self.store_first(&draft).await? {
                return Ok(draft.table().id().clone());
            }
        }
    }

    pub async fn find(&self, code: &Code) -> Result<TableId, HubError> {
        self.services.store.table_with(code).await?.ok_or(HubError::UnknownCode)
    }

    async fn ask(&self, id: &TableId, request: Request) -> Result<Answer, HubError> {
        self.queues.send(id, |reply| Message::Ask(Box::new(request.clone()), reply)).await
    }

    /// The state for a player; a spectator's for anyone who has no seat.
    pub async fn state(&self, id: &TableId, viewer: Option<DeviceId>) -> Result<State, HubError> {
        Ok(self.ask(id, Request::Look(viewer)).await?.state)
    }

    pub async fn watch(&self, id: &TableId, viewer: Option<DeviceId>) -> Result<Watcher, HubError> {
        self.queues.send(id, |reply| Message::Watch(viewer, reply)).await
    }

    /// Makes a move, and returns the state just after it once it is durably stored.
    pub async fn act(
        &self,
        id: &TableId,
        device: DeviceId,
        version: u64,
        action: Action,
    ) -> Result<State, HubError> {
        Ok(self.ask(id, Request::Act { device, version, action: Ok(action) }).await?.state)
    }

    /// As [`Hub::act`], for text that may not be a move at all.
    pub async fn act_on_text(
        &self,
        id: &TableId,
        device: DeviceId,
        version: u64,
        text: &str,
    ) -> Result<State, HubError> {
        Ok(self.ask(id, Request::Act { device, version, action: text.parse() }).await?.state)
    }

    pub async fn command(
        &self,
        id: &TableId,
        device: DeviceId,
        command: Command,
    ) -> Result<State, HubError> {
        let let_in = match command {
            Command::Rematch => {
                let rematch = open_rematch(self, id, device).await?;
                self.services.store.pass_club_on(id, &rematch).await?;
                return self.state(id, Some(device)).await;
            }
            Command::Decline => {
                decline_rematch(self, id, device).await?;
                return self.state(id, Some(device)).await;
            }
            Command::LetIn { request } => Some(request),
            _ => None,
        };
        let request = Request::Command(device, command);
        let answer = match self.ask(id, request.clone()).await {
            // A server that has only just loaded the table has yet to hear who left it, and when.
            Err(HubError::Refused(Refusal::TooSoon | Refusal::NotHost))
                if self.services.store.has_peers() =>
            {
                tokio::time::sleep(REPORT_TIME).await;
                self.ask(id, request).await
            }
            answer => answer,
        }?;
        if let Some(admitted) = let_in.and_then(|request| answer.table.requester(request)) {
            follow_into_rematches(self, answer.table, admitted).await?;
        }
        Ok(answer.state)
    }

    /// The record of the finished hands, which anyone may see.
    pub async fn record(&self, id: &TableId) -> Result<Record, HubError> {
        Ok(self.ask(id, Request::Look(None)).await?.table.record())
    }

    /// The whole record, with the secrets of a hand in play. It is for the person who owns the
    /// store, and must never be served.
    pub async fn secret_record(&self, id: &TableId) -> Result<Record, HubError> {
        Ok(self.ask(id, Request::Look(None)).await?.table.secret_record())
    }
}
