//! One file with all of a person's games. `upload` reads it back.

use bornes_practice::{Journal, Note, daily};
use bornes_rules::Game;
use bornes_table::Status;
use serde::Serialize;

use crate::{Answer, Backend, Content};

/// The person's notes go in the first record, so that any reader of records can read the file.
#[derive(Serialize)]
struct Line<R> {
    #[serde(flatten)]
    record: R,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    practice: Vec<Note>,
}

fn line(record: impl Serialize, practice: Vec<Note>) -> String {
    serde_json::to_string(&Line { record, practice }).unwrap_or_default()
}

/// A JSON array of records, one a line.
pub async fn export<B: Backend>(backend: &B) -> Result<Answer, B::Error> {
    let journal = Journal::read(backend).await?;
    let (mut lines, mut notes) = (Vec::new(), journal.exported());
    for game in journal.games.iter().filter(|game| game.summary.status != Status::Waiting) {
        lines.push(line(backend.saved(game).await?, std::mem::take(&mut notes)));
    }
    if !notes.is_empty() {
        lines.push(line(Game::new(daily::rules()).record(), notes));
    }
    Ok(Content::Json(format!("[\n{}\n]\n", lines.join(",\n"))).into())
}
