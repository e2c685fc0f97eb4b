//! A test of its own, because it replaces the allocator.

use bornes_rules::{Bot, Dealer, Game, Preset, RandomBot};

#[test]
fn a_move_allocates_nothing() {
    for players in 2..=6 {
        let rules = Preset::Parker.rules(players).unwrap();
        let (mut game, mut dealer, mut bot) =
            (Game::new(rules), Dealer::seeded(1), RandomBot::seeded(2));
        while game.deal(dealer.shuffle(&rules)).is_ok() {
            let allocations = allocation_counter::measure(|| {
                while let Some(view) = game.view_of_turn() {
                    game.play(bot.choose(&view)).unwrap();
                }
            });
            assert_eq!(allocations.count_total, 0);
        }
        assert!(game.winner().is_some());
    }
}
