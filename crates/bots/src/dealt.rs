//! The deal, before anyone has drawn.

use bornes_rules::{Cards, Game};

/// The cards that a seat was dealt, in a game whose latest hand has had no move yet.
pub fn dealt(game: &Game, seat: usize) -> Cards {
    let Some((hand, recorded)) = game.hand().zip(game.record().hands().last()) else {
        return Cards::NONE;
    };
    let mut held = *hand.held(seat);
    if hand.turn() == Some(seat) {
        held.remove(recorded.deck[recorded.deck.len() - hand.pile().len() - 1]);
    }
    held
}
