//! A person's game on its way to another browser or server. People keep files of this JSON: add to
//! it, and change nothing in it.

use bornes_rules::Record;
use serde::{Deserialize, Serialize, de::Error};
use serde_json::value::RawValue;

use crate::{Avatar, Deals, Listed, Millis, Origin, TableId};

/// Reading an origin can take a hundred times its size in memory.
const MAX_NOTES_BYTES: usize = 256 << 10;

/// A record, with `seats`, that also says whose game it was. Any reader of records can read it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub record: Record,
    pub saved: SavedNotes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedNotes {
    /// Where the game began, however often it has been carried since.
    pub table: TableId,
    /// The person's seats.
    pub you: Vec<usize>,
    /// When it was last played.
    pub at: Millis,
    pub origin: Origin,
    /// Where the decks to come are from.
    #[serde(default)]
    pub deals: Deals,
    /// Each seat's choice, if anyone made one.
    #[serde(default, skip_serializing_if = "nobody_chose")]
    pub avatars: Vec<Option<Avatar>>,
    /// The moves that were made with a hint or the tutor: the hand and the move, each from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<(usize, usize)>,
}

fn nobody_chose(avatars: &[Option<Avatar>]) -> bool {
    avatars.iter().all(Option::is_none)
}

impl SavedNotes {
    /// The notes in a record's JSON, if it has any.
    pub fn in_record(json: &str) -> Result<Option<SavedNotes>, serde_json::Error> {
        #[derive(Deserialize)]
        struct Noted<'a> {
            #[serde(borrow)]
            saved: Option<&'a RawValue>,
        }
        let read = |notes: &RawValue| match notes.get().len() {
            ..=MAX_NOTES_BYTES => serde_json::from_str(notes.get()),
            _ => Err(Error::custom("the notes are too long")),
        };
        serde_json::from_str::<Noted>(json)?.saved.map(read).transpose()
    }
}

impl SavedGame {
    /// Whether `game` is this one, with at least as many hands finished.
    pub fn is_kept_as(&self, game: &Listed) -> bool {
        *game.began_at() == self.saved.table
            && game.summary.hands >= self.record.game().sheets().len()
    }
}
