//! Positions written as text. They are reached by real deals and real moves, never set directly.

use bornes_rules::{
    Car, Card, Cards, Deck, Game, Illegal, Line, Move, Options, Preset, Rules, Side,
};

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|id| id.parse().unwrap()).collect()
}

pub fn classic(players: usize) -> Rules {
    Preset::Classic.rules(players).unwrap()
}

pub fn changed(rules: Rules, change: impl FnOnce(&mut Options)) -> Rules {
    let mut options = rules.options();
    change(&mut options);
    Rules::new(options).unwrap()
}

/// A table before the deal, with seat 0 to begin.
pub struct Table {
    rules: Rules,
    holdings: Vec<Vec<Card>>,
    bottom: Vec<Card>,
}

pub fn table(players: usize) -> Table {
    Table { rules: classic(players), holdings: vec![Vec::new(); players], bottom: Vec::new() }
}

impl Table {
    pub fn with(self, change: impl FnOnce(&mut Options)) -> Table {
        Table { rules: changed(self.rules, change), ..self }
    }

    /// Past the sixth, these are the seat's draws, if turns go plainly round.
    pub fn holding(mut self, seat: usize, ids: &str) -> Table {
        self.holdings[seat] = cards(ids);
        self
    }

    /// The last cards of the draw pile.
    pub fn ending_with(self, ids: &str) -> Table {
        Table { bottom: cards(ids), ..self }
    }

    /// The other cards come remedies first and safeties last, so that they stay out of the way.
    pub fn deck(&self) -> Deck {
        let named: Cards = self.holdings.iter().flatten().chain(&self.bottom).copied().collect();
        let mut rest: Vec<Card> = self.rules.cards().without(&named).iter().collect();
        rest.sort_by_key(|card| (*card >= Card::DrivingAce, *card < Card::Repairs));
        let mut rest = rest.into_iter();
        let rounds = self.holdings.iter().map(Vec::len).max().unwrap();
        let mut deck = Vec::new();
        for round in 0..rounds {
            deck.extend(
                self.holdings
                    .iter()
                    .filter_map(|held| held.get(round).copied().or_else(|| rest.next())),
            );
        }
        deck.extend(rest.chain(self.bottom.iter().copied()));
        Deck::new(&self.rules, &deck).unwrap()
    }

    pub fn deal(self) -> Play {
        let mut game = Game::new(self.rules);
        game.deal(self.deck()).unwrap();
        Play(game)
    }

    #[track_caller]
    pub fn play(self, moves: &str) -> Play {
        self.deal().play(moves)
    }
}

#[derive(Clone)]
pub struct Play(pub Game);

/// `play` may be left out of a move.
fn read(text: &str) -> Move {
    text.parse().or_else(|_| format!("play {text}").parse()).unwrap()
}

impl Play {
    /// Moves separated by commas. A dash discards something that the test does not need.
    #[track_caller]
    pub fn play(mut self, moves: &str) -> Play {
        for text in moves.split(',').map(str::trim) {
            let mv = if text == "-" { Move::Discard(self.spare_card()) } else { read(text) };
            if let Err(why) = self.0.play(mv) {
                panic!("{mv} is illegal for seat {:?}: {why}", self.0.turn());
            }
        }
        self
    }

    fn spare_card(&self) -> Card {
        let held = self.0.view_of_turn().unwrap().held();
        let remedies = cards("repairs gasoline spare_tire end_of_limit");
        let most = remedies
            .into_iter()
            .filter(|&card| held.contains(card))
            .max_by_key(|&card| held.count(card));
        most.or(held.distinct().next()).unwrap()
    }

    /// Everyone discards, keeping these cards, until the draw pile has this many left.
    pub fn until_pile(mut self, left: usize, keeping: &str) -> Play {
        let kept = cards(keeping);
        while let Some(view) = self.0.view_of_turn().filter(|view| view.board().draw_pile() > left)
        {
            let spare = view
                .held()
                .distinct()
                .find(|card| !kept.contains(card) || view.held().count(*card) > 1);
            self.0.play(Move::Discard(spare.unwrap())).unwrap();
        }
        self
    }

    /// Everyone discards until the hand is over.
    pub fn discard_all(mut self) -> Play {
        while self.0.turn().is_some() {
            self = self.play("-");
        }
        self
    }

    pub fn side(&self, side: usize) -> Side {
        self.0.hand().unwrap().board().sides()[side]
    }

    pub fn held(&self, seat: usize) -> Cards {
        *self.0.hand().unwrap().held(seat)
    }

    pub fn pile(&self) -> usize {
        self.0.hand().unwrap().pile().len()
    }

    pub fn legal(&self) -> Vec<String> {
        self.0.hand().unwrap().legal().iter().map(|mv| mv.to_string()).collect()
    }

    #[track_caller]
    pub fn refuses(mut self, mv: &str, why: Illegal) -> Play {
        let before = self.0.clone();
        assert_eq!(self.0.play(read(mv)), Err(why));
        assert_eq!(self.0, before);
        self
    }

    #[track_caller]
    pub fn assert_turn(self, seat: usize) -> Play {
        assert_eq!(self.0.turn(), Some(seat));
        self
    }

    #[track_caller]
    pub fn assert_over(self) -> Play {
        assert_eq!(self.0.turn(), None);
        self
    }

    #[track_caller]
    pub fn assert_car(self, side: usize, car: Car) -> Play {
        assert_eq!(self.side(side).car, car);
        self
    }

    #[track_caller]
    pub fn assert_limited(self, side: usize, limited: bool) -> Play {
        assert_eq!(self.side(side).limited, limited);
        self
    }

    /// Each side's points on one line of the last sheet.
    #[track_caller]
    pub fn assert_line(self, line: Line, points: &[u32]) -> Play {
        let scored: Vec<u32> =
            self.0.sheets().last().unwrap().iter().map(|row| row[line]).collect();
        assert_eq!(scored, points);
        self
    }
}
