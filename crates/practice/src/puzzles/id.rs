use std::{fmt, str::FromStr};

use bornes_table::TableId;
use serde::{Deserialize, Serialize};

/// A number, or a table's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PuzzleId {
    /// It says which simulated game and move it comes from, so that mining more renames none.
    Shipped(u32),
    /// The costliest mistake of the person's game that began at this table.
    Own(TableId),
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shipped(number) => number.fmt(f),
            Self::Own(table) => table.fmt(f),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PuzzleId, Self::Err> {
        text.parse()
            .map(Self::Own)
            .or(text.parse().map(Self::Shipped))
            .or(Err("no puzzle has this id"))
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<PuzzleId, Self::Error> {
        text.parse()
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> String {
        id.to_string()
    }
}
