//! What the seats have given away by what they discarded or failed to play.

use bornes_rules::{Board, Card, HAND_SIZE, Kind, MAX_PLAYERS, Move, View};

use crate::move_filter::tow_is_next;

/// So many draws that nothing is known any more.
pub const STALE: u8 = 7;

/// What one seat has given away. An age is the number of cards that it has drawn since.
#[derive(Clone, Copy, Debug)]
pub struct SeatClues {
    /// For each card, the age of the last time that the seat discarded when that card would have
    /// helped. It can hardly hold more copies than that.
    pub lacked: [u8; Card::COUNT],
    /// The same for any quiet move that the seat made instead, which is weaker evidence.
    pub passed_over: [u8; Card::COUNT],
    /// The age of its last discard of each card: a spare one, or one that a safety made needless.
    pub shed: [u8; Card::COUNT],
}

impl SeatClues {
    const NOTHING: SeatClues = SeatClues {
        lacked: [STALE; Card::COUNT],
        passed_over: [STALE; Card::COUNT],
        shed: [STALE; Card::COUNT],
    };

    /// How likely the seat is to hold this card, beside others. One that it lacked a few draws ago
    /// must have come in one of those few.
    pub fn may_hold(&self, card: Card) -> f32 {
        0.05 + f32::from(self.lacked[card.index()].min(6)) / 6.0
    }

    fn age(&mut self) {
        for ages in [&mut self.lacked, &mut self.passed_over, &mut self.shed] {
            *ages = ages.map(|age| (age + 1).min(STALE));
        }
    }

    /// What two partners have given away between them.
    fn with(&self, other: &SeatClues) -> SeatClues {
        let mean = |one: &[u8; Card::COUNT], two: &[u8; Card::COUNT]| {
            std::array::from_fn(|at| (one[at] + two[at]).div_ceil(2))
        };
        SeatClues {
            lacked: mean(&self.lacked, &other.lacked),
            passed_over: mean(&self.passed_over, &other.passed_over),
            shed: std::array::from_fn(|at| self.shed[at].min(other.shed[at])),
        }
    }
}

/// Every seat's clues. They follow from the history alone, so all seats know the same.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    seats: [SeatClues; MAX_PLAYERS],
    last_mover: usize,
}

impl Clues {
    pub const NONE: Clues = Clues { seats: [SeatClues::NOTHING; MAX_PLAYERS], last_mover: 0 };

    pub fn of(view: &View) -> Clues {
        let mut clues = Clues::NONE;
        // With no tow, and a card drawn for each so far, the moves alone tell all that is needed.
        // Whole steps would slow the expert by a fifth.
        if view.rules().tow == 0 && view.board().draw_pile() > 0 {
            let mut board = view.board().opening();
            for played in view.history() {
                clues.observe(&board, played.seat(), played.mv());
                board.apply(played.seat(), played.mv());
            }
            return clues;
        }
        for step in view.steps() {
            if let Some(played) = step.played {
                clues.observe(&step.before, played.seat(), played.mv());
            }
        }
        clues
    }

    pub fn seat(&self, seat: usize) -> &SeatClues {
        &self.seats[seat]
    }

    pub fn side(&self, board: &Board, side: usize) -> SeatClues {
        match board.rules().seats_of(side).nth(1) {
            Some(partner) => self.seats[side].with(&self.seats[partner]),
            None => self.seats[side],
        }
    }

    pub fn last_mover(&self) -> usize {
        self.last_mover
    }

    /// Takes note of a move that is about to be made on this board.
    pub fn observe(&mut self, board: &Board, seat: usize, mv: Move) {
        let Some(card) = board.card_of(mv) else { return };
        let (rules, seat_clues) = (board.rules(), &mut self.seats[seat]);
        self.last_mover = seat;
        // The seat draws for this card, unless the pile was empty before its turn.
        if board.draw_pile() > 0 || usize::from(board.hand_sizes()[seat]) > HAND_SIZE {
            seat_clues.age();
        }
        let discarded = matches!(mv, Move::Discard(_));
        if discarded || matches!(card.kind(), Kind::Distance(_) | Kind::Remedy(_)) {
            let side = rules.side_of(seat);
            let needed = board.sides()[side].car.needs();
            let mut pass_over = |other: Card| {
                if other != card {
                    seat_clues.passed_over[other.index()] = 0;
                    seat_clues.lacked[other.index()] *= u8::from(!discarded);
                }
            };
            // A seat that is about to be towed has no need to spend its remedy.
            let needless = needed.filter(|_| tow_is_next(board, side));
            // Safeties come last, and only the one that would free the car helps.
            for other in board.playable(seat).take_while(|&other| other < Card::DrivingAce) {
                if Some(other) != needless {
                    pass_over(other);
                }
            }
            if let Some(Kind::Remedy(hazard)) = needed.map(Card::kind) {
                pass_over(hazard.safety().card());
            }
        }
        if discarded {
            seat_clues.shed[card.index()] = 0;
        }
        // If it has the safety after all, a coup fourré is about to show it.
        if let Move::Attack { hazard, side } = mv {
            for victim in rules.seats_of(side.into()) {
                self.seats[victim].lacked[hazard.safety().card().index()] = 0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bornes_rules::Preset;

    use super::*;

    #[test]
    fn a_stopped_seat_that_discards_has_no_go_until_it_draws_again() {
        let mut board = Board::new(Preset::Classic.rules(2).unwrap(), 1, &[]);
        let mut clues = Clues::NONE;
        for (mv, age) in [("discard 25", 0), ("play speed_limit 1", 1)] {
            clues.observe(&board, 0, mv.parse().unwrap());
            board.apply(0, mv.parse().unwrap());
            let lacked = clues.seat(0).lacked;
            assert_eq!([lacked[Card::Go.index()], lacked[Card::RightOfWay.index()]], [age; 2]);
            assert_eq!([lacked[Card::Km100.index()], lacked[Card::ExtraTank.index()]], [STALE; 2]);
        }
        assert_eq!(clues.seat(1).lacked[Card::RightOfWay.index()], 0);
    }
}
