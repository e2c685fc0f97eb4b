//! The task that keeps one table: it answers requests in order, and does the table's duties.

use std::time::Duration;

use bornes_bots::Level;
use tokio::sync::{mpsc, watch};

use super::{
    Hub, Watcher,
    log::{Draft, Log},
    queue::{Answer, Message, Reply},
    watcher::{REACTION_TIME, Scene},
};
use crate::{
    Command, Emote, Millis, Player, Reaction, Refusal,
    event::Event,
    presence::{HEARTBEAT, Presence},
    store::Signal,
    table::{Duty, Moment, Request},
    time::SECOND,
};

/// How long a table that nobody watches stays in memory.
const LINGER: Millis = 45 * SECOND;
/// The head start of whoever wrote the last event, so that servers seldom race for a duty.
pub(super) const HEAD_START: Millis = SECOND / 2;
/// How long to leave a store that has failed.
const BACK_OFF: Millis = SECOND;
/// The least time between one seat's reactions.
const REACTION_GAP: Millis = SECOND;

pub(super) struct Keeper {
    hub: Hub,
    log: Log,
    presence: Presence,
    reactions: Vec<Reaction>,
    scenes: watch::Sender<Scene>,
    queue: mpsc::UnboundedSender<Message>,
    last_asked: Millis,
    rest_until: Millis,
    /// Whom the other servers were last told of, and when.
    announced: Option<(Vec<Player>, Millis)>,
}

impl Keeper {
    pub fn new(hub: Hub, log: Log, queue: mpsc::UnboundedSender<Message>) -> Keeper {
        let now = hub.0.clock.now();
        let (presence, reactions) = (Presence::new(now), Vec::new());
        let scene =
            Scene { table: log.table.clone(), presence: presence.clone(), reactions: Vec::new() };
        let scenes = watch::Sender::new(scene);
        Keeper {
            hub,
            log,
            presence,
            reactions,
            scenes,
            queue,
            last_asked: now,
            rest_until: 0,
            announced: None,
        }
    }

    /// Works until the table is idle, or has failed.
    pub async fn run(
        mut self,
        inbox: &mut mpsc::UnboundedReceiver<Message>,
    ) -> Result<(), Refusal> {
        loop {
            self.announce();
            let now = self.now();
            let change = self.log.table.next_change(self.moment(now));
            let duty = self.duty_time();
            let idle =
                (self.scenes.is_closed() && duty.is_none()).then_some(self.last_asked + LINGER);
            if idle.is_some_and(|at| at <= now) && inbox.is_empty() {
                return Ok(());
            }
            let beat = self.announced.as_ref().filter(|(players, _)| !players.is_empty());
            let wake = [change, duty, idle, beat.map(|(_, at)| at + HEARTBEAT)]
                .into_iter()
                .flatten()
                .min();
            let wait = Duration::from_millis(wake.map_or(LINGER, |at| (at - now).max(0)) as u64);
            let mut outcome = Ok(());
            if let Ok(Some(message)) = tokio::time::timeout(wait, inbox.recv()).await {
                outcome = self.handle(message).await;
            }
            if change.is_some_and(|at| at <= self.now()) {
                self.publish();
            }
            match outcome.and(self.do_duties().await) {
                Err(Refusal::Store) => self.rest_until = self.now() + BACK_OFF,
                outcome => outcome?,
            }
        }
    }

    fn now(&self) -> Millis {
        self.hub.0.clock.now()
    }

