//! The facts about the rest of a table of three or more: a partner, and the rivals behind the most
//! dangerous one.
//!
//! Changing anything here makes the embedded weights meaningless: train them again.

use bornes_rules::{Card, Hazard, MAX_PLAYERS, Side};

use super::{
    clues::SeatClues,
    features::{BREAKDOWNS, Position, blocking_hazard, delay, flag, graded, standing, steps},
    inputs::{FIELD_ROWS, FactWriter, HOUSE_RULE_ROWS},
};

impl Position<'_> {
    #[inline(always)]
    pub(super) fn other_seats(&self, facts: &mut FactWriter) {
        let rules = self.board.rules();
        if rules.players == 2 {
            return;
        }
        self.partner(facts);
        self.for_bystanders(facts, Self::bystander);
        debug_assert!(facts.mark() <= HOUSE_RULE_ROWS, "the facts need {} rows", facts.mark());
        facts.rewind(FIELD_ROWS);
        self.team_clues(facts);
        if rules.sides() > 2 {
            self.field(facts);
            self.for_bystanders(facts, Self::bystander_as_target);
        }
    }

    /// All the rivals behind the first share their rows.
    #[inline(always)]
    fn for_bystanders(&self, facts: &mut FactWriter, put: impl Fn(&Self, &mut FactWriter, usize)) {
        let start = facts.mark();
        for rank in 1..MAX_PLAYERS - 1 {
            if rank + 1 < self.board.rules().sides() {
                facts.rewind(start);
                put(self, facts, rank);
            }
        }
    }

    /// The seat that plays so many turns after this one.
    #[inline(always)]
    fn seat_after(&self, turns: usize) -> usize {
        (self.knowledge.seat + turns) % self.board.rules().players
    }

    #[inline(always)]
    fn clues_after(&self, turns: usize) -> &SeatClues {
        self.knowledge.clues.seat(self.seat_after(turns))
    }

    #[inline(always)]
    fn partner(&self, facts: &mut FactWriter) {
        let (teams, sides) = (self.board.rules().teams, self.board.sides().len());
        let lacked = |card: Card| graded(self.clues_after(sides).lacked[card.index()]);
        facts.put_if(teams, [(delay(self.own()), 3), lacked(blocking_hazard(self.own()).remedy())]);
        facts.put_if(teams, [lacked(Card::Km50), lacked(Card::Stop)]);
        facts.put_if(teams, [(self.board.hand_sizes()[self.seat_after(sides)], 7)]);
    }

    /// What a partner can be left to do, and what the very next seat can do.
    #[inline(always)]
    fn team_clues(&self, facts: &mut FactWriter) {
        let (teams, partner) =
            (self.board.rules().teams, self.clues_after(self.board.sides().len()));
        let age = |ages: &[u8; Card::COUNT], card: Card| graded(ages[card.index()]);
        facts.put_if(
            teams,
            [age(&partner.passed_over, Card::Km100), age(&partner.passed_over, Card::Km200)],
        );
        facts.put_if(teams, [age(&partner.shed, Card::Go), flag(delay(self.own()) > 0)]);
        let (next, start) = (self.clues_after(1), facts.mark());
        for hazard in BREAKDOWNS {
            facts.rewind(start);
            let threatened = self.own_guard(hazard.safety()) > 1 && self.unseen(hazard.card()) > 0;
            facts.put_if(
                teams && threatened,
                [flag(self.held.contains(hazard.remedy())), age(&partner.shed, hazard.remedy())],
            );
        }
        let next_side = &self.board.sides()[self.board.rules().side_of(self.seat_after(1))];
        let remedy = blocking_hazard(next_side).remedy();
        facts.put_if(teams && delay(next_side) > 0, [age(&next.lacked, remedy)]);
    }

    /// Where the car stands among all the others, which decides who is attacked.
    #[inline(always)]
    fn field(&self, facts: &mut FactWriter) {
        let (rules, knowledge, own) = (self.board.rules(), self.knowledge, self.own());
        let rivals = &knowledge.rivals[..rules.sides() - 1];
        let count = |holds: &dyn Fn(&Side) -> bool| {
            rivals.iter().filter(|&&rival| holds(&self.board.sides()[rival])).count() as u8
        };
        let is_ahead = |side: &Side| standing(rules, side) > standing(rules, own);
        let rolling_ahead = count(&|side| delay(side) == 0 && is_ahead(side));
        facts.put([(count(&|side| delay(side) == 0), 4), (rolling_ahead, 3), flag(delay(own) > 0)]);
        facts.put([(count(&is_ahead), 4), (count(&|side| side.km > own.km), 4)]);
        let (hazard, target) = self.attack.unwrap_or((Hazard::Stop, knowledge.rivals[0]));
        let safety = hazard.safety().card();
        facts.put_if(
            target != knowledge.rivals[0] && self.unseen(safety) > 0,
            [graded(knowledge.clues.seat(target).lacked[safety.index()])],
        );
        let second = &self.board.sides()[rivals[1]];
        let lead = standing(rules, own) - standing(rules, second);
        facts.put([(steps(lead + 600, 200), 9), (delay(second), 3)]);
    }

    /// A rival other than the most dangerous one.
    #[inline(always)]
    fn bystander(&self, facts: &mut FactWriter, rank: usize) {
        let (rules, index) = (self.board.rules(), self.knowledge.rivals[rank]);
        let side = &self.board.sides()[index];
        let best = standing(rules, self.rival()).max(standing(rules, self.own()));
        let behind =
            steps(best - standing(rules, side), if rules.is_single_race() { 75 } else { 300 });
        let outs = self.unseen(blocking_hazard(side).remedy());
        let stuck = delay(side) + u8::from(delay(side) == 2 && outs < 3);
        let left = steps(self.board.left(index).into(), 100);
        facts.put([(stuck, 4), (behind, 7), flag(side.limited)]);
        facts.put([(stuck, 3), (left, 11), flag(side.safeties.len() > 1)]);
    }

    /// How soon a bystander may end the hand, and whether it can be stopped.
    #[inline(always)]
    fn bystander_as_target(&self, facts: &mut FactWriter, rank: usize) {
        let index = self.knowledge.rivals[rank];
        let (side, left) = (&self.board.sides()[index], self.board.left(index));
        let hazard = blocking_hazard(side);
        let outs = self.unseen(hazard.remedy()) + self.unseen(hazard.safety().card());
        let lacked = graded(self.knowledge.clues.seat(index).lacked[hazard.remedy().index()]);
        facts.put_if(delay(side) > 0, [flag(delay(side) == 2), (outs.div_ceil(2), 4), lacked]);
        let can_stop = [Hazard::Stop].iter().chain(&BREAKDOWNS).any(|&hazard| {
            self.held.contains(hazard.card()) && !side.safeties.guard_against(hazard)
        });
        facts.put([
            flag(can_stop),
            (side.safeties.len() as u8, 3),
            flag(side.km == 0),
            flag(rank > 1),
        ]);
        facts.put_if(left <= 200, [(steps(left.into(), 25), 9), flag(delay(side) > 0)]);
    }
}
