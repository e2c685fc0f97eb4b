//! The task that keeps one table: it answers requests in order, and does the table's duties.

mod company;
mod duties;
mod requests;

use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::{
    Hub,
    log::{Draft, Log},
    queue::{Message, Reply},
    watcher::Scene,
};
use crate::{Millis, Player, Reaction, Refusal, presence::Presence, table::Moment, time::SECOND};

/// How long a table that nobody watches stays in memory.
const LINGER: Millis = 45 * SECOND;
/// The head start of whoever wrote the last event, so that servers seldom race for a duty.
pub(super) const HEAD_START: Millis = SECOND / 2;
/// How long to leave a store that has failed.
const BACK_OFF: Millis = SECOND;

pub(super) struct Keeper {
    hub: Hub,
    log: Log,
    presence: Presence,
    reactions: Vec<Reaction>,
    scenes: watch::Sender<Scene>,
    queue: mpsc::UnboundedSender<Message>,
    last_asked: Millis,
    /// After the store has failed, when to read it again: news may have been missed.
    retry_at: Option<Millis>,
    /// Whom the other servers were last told of, and when.
    announced: Option<(Vec<Player>, Millis)>,
}

impl Keeper {
    pub fn new(hub: Hub, log: Log, queue: mpsc::UnboundedSender<Message>) -> Keeper {
        let now = hub.0.clock.now();
        let presence = Presence::new(now);
        let scene =
            Scene { table: log.table.clone(), presence: presence.clone(), reactions: Vec::new() };
        Keeper {
            hub,
            log,
            presence,
            reactions: Vec::new(),
            scenes: watch::Sender::new(scene),
            queue,
            last_asked: now,
            retry_at: None,
            announced: None,
        }
    }

    /// Works until the table is idle, or has failed.
    pub async fn run(
        &mut self,
        inbox: &mut mpsc::UnboundedReceiver<Message>,
    ) -> Result<(), Refusal> {
        let mut now = self.now();
        loop {
            let heartbeat = self.announce();
            let change = self.log.table.next_change(self.moment(now));
            let work = self.retry_at.or_else(|| self.duty_time());
            let unwanted = self.scenes.is_closed() && self.duty_time().is_none();
            let idle = unwanted.then_some(self.last_asked + LINGER);
            if idle.is_some_and(|at| at <= now) && inbox.is_empty() {
                return Ok(());
            }
            let wake = [change, work, idle, heartbeat].into_iter().flatten().min();
            let wait = wake.map_or(LINGER, |at| (at - self.now()).max(0));
            let message = tokio::time::timeout(Duration::from_millis(wait as u64), inbox.recv());
            // Boxed, or every waiting table would keep room for its busiest moment.
            let message = message.await.ok().flatten();
            match Box::pin(self.step(message)).await {
                Err(Refusal::Store) => self.retry_at = Some(self.now() + BACK_OFF),
                outcome => outcome?,
            }
            now = self.now();
            if change.is_some_and(|at| at <= now) {
                self.publish();
            }
        }
    }

    async fn step(&mut self, message: Option<Message>) -> Result<(), Refusal> {
        if let Some(message) = message {
            self.handle(message).await?;
        }
        if self.retry_at.is_some_and(|at| at <= self.now()) {
            self.catch_up().await?;
        }
        if self.retry_at.is_none() { self.do_duties().await } else { Ok(()) }
    }

    async fn handle(&mut self, message: Message) -> Result<(), Refusal> {
        match message {
            Message::Ask(request, reply) => {
                let answer = self.answer(&request).await;
                return self.reply(reply, answer);
            }
            Message::Watch(viewer, reply) => {
                let watcher = self.admit(viewer).await;
                return self.reply(reply, watcher);
            }
            Message::Wake => self.catch_up().await?,
            Message::Missed => {
                self.announced = None;
                self.catch_up().await?;
            }
            Message::Left(viewer) => viewer.into_iter().for_each(|player| self.see_off(player)),
            Message::Here { server, roll } => self.hear(server, &roll),
            Message::Reacted(reaction) => self.show(reaction),
        }
        Ok(())
    }

    /// Sends an answer, and passes on the refusals that concern the whole table.
    fn reply<T>(&mut self, reply: Reply<T>, answer: Result<T, Refusal>) -> Result<(), Refusal> {
        self.last_asked = self.now();
        let outcome = match &answer {
            Err(grave @ (Refusal::UnknownTable | Refusal::Fault | Refusal::Store)) => {
                Err(grave.clone())
            }
            _ => Ok(()),
        };
        let _ = reply.send(answer);
        outcome
    }

    fn now(&self) -> Millis {
        self.hub.0.clock.now()
    }

    fn moment(&self, now: Millis) -> Moment<'_> {
        Moment { now, presence: &self.presence }
    }

    fn publish(&self) {
        self.scenes.send_replace(Scene {
            table: self.log.table.clone(),
            presence: self.presence.clone(),
            reactions: self.reactions.clone(),
        });
    }

    async fn catch_up(&mut self) -> Result<(), Refusal> {
        if self.log.catch_up(&self.hub.0.store).await? {
            self.publish();
        }
        self.retry_at = None;
        Ok(())
    }

    /// Stores a draft, and only then tells the watchers. False if another writer was first.
    async fn commit(&mut self, draft: Draft) -> Result<bool, Refusal> {
        let won = self.log.commit(&self.hub.0.store, draft).await?;
        self.publish();
        Ok(won)
    }
}
