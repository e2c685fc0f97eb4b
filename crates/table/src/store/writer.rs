//! Appending to logs. Whatever is waiting when a commit ends goes into the next one together.

use std::{collections::HashSet, sync::Arc, time::Instant};

use sqlx::{AssertSqlSafe, query, query_scalar};
use tokio::sync::{mpsc, oneshot};

use super::{PATIENCE, Pool, Signal, Store, StoreError, signals};
use crate::{Code, Millis, Player, TableId};

/// Few enough that the ids fit in one PostgreSQL notification.
const MAX_GROUP: usize = 256;

/// Each size of group has statements of its own; the small ones are the ones worth keeping.
pub(super) const STATEMENTS: usize = 200;

/// The next row of a table's log, and what it changes beside the log.
pub(crate) struct Append {
    pub table: TableId,
    pub seq: i64,
    pub at: Millis,
    pub body: String,
    /// The table's deadline before and after.
    pub due: [Option<Millis>; 2],
    pub listing: Option<Listing>,
}

/// How a table is found and listed. It changes a few times in a game.
pub(crate) struct Listing {
    pub code: Option<Code>,
    pub summary: String,
    pub expires_at: Option<Millis>,
    pub joined: Vec<Player>,
    pub left: Vec<Player>,
}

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

pub(super) fn start(pool: Pool, server: u64) -> Queue {
    let (queue, mut waiting) = mpsc::unbounded_channel::<Waiting>();
    tokio::spawn(async move {
        let mut group = Vec::new();
        while waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            // Servers take their locks in the same order, so they cannot deadlock.
            group.sort_by(|(one, _), (other, _)| one.table.cmp(&other.table));
            let appends: Vec<&Append> = group.iter().map(|(append, _)| append).collect();
            let began = Instant::now();
            let committed =
                tokio::time::timeout(PATIENCE * 2, commit(&pool, server, appends)).await;
            let mut winners = committed.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(Arc::new);
            metrics::histogram!("bornes_commit_seconds").record(began.elapsed());
            for (append, reply) in group.drain(..) {
                let won = winners.as_mut().map(|winners| winners.remove(append.table.as_str()));
                let _ = reply.send(won.map_err(|error| error.clone()));
            }
        }
    });
    queue
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
pub(super) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let cells: Vec<_> =
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

const ADD_TABLE: &str = "INSERT INTO tables (id, code, summary, updated_at) VALUES ($1, $2, '', 0)
    ON CONFLICT DO NOTHING";
const LIST_TABLE: &str =
    "UPDATE tables SET code = $2, summary = $3, updated_at = $4, expires_at = $5 WHERE id = $1";
const ADD_HOLDING: &str =
    "INSERT INTO holdings (player, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
pub(super) const DROP_HOLDING: &str = "DELETE FROM holdings WHERE player = $1 AND table_id = $2";

fn add_events(rows: usize) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "WITH new (table_id, seq, at, body) AS (VALUES {})
         INSERT INTO events (table_id, seq, at, body)
         SELECT * FROM new WHERE EXISTS (SELECT 1 FROM tables WHERE id = new.table_id)
         ON CONFLICT DO NOTHING RETURNING table_id",
        placeholders(rows, 4)
    ))
}

fn set_deadlines(rows: usize) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "INSERT INTO deadlines (table_id, due_at) VALUES {}
         ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at",
        placeholders(rows, 2)
    ))
}

fn drop_deadlines(rows: usize) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!("DELETE FROM deadlines WHERE table_id IN {}", placeholders(1, rows)))
}

/// Commits a group, and returns the ids of the tables whose rows went in.
async fn commit(
    pool: &Pool,
    server: u64,
    mut appends: Vec<&Append>,
) -> Result<HashSet<String>, sqlx::Error> {
    appends.dedup_by_key(|append| append.table.clone());
    let (begin, notifies) = (pool.begin_writing(), matches!(pool, Pool::Postgres(_)));
    on_either!(pool, pool => {
        let mut tx = pool.begin_with(begin).await?;
        for first in appends.iter().filter(|append| append.seq == 0) {
            let code = first.listing.as_ref().and_then(|listing| listing.code.as_ref());
            let add = query(ADD_TABLE).bind(first.table.as_str()).bind(code.map(Code::as_str));
            add.execute(&mut *tx).await?;
        }

        let add = appends.iter().fold(query_scalar(add_events(appends.len())), |add, append| {
            add.bind(append.table.as_str()).bind(append.seq).bind(append.at).bind(&append.body)
        });
        let winners: HashSet<String> = add.fetch_all(&mut *tx).await?.into_iter().collect();
        appends.retain(|append| winners.contains(append.table.as_str()));

        let changed = appends.iter().filter(|append| append.due[0] != append.due[1]);
        let (set, dropped): (Vec<&Append>, Vec<_>) = changed.partition(|append| append.due[1].is_some());
        if !set.is_empty() {
            let set = set.iter().fold(query(set_deadlines(set.len())), |set, append| {
                set.bind(append.table.as_str()).bind(append.due[1])
            });
            set.execute(&mut *tx).await?;
        }
        if !dropped.is_empty() {
            let drop = query(drop_deadlines(dropped.len()));
            let drop = dropped.iter().fold(drop, |drop, append| drop.bind(append.table.as_str()));
            drop.execute(&mut *tx).await?;
        }

        for append in &appends {
            let Some(listing) = &append.listing else { continue };
            let table = append.table.as_str();
            let list = query(LIST_TABLE).bind(table).bind(listing.code.as_ref().map(Code::as_str));
            list.bind(&listing.summary).bind(append.at).bind(listing.expires_at).execute(&mut *tx).await?;
            for (change, players) in [(ADD_HOLDING, &listing.joined), (DROP_HOLDING, &listing.left)] {
                for &player in players {
                    query(change).bind(String::from(player)).bind(table).execute(&mut *tx).await?;
                }
            }
        }

        if notifies {
            let changed = Signal::Changed(appends.iter().map(|append| append.table.clone()).collect());
            query(signals::NOTIFY).bind(changed.payload(server)).execute(&mut *tx).await?;
        }
        tx.commit().await?;
        Ok(winners)
    })
}
