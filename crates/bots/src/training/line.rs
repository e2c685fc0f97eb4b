//! One way that a practice hand goes. Two lines from one position draw the same cards.

use bornes_rules::{Cards, Hand, Kind, MAX_PLAYERS, Move, Played};

use super::draw_luck::Draw;
use crate::{distances::without, expert::clues::Clues};

#[derive(Clone, Copy)]
pub struct Line {
    pub hand: Hand,
    pub clues: Clues,
    /// How often each seat has handed the turn on.
    pub rounds: [u32; MAX_PLAYERS],
    pile: Cards,
    last: Option<Played>,
}

impl Line {
    pub fn new(hand: Hand, clues: Clues) -> Line {
        let pile = hand.pile().iter().copied().collect();
        Line { hand, clues, rounds: [0; MAX_PLAYERS], pile, last: None }
    }

    /// Makes a seat's move, and gives the draw that followed, if there was just one.
    pub fn play(&mut self, seat: usize, mv: Move) -> Option<Draw> {
        if earns_a_card(mv) {
            self.hand = self.with_bottom_card_on_top(seat).unwrap_or(self.hand);
        }
        let top = self.hand.pile().first().copied();
        self.clues.observe(self.hand.board(), seat, mv);
        self.hand.play_unchecked(mv);
        self.last = Some(Played::new(seat, mv));
        let (hand, pile) = (&self.hand, self.pile);
        self.rounds[seat] += u32::from(hand.turn() != Some(seat));
        let drawn = top.zip(hand.turn()).filter(|_| hand.pile().len() + 1 == pile.len());
        let Some((card, drawer)) = drawn else {
            self.pile = hand.pile().iter().copied().collect();
            return None;
        };
        self.pile.remove(card);
        Some(Draw::new(hand.board(), drawer, &without(hand.held(drawer), card), pile, card))
    }

    /// The bottom card is as random as the top one, and taking it leaves every later draw with the
    /// seat that gets it in a line where no safety was laid.
    fn with_bottom_card_on_top(&self, seat: usize) -> Option<Hand> {
        let (&bottom, above) = self.hand.pile().split_last()?;
        let others = (0..self.hand.board().rules().players).filter(|&other| other != seat);
        let held = others.flat_map(|other| self.hand.held(other).iter());
        let unseen: Vec<_> = held.chain([bottom]).chain(above.iter().copied()).collect();
        self.hand.view(Some(seat), self.last.as_slice()).imagine_with(&unseen)
    }
}

fn earns_a_card(mv: Move) -> bool {
    mv == Move::Coup || matches!(mv, Move::Play(card) if matches!(card.kind(), Kind::Safety(_)))
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Card, Deck, Preset};

    use super::*;

    #[test]
    fn a_safety_or_a_coup_leaves_the_later_draws_where_they_were() {
        let rules = Preset::Classic.rules(2).unwrap();
        let deck = Deck::starting_with(&rules, &[Card::RightOfWay, Card::SpeedLimit, Card::Km25]);
        let start = Line::new(Hand::deal(rules, &deck.unwrap(), 1, &[]).unwrap(), Clues::NONE);
        let pile_after = |moves: &[&str]| {
            let mut line = start;
            for mv in moves {
                line.hand.check(mv.parse().unwrap()).unwrap();
                line.play(line.hand.turn().unwrap(), mv.parse().unwrap());
            }
            assert_eq!(line.pile, line.hand.pile().iter().copied().collect());
            line.hand.pile().to_vec()
        };
        let plain = pile_after(&["discard 25", "discard speed_limit"]);
        let all_but_the_bottom = &plain[..plain.len() - 1];
        let safety = ["play right_of_way", "discard 25", "discard speed_limit"];
        assert_eq!(pile_after(&safety), all_but_the_bottom);
        assert_eq!(pile_after(&["discard 25", "play speed_limit 0", "coup"]), all_but_the_bottom);
    }
}
