//! Backing up, restoring and moving: three uses of one copy, each with its own checks.

use std::{fs, path::Path};

use bornes_table::{ListEntry, Table, TableId};
use sqlx::query_as;

use super::{
    Location, Pool, Store, StoreError, checksum,
    copy::{CopyError, copy, open_source},
    file,
    queries::LOG,
};

/// SQLite's smallest page. A database is a whole number of pages.
const PAGE: u64 = 512;

impl Store {
    /// Copies one instant of a store, which may be in use, to a new file. Says how many tables.
    pub async fn back_up(from: &Location, to: &Path) -> Result<i64, CopyError> {
        let writing = |error: std::io::Error| CopyError::Writing(error.into());
        let source = open_source(from).await.map_err(CopyError::Reading)?;
        // The name appears only once the copy is whole.
        let mut scratch = tempfile::Builder::new();
        let scratch = scratch.prefix(".unfinished-backup").tempfile_in(to.parent().unwrap_or(to));
        let scratch = scratch.map_err(writing)?.into_temp_path();
        let tables = copy(source, &Location::Sqlite(scratch.to_path_buf())).await?;
        checksum::add(&scratch).map_err(writing)?;
        scratch.persist_noclobber(to).map_err(|failed| writing(failed.error))?;
        Ok(tables)
    }

    /// Copies a backup into a store that holds no games, once it has been found whole.
    pub async fn restore(from: &Path, to: &Location, check: bool) -> Result<i64, CopyError> {
        let checked = async {
            let sum_holds = if from.exists() { checksum::holds(from)? } else { None };
            if check && sum_holds == Some(false) {
                return Err(StoreError::Damaged("it is not as it was written".into()));
            }
            let source = open_source(&Location::Sqlite(from.into())).await?;
            if check && sum_holds.is_none() {
                check_without_sum(from, &source).await?;
            }
            Ok(source)
        };
        let copied = async { copy(checked.await.map_err(CopyError::Reading)?, to).await };
        copied.await.map_err(|error| match error {
            CopyError::Reading(StoreError::Database(cause)) if !check => {
                CopyError::Reading(StoreError::Unreadable(cause))
            }
            error => error,
        })
    }

    /// Copies a store that nobody is playing on into one that holds no games.
    pub async fn relocate(from: &Location, to: &Location) -> Result<i64, CopyError> {
        let source = open_source(from).await.map_err(CopyError::Reading)?;
        let _lock = match from {
            Location::Sqlite(path) => {
                let lock = file::lock(path, fs::File::try_lock);
                Some(lock.and_then(|it| it.ok_or(StoreError::InUse)).map_err(CopyError::Reading)?)
            }
            Location::Postgres(_) => None,
        };
        copy(source, to).await
    }
}

/// The first release's backups have no checksum, so every game in one is played through.
async fn check_without_sum(path: &Path, source: &Pool) -> Result<(), StoreError> {
    if !fs::metadata(path)?.len().is_multiple_of(PAGE) {
        return Err(StoreError::Damaged("it is cut short".into()));
    }
    on_either!(source, pool => {
        let tables: Vec<(String, String)> = query_as("SELECT id, summary FROM tables").fetch_all(pool).await?;
        for (id, entry) in tables {
            let rows: Vec<(i64, i64, String)> = query_as(LOG).bind(&id).bind(0_i64).fetch_all(pool).await?;
            let log = rows.iter().map(|(_, at, row)| (*at, row.as_str()));
            let table = id.parse::<TableId>().ok().and_then(|id| Table::replay(id, log).ok());
            let listed = serde_json::from_str::<ListEntry>(&entry).ok();
            let agrees = table.zip(listed).is_some_and(|(table, ListEntry { summary, .. })| {
                let played = table.summary();
                (played.totals, played.names) == (summary.totals, summary.names)
            });
            if !agrees || !rows.iter().zip(0..).all(|(row, seq)| row.0 == seq) {
                return Err(StoreError::Damaged(format!("the game {id:?} cannot be played through")));
            }
        }
        Ok(())
    })
}
