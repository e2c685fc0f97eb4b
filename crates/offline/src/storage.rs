//! The games in IndexedDB. What is stored here must open in every later release.

use bornes_pages::Stored;
use bornes_table::{DeviceId, Draft, ListEntry, Listed, Millis, TableId};
use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use crate::error::Error;

const DATABASE: &str = "bornes";
const VERSION: u32 = 1;

/// Each row of each log, as `[time, events]` under the key `[table, number]`.
const ROWS: &str = "rows";
/// A [`Listing`] under each table's id.
const TABLES: &str = "tables";
/// What a server would keep in cookies, each challenge's entries under [`CHALLENGE`] and its id, and
/// each note under [`NOTE`] and its name.
const CHOICES: &str = "choices";
const CHALLENGE: &str = "challenge/";
const NOTE: &str = "note/";
const STORES: [&str; 3] = [ROWS, TABLES, CHOICES];

pub type Row = (Millis, String);

#[derive(Serialize, Deserialize)]
struct Listing {
    table: TableId,
    entry: ListEntry,
    updated_at: Millis,
}

/// One transaction, on a connection of its own: one that stayed open would hold up another tab's
/// upgrade, and would not outlive a clearing of the browser's data.
async fn begin(mode: TransactionMode) -> Result<Transaction, Error> {
    let builder = Database::builder(DATABASE).version(VERSION);
    let stores = STORES.into_iter().map(ObjectStore::builder);
    let database = stores.fold(builder, |all, store| all.add_object_store(store)).build().await?;
    let transaction = database.transaction(&STORES, mode);
    // It closes once the transaction has ended.
    database.close();
    Ok(transaction?)
}

async fn commit(transaction: Transaction) -> Result<(), Error> {
    // Once every request has succeeded, it is the quota that makes a browser abort.
    transaction.await?.is_committed().then_some(()).ok_or(Error::StorageFull)
}

fn row_key(table: &TableId, number: f64) -> JsValue {
    Array::of2(&table.as_str().into(), &number.into()).into()
}

fn rows_from(table: &TableId, first: u32) -> Result<Query, Error> {
    let (first, last) = (row_key(table, first.into()), row_key(table, f64::INFINITY));
    Ok(KeyRange::bound(&first, &last, None, None)?.into())
}

fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T, Error> {
    Ok(serde_json::from_str(&value.as_string().ok_or(Error::Damaged)?)?)
}

async fn put(store: &ObjectStore, key: JsValue, value: &impl Serialize) -> Result<(), Error> {
    store.put(&serde_json::to_string(value)?.into(), Some(&key))?.await?;
    Ok(())
}

async fn listing(store: &ObjectStore, table: &TableId) -> Result<Option<Listing>, Error> {
    store.get(JsValue::from(table.as_str()))?.await?.as_ref().map(read).transpose()
}

/// A table's log from this row on.
pub async fn log(table: &TableId, first: u32) -> Result<Vec<Row>, Error> {
    let transaction = begin(TransactionMode::ReadOnly).await?;
    let rows = transaction.object_store(ROWS)?.get_all(Some(rows_from(table, first)?), None)?;
    rows.await?.iter().map(read).collect()
}

/// Stores a draft as row `number`; false if another tab was first, or has deleted the table.
/// A browser runs the transactions that write one at a time, whichever tab they come from.
pub async fn append(draft: &Draft, number: u32) -> Result<bool, Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let (rows, tables) = (transaction.object_store(ROWS)?, transaction.object_store(TABLES)?);
    let table = draft.table().id();
    let previous = rows.count(Some(rows_from(table, number.saturating_sub(1))?))?.await?;
    if previous != u32::from(number > 0) {
        return Ok(false);
    }
    put(&rows, row_key(table, number.into()), &(draft.at(), draft.row())).await?;
    let (old, entry) = (listing(&tables, table).await?, ListEntry::of(draft.table()));
    if old.as_ref().is_none_or(|old| old.entry != entry) {
        let new = Listing { table: table.clone(), entry, updated_at: draft.at() };
        put(&tables, table.as_str().into(), &new).await?;
    }
    commit(transaction).await.map(|()| true)
}

