//! What goes on around a table and is not in its log: who is there, and their reactions.

use bornes_table::{DeviceId, Emote, HEARTBEAT, Millis, Moment, PresenceReport, Reaction};

use super::TableActor;
use crate::{error::HubError, store::Signal};

impl TableActor {
    /// Wakes the watchers only if someone has come or gone.
    pub(super) fn share_presence(&self) {
        let now = self.now();
        self.scenes.send_if_modified(|scene| {
            let attendance = |presence| scene.table.attendance(Moment { now, presence });
            let changed = !attendance(&scene.presence).eq(attendance(&self.presence));
            scene.presence.clone_from(&self.presence);
            scene.other_changes += u64::from(changed);
            changed
        });
    }

    pub(super) fn disconnect(&mut self, device: DeviceId) {
        self.presence.disconnect(device, self.now());
        // Or spectators would pile up.
        self.presence.forget_all_but(|device| self.log.table.seat_of(device).is_ok());
        self.share_presence();
    }

    pub(super) fn hear(&mut self, server: u64, report: &PresenceReport) {
        self.presence.hear(server, report, self.now());
        if let Some((_, at)) = self.announced.as_mut().filter(|_| report.asks) {
            *at = 0;
        }
        self.share_presence();
    }

    /// Tells the other servers who is connected here, when that changes and now and then.
    /// Returns when it must next be done.
    pub(super) fn announce(&mut self) -> Option<Millis> {
        let (table, store, now) = (&self.log.table, &self.services.store, self.now());
        if !store.has_peers() || !table.minds_presence() {
            self.announced = None;
            return None;
        }
        let report = self.presence.report(table.holders().concat(), self.announced.is_none(), now);
        let known = |(told, at): &(Vec<DeviceId>, Millis)| {
            *told == report.here && (told.is_empty() || now < at + HEARTBEAT)
        };
        if !self.announced.as_ref().is_some_and(known) {
            self.announced = Some((report.here.clone(), now));
            store.signal(Signal::Here { table: table.id().clone(), report });
        }
        self.announced.as_ref().filter(|(told, _)| !told.is_empty()).map(|(_, at)| at + HEARTBEAT)
    }

    pub(super) fn react(&mut self, device: DeviceId, emote: Emote) -> Result<(), HubError> {
        let reaction = Reaction { seat: self.log.table.seat_of(device)?, emote, at: self.now() };
        if !self.reactions.is_too_soon(reaction) {
            let table = self.log.table.id().clone();
            self.services.store.signal(Signal::Reacted { table, reaction });
            self.show(reaction);
        }
        Ok(())
    }

    pub(super) fn show(&mut self, reaction: Reaction) {
        self.reactions.add(reaction);
        self.publish();
    }
}
