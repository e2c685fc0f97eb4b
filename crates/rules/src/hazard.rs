//! Hazards, and the safeties that guard against them.

use crate::Card;

/// A way to hold up another side.
///
/// ```
/// use bornes_rules::{Card, Hazard, Safety};
///
/// assert_eq!(Hazard::Stop.remedy(), Card::Go);
/// assert_eq!(Hazard::Stop.safety(), Safety::RightOfWay);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Hazard {
    Accident,
    OutOfGas,
    FlatTire,
    SpeedLimit,
    Stop,
}

impl Hazard {
    /// Every hazard, in card order.
    pub const ALL: [Hazard; 5] =
        [Self::Accident, Self::OutOfGas, Self::FlatTire, Self::SpeedLimit, Self::Stop];

    /// The hazard's own card.
    #[inline]
    pub const fn card(self) -> Card {
        Card::ALL[Card::Accident.index() + self as usize]
    }

    /// The card that cures it.
    #[inline]
    pub const fn remedy(self) -> Card {
        Card::ALL[Card::Repairs.index() + self as usize]
    }

    /// The safety that guards against it.
    #[inline]
    pub const fn safety(self) -> Safety {
        match self {
            Self::Accident => Safety::DrivingAce,
            Self::OutOfGas => Safety::ExtraTank,
            Self::FlatTire => Safety::PunctureProof,
            Self::SpeedLimit | Self::Stop => Safety::RightOfWay,
        }
    }
}

/// A card that guards its side for the rest of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Safety {
    DrivingAce,
    ExtraTank,
    PunctureProof,
    RightOfWay,
}

impl Safety {
    /// Every safety, in card order.
    pub const ALL: [Safety; 4] =
        [Self::DrivingAce, Self::ExtraTank, Self::PunctureProof, Self::RightOfWay];

    /// The safety's own card.
    #[inline]
    pub const fn card(self) -> Card {
        Card::ALL[Card::DrivingAce.index() + self as usize]
    }
}

/// A set of safeties.
///
/// ```
/// use bornes_rules::{Hazard, Safeties, Safety};
///
/// let played: Safeties = [Safety::RightOfWay].into_iter().collect();
/// assert!(played.guard_against(Hazard::SpeedLimit));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Safeties(u8);

impl Safeties {
    /// Whether the set has this safety.
    #[inline]
    pub const fn contains(self, safety: Safety) -> bool {
        self.0 >> safety as u8 & 1 == 1
    }

    /// Whether the set has the safety for this hazard.
    #[inline]
    pub const fn guard_against(self, hazard: Hazard) -> bool {
        self.contains(hazard.safety())
    }

    /// Adds a safety.
    #[inline]
    pub const fn insert(&mut self, safety: Safety) {
        self.0 |= 1 << safety as u8;
    }

    /// How many there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The safeties, in card order.
    pub fn iter(self) -> impl Iterator<Item = Safety> {
        Safety::ALL.into_iter().filter(move |&safety| self.contains(safety))
    }

    /// The hazard cards that the set guards against, as a set of different cards.
    #[inline]
    pub(crate) const fn guarded_cards(self) -> u32 {
        let bits = self.0 as u32;
        // Right of Way, the last bit, stands for the last two hazards.
        (bits | (bits & 0b1000) << 1) << Card::Accident.index()
    }
}

impl FromIterator<Safety> for Safeties {
    fn from_iter<I: IntoIterator<Item = Safety>>(safeties: I) -> Self {
        let mut set = Self::default();
        safeties.into_iter().for_each(|safety| set.insert(safety));
        set
    }
}
