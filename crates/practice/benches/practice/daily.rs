//! What the daily races are like for a `medium` player, beside races on any deck.

use bornes_bots::Level;
use bornes_practice::{Day, daily};
use bornes_rules::{Dealer, Deck, Game, Move};

const DAYS: i64 = 365;
const TRIES: u64 = 8;

#[derive(Default)]
struct Counts {
    races: usize,
    wins: usize,
    turns: usize,
    blowouts: usize,
    long_waits: usize,
}

impl Counts {
    fn race(&mut self, deck: Deck, seed: u64) {
        let (mut game, mut bots) =
            (Game::new(daily::rules()), [Level::Medium, daily::OPPONENT].map(|it| it.bot(seed)));
        game.deal(deck).unwrap();
        let (mut wait, mut longest) = (0, 0);
        while let Some((seat, view)) = game.turn().zip(game.view_of_turn()) {
            if seat == daily::SEAT {
                wait = if matches!(view.legal().get(0), Some(Move::Discard(_))) {
                    wait + 1
                } else {
                    0
                };
                (longest, self.turns) = (longest.max(wait), self.turns + 1);
            }
            game.play(bots[seat].choose(&view)).unwrap();
        }
        self.races += 1;
        self.wins += usize::from(game.winner() == Some(daily::SEAT));
        self.blowouts +=
            usize::from(game.hand().unwrap().board().sides().iter().any(|it| it.km < 400));
        self.long_waits += usize::from(longest > 8);
    }
}

pub fn measure() -> bool {
    let (first, [mut chosen, mut any]) =
        ("2027-01-01".parse::<Day>().unwrap(), <[Counts; 2]>::default());
    for day in 0..DAYS {
        let deck = daily::decks(first.plus(day).unwrap())[0];
        for seed in 0..TRIES {
            chosen.race(deck, seed);
            any.race(Dealer::seeded(day as u64).shuffle(&daily::rules()), seed);
        }
    }
    for (name, it) in [("the deals of 2027", &chosen), ("any deals", &any)] {
        let [wins, blowouts, waits] =
            [it.wins, it.blowouts, it.long_waits].map(|count| 100 * count / it.races);
        let turns = it.turns / it.races;
        println!(
            "{name}: {turns} turns, {wins}% won, {blowouts}% with a car under 400 km, {waits}% with over 8 empty turns in a row"
        );
    }
    chosen.blowouts < any.blowouts && chosen.long_waits < any.long_waits
}
