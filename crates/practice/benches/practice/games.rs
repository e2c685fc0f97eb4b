//! Simulated games. The tests use them too.

use bornes_rules::{Dealer, Game, Move, Rules, View};
use bornes_table::{SavedGame, SavedNotes};

/// A whole game on decks of its own, in which `choose` makes every move.
pub fn play(rules: Rules, seed: u64, mut choose: impl FnMut(&View) -> Move) -> Game {
    let (mut game, mut dealer) = (Game::with_dealer(rules, seed as usize), Dealer::seeded(seed));
    while !game.is_over() {
        match game.view_of_turn() {
            Some(view) => game.play(choose(&view)).unwrap(),
            None => game.deal(dealer.shuffle(&rules)).unwrap(),
        }
    }
    game
}

/// A game as the person in the first seat would have saved it.
pub fn saved(game: &Game) -> SavedGame {
    let notes = r#"{"saved": {"table": "aaaaaaaaaaaaaaaa", "you": [0], "at": 0, "origin": {"kind": "new"}}}"#;
    SavedGame {
        record: game.record().clone(),
        saved: SavedNotes::in_record(notes).unwrap().unwrap(),
    }
}
