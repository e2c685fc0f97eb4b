//! What goes on around a table and is not in its log: who is there, and their reactions.

use super::Keeper;
use crate::{
    Emote, Millis, Player, Reaction, Refusal,
    hub::watcher::recent,
    presence::{HEARTBEAT, Roll},
    store::Signal,
    table::Moment,
    time::SECOND,
};

/// The least time between one seat's reactions.
const REACTION_GAP: Millis = SECOND;

impl Keeper {
    /// Wakes the watchers only if someone has come or gone.
    pub(super) fn share_presence(&self) {
        let now = self.now();
        self.scenes.send_if_modified(|scene| {
            let attendance = |presence| scene.table.attendance(Moment { now, presence });
            let changed = !attendance(&scene.presence).eq(attendance(&self.presence));
            scene.presence.clone_from(&self.presence);
            changed
        });
    }

    pub(super) fn see_off(&mut self, player: Player) {
        self.presence.disconnect(player, self.now());
        // Or spectators would pile up.
        self.presence.forget_all_but(|player| self.log.table.seat_of(player).is_ok());
        self.share_presence();
    }

    pub(super) fn hear(&mut self, server: u64, roll: &Roll) {
        self.presence.hear(server, roll, self.now());
        if let Some((_, at)) = self.announced.as_mut().filter(|_| roll.asks) {
            *at = 0;
        }
        self.share_presence();
    }

    /// Tells the other servers who is connected here, when that changes and now and then.
    /// Returns when it must next be done.
    pub(super) fn announce(&mut self) -> Option<Millis> {
        let (table, store, now) = (&self.log.table, &self.hub.0.store, self.now());
        if !store.has_peers() || !table.minds_presence() {
            self.announced = None;
            return None;
        }
        let roll = self.presence.roll(table.holders().concat(), self.announced.is_none(), now);
        let known = |(told, at): &(Vec<Player>, Millis)| {
            *told == roll.here && (told.is_empty() || now < at + HEARTBEAT)
        };
        if !self.announced.as_ref().is_some_and(known) {
            self.announced = Some((roll.here.clone(), now));
            store.signal(Signal::Here { table: table.id.clone(), roll });
        }
        self.announced.as_ref().filter(|(told, _)| !told.is_empty()).map(|(_, at)| at + HEARTBEAT)
    }

    pub(super) fn react(&mut self, player: Player, emote: Emote) -> Result<(), Refusal> {
        let reaction = Reaction { seat: self.log.table.seat_of(player)?, emote, at: self.now() };
        let too_near = |earlier: &Reaction| {
            earlier.seat == reaction.seat && reaction.at < earlier.at + REACTION_GAP
        };
        if !self.reactions.iter().any(too_near) {
            let table = self.log.table.id.clone();
            self.hub.0.store.signal(Signal::Reacted { table, reaction });
            self.show(reaction);
        }
        Ok(())
    }

    pub(super) fn show(&mut self, reaction: Reaction) {
        self.reactions = recent(&self.reactions, reaction.at);
        self.reactions.push(reaction);
        self.publish();
    }
}
