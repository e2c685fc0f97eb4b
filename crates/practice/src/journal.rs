//! A person's games and notes, read together.

use std::collections::BTreeMap;

use bornes_table::{Listed, Status, TableId};

use crate::{
    Day, GameStore, Marks, Note,
    daily::{DailyResult, FirstTry},
    puzzles::Attempt,
};

#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// The latest first.
    pub games: Vec<Listed>,
    pub first_tries: BTreeMap<Day, FirstTry>,
    pub results: BTreeMap<Day, DailyResult>,
    /// The oldest first.
    pub attempts: Vec<Attempt>,
    marks: Vec<(TableId, Marks)>,
}

impl Journal {
    pub async fn read<S: GameStore>(store: &S) -> Result<Journal, S::Error> {
        let notes = store.notes().await?;
        let notes = notes.iter().filter_map(|(name, text)| Note::read(name, text));
        Ok(Journal::of(store.games().await?, notes))
    }

    pub fn of(games: Vec<Listed>, notes: impl IntoIterator<Item = Note>) -> Journal {
        let mut journal = Journal { games, ..Journal::default() };
        notes.into_iter().for_each(|note| journal.take(note));
        journal.attempts.sort_by_key(|attempt| (attempt.at, attempt.number));
        journal
    }

    /// Reads it, after noting the daily races that have ended or come from another device. A note
    /// outlives its game, so that tidying the list loses no streak and gives no second first try.
    pub async fn open<S: GameStore>(store: &S) -> Result<Journal, S::Error> {
        let mut journal = Journal::read(store).await?;
        for game in journal.games.clone().iter().rev() {
            let Some(first) = FirstTry::of(game) else { continue };
            let day = first.day;
            if !journal.first_tries.contains_key(&day) {
                journal.add(store, Note::Began(first)).await?;
            }
            let is_due = game.summary.status == Status::Over && !journal.results.contains_key(&day);
            if is_due && journal.first_game(day) == Some(game) {
                let saved = store.saved(game).await?;
                if let Some(result) = store.think(move || DailyResult::of(day, &saved)).await? {
                    journal.add(store, Note::Raced(result)).await?;
                }
            }
        }
        Ok(journal)
    }

    fn take(&mut self, note: Note) {
        match note {
            Note::Began(first) => _ = self.first_tries.insert(first.day, first),
            Note::Raced(result) => _ = self.results.insert(result.day, result),
            Note::Answered(attempt) => self.attempts.push(attempt),
            Note::Marked { table, marks } => self.marks.push((table, marks)),
        }
    }

    pub(crate) async fn add<S: GameStore>(
        &mut self,
        store: &S,
        note: Note,
    ) -> Result<(), S::Error> {
        store.add_notes(&[note.stored()]).await?;
        self.take(note);
        Ok(())
    }

    pub fn marks(&self, game: &Listed) -> Option<&Marks> {
        self.marks.iter().find(|(table, _)| *table == game.table).map(|(_, marks)| marks)
    }

    /// The game that began at this table, wherever it has been carried since.
    pub fn game(&self, began_at: &TableId) -> Option<&Listed> {
        self.games.iter().find(|game| game.began_at() == began_at)
    }

    /// The game of a day's first try, unless it has been deleted.
    pub fn first_game(&self, day: Day) -> Option<&Listed> {
        self.game(&self.first_tries.get(&day)?.table)
    }

    /// What goes in an export.
    pub fn exported(&self) -> Vec<Note> {
        let began = self.first_tries.values().cloned().map(Note::Began);
        let raced = self.results.values().cloned().map(Note::Raced);
        began.chain(raced).chain(self.attempts.iter().cloned().map(Note::Answered)).collect()
    }

    /// Adds an export's notes to the person's own, which stay as they are.
    pub async fn import<S: GameStore>(store: &S, notes: &[Note]) -> Result<(), S::Error> {
        let notes = notes.iter().filter(|note| !matches!(note, Note::Marked { .. }));
        store.add_notes(&notes.map(Note::stored).collect::<Vec<_>>()).await
    }
}

/// Deletes a game, and its part in the rating and the habits. A daily race's result stays.
pub async fn delete_game<S: GameStore>(store: &S, table: &TableId) -> Result<(), S::Error> {
    Journal::open(store).await?;
    store.forget(table).await?;
    store.drop_notes(&format!("marked/{table}/")).await
}

pub async fn delete_everything<S: GameStore>(store: &S) -> Result<(), S::Error> {
    for game in store.games().await? {
        store.forget(&game.table).await?;
    }
    store.drop_notes("").await
}
