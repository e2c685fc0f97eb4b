//! What names a table, and what names a person.

use std::{fmt, str::FromStr, sync::Arc};

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::Refusal;

/// Lower-case letters and digits, less those that look alike.
const ID_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// No vowels, so that a code never spells a word, and neither G nor J, whose names English and
/// French swap.
const CODE_LETTERS: &[u8] = b"BCDFHKLMNPQRSTVWXZ";

fn random_text(letters: &[u8], length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).filter_map(|_| letters.choose(&mut rng)).map(|&letter| char::from(letter)).collect()
}

fn spelled_with(letters: &[u8], length: usize, text: &str) -> bool {
    text.len() == length && text.bytes().all(|letter| letters.contains(&letter))
}

/// The last part of a table's link. Knowing it is the invitation, so it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String)]
pub struct TableId(Arc<str>);

impl TableId {
    const LENGTH: usize = 16;

    pub(crate) fn random() -> TableId {
        TableId(random_text(ID_LETTERS, Self::LENGTH).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for TableId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<TableId, Refusal> {
        let id = text.trim().to_ascii_lowercase();
        spelled_with(ID_LETTERS, Self::LENGTH, &id)
            .then(|| TableId(id.into()))
            .ok_or(Refusal::UnknownTable)
    }
}

impl TryFrom<String> for TableId {
    type Error = Refusal;

    fn try_from(text: String) -> Result<TableId, Refusal> {
        text.parse()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Six letters that lead to a table and can be read aloud.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Code(String);

impl Code {
    const LENGTH: usize = 6;

    pub(crate) fn random() -> Code {
        Code(random_text(CODE_LETTERS, Self::LENGTH))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Reads a code in either case, with any spaces and dashes.
impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Code, Refusal> {
        let code = text.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
        spelled_with(CODE_LETTERS, Self::LENGTH, &code)
            .then_some(Code(code))
            .ok_or(Refusal::UnknownCode)
    }
}

/// The secret that proves who someone is. It is never stored, and has no `Display` to log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        Token(hex(&rand::rng().random()))
    }

    /// Whatever a client sent as its token.
    pub fn presented(text: &str) -> Token {
        Token(text.trim().to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn player(&self) -> Player {
        Player(Sha256::digest(&self.0).into())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

/// Someone who can hold seats: the hash of their [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Player([u8; 32]);

impl Player {
    /// The owner of the data folder. No token hashes to this, so only a process that can open the
    /// store acts as them, or lets a browser do so.
    pub const LOCAL: Player = Player([0; 32]);
}

fn hex(bytes: &[u8; 32]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

impl From<Player> for String {
    fn from(player: Player) -> String {
        hex(&player.0)
    }
}

impl TryFrom<String> for Player {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Player, Self::Error> {
        let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..text.len()).step_by(2).map(byte).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Player).ok_or("a player is 64 hex digits")
    }
}
