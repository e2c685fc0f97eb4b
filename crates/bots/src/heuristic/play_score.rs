//! How much a player wants to make each move. Discards are below zero, and plays mostly above.

use bornes_rules::{Car, Card, EXTENDED_TRIP, Hazard, Kind, Move, Safety};

use super::Assessment;
use crate::{
    distances::{fewest_cards, without},
    move_filter,
};

/// Below any discard of an ordinary card, and above the discard of a safety.
const NOT_YET: f32 = -500.0;

impl Assessment<'_> {
    pub(super) fn score(&self, mv: Move) -> f32 {
        match mv {
            Move::Coup => 1.0,
            Move::Pass | Move::Finish => 0.0,
            Move::Extend if self.should_extend() => 1.0,
            Move::Extend => -1.0,
            Move::Discard(card) => -self.worth(card) - self.habits.value_noise,
            Move::Attack { hazard, side } => self.attack(hazard, side.into()),
            Move::Play(card) => match card.kind() {
                Kind::Distance(km) => self.drive(card, km),
                Kind::Safety(safety) if self.should_play(safety) => 2000.0,
                Kind::Remedy(Hazard::SpeedLimit) => self.lift_limit(),
                Kind::Remedy(_) if move_filter::tow_is_next(self.board, self.own) => NOT_YET,
                Kind::Remedy(_) => 500.0,
                Kind::Safety(_) | Kind::Hazard(_) => NOT_YET,
            },
        }
    }

    fn drive(&self, card: Card, km: u16) -> f32 {
        let (rules, left) = (self.board.rules(), self.left().saturating_sub(km));
        if left == 0 {
            return 1000.0;
        }
        let pace = f32::from(km) / 10.0;
        if !self.habits.counts {
            return 200.0 + pace;
        }
        let mut after = *self.side;
        after.two_hundreds += u8::from(km == 200);
        match fewest_cards(rules, &without(self.held, card), &after, left) {
            Some(cards) => 400.0 - 25.0 * f32::from(cards) + pace,
            // A last stretch of 25 km fits only one card in ten.
            None if left == 25 && !rules.overshoot => 190.0,
            None => 200.0 + pace,
        }
    }

    fn lift_limit(&self) -> f32 {
        let slow_finish = self.left() <= 50;
        if self.side.car == Car::Rolling && !slow_finish { 450.0 } else { 150.0 }
    }

    fn attack(&self, hazard: Hazard, target: usize) -> f32 {
        let side = &self.board.sides()[target];
        let standing = side.score as f32 / 2.0 + f32::from(side.km);
        let remedies = f32::from(self.unseen(hazard.remedy()));
        let base = match hazard {
            _ if self.gentle => 100.0,
            Hazard::SpeedLimit if self.board.left(target) <= 50 => 100.0,
            Hazard::SpeedLimit if side.car == Car::Rolling => 300.0,
            Hazard::SpeedLimit => 120.0,
            // Among many rivals, one attack helps the bystanders as much as the attacker.
            _ if self.board.sides().len() > 2 && !self.leads_rivals(target) => 110.0,
            _ => 600.0,
        };
        base + standing.min(20_000.0) / 500.0 - remedies / 100.0
    }

    fn leads_rivals(&self, target: usize) -> bool {
        let standing = |side| move_filter::standing(self.board, side);
        self.rivals().all(|(rival, _)| standing(rival) <= standing(target) + 200)
    }

    pub(super) fn should_play(&self, safety: Safety) -> bool {
        let guarded = || Hazard::ALL.into_iter().filter(|hazard| hazard.safety() == safety);
        let stuck = self.side.car.needs().is_some_and(|remedy| {
            guarded().any(|hazard| hazard.remedy() == remedy) && !self.held.contains(remedy)
        });
        let slowed = safety == Safety::RightOfWay
            && self.side.limited
            && self.side.car == Car::Rolling
            && !self.held.contains(Card::EndOfLimit);
        let no_coup_left = guarded().all(|hazard| self.unseen(hazard.card()) == 0);
        let rival_may_finish = self.rivals().any(|(index, side)| {
            let last_card = if side.two_hundreds_left() > 0 { Card::Km200 } else { Card::Km100 };
            let rolls = side.car == Car::Rolling || self.board.turns_until_tow(index) == Some(0);
            rolls && (self.board.left(index) <= 100 || self.board.finishes(index, last_card))
        });
        let can_finish = self.view.finishing_card().is_some();
        !self.habits.waits_for_coups
            || stuck
            || slowed
            || no_coup_left
            || rival_may_finish
            || can_finish
            || self.pile() < self.board.rules().players
    }

    fn should_extend(&self) -> bool {
        if move_filter::wins_game(
            &self.board.after(self.view.seat().unwrap_or(0), Move::Finish),
            self.own,
        ) {
            return false;
        }
        let rival_km = self.rivals().map(|(_, side)| side.km).max().unwrap_or(0);
        let missing = (EXTENDED_TRIP - self.side.km).saturating_sub(self.reach);
        let draws = self.pile() / self.board.rules().players;
        let guarded = self.side.safeties.len();
        self.habits.counts
            && (1..=450).contains(&rival_km)
            && usize::from(missing) + 200 <= 12 * draws + 100 * guarded
    }
}
