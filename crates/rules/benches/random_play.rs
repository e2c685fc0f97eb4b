//! Uniformly random moves a second on one core, shuffling and dealing included.

use bornes_rules::{Bot, Dealer, Game, Hand, Preset, RandomBot};
use divan::{Bencher, black_box, counter::ItemsCount};

const MOVES: usize = 1_000_000;

fn main() {
    divan::main();
}

/// What search does: a bare hand, with no history and no check.
#[divan::bench(args = [2, 4, 6], counter = ItemsCount::new(MOVES), sample_count = 20)]
fn hand(bencher: Bencher, players: usize) {
    let rules = Preset::Classic.rules(players).unwrap();
    let (mut dealer, mut bot) = (Dealer::seeded(1), RandomBot::seeded(2));
    bencher.bench_local(|| {
        let mut deal = || Hand::deal(rules, &dealer.shuffle(&rules), 0, &[]).unwrap();
        let mut hand = deal();
        for _ in 0..MOVES {
            if hand.turn().is_none() {
                hand = deal();
            }
            hand.play_unchecked(bot.choose(&hand.view(hand.turn(), &[])));
        }
        black_box(hand)
    });
}

/// What a table does: every move checked and recorded, and every hand scored.
#[divan::bench(args = [2, 4, 6], counter = ItemsCount::new(MOVES), sample_count = 20)]
fn game(bencher: Bencher, players: usize) {
    let rules = Preset::Classic.rules(players).unwrap();
    let (mut dealer, mut bot) = (Dealer::seeded(1), RandomBot::seeded(2));
    bencher.bench_local(|| {
        let mut game = Game::new(rules);
        for _ in 0..MOVES {
            if game.is_over() {
                game = Game::new(rules);
            }
            if game.turn().is_none() {
                game.deal(dealer.shuffle(&rules)).unwrap();
            }
            game.play(bot.choose(&game.view_of_turn().unwrap())).unwrap();
        }
        black_box(game)
    });
}