    fn moment(&self, now: Millis) -> Moment<'_> {
        Moment { now, presence: &self.presence }
    }

    fn scene(&self, draft: &Draft) -> Scene {
        Scene {
            table: draft.table.clone(),
            presence: self.presence.clone(),
            reactions: self.reactions.clone(),
        }
    }

    fn publish(&self) {
        self.scenes.send_replace(self.scene(&self.log.draft(0)));
    }

    /// Wakes the watchers only if someone has come or gone.
    fn share_presence(&self) {
        let now = self.now();
        self.scenes.send_if_modified(|scene| {
            let attendance = |presence| scene.table.attendance(Moment { now, presence });
            let changed = attendance(&scene.presence) != attendance(&self.presence);
            scene.presence.clone_from(&self.presence);
            changed
        });
    }

    fn show(&mut self, reaction: Reaction) {
        self.reactions.retain(|earlier| reaction.at < earlier.at + REACTION_TIME);
        self.reactions.push(reaction);
        self.publish();
    }

    async fn handle(&mut self, message: Message) -> Result<(), Refusal> {
        let now = self.now();
        match message {
            Message::Ask(request, reply) => {
                let answer = self.answer(&request).await;
                return self.reply(reply, answer);
            }
            Message::Watch(viewer, reply) => {
                let watcher = self.admit(viewer).await;
                return self.reply(reply, watcher);
            }
            Message::Wake => return self.catch_up().await.map(drop),
            Message::Left(None) => return Ok(()),
            Message::Left(Some(player)) => self.presence.disconnect(player, now),
            Message::Here { server, players, asks } => {
                self.presence.hear(server, &players, now);
                if let Some((_, at)) = self.announced.as_mut().filter(|_| asks) {
                    *at = 0;
                }
            }
            Message::Reacted(reaction) => self.show(reaction),
        }
        self.share_presence();
        Ok(())
    }

    /// Sends an answer, and passes on the refusals that are the end of the table.
    fn reply<T>(&mut self, reply: Reply<T>, answer: Result<T, Refusal>) -> Result<(), Refusal> {
        self.last_asked = self.now();
        let fatal = |refusal: &&Refusal| matches!(refusal, Refusal::UnknownTable | Refusal::Fault);
        let end = answer.as_ref().err().filter(fatal).cloned();
        let _ = reply.send(answer);
        end.map_or(Ok(()), Err)
    }

    async fn catch_up(&mut self) -> Result<bool, Refusal> {
        let news = self.log.catch_up(&self.hub.0.store).await?;
        if news {
            self.publish();
        }
        Ok(news)
    }

    async fn admit(&mut self, viewer: Option<Player>) -> Result<Watcher, Refusal> {
        self.catch_up().await?;
        if let Some(player) = viewer {
            // It counts from now even without a seat, which they may take while they watch.
            self.presence.connect(player);
            self.take_back(player).await;
            self.share_presence();
        }
        let mut scenes = self.scenes.subscribe();
        scenes.mark_changed();
        Ok(Watcher { viewer, scenes, queue: self.queue.clone(), clock: self.hub.0.clock.clone() })
    }

    /// Gives a player who has come back their seats. If that cannot be stored, they can still ask.
    async fn take_back(&mut self, player: Player) {
        let _ = self.change(|keeper, _| Ok(keeper.log.table.returns(player).collect()), None).await;
    }

    /// Counts a request as a sign of life.
    async fn notice(&mut self, player: Player) {
        let now = self.now();
        if self.log.table.seat_of(player).is_ok() {
            let was_away = self.presence.until(&[player]) <= now;
            self.presence.request(player, now);
            if was_away {
                self.take_back(player).await;
            }
            self.share_presence();
        }
    }

    async fn answer(&mut self, request: &Request) -> Result<Answer, Refusal> {
        // A change is checked against other writers by the log's key; anything else must look.
        let decide = |keeper: &Keeper, now| keeper.log.table.decide(request, keeper.moment(now));
        if !decide(self, self.now()).is_ok_and(|events| !events.is_empty()) {
            self.catch_up().await?;
        }
        if let Some(player) = request.player() {
            self.notice(player).await;
        }
        if let Request::Command(player, Command::React { emote }) = *request {
            self.react(player, emote)?;
        }
        let answer = self.change(decide, request.player()).await?;
        if let Request::Sit(guest) = request {
            self.notice(guest.player).await;
        }
        Ok(answer)
    }

    fn react(&mut self, player: Player, emote: Emote) -> Result<(), Refusal> {
        let reaction = Reaction { seat: self.log.table.seat_of(player)?, emote, at: self.now() };
        let recent = |earlier: &Reaction| {
            earlier.seat == reaction.seat && reaction.at < earlier.at + REACTION_GAP
        };
        if !self.reactions.iter().any(recent) {
            self.hub
                .0
                .store
                .signal(&Signal::Reacted { table: self.log.table.id.clone(), reaction });
            self.show(reaction);
        }
        Ok(())
    }

    /// Stores what `decide` gives, with whatever falls due at once, and only then tells anyone.
    async fn change(
        &mut self,
        decide: impl Fn(&Keeper, Millis) -> Result<Vec<Event>, Refusal>,
        asker: Option<Player>,
    ) -> Result<Answer, Refusal> {
        loop {
            let mut draft = self.log.draft(self.now());
            draft.add(decide(self, draft.at)?)?;
            draft.open()?;
            let state = self.scene(&draft).state(asker, draft.at);
            let answer = Answer { state, before: self.log.table.clone() };
            if draft.events.is_empty() {
                return Ok(answer);
            }
            self.settle(&mut draft).await?;
            if self.commit(draft).await? {
                return Ok(answer);
            }
        }
    }

    async fn commit(&mut self, draft: Draft) -> Result<bool, Refusal> {
        let won = self.log.commit(&self.hub.0.store, draft).await?;
        self.publish();
        Ok(won)
    }

    fn duty_time(&self) -> Option<Millis> {
        let table = &self.log.table;
        let resumes = table.resumption(self.moment(self.now())).map(|_| 0);
        let duty = table.duty().map(|(at, _)| if self.log.ours { at } else { at + HEAD_START });
        resumes.or(duty).map(|at| at.max(self.rest_until))
    }

    async fn do_duties(&mut self) -> Result<(), Refusal> {
        let mut draft = self.log.draft(self.now());
        if self.duty_time().is_some_and(|at| at <= draft.at) {
            self.settle(&mut draft).await?;
            self.commit(draft).await?;
        }
        Ok(())
    }

    /// Adds every duty that is due. At pace 0 that is all the computers' moves up to a person's.
    async fn settle(&self, draft: &mut Draft) -> Result<(), Refusal> {
        let moment = self.moment(draft.at);
        draft.add(draft.table.resumption(moment))?;
        while let Some((_, duty)) = draft.table.duty().filter(|&(at, _)| at <= moment.now) {
            let event = match duty {
                _ if draft.table.must_pause(duty, moment) => Event::Paused,
                // The other levels answer sooner than a thread could be handed the question.
                Duty::Computer(Level::Expert) => {
                    let table = draft.table.clone();
                    let thinking = tokio::task::spawn_blocking(move || table.perform(duty));
                    thinking.await.or(Err(Refusal::Fault))?
                }
                _ => draft.table.perform(duty),
            };
            draft.add([event])?;
        }
        Ok(())
    }

    /// Tells the other servers who is connected here, when that changes and now and then.
    fn announce(&mut self) {
        if self.log.table.code().is_none() {
            self.announced = None;
            return;
        }
        let now = self.now();
        let mut players = self.presence.here(now);
        players.retain(|&player| self.log.table.seat_of(player).is_ok());
        let known = |(told, at): &(Vec<Player>, Millis)| {
            *told == players && (told.is_empty() || now < at + HEARTBEAT)
        };
        if !self.announced.as_ref().is_some_and(known) {
            let (table, asks) = (self.log.table.id.clone(), self.announced.is_none());
            self.hub.0.store.signal(&Signal::Here { table, players: players.clone(), asks });
            self.announced = Some((players, now));
        }
    }
}
