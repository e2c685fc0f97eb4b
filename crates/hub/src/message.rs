//! What a table's queue carries.

use std::sync::Arc;

use bornes_table::{DeviceId, PresenceReport, Reaction, Request, State, Table};
use tokio::sync::oneshot;

use crate::{error::HubError, watcher::Watcher};

pub(crate) type Reply<T> = oneshot::Sender<Result<T, HubError>>;

/// What a request is answered with.
pub(crate) struct Answer {
    /// The asker's state just after the request, before the table did anything of its own.
    pub state: State,
    /// The table at that same point.
    pub table: Arc<Table>,
}

pub(crate) enum Message {
    /// Boxed, since a queue keeps room for dozens of its largest message.
    Ask(Box<Request>, Reply<Answer>),
    Watch(Option<DeviceId>, Reply<Watcher>),
    Left(Option<DeviceId>),
    /// The store has news.
    Wake,
    /// Anything may have happened unheard, here or on another server.
    Missed,
    Here {
        server: u64,
        report: Box<PresenceReport>,
    },
    Reacted(Reaction),
}
