use bornes_rules::{Illegal, ParseError, RulesError};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The request cannot be read: {0}.")]
    Unreadable(String),
    #[error("The request has a bad value: {0}.")]
    BadValue(String),
    #[error("The request is too large.")]
    TooLarge,
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("There are too many requests from this address. Try again in a moment.")]
    TooMany { seconds: u64 },
    #[error("Another site may not act here.")]
    ForeignSite,
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("There is no such table.")]
    UnknownTable,
    #[error("No table has that code.")]
    UnknownCode,
    #[error("This link has been used, or replaced by a newer one.")]
    UsedLink,
    #[error("This needs the token of someone seated at the table.")]
    NotSeated,
    #[error("Only the host may do that.")]
    NotHost,
    #[error("That is someone else's seat.")]
    NotYourSeat,
    #[error("No seat is free.")]
    TableFull,
    #[error("The game has moved on: that version is not the current one.")]
    StaleVersion,
    #[error("The game has already started.")]
    AlreadyStarted,
    #[error("That cannot be done at this point of the game.")]
    NotNow,
    #[error("It is too soon for that. Give the others a little longer.")]
    TooSoon,
    #[error("That move is not legal: {0}.")]
    Illegal(Illegal),
    #[error("{0}.")]
    UnknownMove(ParseError),
    #[error("There is nothing to be ready for now.")]
    NothingToBeReadyFor,
    #[error("The rules are impossible: {0}.")]
    BadRules(RulesError),
    #[error("A name has 1 to 40 characters, and no control characters.")]
    BadName,
    #[error("A seat is human, easy, medium, hard, expert or random.")]
    BadOccupant,
    #[error("The pace is 0 to 10000 milliseconds.")]
    BadPace,
    #[error("The turn clock is 5 to 600 seconds, or 0 for none.")]
    BadClock,
    #[error("The table has no such seat.")]
    NoSuchSeat,
    #[error("The rules must have as many players as the table has seats.")]
    SeatCount,
    #[error("There are more people at the table than that.")]
    TooFewSeats,
    #[error("At least one seat must be human.")]
    NoHuman,
    #[error("Only a table with one person may play known deals.")]
    KnownDeals,
    #[error("The game could not be saved or read, so nothing has changed. Try again in a moment.")]
    Store,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("Something went wrong on the server. Other tables are not affected.")]
    Fault,
}

impl Refusal {
    /// The HTTP status, and the API's `error` code. Players read the message `refusal-CODE`.
    pub const fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::Unreadable(_) => (400, "unreadable"),
            Self::NotSeated => (401, "not_seated"),
            Self::ForeignSite => (403, "foreign_site"),
            Self::NotHost => (403, "not_host"),
            Self::NotYourSeat => (403, "not_your_seat"),
            Self::NotFound => (404, "not_found"),
            Self::UnknownTable => (404, "unknown_table"),
            Self::UnknownCode => (404, "unknown_code"),
            Self::UsedLink => (404, "used_link"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::TooSlow => (408, "too_slow"),
            Self::TableFull => (409, "table_full"),
            Self::StaleVersion => (409, "stale_version"),
            Self::AlreadyStarted => (409, "already_started"),
            Self::NotNow => (409, "not_now"),
            Self::TooSoon => (409, "too_soon"),
            Self::TooLarge => (413, "too_large"),
            Self::Illegal(_) | Self::NothingToBeReadyFor => (422, "illegal_move"),
            Self::UnknownMove(_) => (422, "unknown_move"),
            Self::BadRules(_) => (422, "bad_rules"),
            Self::BadName => (422, "bad_name"),
            Self::BadValue(_) | Self::BadOccupant | Self::BadPace | Self::BadClock => {
                (422, "bad_value")
            }
            Self::NoSuchSeat | Self::SeatCount => (422, "bad_value"),
            Self::TooFewSeats => (422, "too_few_seats"),
            Self::NoHuman => (422, "no_human"),
            Self::KnownDeals => (422, "known_deals"),
            Self::TooMany { .. } => (429, "too_many"),
            Self::Fault => (500, "fault"),
            Self::Store => (503, "store"),
            Self::Busy => (503, "busy"),
        }
    }

    pub const fn code(&self) -> &'static str {
        self.status_and_code().1
    }
}

/// An error of the API.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Error)]
pub struct ErrorBody {
    /// A code for programs, such as `stale_version`.
    pub error: String,
    /// A sentence for people.
    pub message: String,
}

impl From<&Refusal> for ErrorBody {
    fn from(refusal: &Refusal) -> ErrorBody {
        ErrorBody { error: refusal.code().to_owned(), message: refusal.to_string() }
    }
}
