use crate::{Hazard, Safety, words::written_as_id};

/// One of the 19 different cards, in card order.
///
/// ```
/// use bornes_rules::{Card, Hazard, Kind};
///
/// let card: Card = "spare_tire".parse()?;
/// assert_eq!(card.kind(), Kind::Remedy(Hazard::FlatTire));
/// assert_eq!(card.copies(), 6);
/// # Ok::<(), bornes_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Card {
    Km25,
    Km50,
    Km75,
    Km100,
    Km200,
    Accident,
    OutOfGas,
    FlatTire,
    SpeedLimit,
    Stop,
    Repairs,
    Gasoline,
    SpareTire,
    EndOfLimit,
    Go,
    DrivingAce,
    ExtraTank,
    PunctureProof,
    RightOfWay,
}

/// What a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Adds this many kilometres.
    Distance(u16),
    /// Holds up another side.
    Hazard(Hazard),
    /// Cures this hazard.
    Remedy(Hazard),
    /// Guards for the rest of the hand.
    Safety(Safety),
}

const FACES: [(&str, u8, Kind); Card::COUNT] = [
    ("25", 10, Kind::Distance(25)),
    ("50", 10, Kind::Distance(50)),
    ("75", 10, Kind::Distance(75)),
    ("100", 12, Kind::Distance(100)),
    ("200", 4, Kind::Distance(200)),
    ("accident", 3, Kind::Hazard(Hazard::Accident)),
    ("out_of_gas", 3, Kind::Hazard(Hazard::OutOfGas)),
    ("flat_tire", 3, Kind::Hazard(Hazard::FlatTire)),
    ("speed_limit", 4, Kind::Hazard(Hazard::SpeedLimit)),
    ("stop", 5, Kind::Hazard(Hazard::Stop)),
    ("repairs", 6, Kind::Remedy(Hazard::Accident)),
    ("gasoline", 6, Kind::Remedy(Hazard::OutOfGas)),
    ("spare_tire", 6, Kind::Remedy(Hazard::FlatTire)),
    ("end_of_limit", 6, Kind::Remedy(Hazard::SpeedLimit)),
    ("go", 14, Kind::Remedy(Hazard::Stop)),
    ("driving_ace", 1, Kind::Safety(Safety::DrivingAce)),
    ("extra_tank", 1, Kind::Safety(Safety::ExtraTank)),
    ("puncture_proof", 1, Kind::Safety(Safety::PunctureProof)),
    ("right_of_way", 1, Kind::Safety(Safety::RightOfWay)),
];

impl Card {
    /// How many different cards there are.
    pub const COUNT: usize = 19;

    /// Every card, in card order.
    #[rustfmt::skip]
    pub const ALL: [Card; Card::COUNT] = {
        use Card::*;
        [
            Km25, Km50, Km75, Km100, Km200,
            Accident, OutOfGas, FlatTire, SpeedLimit, Stop,
            Repairs, Gasoline, SpareTire, EndOfLimit, Go,
            DrivingAce, ExtraTank, PunctureProof, RightOfWay,
        ]
    };

    /// The card's place in [`Card::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The card's name in records and moves.
    pub const fn id(self) -> &'static str {
        FACES[self.index()].0
    }

    /// How many the full deck has. [`Rules::cards`](crate::Rules::cards) allows for a short deck.
    #[inline]
    pub const fn copies(self) -> u8 {
        FACES[self.index()].1
    }

    /// What the card does.
    #[inline]
    pub const fn kind(self) -> Kind {
        FACES[self.index()].2
    }

    /// The kilometres of a distance card, and 0 for any other.
    #[inline]
    pub const fn km(self) -> u16 {
        match self.kind() {
            Kind::Distance(km) => km,
            _ => 0,
        }
    }

    /// The card's place in a set of different cards.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.index()
    }
}

written_as_id!(Card);
