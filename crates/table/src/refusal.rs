use bornes_rules::{Illegal, ParseError, RulesError};

use crate::ErrorCode;

/// Why a table or a club changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UsedLink,
    NotSeated,
    NotHost,
    NotYourSeat,
    TableFull,
    StaleVersion,
    AlreadyStarted,
    NotNow,
    TooSoon,
    Illegal(Illegal),
    UnknownMove(ParseError),
    NothingToBeReadyFor,
    BadRules(RulesError),
    BadName,
    BadOccupant,
    BadPace,
    BadClock,
    NoSuchSeat,
    NotASafety,
    /// The rules are for another number of players.
    SeatCount,
    TooFewSeats,
    NoHuman,
    UnknownClub,
    NotMember,
    NotFounder,
    /// A device may not let itself in as another member.
    OwnRequest,
    NoSuchMember,
    ClubFull,
    TooManyClubs,
    TooManyPlayers,
    /// Known deals at a table for several people.
    KnownDeals,
}

impl Refusal {
    pub const fn code(&self) -> ErrorCode {
        match self {
            Self::UsedLink => ErrorCode::UsedLink,
            Self::NotSeated => ErrorCode::NotSeated,
            Self::NotHost => ErrorCode::NotHost,
            Self::NotYourSeat => ErrorCode::NotYourSeat,
            Self::TableFull => ErrorCode::TableFull,
            Self::StaleVersion => ErrorCode::StaleVersion,
            Self::AlreadyStarted => ErrorCode::AlreadyStarted,
            Self::NotNow => ErrorCode::NotNow,
            Self::TooSoon => ErrorCode::TooSoon,
            Self::BadName => ErrorCode::BadName,
            Self::TooFewSeats => ErrorCode::TooFewSeats,
            Self::NoHuman => ErrorCode::NoHuman,
            Self::UnknownClub => ErrorCode::UnknownClub,
            Self::NotMember | Self::OwnRequest => ErrorCode::NotMember,
            Self::NotFounder => ErrorCode::NotFounder,
            Self::NoSuchMember => ErrorCode::NoSuchMember,
            Self::ClubFull => ErrorCode::ClubFull,
            Self::TooManyClubs => ErrorCode::TooManyClubs,
            Self::TooManyPlayers => ErrorCode::TooManyPlayers,
            Self::KnownDeals => ErrorCode::KnownDeals,
            Self::Illegal(_) | Self::NothingToBeReadyFor => ErrorCode::IllegalMove,
            Self::UnknownMove(_) => ErrorCode::UnknownMove,
            Self::BadRules(_) => ErrorCode::BadRules,
            Self::BadOccupant
            | Self::BadPace
            | Self::BadClock
            | Self::NoSuchSeat
            | Self::NotASafety
            | Self::SeatCount => ErrorCode::BadValue,
        }
    }
}
