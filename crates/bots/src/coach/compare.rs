//! Why one move beats another: a fact that holds for one of the two, and not for the other.

use std::mem::discriminant;

use bornes_rules::{Car, Card, Hazard, Kind, Move, View};

use super::{Reason, facts::Facts};
use crate::{distances::reach, move_filter};

impl Reason {
    /// None if no plain fact favours `best` over `played`. Both must be legal.
    pub fn between(view: &View, best: Move, played: Move) -> Option<Reason> {
        let facts = Facts::of(view);
        match (best, played) {
            _ if best == played => None,
            _ if facts.wins(best) && !facts.wins(played) => Some(Reason::WinsGame),
            (Move::Coup | Move::Extend | Move::Finish, _) => Some(Reason::of(view, best)),
            (Move::Pass, _) => None,
            _ if facts.finishes(best) && !facts.finishes(played) => Some(Reason::of(view, best)),
            (_, Move::Discard(card)) if is_safety(card) => Some(Reason::WastesSafety(card)),
            (Move::Discard(spare), Move::Discard(kept)) => facts.between_discards(spare, kept),
            (Move::Discard(_), _) => facts.fault(played, best),
            (_, Move::Play(card)) if is_safety(card) => {
                facts.fault(played, best).or_else(|| facts.merit(best, played))
            }
            _ => facts.merit(best, played).or_else(|| facts.fault(played, best)),
        }
    }

    /// Why a card should not be discarded, whatever is done instead with another.
    pub fn for_keeping(view: &View, card: Card) -> Option<Reason> {
        let as_long = view.held().iter().filter(|other| other.km() >= card.km()).count();
        let is_longest = card.km() > 0 && as_long == 1 && !view.is_useless(card);
        Reason::against(view, Move::Discard(card))
            .or(is_longest.then_some(Reason::KeepLongest(card)))
    }
}

fn is_safety(card: Card) -> bool {
    matches!(card.kind(), Kind::Safety(_))
}

fn is_same_kind(one: Reason, other: Option<Reason>) -> bool {
    other.is_some_and(|other| discriminant(&one) == discriminant(&other))
}

