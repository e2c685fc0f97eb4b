//! Playing games, and playing moves out from the cards that were really held.

use bornes_bots::{
    Level,
    coach::{self, corrections::Correction},
};
use bornes_rules::{Card, Dealer, Game, Move, PresetName, Rules};
use rand::{Rng, seq::SliceRandom};
use rayon::prelude::*;

use crate::statistics::Mean;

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

/// A game of `level` in one side against the expert.
pub fn against_expert(rules: Rules, level: Level, side: usize, seed: u64) -> Game {
    let mut bots = [Level::Expert, level].map(|level| level.bot(seed));
    play(rules, seed, |game| {
        let view = game.view_of_turn().unwrap();
        bots[usize::from(view.side() == Some(side))].choose(&view)
    })
}

/// How far a level falls short of an even share of the wins against the expert. It plays each
/// series of decks from every side, so that some of the luck cancels.
pub fn shortfall(rules: Rules, level: Level, first_seed: u64, games: u64) -> Mean {
    let sides = rules.sides();
    let series = (first_seed..first_seed + games / sides as u64).into_par_iter().map(|seed| {
        let wins = |&side: &usize| against_expert(rules, level, side, seed).winner() == Some(side);
        (1.0 - (0..sides).filter(wins).count() as f64) / sides as f64
    });
    Mean::of(series.collect::<Vec<_>>())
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
