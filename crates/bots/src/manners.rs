//! What every level does or avoids, whatever else it thinks.

use bornes_rules::{Board, Card, MAX_PLAYERS, Move, View};

use crate::route::DISTANCES;

/// How far a side has come in the game: its points so far, and its distance in this hand.
pub fn standing(board: &Board, side: usize) -> u32 {
    let side = &board.sides()[side];
    let earlier = if board.rules().goal == 0 { 0 } else { side.score };
    earlier + u32::from(side.km)
}

/// The card that would take the seat's side to the target now.
pub fn finishing_card(view: &View) -> Option<Card> {
    let left = view.board().left(view.side()?);
    DISTANCES.into_iter().find(|&card| card.km() == left && view.legal().contains(Move::Play(card)))
}

/// The totals if the hand ended on this board, and the side that would then have won the game.
pub fn result(board: &Board) -> ([u32; MAX_PLAYERS], Option<usize>) {
    let (sheet, mut totals) = (board.sheet(), [0; MAX_PLAYERS]);
    for ((total, side), row) in totals.iter_mut().zip(board.sides()).zip(sheet.iter()) {
        *total = side.score + row.total();
    }
    (totals, sheet.winner(board.rules(), &totals))
}

/// Whether the side would have won the game if the hand ended on this board.
pub fn wins_game(board: &Board, side: usize) -> bool {
    result(board).1 == Some(side)
}
