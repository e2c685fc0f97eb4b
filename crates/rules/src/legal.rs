use std::{fmt, iter};

use crate::{Card, Hazard, Kind, MAX_PLAYERS, Move};

/// A set of moves, which lists them in the standard order: plays in card order with a hazard's
/// targets ascending, then discards in card order, then the other choices.
///
/// ```
/// use bornes_rules::{Card, Move, Moves};
///
/// let moves: Moves = [Move::Discard(Card::Km25), Move::Play(Card::Go)].into_iter().collect();
/// assert_eq!(moves.get(0), Some(Move::Play(Card::Go)));
/// assert_eq!(moves.len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Moves(u128);

// Every possible move has a bit, in the standard order.
const FIRST_HAZARD: usize = Card::Accident.index();
const FIRST_REMEDY: usize = Card::Repairs.index();
const REMEDIES_AT: usize = FIRST_HAZARD + Hazard::ALL.len() * MAX_PLAYERS;
const DISCARDS_AT: usize = REMEDIES_AT + Card::COUNT - FIRST_REMEDY;
const CHOICES_AT: usize = DISCARDS_AT + Card::COUNT;
const POSSIBLE: usize = CHOICES_AT + 4;

const MOVE_AT: [Move; POSSIBLE] = {
    let mut all = [Move::Coup; POSSIBLE];
    let mut at = 0;
    while at < POSSIBLE {
        all[at] = match at {
            0..FIRST_HAZARD => Move::Play(Card::ALL[at]),
            FIRST_HAZARD..REMEDIES_AT => Move::Attack {
                hazard: Hazard::ALL[(at - FIRST_HAZARD) / MAX_PLAYERS],
                side: ((at - FIRST_HAZARD) % MAX_PLAYERS) as u8,
            },
            REMEDIES_AT..DISCARDS_AT => Move::Play(Card::ALL[at - REMEDIES_AT + FIRST_REMEDY]),
            DISCARDS_AT..CHOICES_AT => Move::Discard(Card::ALL[at - DISCARDS_AT]),
            _ => [Move::Coup, Move::Pass, Move::Extend, Move::Finish][at - CHOICES_AT],
        };
        at += 1;
    }
    all
};

/// For each set of hazards, the bits of playing them on side 0.
const ATTACKS_ON_FIRST_SIDE: [u64; 32] = {
    let mut table = [0; 32];
    let mut set: usize = 1;
    while set < 32 {
        let lowest = set.trailing_zeros() as usize;
        table[set] = table[set & (set - 1)] | 1 << (FIRST_HAZARD + lowest * MAX_PLAYERS);
        set += 1;
    }
    table
};

/// The bit of a move; none for a move that is never legal.
#[inline]
const fn bit_of(mv: Move) -> u128 {
    1 << match mv {
        Move::Play(card) => match card.kind() {
            Kind::Distance(_) => card.index(),
            Kind::Hazard(_) => return 0,
            _ => REMEDIES_AT + card.index() - FIRST_REMEDY,
        },
        Move::Attack { side, .. } if side as usize >= MAX_PLAYERS => return 0,
        Move::Attack { hazard, side } => {
            FIRST_HAZARD + hazard as usize * MAX_PLAYERS + side as usize
        }
        Move::Discard(card) => DISCARDS_AT + card.index(),
        Move::Coup => CHOICES_AT,
        Move::Pass => CHOICES_AT + 1,
        Move::Extend => CHOICES_AT + 2,
        Move::Finish => CHOICES_AT + 3,
    }
}

impl Moves {
    /// No moves.
    pub const NONE: Moves = Moves(0);
    pub(crate) const COUP: Moves = Moves(bit_of(Move::Coup) | bit_of(Move::Pass));
    pub(crate) const EXTENSION: Moves = Moves(bit_of(Move::Extend) | bit_of(Move::Finish));

    /// Playing any of one set of cards on one's own side, or discarding any of another.
    #[inline]
    pub(crate) fn own(plays: u32, discards: u32) -> Moves {
        let (plays, discards) = (u64::from(plays), u64::from(discards));
        let distances = plays & ((1 << FIRST_HAZARD) - 1);
        Moves((distances | plays >> FIRST_REMEDY << REMEDIES_AT | discards << DISCARDS_AT).into())
    }

    /// Adds playing any of a set of hazard cards on a side.
    #[inline]
    pub(crate) fn add_attacks(&mut self, hazards: u32, side: usize) {
        self.0 |=
            u128::from(ATTACKS_ON_FIRST_SIDE[(hazards >> FIRST_HAZARD) as usize & 31] << side);
    }

    /// Whether this move is in the set.
    #[inline]
    pub const fn contains(self, mv: Move) -> bool {
        self.0 & bit_of(mv) != 0
    }

    /// These moves, less those in `others`.
    ///
    /// ```
    /// use bornes_rules::{Move, Moves};
    ///
    /// let both: Moves = [Move::Coup, Move::Pass].into_iter().collect();
    /// assert_eq!(both.without([Move::Pass].into_iter().collect()).get(0), Some(Move::Coup));
    /// ```
    #[inline]
    #[must_use]
    pub const fn without(self, others: Moves) -> Moves {
        Moves(self.0 & !others.0)
    }

    /// How many moves there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The move at this place in the list, counted from 0.
    #[inline]
    pub fn get(self, index: usize) -> Option<Move> {
        // The moves of an ordinary turn fit in one word, which halves the work.
        let Ok(mut rest) = u64::try_from(self.0) else { return self.iter().nth(index) };
        for _ in 0..index.min(POSSIBLE) {
            rest &= rest.wrapping_sub(1);
        }
        (rest != 0).then(|| MOVE_AT[rest.trailing_zeros() as usize])
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            let mv = *MOVE_AT.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(mv)
        })
    }
}

/// A move that no position allows, such as a hazard without a target, is left out.
impl FromIterator<Move> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Moves {
        Moves(moves.into_iter().fold(0, |set, mv| set | bit_of(mv)))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
