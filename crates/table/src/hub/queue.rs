//! Each live table's queue: starting it when it is needed, and clearing up after it.

use std::sync::{Arc, OnceLock};

use tokio::sync::{mpsc, oneshot};

use super::{Hub, Watcher, keeper::Keeper, log::Log};
use crate::{
    Player, Reaction, Refusal, State, TableId,
    presence::Roll,
    table::{Request, Table},
};

pub(super) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// What a request is answered with.
pub(super) struct Answer {
    /// The asker's state just after the request, before the table did anything of its own.
    pub state: State,
    /// The table just before the request.
    pub before: Arc<Table>,
}

pub(super) enum Message {
    /// Boxed, since a queue keeps room for dozens of its largest message.
    Ask(Box<Request>, Reply<Answer>),
    Watch(Option<Player>, Reply<Watcher>),
    Left(Option<Player>),
    /// The store has news.
    Wake,
    /// Anything may have happened unheard, here or on another server.
    Missed,
    Here {
        server: u64,
        roll: Box<Roll>,
    },
    Reacted(Reaction),
}

#[derive(Clone)]
pub(super) struct Queue {
    pub messages: mpsc::UnboundedSender<Message>,
    /// Why the queue ended: nothing if it was merely idle.
    end: Arc<OnceLock<Option<Refusal>>>,
}

/// Takes a queue off the list however its task ends, a panic included.
struct Undertaker {
    hub: Hub,
    id: TableId,
    queue: Queue,
    inbox: mpsc::UnboundedReceiver<Message>,
}

impl Drop for Undertaker {
    fn drop(&mut self) {
        self.queue.end.get_or_init(|| Some(Refusal::Fault));
        let ours = |_: &TableId, listed: &Queue| listed.messages.same_channel(&self.queue.messages);
        self.hub.0.queues.remove_if(&self.id, ours);
        metrics::gauge!("bornes_live_tables").decrement(1);
    }
}

impl Hub {
    /// The table's queue, started if it has none.
    pub(super) fn queue(&self, id: &TableId) -> Queue {
        if let Some(queue) = self.0.queues.get(id) {
            return queue.clone();
        }
        let (messages, inbox) = mpsc::unbounded_channel();
        let new = Queue { messages, end: Arc::default() };
        let queue = self.0.queues.entry(id.clone()).or_insert(new.clone()).clone();
        if queue.messages.same_channel(&new.messages) {
            metrics::gauge!("bornes_live_tables").increment(1);
            tokio::spawn(Undertaker { hub: self.clone(), id: id.clone(), queue: new, inbox }.run());
        }
        queue
    }

    /// Passes a message to a table if it is in memory.
    pub(super) fn tell(&self, id: &TableId, message: Message) {
        if let Some(queue) = self.0.queues.get(id) {
            let _ = queue.messages.send(message);
        }
    }

    pub(super) async fn send<T>(
        &self,
        id: &TableId,
        message: impl Fn(Reply<T>) -> Message,
    ) -> Result<T, Refusal> {
        loop {
            let (queue, (reply, answer)) = (self.queue(id), oneshot::channel());
            let _ = queue.messages.send(message(reply));
            match (answer.await, queue.end.get()) {
                (Ok(answer), _) => return answer,
                // It went idle without reading the message, so a new queue can be asked.
                (Err(_), Some(None)) => {}
                (Err(_), end) => return Err(end.cloned().flatten().unwrap_or(Refusal::Fault)),
            }
        }
    }
}

impl Undertaker {
    async fn run(mut self) {
        let hub = self.hub.clone();
        let work = async {
            let log = Box::pin(Log::load(&hub.0.store, &self.id)).await?;
            Keeper::new(hub.clone(), log, self.queue.messages.clone()).run(&mut self.inbox).await
        };
        let end = hub.0.closing.run_until_cancelled(work).await.unwrap_or(Err(Refusal::Busy)).err();
        self.queue.end.get_or_init(|| end);
    }
}
