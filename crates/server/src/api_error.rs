//! Why a request changed nothing: its status, and its English for programs.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use bornes_hub::HubError;
use bornes_table::{ErrorBody, ErrorCode, IdError, Name, Occupant, Refusal};

/// A handler's error. The guard words it, since it knows who is asking.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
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
    #[error(
        "The proxy left the port out of Host. In nginx, use proxy_set_header Host $http_host; or start Bornes with --public-url."
    )]
    PortDropped,
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("Something went wrong on the server. Other tables are not affected.")]
    Fault,
    #[error("There is no such table.")]
    UnknownTable,
    #[error("No table has that code.")]
    UnknownCode,
    #[error("The game could not be saved or read, so nothing has changed. Try again in a moment.")]
    Store,
    #[error("{}", english(.0))]
    Refused(Refusal),
}

fn english(refusal: &Refusal) -> String {
    String::from(match refusal {
        Refusal::Illegal(rule) => return format!("That move is not legal: {rule}."),
        Refusal::UnknownMove(cause) => return format!("{cause}."),
        Refusal::BadRules(cause) => return format!("The rules are impossible: {cause}."),
        Refusal::BadName => Name::RULE,
        Refusal::BadOccupant => Occupant::RULE,
        Refusal::UsedLink => "This link has been used, or is too old.",
        Refusal::NotSeated => "This needs the token of someone seated at the table.",
        Refusal::NotHost => "Only the host may do that.",
        Refusal::NotYourSeat => "That is someone else's seat.",
        Refusal::TableFull => "No seat is free.",
        Refusal::StaleVersion => "The game has moved on: that version is not the current one.",
        Refusal::AlreadyStarted => "The game has already started.",
        Refusal::NotNow => "That cannot be done at this point of the game.",
        Refusal::TooSoon => "It is too soon for that. Give the others a little longer.",
        Refusal::NothingToBeReadyFor => "There is nothing to be ready for now.",
        Refusal::BadPace => "The pace is 0 to 10000 milliseconds.",
        Refusal::BadClock => "The turn clock is 5 to 600 seconds, or 0 for none.",
        Refusal::NoSuchSeat => "The table has no such seat.",
        Refusal::NotASafety => "That card is not a safety.",
        Refusal::SeatCount => "The rules must have as many players as the table has seats.",
        Refusal::TooFewSeats => "There are more people at the table than that.",
        Refusal::UnknownClub => "There is no such club. Its link and code may have been changed.",
        Refusal::NotMember => "This needs the token of a member of the club.",
        Refusal::NotFounder => "Only the club's founder may do that.",
        Refusal::OwnRequest => "Another member must answer that request.",
        Refusal::NoSuchMember => "The club has no such member.",
        Refusal::ClubFull => "A club has 20 members at most.",
        Refusal::TooManyClubs => "One token can be in 10 clubs at most.",
        Refusal::TooManyPlayers => "Six can play at most.",
        Refusal::NoHuman => "At least one seat must be human.",
        Refusal::KnownDeals => "Only a table with one person may play known deals.",
    })
}

impl ApiError {
    pub const fn code(&self) -> ErrorCode {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Unreadable(_) => ErrorCode::Unreadable,
            Self::BadValue(_) => ErrorCode::BadValue,
            Self::TooMany { .. } => ErrorCode::TooMany,
            Self::TooLarge => ErrorCode::TooLarge,
            Self::TooSlow => ErrorCode::TooSlow,
            Self::ForeignSite => ErrorCode::ForeignSite,
            Self::PortDropped => ErrorCode::PortDropped,
            Self::NotFound => ErrorCode::NotFound,
            Self::WrongMethod => ErrorCode::WrongMethod,
            Self::Busy => ErrorCode::Busy,
            Self::Fault => ErrorCode::Fault,
            Self::UnknownTable => ErrorCode::UnknownTable,
            Self::UnknownCode => ErrorCode::UnknownCode,
            Self::Store => ErrorCode::Store,
        }
    }

    pub const fn status(&self) -> StatusCode {
        use ErrorCode::*;
        match self.code() {
            Unreadable => StatusCode::BAD_REQUEST,
            NotSeated => StatusCode::UNAUTHORIZED,
            ForeignSite | PortDropped | NotHost | NotYourSeat => StatusCode::FORBIDDEN,
            NotFound | UnknownTable | UnknownCode | UsedLink => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            UnknownClub => StatusCode::NOT_FOUND,
            NotMember | NotFounder => StatusCode::FORBIDDEN,
            ClubFull | TooManyClubs => StatusCode::CONFLICT,
            NoSuchMember | TooManyPlayers => StatusCode::UNPROCESSABLE_ENTITY,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            TableFull | StaleVersion | AlreadyStarted | NotNow | TooSoon => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            IllegalMove | UnknownMove | BadRules | BadName | BadValue | TooFewSeats | NoHuman
            | KnownDeals => StatusCode::UNPROCESSABLE_ENTITY,
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Fault | Unknown => StatusCode::INTERNAL_SERVER_ERROR,
            Store | Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn body(&self) -> ErrorBody {
        ErrorBody { error: self.code(), message: self.to_string() }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        ApiError::Refused(refusal)
    }
}

impl From<HubError> for ApiError {
    fn from(error: HubError) -> ApiError {
        match error {
            HubError::Refused(refusal) => Self::Refused(refusal),
            HubError::UnknownTable => Self::UnknownTable,
            HubError::UnknownCode => Self::UnknownCode,
            HubError::Store => Self::Store,
            HubError::Busy => Self::Busy,
            HubError::Fault => Self::Fault,
        }
    }
}

impl From<IdError> for ApiError {
    fn from(error: IdError) -> ApiError {
        HubError::from(error).into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
