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
    /// The deals on which every try was one or the other.
    dull: usize,
}

impl Counts {
    fn deal(&mut self, deck: Deck) {
        let dull = (0..TRIES).filter(|&seed| self.race(deck, seed)).count();
        self.dull += usize::from(dull as u64 == TRIES);
    }

    /// Whether it was dull.
    fn race(&mut self, deck: Deck, seed: u64) -> bool {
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
        let is_blowout = game.hand().unwrap().board().sides().iter().any(|it| it.km < 400);
        self.blowouts += usize::from(is_blowout);
        self.long_waits += usize::from(longest > 8);
        is_blowout || longest > 8
    }
}

pub fn measure() -> bool {
    let (first, [mut chosen, mut any]) =
        ("2027-01-01".parse::<Day>().unwrap(), <[Counts; 2]>::default());
    for day in 0..DAYS {
        chosen.deal(daily::decks(first.plus(day).unwrap())[0]);
        any.deal(Dealer::seeded(day as u64).shuffle(&daily::rules()));
    }
    for (name, it) in [("the deals of 2027", &chosen), ("any deals", &any)] {
        let [wins, blowouts, waits] =
            [it.wins, it.blowouts, it.long_waits].map(|count| 100 * count / it.races);
        let (turns, dull) = (it.turns / it.races, it.dull);
        println!(
            "{name}: {turns} turns, {wins}% won, {blowouts}% with a car under 400 km, {waits}% with over 8 empty turns in a row; {dull} deals always dull"
        );
    }
    4 * chosen.dull <= any.dull
}
