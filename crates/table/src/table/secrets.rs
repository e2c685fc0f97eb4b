//! Safeties that their holders keep secret: nothing that anyone else is told may depend on them.

use bornes_rules::{Card, Kind, Move, Phase};

use super::Table;
use crate::{DeviceId, Refusal, event::Event};

impl Table {
    /// The seat that is asked about a coup fourré, and the safety that it would play.
    fn coup_on_offer(&self) -> Option<(usize, Card)> {
        let hand = self.game.hand().filter(|hand| matches!(hand.phase(), Phase::Coup { .. }));
        let view = hand.and(self.game.view_of_turn())?;
        Some((self.turn()?, view.board().card_of(Move::Coup)?))
    }

    pub(super) fn keep_secret(
        &self,
        device: DeviceId,
        seat: usize,
        safety: Card,
        keep: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_own(device, seat)?;
        if !matches!(safety.kind(), Kind::Safety(_)) {
            return Err(Refusal::NotASafety);
        }
        self.turn().ok_or(Refusal::NotNow)?;
        let changes = self.secrets_at(seat).contains(&safety) != keep;
        // Everyone has seen the table wait by now, so this pass is an ordinary move.
        let is_late = keep && self.coup_on_offer() == Some((seat, safety));
        let kept = changes.then_some(Event::SecretKept { seat, safety, keep });
        Ok(kept.into_iter().chain(is_late.then_some(Event::Moved(Move::Pass))).collect())
    }

    /// The pass that must follow an attack, if its victim keeps the safety secret.
    pub(crate) fn secret_pass_after(&self, event: &Event) -> Option<Event> {
        let (Event::Moved(Move::Attack { .. }) | Event::MovedFor(Move::Attack { .. })) = event
        else {
            return None;
        };
        let (seat, safety) = self.coup_on_offer()?;
        self.secrets_at(seat).contains(&safety).then_some(Event::PassedInSecret)
    }

    pub(super) fn secrets_at(&self, seat: usize) -> &[Card] {
        self.person(seat).map_or(&[], |person| &person.secrets)
    }

    /// What a device's seats keep secret.
    pub fn secrets_of(&self, device: DeviceId) -> impl Iterator<Item = (usize, Card)> {
        let of_seat = |seat| self.secrets_at(seat).iter().map(move |&safety| (seat, safety));
        self.seats_of(device).flat_map(of_seat)
    }

    /// It grows with each event but a secret. While it does not, only the secrets' own devices
    /// may hear from the table: a message with no news in it would tell the others.
    pub const fn public_events(&self) -> u64 {
        self.public_events
    }
}