/// Every game, the latest first.
pub async fn games() -> Result<Vec<Listed>, Error> {
    let transaction = begin(TransactionMode::ReadOnly).await?;
    let listings = transaction.object_store(TABLES)?.get_all(None, None)?.await?;
    let listed =
        |Listing { table, entry, updated_at }| entry.listed(table, DeviceId::LOCAL, updated_at);
    let mut games: Vec<_> = listings.iter().filter_map(|it| read(it).ok()).map(listed).collect();
    games.sort_unstable_by_key(|game| -game.updated_at);
    Ok(games)
}

pub async fn delete(table: &TableId) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    transaction.object_store(ROWS)?.delete(rows_from(table, 0)?)?.await?;
    transaction.object_store(TABLES)?.delete(JsValue::from(table.as_str()))?.await?;
    commit(transaction).await
}

/// An entrant, their table, and what is kept for them.
type Entry = [String; 3];

fn challenge_key(challenge: &TableId) -> JsValue {
    format!("{CHALLENGE}{challenge}").into()
}

async fn entries_in(store: &ObjectStore, challenge: &TableId) -> Result<Vec<Entry>, Error> {
    store.get(challenge_key(challenge))?.await?.as_ref().map_or(Ok(Vec::new()), read)
}

pub async fn entries(challenge: &TableId) -> Result<Vec<(String, String)>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(CHOICES)?;
    let entries = entries_in(&store, challenge).await?;
    Ok(entries.into_iter().map(|[entrant, _, body]| (entrant, body)).collect())
}

/// Keeps an entry, unless the entrant has one already from another table.
pub async fn enter(
    challenge: &TableId,
    entrant: &str,
    table: &TableId,
    body: &str,
) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let (store, new) = (transaction.object_store(CHOICES)?, [entrant, table.as_str(), body]);
    let mut entries = entries_in(&store, challenge).await?;
    entries.retain(|old| old[..2] != new[..2]);
    if entries.iter().all(|old| old[0] != entrant) {
        entries.push(new.map(String::from));
        put(&store, challenge_key(challenge), &entries).await?;
    }
    commit(transaction).await
}

pub async fn challenges() -> Result<Vec<TableId>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(CHOICES)?;
    let id = |key: &JsValue| key.as_string()?.strip_prefix(CHALLENGE)?.parse().ok();
    Ok(store.get_all_keys(None, None)?.await?.iter().filter_map(id).collect())
}

fn notes_from(prefix: &str) -> Result<Query, Error> {
    let (first, last) = (format!("{NOTE}{prefix}"), format!("{NOTE}{prefix}\u{ffff}"));
    Ok(KeyRange::bound(&first.into(), &last.into(), None, None)?.into())
}

pub async fn notes() -> Result<Vec<(String, String)>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(CHOICES)?;
    Ok(store.get_all(Some(notes_from("")?), None)?.await?.iter().flat_map(read).collect())
}

pub async fn add_notes(notes: &[(String, String)]) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let store = transaction.object_store(CHOICES)?;
    for note in notes {
        let key = JsValue::from(format!("{NOTE}{}", note.0));
        if store.get(key.clone())?.await?.is_none() {
            put(&store, key, note).await?;
        }
    }
    commit(transaction).await
}

pub async fn drop_notes(prefix: &str) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    transaction.object_store(CHOICES)?.delete(notes_from(prefix)?)?.await?;
    commit(transaction).await
}

pub async fn choices() -> Result<Vec<(Stored, String)>, Error> {
    let transaction = begin(TransactionMode::ReadOnly).await?;
    let (store, mut choices) = (transaction.object_store(CHOICES)?, Vec::new());
    for choice in Stored::ALL {
        let value = store.get(JsValue::from(choice.key()))?.await?;
        choices.extend(value.and_then(|value| value.as_string()).map(|text| (choice, text)));
    }
    Ok(choices)
}

pub async fn remember(choice: Stored, text: &str) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    transaction.object_store(CHOICES)?.put(&text.into(), Some(&choice.key().into()))?.await?;
    commit(transaction).await
}
