//! What a hub does in the background.

use std::time::Duration;

use bornes_table::{Millis, SECOND, TableId};
use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::Hub;
use crate::{
    actor::WRITER_LEAD,
    error::HubError,
    message::Message,
    services::Services,
    store::{Signal, StoreError},
};

const SWEEP: Duration = Duration::from_millis(500);
const EXPIRY: Duration = Duration::from_secs(5);
/// When a table that has failed is tried again.
const AFTER_FAULT: Millis = 300 * SECOND;
/// How many overdue tables are loaded at a time.
const RESCUES: usize = 16;

impl Hub {
    fn spawn<F: Future + Send + 'static>(&self, work: impl FnOnce(Hub) -> F) {
        let work = self.services.closing.clone().run_until_cancelled_owned(work(self.clone()));
        tokio::spawn(async { drop(work.await) });
    }

    pub(super) fn follow_signals(&self) {
        self.spawn(|hub| async move {
            hub.services.store.listen(|server, signal| hub.hear(server, signal)).await
        });
    }

    fn hear(&self, server: u64, signal: Signal) {
        match signal {
            Signal::Changed(tables) => {
                tables.iter().for_each(|id| self.queues.tell(id, Message::Wake))
            }
            Signal::Missed => {
                self.local_browsers.forget();
                self.wake_all();
            }
            Signal::Here { table, report } => {
                self.queues.tell(&table, Message::Here { server, report: Box::new(report) });
            }
            Signal::Reacted { table, reaction } => {
                self.queues.tell(&table, Message::Reacted(reaction))
            }
        }
    }

    /// Has every table in memory look at the store and the clock again.
    pub fn wake_all(&self) {
        self.queues.tell_all(|| Message::Missed);
    }

    /// Has this hub take up tables whose server has gone, and clear away lobbies that never started.
    pub fn start_housekeeping(&self) {
        self.spawn(|hub| async move {
            loop {
                let overdue =
                    hub.services.store.overdue(hub.services.clock.now() - WRITER_LEAD).await;
                let overdue = logged(overdue);
                stream::iter(overdue).for_each_concurrent(RESCUES, |id| hub.rescue(id)).await;
                sleep(SWEEP).await;
            }
        });
        self.spawn(|hub| async move {
            loop {
                let expired = logged(hub.services.store.expire(hub.services.clock.now()).await);
                if expired.is_empty() {
                    sleep(EXPIRY).await;
                }
                hub.hear(0, Signal::Changed(expired));
            }
        });
    }

    /// Loading a table is enough to make it do what is due.
    async fn rescue(&self, id: TableId) {
        let Services { store, clock, .. } = &*self.services;
        match self.state(&id, None).await {
            // Or every sweep would come back to it.
            Err(HubError::Fault) => logged(store.postpone(&id, clock.now() + AFTER_FAULT).await),
            Err(HubError::UnknownTable) => logged(store.drop_deadline(&id).await),
            _ => {}
        }
    }
}

/// Nobody waits for housekeeping, so its failures are only logged and counted.
fn logged<T: Default>(outcome: Result<T, StoreError>) -> T {
    outcome.map_err(HubError::from).unwrap_or_default()
}