impl Facts<'_> {
    fn finishes(&self, mv: Move) -> bool {
        matches!(mv, Move::Play(card) if move_filter::finishes_with(self.view, card))
    }

    fn wins(&self, mv: Move) -> bool {
        (mv == Move::Finish || self.finishes(mv))
            && move_filter::wins_game(&self.after(mv), self.own)
    }

    fn driven(&self, mv: Move) -> u16 {
        self.after(mv).sides()[self.own].km - self.side.km
    }

    /// What speaks against `played`, and not against `best`.
    fn fault(&self, played: Move, best: Move) -> Option<Reason> {
        let against = |mv: Move| Reason::against(self.view, mv);
        let spends_safe_trip = played == Move::Play(Card::Km200)
            && self.scored()
            && self.side.two_hundreds == 0
            && !self.finishes(played);
        let fault = against(played).filter(|&fault| match fault {
            // Of two safeties, either could wait for a coup fourré.
            Reason::KeepForCoup { .. } | Reason::RisksCoup(_) => {
                !is_same_kind(fault, against(best))
            }
            Reason::LeavesGap { .. } => self.covers_after(best) || self.driven(best) == 0,
            Reason::LieLow => self.after(best).sides()[self.own].car != Car::Rolling,
            Reason::WaitForEmptyPile { .. } => !self.finishes(best),
            _ => true,
        });
        let keeps_card = best.card() != played.card();
        let needs_card = |reason: &Reason| {
            matches!(
                reason,
                Reason::KeepForCoup { .. }
                    | Reason::KeepForFinish(_)
                    | Reason::KeepRemedy { .. }
                    | Reason::KeepGo
                    | Reason::LeavesGap { .. }
                    | Reason::TowIsNext
            )
        };
        (fault.filter(|reason| keeps_card || !needs_card(reason)))
            .or((spends_safe_trip && keeps_card).then_some(Reason::SafeTrip))
    }

    /// What `best`, which is not a discard, achieves and `played` does not.
    fn merit(&self, best: Move, played: Move) -> Option<Reason> {
        let (merit, instead) = (Reason::of(self.view, best), self.after(played).sides()[self.own]);
        match (best, best.card()?.kind()) {
            (Move::Attack { hazard, side }, _) => self.attack_merit(hazard, side.into(), played),
            (_, Kind::Distance(_)) => self.drive_merit(best, played),
            (_, Kind::Remedy(Hazard::SpeedLimit)) => instead.limited.then_some(merit),
            (_, Kind::Remedy(_)) => (instead.car == self.side.car).then_some(merit),
            (_, Kind::Safety(safety)) => match merit {
                _ if played.card().is_some_and(is_safety) => {
                    let other = Some(Reason::of(self.view, played));
                    (!is_same_kind(merit, other) && !matches!(merit, Reason::SafetyProtects(_)))
                        .then_some(merit)
                }
                // A remedy would rescue the car too, but not for good.
                Reason::SafetyRescues(_)
                    if (instead.car, instead.limited) != (self.side.car, self.side.limited) =>
                {
                    Some(Reason::SafetyProtects(safety))
                }
                _ => Some(merit),
            },
            (_, Kind::Hazard(_)) => None,
        }
    }

    fn drive_merit(&self, best: Move, played: Move) -> Option<Reason> {
        let (merit, more) = (Reason::of(self.view, best), self.driven(best));
        let more = more.saturating_sub(self.driven(played));
        match merit {
            Reason::ExactRoute { .. } | Reason::EnoughToFinish { .. }
                if !self.covers_after(played) =>
            {
                Some(merit)
            }
            Reason::EndsShutOut if self.driven(played) == 0 => Some(merit),
            _ => (more > 0).then_some(Reason::Further { km: more }),
        }
    }

    fn attack_merit(&self, hazard: Hazard, side: usize, played: Move) -> Option<Reason> {
        let merit = self.attack(hazard, side);
        let Move::Attack { hazard: other, side: target } = played else { return Some(merit) };
        let (target, left) = (usize::from(target), self.board.left(side));
        let remedies = |hazard: Hazard| self.unseen.count(hazard.remedy());
        match merit {
            _ if target != side && self.leads(side) => Some(Reason::Leader { side }),
            _ if left < self.board.left(target) => Some(Reason::NearerFinish { side, left }),
            _ if other == Hazard::SpeedLimit && hazard != other => Some(Reason::Stops { side }),
            Reason::ScarceRemedy { .. } if remedies(other) > 2 => Some(merit),
            _ => self.harder_to_fix(hazard, other),
        }
    }

    fn harder_to_fix(&self, hazard: Hazard, other: Hazard) -> Option<Reason> {
        let remedies = |hazard: Hazard| self.unseen.count(hazard.remedy());
        (remedies(hazard) < remedies(other) && self.last_pile())
            .then_some(Reason::HarderToFix(hazard.card(), other.card()))
    }

    /// Why `spare` is the card to discard, and `kept` the one to keep.
    fn between_discards(&self, spare: Card, kept: Card) -> Option<Reason> {
        let useless = |card: Card| self.view.is_useless(card);
        if useless(spare) || useless(kept) {
            return (!useless(kept)).then_some(Reason::Useless(spare));
        }
        let keep = self.keep(kept).filter(|&reason| !is_same_kind(reason, self.keep(spare)));
        let covering = |card: Card| match card.kind() {
            Kind::Remedy(hazard) => {
                Some(hazard.safety()).filter(|it| self.held.contains(it.card()))
            }
            _ => None,
        };
        if let (Some(safety), None) = (covering(spare), covering(kept)) {
            return Some(Reason::Covered(spare, safety));
        }
        let threats = |hazard: Hazard| self.unseen.count(hazard.card());
        let may_be_answered = |hazard: Hazard| self.unseen.contains(hazard.safety().card());
        let compared = match (kept.kind(), spare.kind()) {
            (Kind::Distance(_), _) if keep.is_some() => keep,
            (Kind::Distance(km), Kind::Distance(less)) if km > less => {
                Some(Reason::Longer(kept, spare))
            }
            (Kind::Distance(..=50), Kind::Distance(51..)) if self.side.limited => {
                Some(Reason::KeepUnderLimit(kept, spare))
            }
            (Kind::Distance(km), Kind::Distance(_)) => {
                let left = self.board.left(self.own);
                (km < left && spare.km() > left).then_some(Reason::TooLong(spare))
            }
            (Kind::Hazard(one), Kind::Hazard(other))
                if may_be_answered(other) && !may_be_answered(one) =>
            {
                Some(Reason::KeepUnanswerable(kept, spare))
            }
            (Kind::Hazard(one), Kind::Hazard(Hazard::SpeedLimit)) => {
                Some(Reason::KeepStopper(one.card()))
            }
            (Kind::Hazard(one), Kind::Hazard(other)) => self.harder_to_fix(one, other),
            (Kind::Hazard(_), _) => Some(Reason::KeepHazard(kept)),
            (Kind::Remedy(_), _) if self.is_needed(kept) && !self.is_needed(spare) => {
                Some(Reason::KeepNeeded(kept))
            }
            (Kind::Remedy(_), _) if keep.is_some() => keep,
            (Kind::Remedy(one), Kind::Remedy(other)) => (threats(one) > threats(other)
                && self.last_pile())
            .then_some(Reason::MoreThreats(kept, spare)),
            _ => None,
        };
        let left = self.board.left(self.own);
        let needs_distance = kept.km() > 0 && spare.km() == 0 && reach(self.held, self.side) < left;
        let has_spare = self.held.count(spare) > 1 && self.held.count(kept) == 1;
        compared
            .or(has_spare.then_some(Reason::Spare(spare)))
            .or(needs_distance.then_some(Reason::KeepDistance { card: kept, left }))
    }

    /// Whether the car cannot drive freely again without this remedy, of which the seat has one.
    fn is_needed(&self, remedy: Card) -> bool {
        let mended_needs_go = self.board.rules().go_after_remedy && self.side.car != Car::Rolling;
        let needed = match remedy {
            Card::EndOfLimit => self.side.limited,
            _ => self.side.car.needs() == Some(remedy) || (remedy == Card::Go && mended_needs_go),
        };
        needed && self.held.count(remedy) == 1 && !self.view.is_useless(remedy)
    }
}
