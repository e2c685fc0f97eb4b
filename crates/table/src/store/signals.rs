//! How processes that share a store tell each other to look. A lost signal delays, and loses nothing.

use std::{convert::Infallible, time::Duration};

use serde::{Deserialize, Serialize};
use sqlx::{PgPool, SqlitePool, postgres::PgListener};
use tokio::time::{sleep, timeout};

use super::{PATIENCE, Pool, Store};
use crate::{Player, Reaction, TableId};

pub(super) const NOTIFY: &str = "SELECT pg_notify('bornes', $1)";

const POLL: Duration = Duration::from_millis(200);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Signal {
    /// These tables have new events.
    Changed(Vec<TableId>),
    /// Any table may have.
    Missed,
    /// These players are connected to the sender, which `asks` if it has just loaded the table.
    Here {
        table: TableId,
        players: Vec<Player>,
        asks: bool,
    },
    Reacted {
        table: TableId,
        reaction: Reaction,
    },
}

impl Signal {
    pub(super) fn payload(&self, server: u64) -> String {
        serde_json::json!((server, self)).to_string()
    }
}

impl Store {
    /// Tells the other servers, in the background.
    pub(crate) fn signal(&self, signal: &Signal) {
        if let Pool::Postgres(pool) = self.readers.clone() {
            let notify = sqlx::query(NOTIFY).bind(signal.payload(self.server));
            tokio::spawn(async move { notify.execute(&pool).await });
        }
    }

    /// Hands over each signal of another server, with that server's number, for ever.
    pub(crate) async fn listen(&self, hear: impl Fn(u64, Signal)) -> Infallible {
        loop {
            let failed = match (&self.readers, &self.writer) {
                (Pool::Postgres(pool), _) => self.listen_to_postgres(pool, &hear).await,
                (_, Pool::Sqlite(writer)) => poll_sqlite(writer, &hear).await,
                _ => unreachable!("both pools are for one database"),
            };
            if let Err(error) = failed {
                tracing::warn!(%error, "cannot listen to the store");
            }
            sleep(POLL).await;
        }
    }

    async fn listen_to_postgres(
        &self,
        pool: &PgPool,
        hear: &impl Fn(u64, Signal),
    ) -> Result<(), sqlx::Error> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.eager_reconnect(false);
        listener.listen("bornes").await?;
        hear(0, Signal::Missed);
        loop {
            match timeout(PATIENCE, listener.try_recv()).await {
                Ok(received) => {
                    let Some(notification) = received? else { return Ok(()) };
                    match serde_json::from_str(notification.payload()) {
                        Ok((server, signal)) if server != self.server => hear(server, signal),
                        _ => {}
                    }
                }
                // A connection can die without a word, so a quiet one is tried.
                Err(_) => {
                    let probe = timeout(PATIENCE, sqlx::query("SELECT 1").execute(&mut listener));
                    probe.await.or(Err(sqlx::Error::PoolTimedOut))??;
                }
            }
        }
    }
}

/// SQLite has no notifications, but a connection can ask whether any other has committed.
async fn poll_sqlite(writer: &SqlitePool, hear: &impl Fn(u64, Signal)) -> Result<(), sqlx::Error> {
    let mut known = None;
    loop {
        let version: i64 = sqlx::query_scalar("PRAGMA data_version").fetch_one(writer).await?;
        if known.replace(version) != Some(version) {
            hear(0, Signal::Missed);
        }
        sleep(POLL).await;
    }
}
