//! The facts of a position that speak for or against a single move.

use bornes_rules::{Board, Car, Card, Cards, Hazard, Kind, Move, Safety, Side, View};

use super::Reason;
use crate::{
    distances::{DISTANCES, fewest_cards, without},
    move_filter,
};

pub(super) struct Facts<'a> {
    pub view: &'a View<'a>,
    pub board: &'a Board,
    pub held: &'a Cards,
    pub unseen: Cards,
    pub own: usize,
    pub side: &'a Side,
}

impl<'a> Facts<'a> {
    pub fn of(view: &'a View<'a>) -> Facts<'a> {
        let (board, own) = (view.board(), view.side().unwrap_or(0));
        let (held, unseen, side) = (view.held(), view.unseen(), &board.sides()[own]);
        Facts { view, board, held, unseen, own, side }
    }

    pub fn after(&self, mv: Move) -> Board {
        self.board.after(self.view.seat().unwrap_or(0), mv)
    }

    pub fn scored(&self) -> bool {
        !self.board.rules().is_single_race()
    }

    /// Whether the pile is the hand's last, so that a card once played is gone.
    pub fn last_pile(&self) -> bool {
        self.board.reshuffles_left() == 0
    }

    /// Whether these cards would take a side the distance that it has left.
    fn cover(&self, cards: &Cards, side: &Side, left: u16) -> bool {
        fewest_cards(self.board.rules(), cards, side, left).is_some()
    }

    /// Whether the seat's other cards would take it to the finish after a move.
    pub fn covers_after(&self, mv: Move) -> bool {
        let after = self.after(mv);
        let rest = mv.card().map_or(*self.held, |card| without(self.held, card));
        self.cover(&rest, &after.sides()[self.own], after.left(self.own))
    }

    /// Whether a side is ahead of every other in the game.
    pub fn leads(&self, side: usize) -> bool {
        let standing = |side| move_filter::standing(self.board, side);
        (0..self.board.sides().len()).all(|at| at == side || standing(at) < standing(side))
    }

    fn threats_to(&self, safety: Safety) -> u8 {
        let guarded = Hazard::ALL.into_iter().filter(|hazard| hazard.safety() == safety);
        guarded.map(|hazard| self.unseen.count(hazard.card())).sum()
    }

    pub fn drive(&self, card: Card, km: u16) -> Reason {
        let after = self.after(Move::Play(card));
        let (left, side) = (after.left(self.own), &after.sides()[self.own]);
        let playable = |card: &Card| self.view.legal().contains(Move::Play(*card));
        let furthest = DISTANCES.into_iter().rfind(playable);
        let covered = self.covers_after(Move::Play(card));
        if km > self.board.left(self.own) {
            Reason::PassesTarget
        } else if left == 0 {
            Reason::ReachesTarget
        } else if covered && self.board.rules().overshoot {
            Reason::EnoughToFinish { left }
        } else if covered {
            Reason::ExactRoute { left }
        } else if self.scored() && side.two_hundreds == 0 && furthest == Some(Card::Km200) {
            Reason::SafeTrip
        } else if self.scored() && self.risks_shut_out() {
            Reason::EndsShutOut
        } else if furthest == Some(card) {
            Reason::Furthest { km }
        } else {
            Reason::Closer { left }
        }
    }

    pub fn haste(&self, card: Card) -> Option<Reason> {
        let (left, pile) = (self.after(Move::Play(card)).left(self.own), self.board.draw_pile());
        let exact = !self.board.rules().overshoot;
        match left {
            0 if self.scored() && pile > 0 && self.last_pile() => {
                Some(Reason::WaitForEmptyPile { cards: pile as u8 })
            }
            1..200 if exact && !self.covers_after(Move::Play(card)) => {
                Some(Reason::LeavesGap { left })
            }
            _ => None,
        }
    }

    /// Whether the only side to have moved is a rival near the finish.
    fn risks_shut_out(&self) -> bool {
        let moved = self.board.sides().iter().filter(|side| side.km > 0).count();
        let near = |side: usize| self.board.sides()[side].km > 0 && self.board.left(side) < 300;
        moved == 1 && self.rivals().any(near)
    }

    fn rivals(&self) -> impl Iterator<Item = usize> {
        (0..self.board.sides().len()).filter(|&side| side != self.own)
    }

    pub fn safety(&self, safety: Safety) -> Reason {
        let after = self.after(Move::Play(safety.card())).sides()[self.own];
        let may_end = |side: usize| {
            self.board.sides()[side].car == Car::Rolling && self.board.left(side) <= 200
        };
        let pile_ends = self.board.draw_pile() <= 2 && self.last_pile();
        if self.view.finishing_card().is_some() && self.scored() {
            Reason::SafetyBeforeFinish(safety)
        } else if (after.car, after.limited) != (self.side.car, self.side.limited) {
            Reason::SafetyRescues(safety)
        } else if self.threats_to(safety) == 0 && self.last_pile() {
            Reason::NoCoupLeft(safety)
        } else if self.scored() && (pile_ends || self.rivals().any(may_end)) {
            Reason::SafetyBeforeEnd(safety)
        } else {
            Reason::SafetyProtects(safety)
        }
    }

    pub fn attack(&self, hazard: Hazard, side: usize) -> Reason {
        let (remedies, left) = (self.unseen.count(hazard.remedy()), self.board.left(side));
        let needs_remedy = self.board.rules().tow == 0 || hazard == Hazard::SpeedLimit;
        match hazard {
            _ if remedies <= 2 && needs_remedy && self.last_pile() => {
                Reason::ScarceRemedy { hazard, remedies }
            }
            _ if left <= 200 => Reason::NearFinish { side, left },
            _ if self.leads(side) && self.board.sides().len() > 2 => Reason::Leader { side },
            Hazard::SpeedLimit => Reason::Slows { side },
            _ => Reason::Stops { side },
        }
    }

    pub fn discard(&self, card: Card) -> Reason {
        let shortest = DISTANCES.into_iter().find(|&card| self.held.contains(card));
        let distances = DISTANCES.into_iter().filter(|&card| self.held.contains(card)).count();
        let other_remedy = |other: &Card| *other != card && matches!(other.kind(), Kind::Remedy(_));
        match card.kind() {
            _ if self.view.is_useless(card) => Reason::Useless(card),
            Kind::Remedy(hazard) if self.held.contains(hazard.safety().card()) => {
                Reason::Covered(card, hazard.safety())
            }
            _ if self.held.count(card) > 1 => Reason::Spare(card),
            _ if shortest == Some(card) && distances > 1 => Reason::Shortest(card),
            _ => (self.held.distinct().filter(other_remedy).find_map(|other| self.keep(other)))
                .unwrap_or(Reason::LeastUseful(card)),
        }
    }

    pub fn keep(&self, card: Card) -> Option<Reason> {
        let finish = |cards: &Cards| self.cover(cards, self.side, self.board.left(self.own));
        match card.kind() {
            _ if self.view.is_useless(card) => None,
            Kind::Safety(safety) => {
                let hazards = self.threats_to(safety);
                (hazards > 0).then_some(Reason::KeepForCoup { safety, hazards })
            }
            Kind::Distance(_) if self.board.rules().overshoot => None,
            Kind::Distance(_) => (finish(self.held) && !finish(&without(self.held, card)))
                .then_some(Reason::KeepForFinish(card)),
            Kind::Remedy(hazard)
                if self.held.count(card) > 1 || self.held.contains(hazard.safety().card()) =>
            {
                None
            }
            Kind::Remedy(Hazard::Stop) => {
                let stoppers = [Card::Stop, Card::Accident, Card::OutOfGas, Card::FlatTire];
                let needs =
                    if self.board.rules().go_after_remedy { &stoppers[..] } else { &stoppers[..1] };
                needs.iter().any(|&card| self.unseen.contains(card)).then_some(Reason::KeepGo)
            }
            Kind::Remedy(hazard) => {
                let hazards = self.unseen.count(hazard.card());
                (hazards > 0).then_some(Reason::KeepRemedy { hazard, hazards })
            }
            Kind::Hazard(_) => None,
        }
    }
}
