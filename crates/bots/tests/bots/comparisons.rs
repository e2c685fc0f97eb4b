//! A reason for a mistake must hold for one of its two moves and not for the other. Each is
//! checked against the real cards, by making both moves in the real game.

use std::{collections::HashSet, mem::discriminant};

use bornes_bots::{
    Level::{Easy, Medium, Random},
    coach::{self, Reason},
};
use bornes_rules::{Car, Card, Game, Hand, Hazard, Kind, Move};

use crate::{
    every_table, game,
    reasons::{is_true, make},
};

/// Whether what a reason says in the better move's favour is so for `mv`, set against `other`.
fn favours(reason: Reason, game: &Game, mv: Move, other: Move) -> bool {
    let (hand, seat, view) =
        (game.hand().unwrap(), game.turn().unwrap(), game.view_of_turn().unwrap());
    let (board, held, own) = (hand.board(), hand.held(seat), game.rules().side_of(seat));
    let (was, after) = (board.sides()[own], |mv: Move| board.after(seat, mv).sides()[own]);
    let out = |card: Card| {
        let others = (0..game.rules().players).filter(|&other| other != seat);
        let held = others.flat_map(|other| Hand::held(hand, other).iter());
        held.chain(hand.pile().iter().copied()).filter(|&it| it == card).count()
    };
    let hazard = |card: Card| match card.kind() {
        Kind::Hazard(hazard) | Kind::Remedy(hazard) => hazard,
        _ => panic!("{card} is neither a hazard nor a remedy"),
    };
    let is_hazard = |card: Card| matches!(card.kind(), Kind::Hazard(_));
    let keeps = |card: Card| mv.card() != Some(card) && !view.is_useless(card);
    let discards = |card: Card| mv == Move::Discard(card);
    let target =
        |mv: Move| if let Move::Attack { side, .. } = mv { Some(usize::from(side)) } else { None };
    let covers = || {
        let mut rest = *held;
        mv.card().map(|card| rest.remove(card));
        let (left, rest) = (board.after(seat, mv).left(own), rest.iter().collect::<Vec<_>>());
        let most = if game.rules().overshoot { 1400 } else { left };
        (left..=most).step_by(25).any(|km| make(&rest, &after(mv), km))
    };
    // The fault is the other move's, and this one is free of it.
    let avoids = |has_it: bool| is_true(reason, game, other) && !has_it;
    match reason {
        Reason::Further { km } => after(mv).km == after(other).km + km && km > 0,
        Reason::NearerFinish { side, left } => {
            target(mv) == Some(side)
                && board.left(side) == left
                && left < board.left(target(other).unwrap())
        }
        Reason::HarderToFix(hard, easy) => {
            out(hazard(hard).remedy()) < out(hazard(easy).remedy())
                && (discards(easy) || (target(mv).is_some() && mv.card() == Some(hard)))
        }
        Reason::WastesSafety(card) => other == Move::Discard(card) && card >= Card::DrivingAce,
        Reason::Longer(long, short) => keeps(long) && discards(short) && long.km() > short.km(),
        Reason::KeepUnderLimit(slow, fast) => {
            keeps(slow) && discards(fast) && was.limited && slow.km() <= 50 && fast.km() > 50
        }
        Reason::TooLong(card) => discards(card) && card.km() > board.left(own),
        Reason::KeepDistance { card, left } => {
            let held: Vec<_> = held.iter().collect();
            let enough = (left..=1400).step_by(25).any(|km| make(&held, &was, km));
            keeps(card) && mv.card().unwrap().km() == 0 && left == board.left(own) && !enough
        }
        Reason::KeepLongest(card) => {
            keeps(card) && held.iter().filter(|it| it.km() >= card.km()).eq([card])
        }
        Reason::KeepHazard(card) => {
            keeps(card) && is_hazard(card) && !is_hazard(mv.card().unwrap())
        }
        Reason::KeepStopper(card) => keeps(card) && is_hazard(card) && discards(Card::SpeedLimit),
        Reason::KeepUnanswerable(safe, risky) => {
            let answers = [safe, risky].map(|card| out(hazard(card).safety().card()));
            keeps(safe) && discards(risky) && answers == [0, 1]
        }
        Reason::KeepNeeded(card) => {
            let needed = match hazard(card) {
                Hazard::SpeedLimit => was.limited,
                Hazard::Stop => was.car != Car::Rolling,
                hazard => was.car.hazard() == Some(hazard),
            };
            keeps(card) && held.count(card) == 1 && needed
        }
        Reason::MoreThreats(more, fewer) => {
            keeps(more) && discards(fewer) && out(hazard(more).card()) > out(hazard(fewer).card())
        }
        Reason::KeepRemedy { hazard, .. } => avoids(!keeps(hazard.remedy())),
        Reason::KeepGo => avoids(!keeps(Card::Go)),
        Reason::KeepForCoup { safety, .. } => avoids(!keeps(safety.card())),
        Reason::KeepForFinish(card) => {
            avoids(!keeps(card) || (matches!(mv, Move::Discard(_)) && !covers()))
        }
        Reason::TowIsNext => avoids(mv.card() == was.car.needs()),
        Reason::LieLow => avoids(after(mv).car == Car::Rolling),
        Reason::RisksCoup(_) => {
            avoids(target(mv).is_some() && out(hazard(mv.card().unwrap()).safety().card()) > 0)
        }
        Reason::LeavesGap { .. } => {
            avoids(mv.card() == other.card() || (after(mv).km > was.km && !covers()))
        }
        Reason::WaitForEmptyPile { .. } => avoids(after(mv).km == board.target()),
        Reason::SafeTrip => is_true(reason, game, mv) && after(other).two_hundreds == 1,
        Reason::ExactRoute { .. } | Reason::EnoughToFinish { .. } => covers(),
        Reason::Useless(_) => view.is_useless(mv.card().unwrap()),
        Reason::Spare(_) => held.count(mv.card().unwrap()) > 1,
        Reason::Covered(..) => {
            matches!(mv.card().unwrap().kind(), Kind::Remedy(it) if held.contains(it.safety().card()))
        }
        Reason::CoupFourre => mv == Move::Coup,
        Reason::Extend { .. } => mv == Move::Extend,
        Reason::TakeTheTrip => mv == Move::Finish,
        Reason::ReachesTarget | Reason::PassesTarget => after(mv).km == board.target(),
        Reason::GetRolling => after(mv).car != was.car,
        Reason::Stops { side } => {
            board.after(seat, mv).sides()[side].car != board.sides()[side].car
        }
        Reason::Slows { side } => board.after(seat, mv).sides()[side].limited,
        Reason::ScarceRemedy { .. } => {
            target(mv).is_some() && out(hazard(mv.card().unwrap()).remedy()) <= 2
        }
        Reason::Furthest { .. }
        | Reason::Closer { .. }
        | Reason::Shortest(_)
        | Reason::LeastUseful(_) => {
            panic!("{reason:?} is for hints, and compares nothing")
        }
        _ => is_true(reason, game, mv),
    }
}

