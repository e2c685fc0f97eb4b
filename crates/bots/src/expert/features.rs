//! A position, described for the network from what one seat knows.
//!
//! Changing anything here makes the embedded weights meaningless: train them again.

use bornes_rules::{
    Board, Car, Card, Cards, Extension, Hazard, Line, MAX_PLAYERS, Rules, Safety, Side,
};

use super::{
    clues::{Clues, STALE, SeatClues},
    inputs::{FIELD_ROWS, FactWriter, HOUSE_RULE_ROWS, Inputs},
};
use crate::{
    distances::{DISTANCES, DistanceSums, fewest_cards, reach, usable},
    stock::Stock,
};

pub const SEATINGS: usize = 7;
pub(super) const BREAKDOWNS: [Hazard; 3] = [Hazard::Accident, Hazard::OutOfGas, Hazard::FlatTire];

pub fn seating(rules: &Rules) -> usize {
    if rules.teams { 3 + rules.players / 2 } else { rules.players - 2 }
}

#[inline(always)]
pub(super) fn standing(rules: &Rules, side: &Side) -> i32 {
    (side.banked(rules) + if rules.is_single_race() { 0 } else { side.score }) as i32
}

/// What a seat knows that none of its moves can change.
pub struct Knowledge {
    pub(super) seat: usize,
    pub(super) own: usize,
    /// The other sides, the most dangerous first.
    pub(super) rivals: [usize; MAX_PLAYERS - 1],
    pub(super) unseen: Cards,
    pub(super) pile: u8,
    pub(super) rival_clues: SeatClues,
    pub(super) clues: Clues,
}

impl Knowledge {
    pub fn new(board: &Board, seat: usize, held: &Cards, clues: &Clues) -> Knowledge {
        let (rules, sides) = (board.rules(), board.sides());
        let own = rules.side_of(seat);
        let mut rivals = std::array::from_fn(|after| (own + 1 + after) % sides.len());
        rivals[..sides.len() - 1].sort_by_key(|&side| -standing(rules, &sides[side]));
        let stock = Stock::of(board, held);
        Knowledge {
            seat,
            own,
            rivals,
            unseen: stock.cards,
            pile: stock.pile as u8,
            rival_clues: clues.side(board, rivals[0]),
            clues: *clues,
        }
    }
}

/// The table between two turns, with the cards that the seat has kept.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub knowledge: &'a Knowledge,
    pub board: &'a Board,
    pub held: &'a Cards,
    /// How many seats play before this one.
    pub wait: usize,
    /// A hazard that a coup fourré may still answer, and the side that it was played on.
    pub attack: Option<(Hazard, usize)>,
}

/// 0 for rolling, 1 for needing a Go, 2 for needing another remedy first.
#[inline(always)]
pub fn delay(side: &Side) -> u8 {
    match side.car {
        Car::Rolling => 0,
        Car::Stopped | Car::Stop => 1,
        _ => 2,
    }
}

/// The hazard whose remedy the car is waiting for, or would be after a red light.
#[inline(always)]
pub(super) fn blocking_hazard(side: &Side) -> Hazard {
    side.car.hazard().unwrap_or(Hazard::Stop)
}

#[inline(always)]
pub(super) fn steps(amount: i32, size: i32) -> u8 {
    (amount / size).clamp(0, 255) as u8
}

/// An age in four grades.
#[inline(always)]
pub(super) fn graded(age: u8) -> (u8, u8) {
    ([0, 1, 1, 2, 2, 2, 2, 3][usize::from(age.min(STALE))], 4)
}

#[inline(always)]
pub(super) fn flag(holds: bool) -> (u8, u8) {
    (holds.into(), 2)
}

