use std::sync::Arc;

use bornes_rules::Card;
use bornes_table::{DeviceId, Millis, Moment, Presence, Reactions, State, Table};
use tokio::sync::watch;

use crate::clock::Clock;

/// A stored table, and what is going on around it.
#[derive(Clone)]
pub(crate) struct Scene {
    pub table: Arc<Table>,
    pub presence: Presence,
    pub reactions: Reactions,
    /// How many changes there have been that are not in the log.
    pub other_changes: u64,
}

/// How much one viewer may know of a scene. While it stays the same, they are sent nothing.
#[derive(PartialEq)]
pub(crate) struct Progress {
    changes: u64,
    secrets: Vec<(usize, Card)>,
}

impl Scene {
    fn progress(&self, viewer: Option<DeviceId>) -> Progress {
        Progress {
            changes: self.table.public_events() + self.other_changes,
            secrets: viewer.into_iter().flat_map(|device| self.table.secrets_of(device)).collect(),
        }
    }

    fn state(&self, viewer: Option<DeviceId>, now: Millis) -> State {
        let moment = Moment { now, presence: &self.presence };
        self.table.state(viewer, moment, &self.reactions)
    }
}

/// Follows a table for one viewer, who is present there for as long as it lives.
pub struct Watcher {
    pub(crate) viewer: Option<DeviceId>,
    pub(crate) scenes: watch::Receiver<Scene>,
    pub(crate) seen: Option<Progress>,
    /// Tells the table that the viewer has left.
    pub(crate) on_drop: Box<dyn Fn() + Send + Sync>,
    pub(crate) clock: Clock,
}

impl Watcher {
    /// Whether the viewer has a seat, or has asked for one.
    pub fn is_known(&self) -> bool {
        self.scenes.borrow().state(self.viewer, self.clock.now()).knows_caller()
    }

    /// The state: at once the first time, and then after each change. It may skip some. None when
    /// the table is deleted or has failed. It is safe to cancel.
    pub async fn next(&mut self) -> Option<State> {
        loop {
            self.scenes.changed().await.ok()?;
            let scene = self.scenes.borrow_and_update();
            let progress = Some(scene.progress(self.viewer));
            if self.seen != progress {
                self.seen = progress;
                return Some(scene.state(self.viewer, self.clock.now()));
            }
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        (self.on_drop)();
    }
}
