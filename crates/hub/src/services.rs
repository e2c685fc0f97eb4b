use std::{num::NonZero, thread, time::Instant};

use bornes_bots::Level;
use bornes_rules::Move;
use bornes_table::ExpertTurn;
use tokio::sync::{Mutex, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::{clock::Clock, error::HubError, store::Store};

/// What all the tables of a hub share.
pub(crate) struct Services {
    pub store: Store,
    pub clock: Clock,
    pub closing: CancellationToken,
    /// When a health check last wrote to the store.
    pub last_written: Mutex<Option<Instant>>,
    /// A place for each core: more experts thinking at once would only starve the other tables.
    thinkers: Semaphore,
}

impl Services {
    pub fn new(store: Store, clock: Clock) -> Services {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Services {
            store,
            clock,
            closing: CancellationToken::new(),
            last_written: Mutex::default(),
            thinkers: Semaphore::new(cores),
        }
    }

    /// Thinks on another thread, once a core is free for it.
    pub async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HubError> {
        let _core = self.thinkers.acquire().await;
        tokio::task::spawn_blocking(work).await.or(Err(HubError::Fault))
    }

    pub async fn expert_move(&self, turn: ExpertTurn) -> Result<Move, HubError> {
        self.think(move || Level::Expert.bot(turn.seed).choose(&turn.view())).await
    }
}