impl Position<'_> {
    #[inline(always)]
    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::BLANK;
        let mut facts = FactWriter::new(&mut inputs);
        self.table(&mut facts);
        self.score(&mut facts);
        self.own_car(&mut facts);
        self.route(&mut facts);
        self.rival_car(&mut facts);
        self.lights(&mut facts);
        // The three breakdowns are alike in every way.
        let breakdowns = facts.mark();
        for hazard in BREAKDOWNS {
            facts.rewind(breakdowns);
            self.breakdown(&mut facts, hazard);
        }
        self.other_seats(&mut facts);
        self.house_rules(&mut facts);
        facts.finish();
        inputs
    }

    #[inline(always)]
    pub(super) fn own(&self) -> &Side {
        &self.board.sides()[self.knowledge.own]
    }

    #[inline(always)]
    pub(super) fn rival(&self) -> &Side {
        &self.board.sides()[self.knowledge.rivals[0]]
    }

    #[inline(always)]
    pub(super) fn unseen(&self, card: Card) -> u8 {
        self.knowledge.unseen.count(card)
    }

    /// 0 for a rolling car, or else one more than the turns until its tow.
    #[inline(always)]
    pub(super) fn stuck(&self, side: usize) -> (u8, u8) {
        (self.board.turns_until_tow(side).map_or(0, |turns| turns + 1), 6)
    }

    /// Where a safety is for a side: 0 played, 1 held by this seat, 2 unseen, 3 out of its reach.
    #[inline(always)]
    pub(super) fn own_guard(&self, safety: Safety) -> u8 {
        let (played, held) = (self.own().safeties.contains(safety), self.held.count(safety.card()));
        3 - 3 * u8::from(played) - 2 * held.min(1) - self.unseen(safety.card())
    }

    /// 0 if the rival has played the safety, 1 if it may hold it, 2 if it cannot.
    #[inline(always)]
    fn rival_guard(&self, safety: Safety) -> u8 {
        if self.rival().safeties.contains(safety) { 0 } else { 2 - self.unseen(safety.card()) }
    }

    #[inline(always)]
    fn table(&self, facts: &mut FactWriter) {
        let (board, rules, knowledge) = (self.board, self.board.rules(), self.knowledge);
        facts.put([(seating(rules) as u8, SEATINGS as u8), flag(rules.is_single_race())]);
        facts.put([flag(rules.go_after_remedy), flag(rules.safety_restarts)]);
        let extender = board.extended_by().map_or(0, |side| 1 + u8::from(side == knowledge.own));
        facts
            .put_if(rules.can_extend(), [flag(rules.extension == Extension::Wager), (extender, 3)]);
        let pile = knowledge.pile;
        facts.put([(pile.min(16 + pile.saturating_sub(16) / 3), 43)]);
        facts.put([(self.wait as u8, 6), (self.held.len() as u8, 7)]);
        let rival_seat = (knowledge.rivals[0] + rules.sides() - knowledge.own) % rules.sides();
        facts.put([(rival_seat as u8, 6)]);
        facts.put_if(pile == 0, [(board.hand_sizes()[knowledge.rivals[0]], 7)]);
        let (hazard, target) = self.attack.unwrap_or((Hazard::Stop, 0));
        let safety = hazard.safety().card();
        let on_rival = target == knowledge.rivals[0];
        let age = if on_rival { knowledge.rival_clues.lacked[safety.index()] } else { STALE };
        facts.put_if(
            self.attack.is_some() && self.unseen(safety) > 0,
            [((hazard as u8).saturating_sub(2), 3), (age, 8)],
        );
    }

    #[inline(always)]
    fn score(&self, facts: &mut FactWriter) {
        let rules = self.board.rules();
        let (own, rival, scored) = (self.own(), self.rival(), !rules.is_single_race());
        let goal = rules.goal as i32;
        facts.put_if(scored, [(steps(goal - own.score as i32, 300), 13)]);
        facts.put_if(scored, [(steps(goal - rival.score as i32, 300), 13)]);
        facts.put_if(scored, [(steps(own.score as i32 - rival.score as i32 + 2600, 400), 13)]);
        let (mine, theirs) = (standing(rules, own), standing(rules, rival));
        let arrived = |side: &Side| {
            let safe = if side.two_hundreds == 0 { Line::SafeTrip.points() } else { 0 };
            standing(rules, side)
                + i32::from(self.board.target().saturating_sub(side.km))
                + (Line::Trip.points() + safe) as i32
        };
        // How the game would stand: not over, won or lost.
        let verdict = |mine: i32, theirs: i32| {
            (u8::from(mine.max(theirs) >= goal) * (1 + u8::from(theirs > mine)), 3)
        };
        facts.put([
            verdict(mine, theirs),
            verdict(arrived(own), theirs),
            verdict(mine, arrived(rival)),
        ]);
        let share = |amount: i32, of: f32| (amount as f32 / of).clamp(-1.0, 1.0);
        facts.inputs.amounts = [
            (own.banked(rules) as f32 - rival.banked(rules) as f32) / 500.0,
            share(mine - theirs, 300.0),
            share(mine - theirs, 1500.0),
            if scored { 1.0 - share(goal - mine, 2000.0).max(0.0) } else { 0.0 },
            if scored { 1.0 - share(goal - theirs, 2000.0).max(0.0) } else { 0.0 },
            f32::from(own.km) / 1000.0,
        ];
    }

    #[inline(always)]
    fn own_car(&self, facts: &mut FactWriter) {
        let (own, held) = (self.own(), self.held);
        let (remedy, safety) =
            (blocking_hazard(own).remedy(), blocking_hazard(own).safety().card());
        let outs = self.unseen(remedy) + self.unseen(safety);
        let in_hand = u8::from(held.contains(remedy)) + 2 * u8::from(held.contains(safety));
        let can_go = held.contains(Card::Go) || self.own_guard(Safety::RightOfWay) < 2;
        facts.put([(delay(own), 3), (in_hand, 4), flag(can_go), flag(own.limited)]);
        facts.put_if(delay(own) > 0 && in_hand == 0, [flag(delay(own) == 2), (outs, 12)]);
        facts.put([(own.safeties.len() as u8, 5), flag(own.km == 0)]);
        let safeties = Safety::ALL.map(|safety| held.count(safety.card()));
        facts.put([(safeties.iter().sum(), 4), (own.safeties.len() as u8, 4)]);
    }

    #[inline(always)]
    fn route(&self, facts: &mut FactWriter) {
        let (rules, own, held) = (self.board.rules(), self.own(), self.held);
        let left = self.board.left(self.knowledge.own);
        facts.put([(steps(left.into(), 25), 42)]);
        for card in DISTANCES {
            facts.put([(usable(held, card, own), 5), flag(card.km() <= left || rules.overshoot)]);
            facts.put([(self.unseen(card), card.copies().min(9) + 1)]);
        }
        facts.put([(own.two_hundreds, 3), (held.count(Card::Km200), 3)]);
        let sums = DistanceSums::of(rules, held, own);
        let plan = fewest_cards(rules, held, own, left).unwrap_or(0);
        facts.put([(plan, 7), (delay(own), 3), flag(own.limited)]);
        let (mut outs, mut far) = (0, 0);
        for card in DISTANCES {
            let completes =
                left.checked_sub(card.km()).map_or(rules.overshoot, |rest| sums.make(rest));
            let allowed = card != Card::Km200 || held.count(card) < own.two_hundreds_left();
            outs += self.unseen(card) * u8::from(completes && allowed);
            far += card.km() * u16::from(usable(&self.knowledge.unseen, card, own));
        }
        facts.put_if(plan == 0, [(outs.min(6 + outs.saturating_sub(6) / 3), 14)]);
        let short = i32::from(left) - i32::from(reach(held, own));
        facts.put([(steps(short + 100, 25), 45)]);
        facts.put([(steps(i32::from(far) - short + 200, 100), 12)]);
        let safe = own.two_hundreds == 0 && plan > 0 && sums.make_safely(left);
        facts.put_if(safe, [(plan, 7)]);
    }

    #[inline(always)]
    fn rival_car(&self, facts: &mut FactWriter) {
        let (rival, seat_clues) = (self.rival(), &self.knowledge.rival_clues);
        let left = self.board.left(self.knowledge.rivals[0]);
        facts.put([(steps(left.into(), 25), 42)]);
        facts.put([(delay(rival), 3), flag(rival.limited), flag(rival.km == 0)]);
        facts.put([(rival.two_hundreds, 3), (rival.safeties.len() as u8, 5)]);
        let (remedy, safety) =
            (blocking_hazard(rival).remedy(), blocking_hazard(rival).safety().card());
        facts.put_if(
            delay(rival) > 0,
            [
                flag(delay(rival) == 2),
                (self.unseen(remedy) + self.unseen(safety), 8),
                graded(seat_clues.lacked[remedy.index()]),
            ],
        );
        let last = DISTANCES[[0, 0, 1, 2, 3, 3, 3, 3, 4][usize::from(left.min(200) / 25)]];
        facts.put_if(
            last.km() == left,
            [(self.unseen(last), 6), graded(seat_clues.passed_over[last.index()])],
        );
        facts.put([(seat_clues.lacked[Card::Km50.index()], 8)]);
        facts.put([(seat_clues.lacked[Card::Km75.index()], 8)]);
        facts.put([(seat_clues.passed_over[Card::Km100.index()], 8)]);
        facts.put([(seat_clues.passed_over[Card::Km200.index()], 8)]);
        let shed = |card: Card| graded(seat_clues.shed[card.index()]);
        facts.put([shed(Card::Km25), shed(Card::Km50)]);
        facts.put([shed(Card::Km75), shed(Card::Km100)]);
    }

    /// Red lights, speed limits, and the safety that they share.
    #[inline(always)]
    fn lights(&self, facts: &mut FactWriter) {
        let (held, seat_clues) = (self.held, &self.knowledge.rival_clues);
        let (own, rival) = (self.own(), self.rival());
        let guard = (self.own_guard(Safety::RightOfWay), 4);
        let rival_guard = (self.rival_guard(Safety::RightOfWay), 3);
        let exposed = guard.0 > 1;
        facts.put([guard, (held.count(Card::Go), 5), flag(delay(own) > 0)]);
        facts.put([(self.unseen(Card::Go), 13), flag(exposed)]);
        facts.put([guard, (self.unseen(Card::Stop), 6)]);
        facts.put([guard, (self.unseen(Card::SpeedLimit), 5)]);
        facts.put([
            flag(exposed && self.unseen(Card::SpeedLimit) > 0),
            flag(own.limited),
            (held.count(Card::EndOfLimit), 3),
        ]);
        facts.put([(self.unseen(Card::EndOfLimit), 7), flag(rival.limited)]);
        facts.put([rival_guard, (held.count(Card::Stop), 4), flag(delay(rival) > 0)]);
        facts.put([rival_guard, (held.count(Card::SpeedLimit), 3), flag(rival.limited)]);
        let age = |ages: &[u8; Card::COUNT], card: Card| graded(ages[card.index()]);
        facts.put([rival_guard, (seat_clues.lacked[Card::RightOfWay.index()], 8)]);
        facts.put([age(&seat_clues.lacked, Card::Go), age(&seat_clues.shed, Card::Go)]);
        facts.put([
            age(&seat_clues.lacked, Card::EndOfLimit),
            age(&seat_clues.shed, Card::EndOfLimit),
        ]);
        for hazard in [Card::Stop, Card::SpeedLimit] {
            facts.put_if(
                guard.0 > 0 && self.unseen(hazard) > 0,
                [age(&seat_clues.lacked, hazard), age(&seat_clues.passed_over, hazard)],
            );
        }
    }

    #[inline(always)]
    fn breakdown(&self, facts: &mut FactWriter, hazard: Hazard) {
        let (card, remedy, safety) = (hazard.card(), hazard.remedy(), hazard.safety());
        let (held, seat_clues) = (self.held, &self.knowledge.rival_clues);
        let (threats, remedies) = ((self.unseen(card), 4), (self.unseen(remedy), 7));
        let (guard, rival_guard) = (self.own_guard(safety), self.rival_guard(safety));
        let suffering = self.own().car.hazard() == Some(hazard);
        let spares = held.count(remedy).saturating_sub(suffering.into());
        facts.put([(guard, 4), threats, (spares, 3)]);
        let threatened = guard > 0 && threats.0 > 0;
        let threats_left = (threats.0.saturating_sub(1), 3);
        facts.put_if(threatened && guard > 1, [threats_left, remedies, flag(spares > 0)]);
        facts.put_if(
            threatened,
            [
                flag(guard > 1 && spares == 0),
                graded(seat_clues.lacked[card.index()]),
                graded(seat_clues.passed_over[card.index()]),
            ],
        );
        facts.put([(rival_guard, 3), (held.count(card), 3), remedies]);
        facts.put_if(rival_guard > 0, [flag(rival_guard == 1), threats, (remedies.0, 5)]);
        facts.put_if(
            rival_guard == 1,
            [
                flag(held.contains(card)),
                graded(seat_clues.lacked[safety.card().index()]),
                graded(seat_clues.shed[remedy.index()]),
            ],
        );
        facts.put_if(
            rival_guard > 0 && held.contains(card),
            [graded(seat_clues.lacked[remedy.index()]), graded(seat_clues.shed[remedy.index()])],
        );
    }

    #[inline(always)]
    fn house_rules(&self, facts: &mut FactWriter) {
        let (board, rules, knowledge) = (self.board, self.board.rules(), self.knowledge);
        if rules.tow == 0 && rules.reshuffles == 0 && !rules.overshoot {
            return;
        }
        facts.rewind(HOUSE_RULE_ROWS);
        let (tows, reshuffles) = (rules.tow > 0, board.reshuffles_left());
        let has_remedy = self.held.contains(blocking_hazard(self.own()).remedy());
        facts.put_if(tows, [(rules.tow, 7), flag(rules.overshoot)]);
        facts.put_if(tows, [self.stuck(knowledge.own), flag(has_remedy)]);
        facts.put_if(tows, [self.stuck(knowledge.rivals[0])]);
        for side in [knowledge.own, knowledge.rivals[0]] {
            facts.put_if(rules.overshoot, [(steps(board.left(side).into(), 50), 7)]);
        }
        let pile = (board.draw_pile() / 12) as u8;
        facts.put_if(reshuffles > 0, [flag(reshuffles > 1), (pile, 5)]);
        debug_assert!(facts.mark() <= FIELD_ROWS, "the facts need {} rows", facts.mark());
    }
}
