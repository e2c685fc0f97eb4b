//! A position in a race with a tow, from what one seat knows.
//!
//! Changing anything here makes the embedded weights meaningless: train them again.

use bornes_rules::{Card, Hazard, Safety};

use super::inputs::{ROWS, RaceInputs};
use crate::{
    distances::{DISTANCES, fewest_cards, reach, usable},
    expert::features::{BREAKDOWNS, Position, SEATINGS, blocking_hazard, flag, graded, seating},
};

const KM_LEFT: [i32; 9] = [25, 75, 125, 225, 350, 500, 700, 1000, 2000];
const KM_SHORT: [i32; 10] = [-200, 0, 25, 100, 200, 350, 500, 700, 1000, 2000];
const KM_AHEAD: [i32; 7] = [-1000, -400, -150, 0, 150, 400, 1000];

impl Position<'_> {
    pub fn race_inputs(&self) -> RaceInputs {
        let mut inputs = RaceInputs::NONE;
        self.race_table(&mut inputs);
        self.race_route(&mut inputs);
        self.race_defence(&mut inputs);
        self.race_leader(&mut inputs);
        for rank in 0..self.board.sides().len() - 1 {
            let start = inputs.next_row;
            self.race_rival(&mut inputs, self.knowledge.rivals[rank]);
            debug_assert!(inputs.next_row <= ROWS, "the inputs need {} rows", inputs.next_row);
            // The rivals behind the first two are alike.
            if rank >= 2 {
                inputs.next_row = start;
            }
        }
        inputs
    }

    #[inline(always)]
    fn race_table(&self, inputs: &mut RaceInputs) {
        let (rules, knowledge) = (self.board.rules(), self.knowledge);
        inputs.fact(true, [(seating(rules) as u8, SEATINGS as u8)]);
        inputs.amount(true, rules.tow.into(), [1, 3, 9]);
        inputs.fact(true, [flag(rules.go_after_remedy), flag(rules.overshoot)]);
        inputs.fact(self.wait == 0, []);
        let rounds = usize::from(knowledge.pile) / rules.players;
        inputs.amount(self.board.reshuffles_left() == 0, rounds as i32, [0, 2, 6, 15, 40]);
    }

    #[inline(always)]
    fn race_route(&self, inputs: &mut RaceInputs) {
        let (rules, own, held) = (self.board.rules(), self.own(), self.held);
        let left = self.board.left(self.knowledge.own);
        let short = i32::from(left) - i32::from(reach(held, own));
        inputs.amount(true, left.into(), KM_LEFT);
        inputs.amount(true, short, KM_SHORT);
        // Rivals attack by how near the line a car looks, and not by what it holds.
        let can_finish = DISTANCES
            .iter()
            .any(|&card| held.contains(card) && self.board.finishes(self.knowledge.own, card));
        inputs.fact(left <= 300, [((left / 25) as u8, 13), flag(can_finish)]);
        let leader_left = i32::from(self.board.left(self.knowledge.rivals[0]));
        inputs.amount(true, leader_left - short.max(0), KM_AHEAD);
        let plan = fewest_cards(rules, held, own, left).unwrap_or(0);
        inputs.fact(true, [(plan, 6), flag(own.limited)]);
        inputs.fact(!rules.overshoot && plan == 0, [((left / 25).min(9) as u8, 10)]);
        let count = |cards: &[Card]| cards.iter().map(|&card| usable(held, card, own)).sum::<u8>();
        inputs.fact(true, [(count(&DISTANCES), 7)]);
        inputs.fact(own.limited, [(count(&DISTANCES[..2]), 4)]);
        let wanted = own.two_hundreds_left().saturating_sub(held.count(Card::Km200));
        inputs.fact(true, [(wanted.min(self.unseen(Card::Km200)), 3)]);
        inputs.fact(wanted > 0, [(self.unseen(Card::Km200), 5)]);
        let to_come: u16 =
            DISTANCES.map(|card| card.km() * u16::from(self.unseen(card))).iter().sum();
        let km_a_draw = usize::from(to_come) / self.knowledge.unseen.len().max(1);
        inputs.amount(true, km_a_draw as i32, [15, 33, 50]);
    }

    #[inline(always)]
    fn race_defence(&self, inputs: &mut RaceInputs) {
        let (own, held) = (self.own(), self.held);
        let blocked = own.car.needs().map(|_| blocking_hazard(own));
        let has_cure = |hazard: Hazard| {
            held.contains(hazard.remedy()) || held.contains(hazard.safety().card())
        };
        inputs.fact(true, [self.stuck(self.knowledge.own), flag(blocked.is_some_and(has_cure))]);
        inputs.fact(own.limited, [flag(has_cure(Hazard::SpeedLimit))]);
        inputs.fact(true, [(Safety::ALL.map(|safety| held.count(safety.card())).iter().sum(), 4)]);
        let cover = |inputs: &mut RaceInputs, hazard: Hazard, in_use: bool| {
            let (guard, spares) = (self.own_guard(hazard.safety()), held.count(hazard.remedy()));
            // Played, held, or neither; and then how many remedies are to spare.
            let cover = if guard < 2 { guard } else { 2 + spares.saturating_sub(in_use.into()) };
            inputs.fact(true, [(cover, 5), (self.unseen(hazard.card()).div_ceil(2), 3)]);
        };
        cover(inputs, Hazard::SpeedLimit, own.limited);
        cover(inputs, Hazard::Stop, blocked == Some(Hazard::Stop));
        let breakdowns = inputs.next_row;
        for hazard in BREAKDOWNS {
            inputs.next_row = breakdowns;
            cover(inputs, hazard, blocked == Some(hazard));
        }
        inputs.fact(self.board.rules().go_after_remedy, [(held.count(Card::Go), 3)]);
    }

    /// What can be done to the rival in front, and what it has given away.
    #[inline(always)]
    fn race_leader(&self, inputs: &mut RaceInputs) {
        let (leader, clues) = (self.rival(), &self.knowledge.rival_clues);
        let against = |hazard: Hazard| {
            self.held.count(hazard.card()) * u8::from(!leader.safeties.guard_against(hazard))
        };
        inputs.fact(true, [(BREAKDOWNS.map(against).iter().sum(), 4)]);
        inputs.fact(true, [(against(Hazard::Stop), 3)]);
        inputs.fact(true, [(against(Hazard::SpeedLimit), 3), flag(leader.limited)]);
        let sides = self.board.sides().len();
        let place = (self.knowledge.rivals[0] + sides - self.knowledge.own) % sides;
        inputs.fact(sides > 2, [(place as u8, 6)]);
        let (hazard, target) = self.attack.unwrap_or((Hazard::Stop, 0));
        let may_answer = self.attack.is_some() && self.unseen(hazard.safety().card()) > 0;
        inputs.fact(may_answer, [flag(target == self.knowledge.rivals[0])]);
        let remedy = blocking_hazard(leader).remedy();
        let lacks = graded(clues.lacked[remedy.index()].min(clues.passed_over[remedy.index()]));
        inputs.fact(leader.car.needs().is_some(), [flag(remedy == Card::Go), lacks]);
        inputs.fact(leader.limited, [graded(clues.passed_over[Card::EndOfLimit.index()])]);
        inputs.fact(true, [(clues.lacked[Card::Km50.index()], 8)]);
        inputs.fact(true, [(clues.passed_over[Card::Km100.index()], 8)]);
        inputs.fact(leader.two_hundreds_left() > 0, [(clues.passed_over[Card::Km200.index()], 8)]);
    }

    #[inline(always)]
    fn race_rival(&self, inputs: &mut RaceInputs, index: usize) {
        let side = &self.board.sides()[index];
        inputs.amount(true, self.board.left(index).into(), KM_LEFT);
        inputs.fact(true, [self.stuck(index), flag(side.limited)]);
        let right_of_way = side.safeties.contains(Safety::RightOfWay);
        inputs.fact(true, [(side.safeties.len() as u8, 3), flag(right_of_way)]);
        inputs.fact(true, [(side.two_hundreds_left(), 3)]);
        let is_near =
            self.board.left(index) <= if side.two_hundreds_left() > 0 { 200 } else { 100 };
        let stoppers = BREAKDOWNS.into_iter().chain([Hazard::Stop]);
        let can_stop = stoppers
            .into_iter()
            .any(|it| self.held.contains(it.card()) && !side.safeties.guard_against(it));
        inputs.fact(is_near, [flag(side.car.needs().is_some()), flag(can_stop)]);
    }
}
