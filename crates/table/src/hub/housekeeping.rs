//! What a hub does in the background.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{Hub, keeper::HEAD_START, queue::Message};
use crate::{Refusal, TableId, store::Signal};

const SWEEP: Duration = Duration::from_millis(500);
const EXPIRY: Duration = Duration::from_secs(5);
/// How many overdue tables are loaded at a time.
const RESCUES: usize = 16;

impl Hub {
    fn spawn<F: Future + Send + 'static>(&self, work: impl FnOnce(Hub) -> F) {
        let work = self.0.closing.clone().run_until_cancelled_owned(work(self.clone()));
        tokio::spawn(async { drop(work.await) });
    }

    pub(super) fn follow_signals(&self) {
        self.spawn(|hub| async move {
            hub.0.store.listen(|server, signal| hub.hear(server, signal)).await
        });
    }

    fn hear(&self, server: u64, signal: Signal) {
        match signal {
            Signal::Changed(tables) => tables.iter().for_each(|id| self.tell(id, Message::Wake)),
            Signal::Missed => {
                self.0.local_browsers.forget();
                self.wake_all();
            }
            Signal::Here { table, roll } => {
                self.tell(&table, Message::Here { server, roll: Box::new(roll) });
            }
            Signal::Reacted { table, reaction } => self.tell(&table, Message::Reacted(reaction)),
        }
    }

    /// Has every table in memory look at the store and the clock again.
    pub fn wake_all(&self) {
        for queue in &self.0.queues {
            let _ = queue.messages.send(Message::Missed);
        }
    }

    /// Has this hub take up tables whose server has gone, and clear away lobbies that never started.
    pub fn keep_house(&self) {
        self.spawn(|hub| async move {
            loop {
                let overdue =
                    hub.0.store.overdue(hub.0.clock.now() - HEAD_START).await.unwrap_or_default();
                stream::iter(overdue).for_each_concurrent(RESCUES, |id| hub.rescue(id)).await;
                sleep(SWEEP).await;
            }
        });
        self.spawn(|hub| async move {
            loop {
                let expired = hub.0.store.expire(hub.0.clock.now()).await.unwrap_or_default();
                if expired.is_empty() {
                    sleep(EXPIRY).await;
                }
                hub.hear(0, Signal::Changed(expired));
            }
        });
    }

    /// Loading a table is enough to make it do what is due.
    async fn rescue(&self, id: TableId) {
        if let Err(Refusal::Fault | Refusal::UnknownTable) = self.state(&id, None).await {
            // Or every sweep would come back to it.
            let _ = self.0.store.drop_deadline(&id).await;
        }
    }
}
