//! What leads to a club.

use std::{fmt, str::FromStr};

use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Refusal,
    ids::{CODE_LETTERS, ID_LETTERS, random_text, spelled_with},
};

/// The last part of a club's link. Knowing it is the invitation, so it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ClubLink(String);

impl ClubLink {
    const LENGTH: usize = 16;

    pub fn random(rng: &mut impl CryptoRng) -> ClubLink {
        ClubLink(random_text(ID_LETTERS, Self::LENGTH, rng))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ClubLink {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<ClubLink, Refusal> {
        let link = text.trim().to_ascii_lowercase();
        let fits = spelled_with(ID_LETTERS, Self::LENGTH, &link);
        fits.then_some(ClubLink(link)).ok_or(Refusal::UnknownClub)
    }
}

impl fmt::Display for ClubLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Eight letters that lead to a club: more than a table's, since there are years to guess them in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ClubCode(String);

impl ClubCode {
    pub const LENGTH: usize = 8;

    pub fn random(rng: &mut impl CryptoRng) -> ClubCode {
        ClubCode(random_text(CODE_LETTERS, Self::LENGTH, rng))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Reads a code in either case, with any spaces and dashes.
impl FromStr for ClubCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<ClubCode, Refusal> {
        let code = text.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
        let fits = spelled_with(CODE_LETTERS, Self::LENGTH, &code);
        fits.then_some(ClubCode(code)).ok_or(Refusal::UnknownClub)
    }
}
