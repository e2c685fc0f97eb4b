//! Why a move is good, as a fact about the position that a child can check.
//!
//! The network gives no reasons. These are the most telling facts that favour its move, and each
//! is given only when it is true.

use bornes_rules::{Car, Card, Hazard, Kind, Move, Safety, View};

use super::facts::Facts;
use crate::move_filter;

/// A count of cards is of those that the seat has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsGame,
    ReachesTarget,
    /// With `overshoot`, the card goes past the target.
    PassesTarget,
    CoupFourre,
    Extend {
        left: u16,
    },
    TakeTheTrip,
    /// The trip can still be completed on the extra turn.
    SafetyBeforeFinish(Safety),
    SafetyRescues(Safety),
    NoCoupLeft(Safety),
    SafetyBeforeEnd(Safety),
    SafetyProtects(Safety),
    GetRolling,
    Cures(Hazard),
    /// The seat's other cards then make exactly what is left.
    ExactRoute {
        left: u16,
    },
    /// With `overshoot`, the seat's other cards then cover what is left.
    EnoughToFinish {
        left: u16,
    },
    /// A 200 could be played, and would lose the bonus for a safe trip.
    SafeTrip,
    EndsShutOut,
    Furthest {
        km: u16,
    },
    Closer {
        left: u16,
    },
    ScarceRemedy {
        hazard: Hazard,
        remedies: u8,
    },
    NearFinish {
        side: usize,
        left: u16,
    },
    Leader {
        side: usize,
    },
    Slows {
        side: usize,
    },
    Stops {
        side: usize,
    },
    Useless(Card),
    /// The seat holds the safety for what this remedy cures.
    Covered(Card, Safety),
    Spare(Card),
    Shortest(Card),
    LeastUseful(Card),
    KeepRemedy {
        hazard: Hazard,
        hazards: u8,
    },
    KeepGo,
    KeepForCoup {
        safety: Safety,
        hazards: u8,
    },
    KeepForFinish(Card),
    /// The remedy would set the car rolling, and so open to attack.
    LieLow,
    /// The remedy is not needed: the car is towed as its next turn begins.
    TowIsNext,
    /// The hazard could be answered by its safety, which is unseen.
    RisksCoup(Hazard),
    /// The distance would leave a last stretch that the seat's cards do not make.
    LeavesGap {
        left: u16,
    },
    /// The trip could be completed now, and would earn a bonus once these cards are drawn.
    WaitForEmptyPile {
        cards: u8,
    },

    // The rest compare two moves. Where there are two cards, the first is the better.
    /// The better move drives this much further.
    Further {
        km: u16,
    },
    /// This side has less to go than the one that was attacked.
    NearerFinish {
        side: usize,
        left: u16,
    },
    /// Fewer remedies are unseen for the first hazard.
    HarderToFix(Card, Card),
    WastesSafety(Card),
    Longer(Card, Card),
    /// Only the first distance can be played under the side's speed limit.
    KeepUnderLimit(Card, Card),
    /// This distance is more than is left, and the other is not.
    TooLong(Card),
    /// The seat's distances come to less than is left.
    KeepDistance {
        card: Card,
        left: u16,
    },
    /// The seat holds no other distance as long.
    KeepLongest(Card),
    /// The hazard can still be played, and the other card is no hazard.
    KeepHazard(Card),
    /// This hazard stops a car, and the other is a speed limit.
    KeepStopper(Card),
    /// Only the second hazard's safety is unseen.
    KeepUnanswerable(Card, Card),
    /// The car is waiting for this remedy, and the seat has no other copy.
    KeepNeeded(Card),
    /// More hazards are unseen for the first remedy.
    MoreThreats(Card, Card),

    // No fact tells the two moves apart.
    Close,
    /// The better move won more often, over so many deals.
    PlayedOut {
        deals: u32,
    },
    /// A search of the hand's last cards found the difference.
    Searched,
    /// The loss is large, and has not been played out.
    Unexplained,
}

impl Reason {
    /// Why a move is the best. If it passes up a play, the reason is about that play.
    pub fn for_hint(view: &View, best: Move) -> Reason {
        let is_safety = |card: Card| matches!(card.kind(), Kind::Safety(_));
        let is_obvious =
            |mv: &Move| !matches!(mv, Move::Discard(_)) && !mv.card().is_some_and(is_safety);
        let passed_up = view.legal().iter().filter(is_obvious);
        (passed_up.filter(|_| matches!(best, Move::Discard(_))))
            .filter_map(|play| Reason::between(view, best, play))
            .last()
            .unwrap_or_else(|| Reason::of(view, best))
    }

    /// What speaks for a legal move.
    pub fn of(view: &View, mv: Move) -> Reason {
        let facts = Facts::of(view);
        match mv {
            _ if move_filter::winning_move(view) == Some(mv) => Reason::WinsGame,
            Move::Coup | Move::Pass => Reason::CoupFourre,
            Move::Finish => Reason::TakeTheTrip,
            Move::Extend => Reason::Extend { left: facts.after(mv).left(facts.own) },
            Move::Attack { hazard, side } => facts.attack(hazard, side.into()),
            Move::Discard(card) => facts.discard(card),
            Move::Play(card) => match card.kind() {
                Kind::Distance(km) => facts.drive(card, km),
                Kind::Safety(safety) => facts.safety(safety),
                Kind::Remedy(Hazard::Stop) => Reason::GetRolling,
                Kind::Remedy(hazard) | Kind::Hazard(hazard) => Reason::Cures(hazard),
            },
        }
    }

    /// What speaks against a legal move, if anything plainly does.
    pub fn against(view: &View, mv: Move) -> Option<Reason> {
        let facts = Facts::of(view);
        match (mv, mv.card()?.kind()) {
            (Move::Play(_), Kind::Safety(_)) => facts.keep(mv.card()?),
            (Move::Play(card), Kind::Distance(_)) => facts.haste(card),
            (Move::Play(card), Kind::Remedy(_))
                if facts.side.car.needs() == Some(card)
                    && move_filter::tow_is_next(facts.board, facts.own) =>
            {
                Some(Reason::TowIsNext)
            }
            (Move::Play(_), Kind::Remedy(_)) => {
                let cars = [facts.side.car, facts.after(mv).sides()[facts.own].car];
                (cars[0] != Car::Rolling && cars[1] == Car::Rolling).then_some(Reason::LieLow)
            }
            (Move::Attack { hazard, .. }, _) => {
                facts.unseen.contains(hazard.safety().card()).then_some(Reason::RisksCoup(hazard))
            }
            // When the card could be played, that is the better reason.
            (Move::Discard(card), _) if !view.legal().contains(Move::Play(card)) => {
                facts.keep(card)
            }
            _ => None,
        }
    }
}
