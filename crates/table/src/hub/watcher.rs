use std::sync::Arc;

use tokio::sync::{mpsc, watch};

use super::queue::Message;
use crate::{
    Clock, Millis, Player, Reaction, State,
    presence::Presence,
    table::{Moment, Table},
    time::SECOND,
};

/// How long a reaction stays in the state.
const REACTION_TIME: Millis = 5 * SECOND;

pub(super) fn recent(reactions: &[Reaction], now: Millis) -> Vec<Reaction> {
    reactions.iter().copied().filter(|reaction| now < reaction.at + REACTION_TIME).collect()
}

/// A stored table, and what is going on around it.
#[derive(Clone)]
pub(super) struct Scene {
    pub table: Arc<Table>,
    pub presence: Presence,
    pub reactions: Vec<Reaction>,
}

impl Scene {
    fn state(&self, viewer: Option<Player>, now: Millis) -> State {
        let moment = Moment { now, presence: &self.presence };
        self.table.state(viewer, moment, recent(&self.reactions, now))
    }
}

/// Follows a table for one viewer, who is present there for as long as it lives.
pub struct Watcher {
    pub(super) viewer: Option<Player>,
    pub(super) scenes: watch::Receiver<Scene>,
    pub(super) queue: mpsc::UnboundedSender<Message>,
    pub(super) clock: Clock,
}

impl Watcher {
    pub fn is_seated(&self) -> bool {
        self.viewer.is_some_and(|player| self.scenes.borrow().table.seat_of(player).is_ok())
    }

    /// The state: at once the first time, and then after each change. It may skip some. None when
    /// the table is deleted or has failed. It is safe to cancel.
    pub async fn next(&mut self) -> Option<State> {
        self.scenes.changed().await.ok()?;
        Some(self.scenes.borrow_and_update().state(self.viewer, self.clock.now()))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.queue.send(Message::Left(self.viewer));
    }
}
