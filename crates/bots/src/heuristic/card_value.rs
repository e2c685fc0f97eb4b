//! What a card is worth keeping, from 0 for a useless one to about 100.

use bornes_rules::{Card, Hazard, Kind, Safety};

use super::Assessment;
use crate::distances::without;

impl Assessment<'_> {
    /// The worth of one copy, given the others that are held.
    pub(super) fn worth(&self, card: Card) -> f32 {
        match card.kind() {
            Kind::Safety(_) => 1000.0,
            _ if self.habits.spots_dead_cards && self.is_spent(card) => -self.habits.value_noise,
            Kind::Distance(km) => self.distance_worth(card, km),
            Kind::Hazard(hazard) => self.hazard_worth(hazard),
            Kind::Remedy(Hazard::Stop) => self.go_worth(),
            Kind::Remedy(hazard) => self.remedy_worth(hazard),
        }
    }

    /// Whether the player can tell that the card will never be played.
    fn is_spent(&self, card: Card) -> bool {
        match card.kind() {
            Kind::Remedy(hazard) if self.held.contains(hazard.safety().card()) => true,
            Kind::Remedy(hazard) if !self.habits.counts => self.side.safeties.guard_against(hazard),
            _ => self.view.is_useless(card),
        }
    }

    fn distance_worth(&self, card: Card, km: u16) -> f32 {
        if km == 200 && self.held.count(card) > self.side.two_hundreds_left() {
            return 0.0;
        }
        let plain = 6.0 + 0.24 * f32::from(km);
        let plans = match self.reach >= self.left() {
            true => [*self.held, without(self.held, card)].map(|it| self.cards_to_finish(&it)),
            false => [None, None],
        };
        match plans.into() {
            (Some(_), None) => 55.0 + plain / 4.0,
            (Some(with), Some(without)) if with < without => 25.0 + plain / 4.0,
            (Some(_), _) if !self.board.extension_open() => plain / 4.0,
            _ if self.side.limited && km <= 50 => plain + 8.0,
            _ if self.reach - km > 300 => plain * 0.8,
            _ => plain,
        }
    }

    fn hazard_worth(&self, hazard: Hazard) -> f32 {
        let spare = f32::from(self.held.count(hazard.card()) - 1);
        let first = match hazard {
            Hazard::SpeedLimit => 26.0,
            Hazard::Stop => 42.0,
            _ => 62.0 - 2.0 * f32::from(self.unseen(hazard.remedy())),
        };
        first - 7.0 * spare
    }

    fn go_worth(&self) -> f32 {
        let needed = u8::from(self.side.car.needs().is_some());
        let spare = self.held.count(Card::Go).saturating_sub(needed);
        let threats: u8 = [Hazard::Accident, Hazard::OutOfGas, Hazard::FlatTire, Hazard::Stop]
            .into_iter()
            .filter(|&hazard| !self.side.safeties.guard_against(hazard))
            .map(|hazard| self.unseen(hazard.card()))
            .sum();
        match spare {
            0 => 90.0,
            _ if threats < spare => 1.0,
            1 => 30.0 + 2.5 * f32::from(threats.min(8)),
            2 => 8.0 + 1.8 * f32::from(threats.min(8)),
            _ => 6.0,
        }
    }

    fn remedy_worth(&self, hazard: Hazard) -> f32 {
        let suffering = match hazard {
            Hazard::SpeedLimit => self.side.limited,
            _ => self.side.car.hazard() == Some(hazard),
        };
        let spare = self.held.count(hazard.remedy()) - u8::from(suffering);
        let threats = f32::from(self.unseen(hazard.card()));
        let scarcity = f32::from(6u8.saturating_sub(self.unseen(hazard.remedy())));
        let worth = match spare {
            0 => return 90.0,
            _ if threats < f32::from(spare) => return 0.5,
            1 => 14.0 + 7.0 * threats.min(3.0) + 2.5 * scarcity,
            2 => 2.0 * threats + scarcity,
            _ => 1.0,
        };
        if hazard.safety() == Safety::RightOfWay { worth * 0.5 } else { worth }
    }
}
