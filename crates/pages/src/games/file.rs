//! Reading a file that someone brings: plain records, or the games of an export.

use bornes_practice::Note;
use bornes_rules::{MAX_RECORD_BYTES, ReadError, Record, RecordReader};
use bornes_table::{SavedGame, SavedNotes};
use bornes_text::{Locale, t};
use serde::Deserialize;

use crate::Problem;

const MAX_RECORDS: usize = 10;
const MAX_SAVED: usize = 10_000;
/// A server takes less.
const MAX_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Brought {
    pub records: Vec<Record>,
    pub saved: Vec<SavedGame>,
    pub practice: Vec<Note>,
}

#[derive(Deserialize)]
struct Practice {
    #[serde(default)]
    practice: Vec<Note>,
}

/// `name` is the file's, for what is said of it.
pub fn read(locale: Locale, name: &str, file: &[u8]) -> Result<Brought, Problem> {
    if file.len() > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let refused = |why: String| Problem::new(locale.labelled(name, &why));
    let too_many = |limit: usize| refused(t!(locale, "games-upload.too-many", limit = limit));
    let (mut reader, mut brought) = (RecordReader::new(file), Brought::default());
    // Only an export, or a game with reshuffles, has a reason to be larger.
    let mut too_large = file.len() > MAX_RECORD_BYTES;
    while let Some(record) = reader.next() {
        let record = record.map_err(|error| match too_large {
            true => Problem::TooLarge,
            false if matches!(error, ReadError::TooLarge { .. }) => Problem::TooLarge,
            false => refused(locale.read_error(&error)),
        })?;
        let number = brought.records.len() + brought.saved.len() + 1;
        let damaged = || refused(t!(locale, "games-upload.damaged", record = number));
        let notes = SavedNotes::in_record(reader.text()).map_err(|_| damaged())?;
        let Practice { practice } = serde_json::from_str(reader.text()).map_err(|_| damaged())?;
        let only_carries_notes = !practice.is_empty() && record.hands().is_empty();
        brought.practice.extend(practice);
        too_large &= notes.is_none() && record.rules().reshuffles == 0;
        match notes {
            None if only_carries_notes => {}
            Some(_) if brought.saved.len() == MAX_SAVED => return Err(too_many(MAX_SAVED)),
            None if brought.records.len() == MAX_RECORDS => return Err(too_many(MAX_RECORDS)),
            Some(saved) => {
                let game = SavedGame { record, saved };
                game.check().map_err(|_| damaged())?;
                brought.saved.push(game);
            }
            None => brought.records.push(record),
        }
    }
    if too_large { Err(Problem::TooLarge) } else { Ok(brought) }
}
