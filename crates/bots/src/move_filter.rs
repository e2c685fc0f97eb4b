//! What every level does or avoids, whatever else it thinks.

use bornes_rules::{Board, Card, Kind, MAX_PLAYERS, Move, Moves, Rules, Safety, Sheet, View};

/// How far a side has come in the game: its points so far, and its distance in this hand.
pub fn standing(board: &Board, side: usize) -> u32 {
    let side = &board.sides()[side];
    let earlier = if board.rules().is_single_race() { 0 } else { side.score };
    earlier + u32::from(side.km)
}

/// Whether the seat could play this card now, and so reach the target.
pub fn finishes_with(view: &View, card: Card) -> bool {
    view.side().is_some_and(|side| view.board().finishes(side, card))
        && view.legal().contains(Move::Play(card))
}

/// Whether the game is a single race with a tow, which calls for quite another style of play.
pub fn is_tow_race(rules: &Rules) -> bool {
    rules.is_single_race() && rules.tow > 0
}

/// Whether the side's car will be towed as its next turn begins, whatever it lays now.
pub fn tow_is_next(board: &Board, side: usize) -> bool {
    board.turns_until_tow(side).is_some_and(|turns| turns <= 1)
}

/// The totals if the hand ended on this board with its sheet, and the side that would then have won the game.
pub fn result(board: &Board, sheet: &Sheet) -> ([u32; MAX_PLAYERS], Option<usize>) {
    let mut totals = [0; MAX_PLAYERS];
    for ((total, side), row) in totals.iter_mut().zip(board.sides()).zip(sheet.iter()) {
        *total = side.score + row.total();
    }
    (totals, sheet.winner(board.rules(), &totals))
}

/// Whether the side would have won the game if the hand ended on this board.
pub fn wins_game(board: &Board, side: usize) -> bool {
    result(board, &board.sheet()).1 == Some(side)
}

/// The move that would complete the trip and win the game.
pub fn winning_move(view: &View) -> Option<Move> {
    let finish = view.finishing_card().map_or(Move::Finish, Move::Play);
    let (seat, side) = view.seat().zip(view.side()).filter(|_| view.legal().contains(finish))?;
    wins_game(&view.board().after(seat, finish), side).then_some(finish)
}

/// The moves that nobody watching would call absurd: a game in hand is won, a coup fourré is
/// called, safeties are laid before a finish, and neither they nor a finishing card are thrown away.
pub fn sensible(view: &View) -> Moves {
    let is_safety = |card: Card| matches!(card.kind(), Kind::Safety(_));
    // On most turns no card can finish, and this is all that is left of the rest.
    if view.side().is_some_and(|side| view.board().left(side) > Card::Km200.km()) {
        let thrown = Safety::ALL.map(|safety| Move::Discard(safety.card()));
        return view
            .legal()
            .without(Moves::from_iter(thrown))
            .without(Moves::from_iter([Move::Pass]));
    }
    let (can_finish, winner) = (view.finishing_card().is_some(), winning_move(view));
    let finishes = |card: Card| can_finish && finishes_with(view, card);
    let ends_hand = winner.is_some() || !view.board().extension_open();
    let allowed = |&mv: &Move| match mv {
        Move::Play(card) if is_safety(card) => true,
        Move::Play(card) if finishes(card) => {
            winner.is_none_or(|winner| winner == mv)
                && !(ends_hand && view.held().distinct().any(is_safety))
        }
        _ if winner.is_some() => winner == Some(mv),
        Move::Discard(card) => !is_safety(card) && !finishes(card),
        _ => mv != Move::Pass,
    };
    view.legal().iter().filter(allowed).collect()
}
