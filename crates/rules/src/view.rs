use rand::Rng;

use crate::{
    Board, Card, Cards, Deck, EXTENDED_TRIP, Hand, Hazard, Illegal, Kind, MAX_PLAYERS, Move, Moves,
    Phase, Played, Rules, Safety, side::MAX_TWO_HUNDREDS,
};

/// All that one seat may know of the hand in play. It has no field for another seat's cards or
/// for the order of the deck, and allocates nothing.
///
/// ```
/// use bornes_rules::{Dealer, Game, Preset};
///
/// let rules = Preset::Classic.rules(2)?;
/// let mut game = Game::new(rules);
/// game.deal(Dealer::seeded(1).shuffle(&rules))?;
/// let view = game.view(Some(0)).unwrap();
/// assert_eq!((view.held().len(), view.unseen().len()), (7, 99));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) board: &'a Board,
    pub(crate) seat: Option<usize>,
    pub(crate) held: &'a Cards,
    pub(crate) history: &'a [Played],
    pub(crate) legal: Moves,
}

impl<'a> View<'a> {
    /// What lies open on the table.
    #[inline]
    pub const fn board(&self) -> &'a Board {
        self.board
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> &'a Rules {
        self.board.rules()
    }

    /// Whose view this is; none for a spectator.
    #[inline]
    pub const fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// The seat's side.
    #[inline]
    pub fn side(&self) -> Option<usize> {
        self.seat.map(|seat| self.rules().side_of(seat))
    }

    /// The seat's own cards.
    #[inline]
    pub const fn held(&self) -> &'a Cards {
        self.held
    }

    /// This hand's moves. A pass is never announced, so it is not among them.
    #[inline]
    pub const fn history(&self) -> &'a [Played] {
        self.history
    }

    /// The seat's moves; none when it has nothing to decide.
    #[inline]
    pub const fn legal(&self) -> Moves {
        self.legal
    }

    /// The cards that are in the draw pile or held by other seats.
    #[inline]
    pub fn unseen(&self) -> Cards {
        self.rules().cards().without(self.board.seen()).without(self.held)
    }

    /// Whether the seat may make this move now, and if not, why.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.legal.contains(mv) { Ok(()) } else { Err(self.why_not(mv)) }
    }

    #[cold]
    fn why_not(&self, mv: Move) -> Illegal {
        match (self.seat, mv.card()) {
            _ if self.legal.contains(Move::Coup) => Illegal::CoupPending,
            _ if self.legal.contains(Move::Extend) => Illegal::ExtensionPending,
            _ if self.legal.is_empty() => Illegal::NotYourTurn,
            (_, Some(card)) if !self.held.contains(card) => Illegal::NotHeld(card),
            (seat, _) => seat
                .and_then(|seat| self.board.check(seat, mv).err())
                .unwrap_or(Illegal::NotYourTurn),
        }
    }

    /// The card laid by the move at this place in the history; for a coup fourré, the safety.
    pub fn card_at(&self, index: usize) -> Option<Card> {
        match (self.history.get(index)?.mv(), self.history[..index].last().map(|last| last.mv())) {
            (Move::Coup, Some(Move::Attack { hazard, .. })) => Some(hazard.safety().card()),
            (mv, _) => mv.card(),
        }
    }

    /// The cards that were discarded, oldest first.
    pub fn discards(&self) -> impl DoubleEndedIterator<Item = Card> + use<'a> {
        self.history.iter().filter_map(|played| match played.mv() {
            Move::Discard(card) => Some(card),
            _ => None,
        })
    }

    /// Whether the seat's side can never again play this card in this hand, whatever happens.
    pub fn is_useless(&self, card: Card) -> bool {
        let Some(own) = self.side() else { return false };
        let (board, side) = (self.board, &self.board.sides()[own]);
        let may_come = |hazard: Hazard| {
            !side.safeties.guard_against(hazard) && self.unseen().contains(hazard.card())
        };
        match card.kind() {
            Kind::Distance(km) => {
                let furthest = if board.extension_open() { EXTENDED_TRIP } else { board.target() };
                side.km + km > furthest || (km == 200 && side.two_hundreds >= MAX_TWO_HUNDREDS)
            }
            Kind::Hazard(hazard) => (board.sides().iter().enumerate())
                .all(|(index, other)| index == own || other.safeties.guard_against(hazard)),
            Kind::Remedy(Hazard::SpeedLimit) => !side.limited && !may_come(Hazard::SpeedLimit),
            Kind::Remedy(Hazard::Stop) => side.safeties.contains(Safety::RightOfWay),
            Kind::Remedy(hazard) => side.car.hazard() != Some(hazard) && !may_come(hazard),
            Kind::Safety(_) => false,
        }
    }

    /// A hand that this view could have come from, with the unseen cards dealt at random.
    /// None if the seat has nothing to decide, or if the view's counts do not add up.
    pub fn imagine(&self, rng: &mut impl Rng) -> Option<Hand> {
        let mut unseen = Deck::of(self.unseen().iter());
        unseen.shuffle(rng);
        self.imagine_with(&unseen)
    }

    /// As [`View::imagine`], with the unseen cards in a chosen order: each other seat's in turn,
    /// from seat 0 up, then the draw pile from its top. None if they are not the unseen cards.
    pub fn imagine_with(&self, unseen: &[Card]) -> Option<Hand> {
        let seat = self.seat.filter(|_| !self.legal.is_empty())?;
        if unseen.iter().copied().collect::<Cards>() != self.unseen() {
            return None;
        }
        let (mut held, mut rest) = ([Cards::NONE; MAX_PLAYERS], unseen);
        held[seat] = *self.held;
        for (other, &size) in self.board.hand_sizes().iter().enumerate() {
            if other != seat {
                held[other] = rest.split_off(..usize::from(size))?.iter().copied().collect();
            }
        }
        let phase = match self.history.last().map(|last| (last.seat(), last.mv())) {
            Some((attacker, Move::Attack { hazard, .. })) if self.legal == Moves::COUP => {
                Phase::Coup { hazard, attacker: attacker as u8 }
            }
            _ if self.legal == Moves::EXTENSION => Phase::Extension,
            _ => Phase::Turn,
        };
        let deck = Deck::of(rest.iter().copied());
        let mut hand =
            Hand { board: *self.board, held, deck, turn: seat as u8, phase, legal: Moves::NONE };
        hand.list_moves();
        (rest.len() == self.board.draw_pile() && hand.legal() == self.legal).then_some(hand)
    }
}
