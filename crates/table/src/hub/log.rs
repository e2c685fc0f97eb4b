//! A table together with its place in the stored log.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Millis, Player, Refusal, Status, Store, Summary, TableId,
    event::Event,
    store::{Append, Entry, Listing},
    table::Table,
    time::SECOND,
};

/// How long a lobby is kept after its last change.
const LOBBY_TIME: Millis = 7 * 24 * 3600 * SECOND;

/// What is stored beside a log to list its table.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Listable {
    pub summary: Summary,
    pub holders: Vec<Vec<Player>>,
}

impl Listable {
    fn of(table: &Table) -> Listable {
        Listable { summary: table.summary(), holders: table.holders() }
    }
}

/// Events that are not stored yet, and the table that they would make. Nobody may see it.
pub(super) struct Draft {
    pub table: Arc<Table>,
    pub events: Vec<Event>,
    pub at: Millis,
}

fn damaged(table: &TableId, cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%table, %cause, "a table's log is damaged");
    Refusal::Fault
}

impl Draft {
    pub fn new_table(id: TableId, created: Event, at: Millis) -> Result<Draft, Refusal> {
        let table =
            Table::created(id.clone(), &created, at).map_err(|cause| damaged(&id, cause))?;
        Ok(Draft { table: Arc::new(table), events: vec![created], at })
    }

    pub fn add(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), Refusal> {
        for event in events {
            let table = Arc::make_mut(&mut self.table);
            table.apply(&event, self.at).map_err(|cause| damaged(&table.id, cause))?;
            self.events.push(event);
        }
        Ok(())
    }

    /// Starts a table that is full and deals its first hand, so that none is ever seen halfway.
    pub fn open(&mut self) -> Result<(), Refusal> {
        while let Some(event) = self.table.opening() {
            self.add([event])?;
        }
        Ok(())
    }

    /// Stores the draft as the row that follows `after`; false if another writer was first.
    pub async fn store(&self, store: &Store, after: Option<&Log>) -> Result<bool, Refusal> {
        let before = after.map(|log| &*log.table);
        let due = |table: &Table| table.duty().map(|(at, _)| at);
        let append = Append {
            table: self.table.id.clone(),
            seq: after.map_or(0, |log| log.last + 1),
            at: self.at,
            body: serde_json::to_string(&self.events).or(Err(Refusal::Fault))?,
            due: [before.and_then(due), due(&self.table)],
            listing: self.listing(before),
        };
        let won = store.append(append).await?;
        let moves = self
            .events
            .iter()
            .filter(|event| matches!(event, Event::Moved(_) | Event::MovedFor(_)));
        match won {
            true => metrics::counter!("bornes_moves_total").increment(moves.count() as u64),
            false => metrics::counter!("bornes_append_conflicts_total").increment(1),
        }
        Ok(won)
    }

    fn listing(&self, before: Option<&Table>) -> Option<Listing> {
        let (old, new) = (before.map(Listable::of), Listable::of(&self.table));
        if old.as_ref() == Some(&new) {
            return None;
        }
        let (had, has) =
            (old.map(|old| old.holders.concat()).unwrap_or_default(), new.holders.concat());
        let only_in = |these: &[Player], others: &[Player]| {
            these.iter().copied().filter(|player| !others.contains(player)).collect()
        };
        Some(Listing {
            code: self.table.code().cloned(),
            summary: serde_json::json!(new).to_string(),
            expires_at: (new.summary.status == Status::Waiting).then_some(self.at + LOBBY_TIME),
            joined: only_in(&has, &had),
            left: only_in(&had, &has),
        })
    }
}

/// A table as it is stored.
pub(super) struct Log {
    pub table: Arc<Table>,
    /// The number of the last row.
    last: i64,
    /// Whether this process wrote that row.
    pub ours: bool,
}

fn events_of(table: &TableId, body: &str) -> Result<Vec<Event>, Refusal> {
    // The parser's own message could quote a deck.
    serde_json::from_str(body)
        .map_err(|error| damaged(table, format_args!("{:?}", error.classify())))
}

impl Log {
    pub async fn load(store: &Store, id: &TableId) -> Result<Log, Refusal> {
        let rows = store.log(id, 0).await?;
        let (_, at, body) = rows.first().ok_or(Refusal::UnknownTable)?;
        let mut events = events_of(id, body)?.into_iter();
        let created = events.next().ok_or_else(|| damaged(id, "it is empty"))?;
        let mut draft = Draft::new_table(id.clone(), created, *at)?;
        draft.add(events)?;
        let mut log = Log { table: draft.table, last: 0, ours: false };
        log.extend(&rows[1..])?;
        Ok(log)
    }

    /// Reads what other writers have added, and says whether there was anything.
    pub async fn catch_up(&mut self, store: &Store) -> Result<bool, Refusal> {
        // The last known row is read again: if it is gone, the table was deleted.
        let rows = store.log(&self.table.id, self.last).await?;
        let (_, new) = rows.split_first().ok_or(Refusal::UnknownTable)?;
        self.extend(new)?;
        Ok(!new.is_empty())
    }

    fn extend(&mut self, rows: &[Entry]) -> Result<(), Refusal> {
        for (seq, at, body) in rows {
            let table = Arc::make_mut(&mut self.table);
            for event in events_of(&table.id, body)? {
                table.apply(&event, *at).map_err(|cause| damaged(&table.id, cause))?;
            }
            (self.last, self.ours) = (*seq, false);
        }
        Ok(())
    }

    pub fn draft(&self, at: Millis) -> Draft {
        Draft { table: self.table.clone(), events: Vec::new(), at }
    }

    /// Makes a draft true. If another writer was first, it catches up instead and returns false.
    pub async fn commit(&mut self, store: &Store, draft: Draft) -> Result<bool, Refusal> {
        if draft.events.is_empty() {
            return Ok(true);
        }
        if !draft.store(store, Some(self)).await? {
            return self.catch_up(store).await.map(|_| false);
        }
        *self = Log { table: draft.table, last: self.last + 1, ours: true };
        Ok(true)
    }
}
