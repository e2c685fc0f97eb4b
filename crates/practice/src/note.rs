//! What is kept beside a person's games. This JSON is stored and exported: add to it, and change
//! nothing in it.

use bornes_table::TableId;
use serde::{Deserialize, Serialize};

use crate::{
    Day, Marks,
    daily::{DailyResult, FirstTry},
    puzzles::Attempt,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Began(FirstTry),
    Raced(DailyResult),
    Answered(Attempt),
    /// It can be worked out again from its game, so it is not exported.
    Marked {
        table: TableId,
        marks: Marks,
    },
}

impl Note {
    pub fn began_name(day: Day) -> String {
        format!("began/{day}")
    }

    pub fn raced_name(day: Day) -> String {
        format!("raced/{day}")
    }

    /// Change the number with the coach's scale, and every game is marked again.
    pub(crate) fn marked_name(table: &TableId) -> String {
        format!("marked/{table}/1")
    }

    fn name(&self) -> String {
        match self {
            Note::Began(first) => Note::began_name(first.day),
            Note::Raced(result) => Note::raced_name(result.day),
            Note::Answered(it) => format!("answered/{}/{}", it.puzzle, it.number),
            Note::Marked { table, .. } => Note::marked_name(table),
        }
    }

    pub(crate) fn stored(&self) -> (String, String) {
        (self.name(), serde_json::to_string(self).unwrap_or_default())
    }

    /// None for a note of another release that this one has no use for.
    pub fn read(name: &str, text: &str) -> Option<Note> {
        serde_json::from_str::<Note>(text).ok().filter(|note| note.name() == name)
    }
}
