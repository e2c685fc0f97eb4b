//! The moves that are worth the network's time. Each one left out is one that it can't get wrong.

use bornes_rules::{Card, Hazard, Kind, Move, Moves, View};

use super::equity::Estimate;
use crate::{
    distances::{DISTANCES, usable},
    heuristic, move_filter,
};

/// With fewer cards to draw, it can pay to wait for the very end before moving off.
const LONG_PILE: usize = 8;

/// What laying a safety early must gain, in an even game. The network is asked on every turn, and
/// would otherwise lay it on the first that its error favoured. More wins more against plain
/// players, who walk into coups fourrés, and less against strong ones.
const RELUCTANCE: f32 = 0.004;

/// Whether a move lays a safety that a card counter would keep for a coup fourré.
fn is_early_safety(view: &View, mv: Move) -> bool {
    matches!(mv, Move::Play(card) if matches!(card.kind(), Kind::Safety(safety)
        if !view.rules().is_single_race()
            && view.board().draw_pile() >= LONG_PILE
            && !heuristic::is_time_for(view, safety)))
}

/// The network's estimate of a move, as the expert takes it.
pub fn tempered(view: &View, mv: Move, estimate: Estimate) -> Estimate {
    match is_early_safety(view, mv) {
        true => {
            estimate
                - Estimate { win: 4.0 * estimate.win * (1.0 - estimate.win), margin: 1.0 }
                    * RELUCTANCE
        }
        false => estimate,
    }
}

pub fn candidates(view: &View) -> Moves {
    let (board, sensible) = (view.board(), move_filter::sensible(view));
    let surplus = view.held().distinct().find(|&card| is_surplus(view, card));
    let (own, rules) = (view.side().unwrap_or(0), view.rules());
    let needed = board.sides()[own].car.needs();
    // Once the pile is empty, the hand may end before the tow comes.
    let tow_is_next = move_filter::tow_is_next(board, own) && board.draw_pile() > rules.players;
    // Among several rivals it can also pay to stay stopped, while they attack each other.
    let should_mend = board.sides().len() == 2
        && board.draw_pile() >= LONG_PILE
        && !tow_is_next
        && needed.is_some_and(|remedy| sensible.contains(Move::Play(remedy)));
    // With no exact finish to plan and no bonus to keep, a shorter distance gains nothing.
    let longest = (rules.overshoot && rules.is_single_race())
        .then(|| DISTANCES.into_iter().rfind(|&card| sensible.contains(Move::Play(card))))
        .flatten();
    let worthy = |mv: &Move| match *mv {
        Move::Discard(card) => !should_mend && surplus.is_none_or(|surplus| surplus == card),
        Move::Play(card) if Some(card) == needed => !tow_is_next,
        Move::Play(card) if card.km() > 0 => longest.is_none_or(|longest| longest == card),
        _ => true,
    };
    let worthy: Moves = sensible.iter().filter(worthy).collect();
    if worthy.is_empty() { sensible } else { worthy }
}

/// Whether the seat holds more copies of a card than it could ever play.
fn is_surplus(view: &View, card: Card) -> bool {
    let side = &view.board().sides()[view.side().unwrap_or(0)];
    let uses = match card.kind() {
        _ if view.is_useless(card) => 0,
        Kind::Distance(_) => usable(view.held(), card, side),
        Kind::Remedy(_) if view.board().reshuffles_left() > 0 => return false,
        Kind::Remedy(Hazard::SpeedLimit) => {
            view.unseen().count(Card::SpeedLimit) + u8::from(side.limited)
        }
        Kind::Remedy(hazard) if card != Card::Go => {
            view.unseen().count(hazard.card()) + u8::from(side.car.needs() == Some(card))
        }
        Kind::Remedy(_) | Kind::Hazard(_) | Kind::Safety(_) => return false,
    };
    view.held().count(card) > uses
}
