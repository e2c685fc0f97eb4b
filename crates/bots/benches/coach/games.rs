//! Playing games, and playing moves out from the cards that were really held.

use bornes_bots::coach::{self, corrections::Correction};
use bornes_rules::{Card, Dealer, Game, Move, PresetName, Rules};
use rand::{Rng, seq::SliceRandom};

/// The corrections are fitted on seeds below this, and measured on those from it on.
pub const FRESH_SEEDS: u64 = 1_000_000_000;

/// Every preset with 2 to 6 players, alone and in teams: one table for each correction.
pub fn tables() -> Vec<Rules> {
    let mut tables = Vec::<Rules>::new();
    for preset in PresetName::ALL {
        for (players, teams) in (2..=6).flat_map(|players| [(players, false), (players, true)]) {
            let mut options = preset.rules(players).unwrap().options();
            options.teams = teams;
            let is_new =
                |it: &Rules| tables.iter().all(|t| Correction::name(t) != Correction::name(it));
            tables.extend(Rules::new(options).ok().filter(is_new));
        }
    }
    tables
}

/// A whole game on decks of its own, in which `choose` makes every move.
pub fn play(rules: Rules, seed: u64, mut choose: impl FnMut(&Game) -> Move) -> Game {
    let (mut game, mut dealer) = (Game::with_dealer(rules, seed as usize), Dealer::seeded(seed));
    while !game.is_over() {
        match game.turn() {
            Some(_) => game.play(choose(&game)).unwrap(),
            None => game.deal(dealer.shuffle(&rules)).unwrap(),
        }
    }
    game
}

/// What the second move loses to the first on one shuffle of the pile.
/// Unlike the coach, it knows the hands.
pub fn true_loss(
    game: &Game,
    moves: [Move; 2],
    correction: &Correction,
    rng: &mut impl Rng,
) -> f64 {
    let (hand, view) = (game.hand().unwrap(), game.view_of_turn().unwrap());
    let others = (0..game.rules().players).filter(|&seat| Some(seat) != view.seat());
    let mut order: Vec<Card> = others.flat_map(|seat| hand.held(seat).iter()).collect();
    let held = order.len();
    order.extend(hand.pile());
    order[held..].shuffle(rng);
    coach::play_both(&view, &view.imagine_with(&order).unwrap(), moves, correction).unwrap().into()
}
