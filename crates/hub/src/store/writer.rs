//! Appending to logs. Whatever is waiting when a commit ends goes into the next one together.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot};

use super::{Append, DatabaseFile, Pool, Store, StoreError, TIMEOUT, commit::commit};

/// Few enough that the ids fit in one PostgreSQL notification.
const MAX_GROUP: usize = 256;

/// A commit costs much the same for one row as for twenty, so a busy store spaces them out.
const BUSY_GROUP: usize = 4;
const BUSY_INTERVAL: Duration = Duration::from_millis(5);

type Waiting = (Append, oneshot::Sender<Result<bool, Arc<sqlx::Error>>>);
pub(super) type Queue = mpsc::UnboundedSender<Waiting>;

impl Store {
    /// Durably appends a row; false if another writer was first, or the table is gone.
    pub(crate) async fn append(&self, append: Append) -> Result<bool, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.appends.send((append, reply)).or(Err(sqlx::Error::PoolClosed))?;
        answer.await.or(Err(sqlx::Error::PoolClosed))?.map_err(StoreError::Database)
    }
}

struct Writer {
    pool: Pool,
    server: u64,
    file: Arc<Option<DatabaseFile>>,
}

impl Writer {
    async fn commit(&self, appends: Vec<&Append>) -> Result<HashSet<String>, Arc<sqlx::Error>> {
        self.file.iter().try_for_each(DatabaseFile::check)?;
        let committed = tokio::time::timeout(TIMEOUT * 2, commit(&self.pool, self.server, appends));
        Ok(committed.await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?)
    }

    /// Commits a group and answers it. If the database refuses, each row is tried alone, so that a
    /// bad one fails no other.
    async fn write(&self, group: &mut Vec<Waiting>) {
        let mut appends: Vec<&Append> = group.iter().map(|(append, _)| append).collect();
        appends.dedup_by(|one, other| one.table == other.table);
        let mut winners = self.commit(appends).await;
        let apart = group.len() > 1 && winners.as_ref().is_err_and(|error| is_about_a_row(error));
        for (append, reply) in group.drain(..) {
            if apart {
                winners = self.commit(vec![&append]).await;
            }
            let won = winners.as_mut().map(|winners| winners.remove(append.table.as_str()));
            let _ = reply.send(won.map_err(|error| error.clone()));
        }
    }
}

/// Whether the database itself refused, other than because SQLite's lock was not to be had in time.
fn is_about_a_row(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: &str = "5";
    error.as_database_error().is_some_and(|error| error.code().as_deref() != Some(SQLITE_BUSY))
}

pub(super) fn start(pool: Pool, server: u64, file: Arc<Option<DatabaseFile>>) -> Queue {
    let writer = Writer { pool, server, file };
    let (queue, mut waiting) = mpsc::unbounded_channel::<Waiting>();
    tokio::spawn(async move {
        let mut group = Vec::new();
        while waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            group.sort_by(|(one, _), (other, _)| one.table.cmp(&other.table));
            let (began, busy) = (Instant::now(), group.len() >= BUSY_GROUP);
            writer.write(&mut group).await;
            metrics::histogram!("bornes_commit_seconds").record(began.elapsed());
            if busy && waiting.len() < MAX_GROUP && began.elapsed() < BUSY_INTERVAL {
                tokio::time::sleep_until((began + BUSY_INTERVAL).into()).await;
            }
        }
    });
    queue
}
