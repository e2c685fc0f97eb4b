//! The deck is too small for many cars to go far.

use bornes_rules::Rules;

/// A shorter trip to offer, if a hand under these rules would almost never be finished.
pub fn shorter(rules: &Rules) -> Option<u16> {
    let (hopeless, comfortable) = trips(rules);
    (rules.trip >= hopeless).then_some(comfortable)
}

/// For this seating: a trip that card counters finish in a fifth of hands or fewer, and one that
/// they finish in half or more.
fn trips(rules: &Rules) -> (u16, u16) {
    match (rules.sides(), rules.teams) {
        (2, false) => (1500, 1000),
        (2, true) => (1700, 1000),
        (3, false) => (1000, 600),
        (3, true) => (1100, 700),
        (4, _) => (700, 400),
        (5, _) => (500, 300),
        _ => (500, 200),
    }
}

#[cfg(test)]
mod tests {
    use bornes_bots::Level;
    use bornes_rules::{Dealer, Game, Preset};

    use super::*;

    /// In how many of a hundred hands the trip is finished.
    fn finished(rules: &Rules, trip: u16) -> usize {
        let mut options = rules.options();
        options.trip = trip;
        let rules = Rules::new(options).unwrap();
        let (mut dealer, mut bot) = (Dealer::seeded(1), Level::Hard.bot(1));
        let mut finishes = || {
            let mut game = Game::new(rules);
            game.deal(dealer.shuffle(&rules)).unwrap();
            while let Some(view) = game.view_of_turn() {
                game.play(bot.choose(&view)).unwrap();
            }
            game.sheets()[0].finisher().is_some()
        };
        (0..400).filter(|_| finishes()).count() / 4
    }

    #[test]
    fn the_warning_and_the_offer_are_true_of_every_seating() {
        for (players, teams) in
            [2, 3, 4, 5, 6].map(|n| (n, false)).into_iter().chain([(4, true), (6, true)])
        {
            let mut options = Preset::Classic.rules(players).unwrap().options();
            options.teams = teams;
            let rules = Rules::new(options).unwrap();
            let (hopeless, comfortable) = trips(&rules);
            let rates = (finished(&rules, hopeless), finished(&rules, comfortable));
            // The margins are for the luck of 400 hands.
            assert!(rates.0 < 28 && rates.1 > 42, "{players} players, teams {teams}: {rates:?}");
        }
    }
}
