//! Answering people.

use bornes_table::{Command, DeviceId, Request};

use super::TableActor;
use crate::{
    error::HubError,
    message::{Answer, Message},
    watcher::Watcher,
};

impl TableActor {
    pub(super) async fn admit(&mut self, viewer: Option<DeviceId>) -> Result<Watcher, HubError> {
        self.catch_up().await?;
        if let Some(device) = viewer {
            // It counts from now even without a seat, which they may take while they watch.
            self.presence.connect(device);
            self.arrive(device).await;
            self.share_presence();
        }
        let mut scenes = self.scenes.subscribe();
        scenes.mark_changed();
        let queue = self.queue.clone();
        let on_drop = Box::new(move || drop(queue.send(Message::Left(viewer))));
        Ok(Watcher { viewer, scenes, seen: None, on_drop, clock: self.services.clock.clone() })
    }

    pub(super) async fn answer(&mut self, request: &Request) -> Result<Answer, HubError> {
        // A change is checked against other writers by the log's key; anything else must look.
        if !self.log.table.would_change(request, self.moment(self.now()), &mut rand::rng()) {
            self.catch_up().await?;
        }
        if let Some(device) = request.device().filter(|_| request.is_sign_of_life()) {
            self.notice(device).await;
        }
        if let Request::Command(device, Command::React { emote }) = *request {
            self.react(device, emote)?;
        }
        let answer = self.change(request).await?;
        if let Request::Sit(guest) = request {
            self.notice(guest.device).await;
        }
        Ok(answer)
    }

    /// Counts a request as a sign of life.
    async fn notice(&mut self, device: DeviceId) {
        let now = self.now();
        if self.log.table.seat_of(device).is_ok() {
            let was_away = self.presence.until(&[device]) <= now;
            self.presence.request(device, now);
            if was_away || self.log.table.expects(device) {
                self.arrive(device).await;
            }
            self.share_presence();
        }
    }

    /// Gives a player who has come their seats. If that cannot be stored, they can still ask.
    async fn arrive(&mut self, device: DeviceId) {
        if self.log.table.misses(device) {
            let _ = Box::pin(self.change(&Request::Arrive(device))).await;
        }
    }

    /// Stores what a request leads to, with whatever falls due at once, and only then tells anyone.
    async fn change(&mut self, request: &Request) -> Result<Answer, HubError> {
        loop {
            let mut draft = self.draft();
            draft.request(request, &self.presence, &mut rand::rng())?;
            let moment = self.moment(draft.at());
            let state = draft.table().state(request.device(), moment, &self.reactions);
            let answer = Answer { state, table: draft.table().clone() };
            if draft.is_empty() {
                return Ok(answer);
            }
            self.settle(&mut draft).await?;
            if self.commit(draft).await? {
                return Ok(answer);
            }
        }
    }
}
