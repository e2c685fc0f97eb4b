use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Card, Hazard, Kind, ParseError,
    words::{excerpt, serde_as_text},
};

/// One decision. Drawing is automatic, and is not a move.
///
/// ```
/// use bornes_rules::{Hazard, Move};
///
/// let attack: Move = " Play  FLAT_TIRE 1".parse()?;
/// assert_eq!(attack, Move::Attack { hazard: Hazard::FlatTire, side: 1 });
/// assert_eq!(attack.to_string(), "play flat_tire 1");
/// # Ok::<(), bornes_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Plays a distance, a remedy or a safety for one's own side.
    Play(Card),
    /// Plays a hazard on another side.
    Attack {
        /// What befalls it.
        hazard: Hazard,
        /// The side attacked.
        side: u8,
    },
    /// Throws a card away.
    Discard(Card),
    /// Answers a hazard with its safety: a coup fourré.
    Coup,
    /// Lets the hazard stand, and keeps the safety secret.
    Pass,
    /// Goes on to 1000 km.
    Extend,
    /// Ends the trip here.
    Finish,
}

impl Move {
    /// The card that the move names. A coup fourré names none: see [`View::card_at`](crate::View::card_at).
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::Discard(card) => Some(card),
            Self::Attack { hazard, .. } => Some(hazard.card()),
            Self::Coup | Self::Pass | Self::Extend | Self::Finish => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => write!(f, "play {card}"),
            Self::Attack { hazard, side } => write!(f, "play {} {side}", hazard.card()),
            Self::Discard(card) => write!(f, "discard {card}"),
            Self::Coup => f.write_str("coup"),
            Self::Pass => f.write_str("pass"),
            Self::Extend => f.write_str("extend"),
            Self::Finish => f.write_str("finish"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let unreadable = || ParseError::Move(excerpt(text));
        let mut words = text.split_whitespace();
        let verb = words.next().unwrap_or_default();
        let is = |name: &str| verb.eq_ignore_ascii_case(name);
        match (words.next(), words.next(), words.next()) {
            (None, ..) if is("coup") => Ok(Self::Coup),
            (None, ..) if is("pass") => Ok(Self::Pass),
            (None, ..) if is("extend") => Ok(Self::Extend),
            (None, ..) if is("finish") => Ok(Self::Finish),
            (Some(card), None, _) if is("discard") => Ok(Self::Discard(card.parse()?)),
            (Some(card), None, _) if is("play") => Ok(Self::Play(card.parse()?)),
            (Some(card), Some(side), None) if is("play") => {
                match (card.parse::<Card>()?.kind(), side.parse()) {
                    (Kind::Hazard(hazard), Ok(side)) => Ok(Self::Attack { hazard, side }),
                    _ => Err(unreadable()),
                }
            }
            _ => Err(unreadable()),
        }
    }
}

serde_as_text!(Move);

/// A move with the seat that made it; in JSON, `[seat, "move"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, Move)", into = "(u8, Move)")]
pub struct Played {
    seat: u8,
    mv: Move,
}

impl Played {
    /// A move by a seat, for a history lent to [`Hand::view`](crate::Hand::view).
    #[inline]
    pub const fn new(seat: usize, mv: Move) -> Played {
        Played { seat: seat as u8, mv }
    }

    /// Who moved.
    #[inline]
    pub const fn seat(self) -> usize {
        self.seat as usize
    }

    /// The move.
    #[inline]
    pub const fn mv(self) -> Move {
        self.mv
    }
}

impl From<(u8, Move)> for Played {
    fn from((seat, mv): (u8, Move)) -> Played {
        Played { seat, mv }
    }
}

impl From<Played> for (u8, Move) {
    fn from(played: Played) -> (u8, Move) {
        (played.seat, played.mv)
    }
}
