//! Each reason is checked against the real cards, by trying moves in the real game.

use std::{collections::HashSet, mem::discriminant};

use bornes_bots::coach::Reason;
use bornes_rules::{Car, Card, Game, Hazard, Kind, Move, Safety, Side};

use crate::decisions;

/// Whether some of these cards make exactly this distance for the side.
pub fn make(cards: &[Card], side: &Side, km: u16) -> bool {
    (0..1u32 << cards.len()).any(|set| {
        let chosen = || (0..cards.len()).filter(move |at| set >> at & 1 == 1).map(|at| cards[at]);
        let fast = chosen().filter(|&card| card == Card::Km200).count() as u8;
        chosen().map(Card::km).sum::<u16>() == km && side.two_hundreds + fast <= 2
    })
}

pub fn is_true(reason: Reason, game: &Game, mv: Move) -> bool {
    let (hand, seat) = (game.hand().unwrap(), game.turn().unwrap());
    let (rules, board, held, legal) = (game.rules(), hand.board(), hand.held(seat), hand.legal());
    let own = rules.side_of(seat);
    let mut after = *hand;
    after.play(mv).unwrap();
    let (was, now) = (board.sides()[own], after.board().sides()[own]);
    let out = |card: Card| {
        let others = (0..rules.players).filter(|&other| other != seat);
        let in_pile = hand.pile().iter().filter(|&&other| other == card).count() as u8;
        in_pile + others.map(|other| hand.held(other).count(card)).sum::<u8>()
    };
    let threats = |safety: Safety| -> u8 {
        Hazard::ALL.iter().filter(|it| it.safety() == safety).map(|it| out(it.card())).sum()
    };
    let but = |card: Card| {
        let mut rest = *held;
        rest.remove(card);
        rest.iter().collect::<Vec<_>>()
    };
    let lays = |safety: Safety| mv == Move::Play(safety.card());
    let attacks =
        |target: usize| matches!(mv, Move::Attack { side, .. } if usize::from(side) == target);
    let playable_km = || {
        legal.iter().filter_map(|mv| if let Move::Play(card) = mv { Some(card.km()) } else { None })
    };
    let (driven, scored) = (now.km - was.km, rules.goal > 0);
    let last_pile = board.reshuffles_left() == 0;
    match reason {
        Reason::WinsGame => {
            let mut game = game.clone();
            game.play(mv).unwrap();
            let _ = game.play(Move::Finish);
            game.winner() == Some(own)
        }
        Reason::ReachesTarget => {
            mv.card().map(Card::km) == Some(driven) && now.km == board.target()
        }
        Reason::PassesTarget => mv.card().unwrap().km() > driven && now.km == board.target(),
        Reason::EnoughToFinish { left } => {
            rules.overshoot
                && now.km + left == board.target()
                && (left..=1000).step_by(25).any(|km| make(&but(mv.card().unwrap()), &now, km))
        }
        Reason::TowIsNext => {
            was.car != Car::Rolling && rules.tow > 0 && was.waited + 1 >= rules.tow
        }
        Reason::CoupFourre => legal.contains(Move::Coup),
        Reason::Extend { left } | Reason::Closer { left } => {
            now.km + left == after.board().target()
        }
        Reason::TakeTheTrip => after.turn().is_none(),
        Reason::SafetyBeforeFinish(it) => {
            lays(it) && scored && playable_km().any(|km| km >= board.left(own))
        }
        Reason::SafetyRescues(it) => {
            lays(it) && (was.car != now.car || was.limited && !now.limited)
        }
        Reason::NoCoupLeft(it) => lays(it) && threats(it) == 0 && last_pile,
        Reason::SafetyBeforeEnd(it) => {
            lays(it)
                && scored
                && (hand.pile().len() <= 2 && last_pile
                    || (0..rules.sides()).any(|at| board.left(at) <= 200))
        }
        Reason::SafetyProtects(it) => lays(it),
        Reason::GetRolling | Reason::LieLow => was.car != Car::Rolling && now.car == Car::Rolling,
        Reason::Cures(Hazard::SpeedLimit) => was.limited && !now.limited,
        Reason::Cures(hazard) => was.car.hazard() == Some(hazard) && now.car.hazard().is_none(),
        Reason::ExactRoute { left } => {
            now.km + left == board.target() && make(&but(mv.card().unwrap()), &now, left)
        }
        Reason::SafeTrip => scored && now.two_hundreds == 0 && playable_km().any(|km| km == 200),
        Reason::EndsShutOut => {
            scored
                && (0..rules.sides()).filter(|&at| board.sides()[at].km > 0).count() == 1
                && was.km == 0
                && driven > 0
        }
        Reason::Furthest { km } => driven == km && playable_km().max() == Some(km),
        Reason::ScarceRemedy { hazard, remedies } => {
            mv.card() == Some(hazard.card())
                && out(hazard.remedy()) == remedies
                && last_pile
                && (rules.tow == 0 || hazard == Hazard::SpeedLimit)
        }
        Reason::NearFinish { side, left } => attacks(side) && board.left(side) == left,
        Reason::Leader { side } => {
            let standing = |it: &Side| u32::from(it.km) + if scored { it.score } else { 0 };
            attacks(side)
                && board.sides().iter().all(|it| standing(it) <= standing(&board.sides()[side]))
        }
        Reason::Slows { side } => attacks(side) && after.board().sides()[side].limited,
        Reason::Stops { side } => attacks(side) && after.board().sides()[side].car != Car::Rolling,
        Reason::Useless(card) => {
            mv == Move::Discard(card) && game.view_of_turn().unwrap().is_useless(card)
        }
        Reason::Covered(card, safety) => {
            held.contains(safety.card())
                && matches!(card.kind(), Kind::Remedy(it) if it.safety() == safety)
        }
        Reason::Spare(card) => mv == Move::Discard(card) && held.count(card) > 1,
        Reason::Shortest(card) => held.distinct().filter(|it| it.km() > 0).min() == Some(card),
        Reason::LeastUseful(card) => mv == Move::Discard(card),
        Reason::KeepRemedy { hazard, hazards } => {
            held.contains(hazard.remedy())
                && out(hazard.card()) == hazards
                && hazards > 0
                && !was.safeties.guard_against(hazard)
        }
        Reason::RisksCoup(hazard) => {
            let safety = hazard.safety().card();
            out(safety) == 1 && !legal.contains(Move::Play(safety))
        }
        Reason::LeavesGap { left } => {
            !rules.overshoot
                && now.km + left == board.target()
                && !make(&but(mv.card().unwrap()), &now, left)
        }
        Reason::WaitForEmptyPile { cards } => {
            scored
                && now.km == board.target()
                && hand.pile().len() == usize::from(cards)
                && cards > 0
                && last_pile
        }
        Reason::KeepGo => held.count(Card::Go) == 1 && !was.safeties.contains(Safety::RightOfWay),
        Reason::KeepForCoup { safety, hazards } => {
            held.contains(safety.card()) && threats(safety) == hazards && hazards > 0
        }
        Reason::KeepForFinish(card) => {
            !rules.overshoot
                && make(&held.iter().collect::<Vec<_>>(), &was, board.left(own))
                && !make(&but(card), &was, board.left(own))
        }
        _ => panic!("{reason:?} is not about a single move"),
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut kinds = HashSet::new();
    decisions(7, |game| {
        let view = game.view_of_turn().unwrap();
        for mv in view.legal().iter() {
            for reason in Reason::against(&view, mv).into_iter().chain([Reason::of(&view, mv)]) {
                assert!(is_true(reason, game, mv), "{reason:?} for {mv} in {view:?}");
                kinds.insert(discriminant(&reason));
            }
        }
    });
    assert_eq!(kinds.len(), 38);
}
