use crate::{
    Deck, DeckError, Hand, Illegal, MAX_PLAYERS, Move, Played, Record, RecordedHand, Reshuffle,
    Rules, Sheet, View, deck::MAX_CARDS,
};

/// A game with no winner after this many hands is drawn.
pub const MAX_HANDS: usize = 500;

/// Room for the longest hand, so that no move allocates: for each pile, every card and a pass for
/// each hazard; and the choice of an extension.
pub(crate) const fn max_moves(rules: &Rules) -> usize {
    (MAX_CARDS + 18) * rules.piles() + 1
}

/// Why a hand cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DealError {
    #[error("the hand before it is not finished")]
    HandInPlay,
    #[error("the game is already over")]
    GameOver,
    #[error(transparent)]
    Deck(#[from] DeckError),
}

/// A series of hands, up to a winner. The [crate's example](crate) plays one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) record: Record,
    hand: Option<Hand>,
    history: Vec<Played>,
    reshuffles: Vec<Reshuffle>,
    sheets: Vec<Sheet>,
    totals: [u32; MAX_PLAYERS],
    winner: Option<usize>,
    pub(crate) recorded: bool,
}

impl Game {
    /// A game that the last seat will deal, so that seat 0 begins.
    pub fn new(rules: Rules) -> Game {
        Game::with_dealer(rules, rules.players - 1)
    }

    /// A game whose first hand this seat will deal, counting round the table if need be.
    pub fn with_dealer(rules: Rules, dealer: usize) -> Game {
        Game {
            record: Record {
                rules,
                dealer: dealer % rules.players,
                hands: Vec::new(),
                seats: Vec::new(),
            },
            hand: None,
            history: Vec::with_capacity(max_moves(&rules)),
            reshuffles: Vec::with_capacity(rules.reshuffles.into()),
            sheets: Vec::new(),
            totals: [0; MAX_PLAYERS],
            winner: None,
            recorded: true,
        }
    }

    /// Deals the next hand.
    pub fn deal(&mut self, deck: Deck) -> Result<(), DealError> {
        if self.is_over() {
            return Err(DealError::GameOver);
        } else if self.turn().is_some() {
            return Err(DealError::HandInPlay);
        }
        let dealer = self.record.dealer + self.sheets.len();
        self.hand = Some(Hand::deal(self.record.rules, &deck, dealer, self.totals())?);
        self.history.clear();
        self.reshuffles.clear();
        if self.recorded {
            let moves = Vec::with_capacity(max_moves(self.rules()));
            self.record.hands.push(RecordedHand { deck, moves, stand_in: Vec::new() });
        }
        self.sheets.reserve(1);
        Ok(())
    }

    /// Makes a move for the seat that must decide, or says which rule forbids it.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let hand = self.hand.as_mut().ok_or(Illegal::HandOver)?;
        let seat = hand.turn().ok_or(Illegal::HandOver)?;
        hand.play(mv)?;
        if let (true, Some(recorded)) = (self.recorded, self.record.hands.last_mut()) {
            recorded.moves.push(mv);
        }
        if mv != Move::Pass {
            self.history.push(Played::new(seat, mv));
        }
        if usize::from(hand.board.reshuffled) > self.reshuffles.len() {
            let cards = hand.deck.iter().copied().collect();
            self.reshuffles.push(Reshuffle { after: self.history.len(), cards });
        }
        if hand.turn().is_none() {
            let sheet = hand.board().sheet();
            self.score(sheet);
        }
        Ok(())
    }

    /// As [`Game::play`], by a stand-in: the record says that the seat's player did not choose it.
    pub fn play_for(&mut self, mv: Move) -> Result<(), Illegal> {
        self.play(mv)?;
        if let (true, Some(recorded)) = (self.recorded, self.record.hands.last_mut()) {
            recorded.stand_in.push(recorded.moves.len() - 1);
        }
        Ok(())
    }

    /// A copy with the hand in play taken away, or replaced by one that the record cannot tell.
    pub(crate) fn with_hand(&self, hand: Option<Hand>) -> Game {
        let mut copy = Game { hand, recorded: self.recorded && hand.is_none(), ..self.clone() };
        copy.record.hands.truncate(self.sheets.len());
        copy
    }

    fn score(&mut self, sheet: Sheet) {
        for (total, row) in self.totals.iter_mut().zip(sheet.iter()) {
            *total += row.total();
        }
        self.winner = sheet.winner(self.rules(), self.totals());
        self.sheets.push(sheet);
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// The latest hand, secrets included; none before the first deal.
    #[inline]
    pub const fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// The seat that must decide; none when no hand is in play.
    #[inline]
    pub fn turn(&self) -> Option<usize> {
        self.hand.as_ref()?.turn()
    }

    /// A seat's view of the latest hand, or a spectator's for `None`.
    #[inline]
    pub fn view(&self, seat: Option<usize>) -> Option<View<'_>> {
        Some(View { reshuffles: &self.reshuffles, ..self.hand.as_ref()?.view(seat, &self.history) })
    }

    /// The view of the seat that must decide.
    #[inline]
    pub fn view_of_turn(&self) -> Option<View<'_>> {
        self.view(Some(self.turn()?))
    }

    /// The score of each finished hand.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// Each side's points from the finished hands.
    #[inline]
    pub fn totals(&self) -> &[u32] {
        &self.totals[..self.record.rules.sides()]
    }

    /// The side that has won.
    #[inline]
    pub const fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// Whether the game is won, or drawn.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.sheets.len() >= MAX_HANDS
    }

    /// Everything so far. It tells the secrets of a hand in play.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the record keeps up with the game. Only an [imagined](Game::imagine) game's may not:
    /// it then stops before the hand that was imagined.
    pub const fn is_recorded(&self) -> bool {
        self.recorded
    }

    /// The record of the finished hands alone, which anyone may see.
    pub fn finished_record(&self) -> Record {
        self.record.up_to(self.sheets.len(), None)
    }
}
