use crate::{
    Board, Card, Cards, EXTENDED_TRIP, Hazard, Illegal, Kind, Move, Moves, Played, Reshuffle,
    Rules, Safety,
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
    pub(crate) reshuffles: &'a [Reshuffle],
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

    /// Each time that the draw pile has been made anew in this hand.
    #[inline]
    pub const fn reshuffles(&self) -> &'a [Reshuffle] {
        self.reshuffles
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

    /// The unseen cards that other seats are sure to hold, as the last reshuffle left them out.
    pub fn held_by_others(&self) -> Cards {
        self.reshuffles.last().map_or(Cards::NONE, |last| self.unseen().without(&last.cards))
    }

    /// The smallest card with which the seat can reach the target now.
    #[inline]
    pub fn finishing_card(&self) -> Option<Card> {
        let own = self.side()?;
        let mut distances = Card::ALL[..=Card::Km200.index()].iter().copied();
        distances
            .find(|&card| self.board.finishes(own, card) && self.legal.contains(Move::Play(card)))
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
    #[inline]
    pub fn card_at(&self, index: usize) -> Option<Card> {
        match (self.history.get(index)?.mv(), self.history[..index].last().map(|last| last.mv())) {
            (Move::Coup, Some(Move::Attack { hazard, .. })) => Some(hazard.safety().card()),
            (mv, _) => mv.card(),
        }
    }

    /// The discard pile, oldest card first. A reshuffle empties it.
    pub fn discards(&self) -> impl DoubleEndedIterator<Item = Card> + use<'a> {
        let since = self.reshuffles.last().map_or(0, |last| last.after);
        self.history[since..].iter().filter_map(|played| match played.mv() {
            Move::Discard(card) => Some(card),
            _ => None,
        })
    }

    /// Whether the seat's side can never again play this card in this hand, whatever happens.
    #[inline]
    pub fn is_useless(&self, card: Card) -> bool {
        let Some(own) = self.side() else { return false };
        let (board, side) = (self.board, &self.board.sides()[own]);
        let may_come = |hazard: Hazard| {
            !side.safeties.guard_against(hazard)
                && (board.reshuffles_left() > 0 || self.unseen().contains(hazard.card()))
        };
        match card.kind() {
            Kind::Distance(km) => {
                let furthest = if board.extension_open() { EXTENDED_TRIP } else { board.target() };
                (side.km + km > furthest && !self.rules().overshoot)
                    || (km == 200 && side.two_hundreds_left() == 0)
            }
            Kind::Hazard(hazard) => (board.sides().iter().enumerate())
                .all(|(index, other)| index == own || other.safeties.guard_against(hazard)),
            Kind::Remedy(Hazard::SpeedLimit) => !side.limited && !may_come(Hazard::SpeedLimit),
            Kind::Remedy(Hazard::Stop) => side.safeties.contains(Safety::RightOfWay),
            Kind::Remedy(hazard) => side.car.hazard() != Some(hazard) && !may_come(hazard),
            Kind::Safety(_) => false,
        }
    }
}
