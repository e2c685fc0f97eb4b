//! The way in to every table of a store.

mod games;
mod housekeeping;
mod keeper;
mod local;
mod log;
mod queue;
mod watcher;

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use bornes_rules::Record;
use dashmap::DashMap;
use local::LocalBrowsers;
use log::Draft;
use queue::{Answer, Message, Queue};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
pub use watcher::Watcher;

use crate::{
    Action, Clock, Code, Command, Guest, Player, Refusal, Setup, State, Store, TableId, Token,
    event::Event,
    presence::Presence,
    table::{Moment, Request},
};

/// How long the other servers may take to say who is connected to them.
const ROLL_CALL: Duration = Duration::from_millis(250);

/// Any number of hubs, in any number of processes, can share a store.
#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    store: Store,
    clock: Clock,
    /// The tables that are in memory.
    queues: DashMap<TableId, Queue>,
    local_browsers: LocalBrowsers,
    /// A place for each core: more experts thinking at once would only starve the other tables.
    thinkers: Semaphore,
    closing: CancellationToken,
}

impl Hub {
    /// A hub that follows what other processes do to its tables, until it is closed.
    pub fn new(store: Store, clock: Clock) -> Hub {
        let hub = Hub(Arc::new(Shared {
            store,
            clock,
            queues: DashMap::new(),
            local_browsers: LocalBrowsers::default(),
            thinkers: Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)),
            closing: CancellationToken::new(),
        }));
        hub.follow_signals();
        hub
    }

    /// Stops every table and closes the store. Whatever was acknowledged is already in it.
    pub async fn close(&self) {
        self.0.closing.cancel();
        self.0.store.close().await;
    }

    pub async fn ping(&self) -> Result<(), Refusal> {
        Ok(self.0.store.ping().await?)
    }

    /// How many tables are in memory.
    pub fn live_tables(&self) -> usize {
        self.0.queues.len()
    }

    /// Makes a table with these guests already seated. If that fills it, the first hand is dealt.
    pub async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, Refusal> {
        self.create_with(setup, |draft| {
            let moment = Moment { now: draft.at, presence: &Presence::new(draft.at) };
            let sit = |guest: &Guest| {
                draft.add(draft.table.decide(&Request::Sit(guest.clone()), moment)?)
            };
            guests.iter().try_for_each(sit)
        })
        .await
    }

    async fn create_with(
        &self,
        setup: Setup,
        seat: impl Fn(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<TableId, Refusal> {
        setup.check()?;
        // Only a code that is already in use makes this go round again.
        loop {
            let code = setup.is_for_company().then(Code::random);
            let created = Event::Created { setup: Box::new(setup.clone()), code };
            let mut draft = Draft::new_table(TableId::random(), created, self.0.clock.now())?;
            seat(&mut draft)?;
            draft.open()?;
            if draft.store(&self.0.store, None).await? {
                metrics::counter!("bornes_tables_created_total").increment(1);
                return Ok(draft.table.id.clone());
            }
        }
    }

    pub async fn find(&self, code: &Code) -> Result<TableId, Refusal> {
        self.0.store.table_with(code).await?.ok_or(Refusal::UnknownCode)
    }

    async fn ask(&self, id: &TableId, request: Request) -> Result<Answer, Refusal> {
        self.send(id, |reply| Message::Ask(Box::new(request.clone()), reply)).await
    }

    /// Seats a guest, and says where. A player who sits twice shares their device.
    pub async fn sit(&self, id: &TableId, guest: Guest) -> Result<usize, Refusal> {
        self.ask(id, Request::Sit(guest.clone())).await?.before.seat_for(&guest)
    }

    /// The state for a player; a spectator's for anyone who has no seat.
    pub async fn state(&self, id: &TableId, viewer: Option<Player>) -> Result<State, Refusal> {
        Ok(self.ask(id, Request::Look(viewer)).await?.state)
    }

    pub async fn watch(&self, id: &TableId, viewer: Option<Player>) -> Result<Watcher, Refusal> {
        self.send(id, |reply| Message::Watch(viewer, reply)).await
    }

    /// Makes a move, and returns the state just after it once it is durably stored.
    pub async fn act(
        &self,
        id: &TableId,
        player: Player,
        version: u64,
        action: Action,
    ) -> Result<State, Refusal> {
        Ok(self.ask(id, Request::Act { player, version, action: Ok(action) }).await?.state)
    }

    /// As [`Hub::act`], for text that may not be a move at all.
    pub async fn act_on_text(
        &self,
        id: &TableId,
        player: Player,
        version: u64,
        text: &str,
    ) -> Result<State, Refusal> {
        Ok(self.ask(id, Request::Act { player, version, action: text.parse() }).await?.state)
    }

    pub async fn command(
        &self,
        id: &TableId,
        player: Player,
        command: Command,
    ) -> Result<State, Refusal> {
        let rematch = command == Command::Rematch;
        let request = Request::Command(player, command);
        let answer = match self.ask(id, request.clone()).await {
            // A server that has only just loaded the table has yet to hear who left it, and when.
            Err(Refusal::TooSoon | Refusal::NotHost) if self.0.store.has_peers() => {
                tokio::time::sleep(ROLL_CALL).await;
                self.ask(id, request).await
            }
            answer => answer,
        }?;
        if !rematch || answer.before.rematch().is_some() {
            return Ok(answer.state);
        }
        // The new table exists before anyone hears of it.
        let (setup, seating) = answer.before.again();
        let table = self.create_with(setup, |draft| draft.add(seating.clone())).await?;
        let state = self.ask(id, Request::Rematch { player, table: table.clone() }).await?.state;
        if state.rematch.as_ref() != Some(&table) {
            self.0.store.discard(&table).await?;
        }
        Ok(state)
    }

    /// The record of the finished hands, which anyone may see.
    pub async fn record(&self, id: &TableId) -> Result<Record, Refusal> {
        Ok(self.ask(id, Request::Look(None)).await?.before.game().finished_record())
    }

    /// The whole record, with the secrets of a hand in play. It is for the person who owns the
    /// store, and must never be served.
    pub async fn secret_record(&self, id: &TableId) -> Result<Record, Refusal> {
        Ok(self.ask(id, Request::Look(None)).await?.before.game().record().clone())
    }

    /// The secret of a private link that gives a player's seats to one more device. It works once,
    /// and replaces any earlier one.
    pub async fn invite(&self, id: &TableId, player: Player) -> Result<Token, Refusal> {
        let token = Token::random();
        self.ask(id, Request::Invite { player, key: token.player() }).await?;
        Ok(token)
    }

    pub async fn claim(
        &self,
        id: &TableId,
        invitation: &Token,
        player: Player,
    ) -> Result<State, Refusal> {
        Ok(self.ask(id, Request::Claim { key: invitation.player(), player }).await?.state)
    }
}
