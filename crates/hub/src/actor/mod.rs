//! The task that runs one table: it answers requests in order, and does what falls due.

mod company;
mod due;
mod requests;

use std::{sync::Arc, time::Duration};

use bornes_table::{DeviceId, Draft, Millis, Moment, Presence, Reactions, SECOND};
use tokio::sync::{mpsc, watch};

use crate::{
    error::HubError,
    log::Log,
    message::{Message, Reply},
    services::Services,
    watcher::Scene,
};

/// How long a table that nobody watches stays in memory.
const LINGER: Millis = 45 * SECOND;
/// The head start of whoever wrote the last event, so that servers seldom race to act.
pub(crate) const WRITER_LEAD: Millis = SECOND / 2;
/// How long to leave a store that has failed.
const BACK_OFF: Millis = SECOND;

pub(crate) struct TableActor {
    services: Arc<Services>,
    log: Log,
    presence: Presence,
    reactions: Reactions,
    scenes: watch::Sender<Scene>,
    queue: mpsc::UnboundedSender<Message>,
    last_asked: Millis,
    /// After the store has failed, when to read it again: news may have been missed.
    retry_at: Option<Millis>,
    /// Whom the other servers were last told of, and when.
    announced: Option<(Vec<DeviceId>, Millis)>,
}

impl TableActor {
    pub fn new(
        services: Arc<Services>,
        log: Log,
        queue: mpsc::UnboundedSender<Message>,
    ) -> TableActor {
        let now = services.clock.now();
        let presence = Presence::new(now);
        let scene = Scene {
            table: log.table.clone(),
            presence: presence.clone(),
            reactions: Reactions::default(),
            other_changes: 0,
        };
        TableActor {
            services,
            log,
            presence,
            reactions: Reactions::default(),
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
    ) -> Result<(), HubError> {
        let mut now = self.now();
        loop {
            let heartbeat = self.announce();
            let change = self.log.table.next_change(self.moment(now));
            let work = self.retry_at.or_else(|| self.due_time());
            let unwanted = self.scenes.is_closed() && self.due_time().is_none();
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
                Err(HubError::Store) => self.retry_at = Some(self.now() + BACK_OFF),
                outcome => outcome?,
            }
            now = self.now();
            if change.is_some_and(|at| at <= now) {
                self.publish();
            }
        }
    }

    async fn step(&mut self, message: Option<Message>) -> Result<(), HubError> {
        if let Some(message) = message {
            self.handle(message).await?;
        }
        if self.retry_at.is_some_and(|at| at <= self.now()) {
            self.catch_up().await?;
        }
        if self.retry_at.is_none() { self.do_what_is_due().await } else { Ok(()) }
    }

    async fn handle(&mut self, message: Message) -> Result<(), HubError> {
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
            Message::Left(viewer) => viewer.into_iter().for_each(|device| self.disconnect(device)),
            Message::Here { server, report } => self.hear(server, &report),
            Message::Reacted(reaction) => self.show(reaction),
        }
        Ok(())
    }

    /// Sends an answer, and passes on the refusals that concern the whole table.
    fn reply<T>(&mut self, reply: Reply<T>, answer: Result<T, HubError>) -> Result<(), HubError> {
        self.last_asked = self.now();
        let outcome = match &answer {
            Err(grave @ (HubError::UnknownTable | HubError::Fault | HubError::Store)) => {
                Err(grave.clone())
            }
            _ => Ok(()),
        };
        let _ = reply.send(answer);
        outcome
    }

    fn now(&self) -> Millis {
        self.services.clock.now()
    }

    fn draft(&self) -> Draft {
        Draft::new(self.log.table.clone(), self.now())
    }

    fn moment(&self, now: Millis) -> Moment<'_> {
        Moment { now, presence: &self.presence }
    }

    /// Wakes the watchers for something that is not in the log: time has passed, or a reaction.
    fn publish(&self) {
        self.publish_counting(1);
    }

    fn publish_log(&self) {
        self.publish_counting(0);
    }

    fn publish_counting(&self, other_changes: u64) {
        self.scenes.send_modify(|scene| {
            *scene = Scene {
                table: self.log.table.clone(),
                presence: self.presence.clone(),
                reactions: self.reactions.clone(),
                other_changes: scene.other_changes + other_changes,
            }
        });
    }

    async fn catch_up(&mut self) -> Result<(), HubError> {
        if self.log.catch_up(&self.services.store).await? {
            self.publish_log();
        }
        self.retry_at = None;
        Ok(())
    }

    /// Stores a draft, and only then tells the watchers. False if another writer was first.
    async fn commit(&mut self, draft: Draft) -> Result<bool, HubError> {
        let won = self.log.commit(&self.services.store, draft).await?;
        self.publish_log();
        Ok(won)
    }
}