#[test]
fn over_thousands_of_mistakes_each_reason_holds_for_one_move_and_not_the_other() {
    let (mut kinds, mut mistakes, mut without_reason) = (HashSet::new(), 0, 0);
    let levels = [[Easy, Medium], [Medium, Easy], [Random, Easy], [Medium, Random]];
    let games = every_table()
        .flat_map(|rules| (0..8).map(move |seed| game(rules, &levels[seed % 4], seed as u64)));
    for whole in games {
        whole.record().replay(|game| {
            let hand = game.record().hands().len() - 1;
            let played =
                whole.record().hands()[hand].moves.get(game.record().hands()[hand].moves.len());
            let Some((view, &played)) = game.view_of_turn().zip(played) else { return };
            let verdict = coach::judge(&view, played).unwrap();
            if !verdict.is_mistake() {
                return;
            }
            let (reason, best) = (verdict.reason, verdict.best);
            let case = format!("{reason:?} for {best} over {played} in {view:?}");
            mistakes += 1;
            kinds.insert(discriminant(&reason));
            if matches!(reason, Reason::Close | Reason::Searched | Reason::Unexplained) {
                assert_eq!(reason == Reason::Close, !verdict.is_costly(), "{case}");
                without_reason += 1;
                return;
            }
            assert!(favours(reason, game, best, played), "untrue: {case}");
            assert!(!favours(reason, game, played, best), "true of both: {case}");
        });
    }
    assert!(mistakes > 3000 && kinds.len() >= 40, "{mistakes} mistakes, {} kinds", kinds.len());
    assert!(kinds.contains(&discriminant(&Reason::KeepLongest(Card::Km200))));
    assert!(without_reason < mistakes / 10, "{without_reason} of {mistakes} have no reason");
}
