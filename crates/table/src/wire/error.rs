use bornes_text::{Locale, t};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

/// What went wrong, as every layer tells it to clients.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    Unreadable,
    NotSeated,
    ForeignSite,
    PortDropped,
    NotHost,
    NotYourSeat,
    NotFound,
    UnknownTable,
    UnknownCode,
    UsedLink,
    WrongMethod,
    TooSlow,
    TableFull,
    StaleVersion,
    AlreadyStarted,
    NotNow,
    TooSoon,
    TooLarge,
    IllegalMove,
    UnknownMove,
    BadRules,
    BadName,
    BadValue,
    TooFewSeats,
    NoHuman,
    KnownDeals,
    UnknownClub,
    NotMember,
    NotFounder,
    NoSuchMember,
    ClubFull,
    TooManyClubs,
    TooManyPlayers,
    TooMany,
    Fault,
    Store,
    Busy,
    /// A code of a newer server.
    #[serde(other)]
    Unknown,
}

impl ErrorCode {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Every code that this release gives.
    pub fn known() -> impl Iterator<Item = ErrorCode> {
        Self::VARIANTS.iter().copied().filter(|&code| code != Self::Unknown)
    }

    /// Whether the same request may work if it is sent again.
    pub const fn is_temporary(self) -> bool {
        matches!(self, Self::TooMany | Self::TooSlow | Self::Busy | Self::Store)
    }

    /// What a player is told.
    pub fn sentence(self, locale: Locale) -> String {
        let code = if self == Self::Unknown { Self::Fault } else { self };
        t!(locale, format!("refusal-{}", code.id()))
    }
}

/// An error of the API.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Error)]
pub struct ErrorBody {
    /// A code for programs, such as `stale_version`.
    #[schema(value_type = String)]
    pub error: ErrorCode,
    /// A sentence for people.
    pub message: String,
}
