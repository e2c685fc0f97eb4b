//! Answering people.

use super::Keeper;
use crate::{
    Command, Millis, Player, Refusal, Watcher,
    event::Event,
    hub::{queue::Answer, watcher::recent},
    table::Request,
};

impl Keeper {
    pub(super) async fn admit(&mut self, viewer: Option<Player>) -> Result<Watcher, Refusal> {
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

    pub(super) async fn answer(&mut self, request: &Request) -> Result<Answer, Refusal> {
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

    /// Gives a player who has come back their seats. If that cannot be stored, they can still ask.
    async fn take_back(&mut self, player: Player) {
        if self.log.table.returns(player).next().is_some() {
            let returns = |keeper: &Keeper, _| Ok(keeper.log.table.returns(player).collect());
            let _ = Box::pin(self.change(returns, None)).await;
        }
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
            let reactions = recent(&self.reactions, draft.at);
            let state = draft.table.state(asker, self.moment(draft.at), reactions);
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
}
