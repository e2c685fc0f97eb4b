//! How moves rank in a single race with a tow.
//!
//! A car draws while it waits, so the race goes to whoever draws enough distance. Distance is then
//! worth more than a remedy, and a hazard costs its victim little until the finish is near.

use bornes_rules::{Car, Card, Hazard, Kind, Move};

use super::Assessment;
use crate::{distances::without, move_filter::tow_is_next};

impl Assessment<'_> {
    pub(super) fn score_in_tow_race(&self, mv: Move) -> f32 {
        let Some(card) = mv.card() else { return self.score(mv) };
        // A play that gains little ranks just above the same card's discard, so junk goes first.
        let discard = -self.worth_in_tow_race(card) - self.habits.value_noise;
        let (crowd, can_drive) = (self.board.sides().len() > 2, self.reach > 0);
        let is_slowed = self.left() > 50 && self.held.distinct().any(|card| card.km() > 50);
        match (mv, card.kind()) {
            (Move::Discard(_), _) => discard,
            (Move::Attack { hazard, side }, _) if crowd => {
                self.attack_in_crowd(hazard, side.into(), discard)
            }
            (_, Kind::Remedy(Hazard::SpeedLimit)) if is_slowed => self.score(mv),
            (_, Kind::Remedy(Hazard::SpeedLimit)) => discard + 5.0,
            (_, Kind::Remedy(_)) if tow_is_next(self.board, self.own) => self.score(mv),
            (_, Kind::Remedy(_)) if !can_drive => discard + 5.0,
            // Its extra draw is worth more than the hope of a coup fourré from one rival.
            (_, Kind::Safety(_)) if self.habits.counts && (!crowd || self.race_ends_soon()) => {
                2000.0
            }
            _ => self.score(mv),
        }
    }

    /// An attack helps the bystanders too, so only a rival at the line is worth a turn's driving.
    fn attack_in_crowd(&self, hazard: Hazard, target: usize, discard: f32) -> f32 {
        let (left, sides) = (self.board.left(target), self.board.sides());
        let holds_back =
            sides[target].car == Car::Rolling && (hazard != Hazard::SpeedLimit || left > 50);
        let base = match left {
            ..=100 if holds_back && !self.gentle => 600.0,
            ..=500 => 100.0,
            _ => discard + 20.0,
        };
        // Of two that are level, the one that moves first.
        let turns_away = (target + sides.len() - self.own) % sides.len();
        base - (f32::from(left) + turns_away as f32) / 100.0
    }

    fn race_ends_soon(&self) -> bool {
        (0..self.board.sides().len()).any(|side| self.board.left(side) <= 300)
    }

    fn worth_in_tow_race(&self, card: Card) -> f32 {
        let (usual, spares) = (self.worth(card), f32::from(self.held.count(card) - 1));
        match card.kind() {
            _ if usual <= 0.0 => usual,
            Kind::Distance(km) if self.cards_to_finish(&without(self.held, card)).is_none() => {
                28.0 + f32::from(km) / 4.0
            }
            Kind::Hazard(Hazard::SpeedLimit) => 25.0 - 15.0 * spares,
            Kind::Hazard(_) => 25.0 - 7.0 * spares,
            Kind::Remedy(_) if spares > 0.0 => 2.0,
            // No tow lifts a limit.
            Kind::Remedy(Hazard::SpeedLimit) => 50.0 + 40.0 * f32::from(self.side.limited),
            Kind::Remedy(Hazard::Stop) if self.board.rules().go_after_remedy => usual,
            Kind::Remedy(hazard) => 5.0 + 3.0 * f32::from(self.unseen(hazard.card())),
            Kind::Distance(_) | Kind::Safety(_) => usual,
        }
    }
}
