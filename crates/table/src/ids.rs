//! What names a table, and what names a person.

use std::{fmt, str::FromStr, sync::Arc};

use rand::{CryptoRng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// Text that does not have the form of what it should name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    #[error("that is not a table's id")]
    Table,
    #[error("that is not a table's code")]
    Code,
}

/// Lower-case letters and digits, less those that look alike.
pub(crate) const ID_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// No vowels, so that a code never spells a word, and neither G nor J, whose names English and
/// French swap.
pub(crate) const CODE_LETTERS: &[u8] = b"BCDFHKLMNPQRSTVWXZ";

pub(crate) fn random_text(letters: &[u8], length: usize, rng: &mut impl CryptoRng) -> String {
    (0..length).filter_map(|_| letters.choose(rng)).map(|&letter| char::from(letter)).collect()
}

pub(crate) fn spelled_with(letters: &[u8], length: usize, text: &str) -> bool {
    text.len() == length && text.bytes().all(|letter| letters.contains(&letter))
}

/// The last part of a table's link. Knowing it is the invitation, so it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String)]
pub struct TableId(Arc<str>);

impl TableId {
    const LENGTH: usize = 16;

    pub(crate) fn random(rng: &mut impl CryptoRng) -> TableId {
        TableId(random_text(ID_LETTERS, Self::LENGTH, rng).into())
    }

    /// The id that this device gets each time it sends this form, which must hold a secret.
    pub fn of_form(device: DeviceId, form: &[u8]) -> TableId {
        let hash = Sha256::new().chain_update(device.0).chain_update(form).finalize();
        let letter = |&byte: &u8| char::from(ID_LETTERS[usize::from(byte) % ID_LETTERS.len()]);
        TableId(hash.iter().take(Self::LENGTH).map(letter).collect::<String>().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for TableId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<TableId, IdError> {
        let id = text.trim().to_ascii_lowercase();
        spelled_with(ID_LETTERS, Self::LENGTH, &id)
            .then(|| TableId(id.into()))
            .ok_or(IdError::Table)
    }
}

impl TryFrom<String> for TableId {
    type Error = IdError;

    fn try_from(text: String) -> Result<TableId, IdError> {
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

    pub(crate) fn random(rng: &mut impl CryptoRng) -> Code {
        Code(random_text(CODE_LETTERS, Self::LENGTH, rng))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Reads a code in either case, with any spaces and dashes.
impl FromStr for Code {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Code, IdError> {
        let code = text.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
        spelled_with(CODE_LETTERS, Self::LENGTH, &code).then_some(Code(code)).ok_or(IdError::Code)
    }
}

/// The secret that proves who someone is. It is never stored, and has no `Display` to log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub fn random(rng: &mut impl CryptoRng) -> Token {
        Token(hex::encode(rng.random::<[u8; 32]>()))
    }

    /// Whatever a client sent as its token.
    pub fn presented(text: &str) -> Token {
        Token(text.trim().to_owned())
    }

    /// Whether it has the form of one that [`Token::random`] makes.
    pub fn is_well_formed(&self) -> bool {
        self.0.len() == 64 && self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn device(&self) -> DeviceId {
        DeviceId(Sha256::digest(&self.0).into())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

/// A browser or program that can hold seats: the hash of its [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DeviceId([u8; 32]);

impl DeviceId {
    /// The owner of the data folder. No token hashes to this, so only a process that can open the
    /// store acts as them, or lets a browser do so.
    pub const LOCAL: DeviceId = DeviceId([0; 32]);

    /// Holds the seats of the other people in a game that was imported.
    pub(crate) const NOBODY: DeviceId = DeviceId([0xff; 32]);
}

impl From<DeviceId> for String {
    fn from(device: DeviceId) -> String {
        hex::encode(device.0)
    }
}

impl TryFrom<String> for DeviceId {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<DeviceId, Self::Error> {
        hex::FromHex::from_hex(text).map(DeviceId)
    }
}
