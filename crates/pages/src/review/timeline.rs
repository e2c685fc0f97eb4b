//! The positions of a record, numbered through the whole game: one after each deal and each move.

use bornes_rules::{Game, Move, Record, Step};

/// A position: so many moves into a hand, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub hand: usize,
    pub moves: usize,
}

#[derive(Clone, Copy)]
pub struct Timeline<'a>(pub &'a Record);

impl Timeline<'_> {
    fn lengths(&self) -> impl Iterator<Item = usize> {
        self.0.hands().iter().map(|hand| hand.moves.len() + 1)
    }

    /// The number of the last position.
    pub fn last(&self) -> usize {
        self.lengths().sum::<usize>().saturating_sub(1)
    }

    pub fn step(&self, Place { hand, moves }: Place) -> usize {
        self.lengths().take(hand).sum::<usize>() + moves
    }

    /// The position with this number, or the last one.
    pub fn place(&self, step: usize) -> Place {
        let mut place = Place { hand: 0, moves: step.min(self.last()) };
        for length in self.lengths() {
            if place.moves < length {
                break;
            }
            place = Place { hand: place.hand + 1, moves: place.moves - length };
        }
        place
    }

    /// The move that was made from a position; none at the end of a hand.
    pub fn next_move(&self, Place { hand, moves }: Place) -> Option<Move> {
        self.0.hands().get(hand)?.moves.get(moves).copied()
    }

    /// The same move, with all that followed from it.
    pub fn step_from(&self, Place { hand, moves }: Place) -> Option<Step> {
        self.0.steps().filter(|step| step.hand == hand && step.played.is_some()).nth(moves)
    }

    /// The record as far as a position.
    pub fn up_to(&self, Place { hand, moves }: Place) -> Record {
        self.0.up_to(hand, Some(moves))
    }
}

/// The record, saying that a seat's moves so far were not those of whoever now takes it.
pub fn played_by_another(record: &Record, seat: usize) -> Record {
    let mut game = Game::with_dealer(*record.rules(), record.dealer());
    for hand in record.hands() {
        game.deal(hand.deck).expect("a record is checked when it is made");
        for &mv in &hand.moves {
            let play = if game.turn() == Some(seat) { Game::play_for } else { Game::play };
            play(&mut game, mv).expect("a record is checked when it is made");
        }
    }
    game.record().clone()
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Bot, Dealer, Game, Preset, RandomBot};

    use super::*;

    #[test]
    fn steps_are_the_positions_of_a_replay_in_order() {
        let rules = Preset::Classic.rules(3).unwrap();
        let (mut game, mut dealer, mut bot) =
            (Game::new(rules), Dealer::seeded(1), RandomBot::seeded(1));
        while game.sheets().len() < 3 {
            match game.view_of_turn() {
                Some(view) => game.play(bot.choose(&view)).unwrap(),
                None => game.deal(dealer.shuffle(&rules)).unwrap(),
            }
        }
        let (timeline, mut step) = (Timeline(game.record()), 0);
        game.record().replay(|position| {
            assert_eq!(timeline.up_to(timeline.place(step)), *position.record());
            assert_eq!(timeline.step(timeline.place(step)), step);
            step += 1;
        });
        assert_eq!(timeline.place(usize::MAX), timeline.place(step - 1));
    }
}
