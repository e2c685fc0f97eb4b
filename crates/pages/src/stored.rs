//! What a browser keeps from one visit to the next.

/// A choice that the shell keeps as text, which is safe in a cookie. Keys and values are a stored
/// format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    Language,
    Units,
    Theme,
    /// The rules last played by.
    Rules,
    /// Who sat where on this device.
    Seats,
    /// The minutes east of Greenwich, so that a page has the right date before its script runs.
    UtcOffset,
}

impl Stored {
    pub const ALL: [Stored; 6] =
        [Self::Language, Self::Units, Self::Theme, Self::Rules, Self::Seats, Self::UtcOffset];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Units => "units",
            Self::Theme => "theme",
            Self::Rules => "rules_v1",
            Self::Seats => "seats_v1",
            Self::UtcOffset => "utc_offset",
        }
    }
}
