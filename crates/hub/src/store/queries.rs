//! Reading logs and lists, and removing tables.

use sqlx::{query, query_as, query_scalar};

use super::{Store, StoreError, commit::DROP_HOLDING};
use bornes_table::{Code, DeviceId, Millis, TableId};

/// A row of a log: its number, its time, and its events as JSON.
pub(crate) type Entry = (i64, Millis, String);

/// A table's id, summary and time of change.
type Holding = (String, String, Millis);

pub(super) const LOG: &str =
    "SELECT seq, at, body FROM events WHERE table_id = $1 AND seq >= $2 ORDER BY seq";

pub(super) fn ids(rows: Vec<String>) -> Vec<TableId> {
    rows.iter().filter_map(|id| id.parse().ok()).collect()
}

impl Store {
    pub(crate) async fn ping(&self) -> Result<(), StoreError> {
        self.check_file()?;
        Ok(self.readers.run("SELECT 1 FROM bornes_schema LIMIT 1").await?)
    }

    pub(crate) async fn try_writing(&self) -> Result<(), StoreError> {
        Ok(self.writer.run("UPDATE health SET checks = checks + 1").await?)
    }

    /// A table's log from this row on.
    pub(crate) async fn log(&self, table: &TableId, from: i64) -> Result<Vec<Entry>, StoreError> {
        let table = table.as_str();
        Ok(
            on_either!(&self.readers, pool => query_as(LOG).bind(table).bind(from).fetch_all(pool).await)?,
        )
    }

    pub(crate) async fn table_with(&self, code: &Code) -> Result<Option<TableId>, StoreError> {
        let (sql, code) = ("SELECT id FROM tables WHERE code = $1", code.as_str());
        let rows =
            on_either!(&self.readers, pool => query_scalar(sql).bind(code).fetch_all(pool).await)?;
        Ok(ids(rows).pop())
    }

    /// Tables that should have done something before this.
    pub(crate) async fn overdue(&self, before: Millis) -> Result<Vec<TableId>, StoreError> {
        let sql = "SELECT table_id FROM deadlines WHERE due_at < $1 ORDER BY due_at LIMIT 2000";
        Ok(ids(
            on_either!(&self.readers, pool => query_scalar(sql).bind(before).fetch_all(pool).await)?,
        ))
    }

    pub(crate) async fn postpone(&self, table: &TableId, to: Millis) -> Result<(), StoreError> {
        let (sql, table) = ("UPDATE deadlines SET due_at = $2 WHERE table_id = $1", table.as_str());
        Ok(
            on_either!(&self.writer, pool => query(sql).bind(table).bind(to).execute(pool).await.map(drop))?,
        )
    }

    pub(crate) async fn drop_deadline(&self, table: &TableId) -> Result<(), StoreError> {
        let (sql, table) = ("DELETE FROM deadlines WHERE table_id = $1", table.as_str());
        Ok(on_either!(&self.writer, pool => query(sql).bind(table).execute(pool).await.map(drop))?)
    }

    /// A player's games that have changed since then, the latest first.
    pub(crate) async fn holdings(
        &self,
        device: DeviceId,
        since: Millis,
    ) -> Result<Vec<Holding>, StoreError> {
        let sql = "SELECT id, summary, updated_at
            FROM holdings JOIN tables ON id = table_id WHERE player = $1 AND updated_at >= $2
            ORDER BY updated_at DESC";
        let device = String::from(device);
        Ok(
            on_either!(&self.readers, pool => query_as(sql).bind(device).bind(since).fetch_all(pool).await)?,
        )
    }

    /// Takes a table off a player's list, and removes it if it is then on nobody's.
    pub(crate) async fn forget(&self, device: DeviceId, table: &TableId) -> Result<(), StoreError> {
        let held = on_either!(&self.writer, pool => {
            let forget = query(DROP_HOLDING).bind(String::from(device)).bind(table.as_str());
            forget.execute(pool).await?.rows_affected() > 0
        });
        if held { self.remove_if_unheld(table).await } else { Ok(()) }
    }

    /// Removes a table that neither a player nor a club lists.
    pub(crate) async fn remove_if_unheld(&self, table: &TableId) -> Result<(), StoreError> {
        let sql = "DELETE FROM tables WHERE id = $1
            AND NOT EXISTS (SELECT 1 FROM holdings WHERE table_id = $1)
            AND NOT EXISTS (SELECT 1 FROM club_tables WHERE table_id = $1) RETURNING id";
        self.remove(sql, table.as_str()).await.map(drop)
    }

    pub(crate) async fn discard(&self, table: &TableId) -> Result<(), StoreError> {
        self.remove("DELETE FROM tables WHERE id = $1 RETURNING id", table.as_str()).await.map(drop)
    }

    /// Removes some of the lobbies that never started, and says which.
    pub(crate) async fn expire(&self, now: Millis) -> Result<Vec<TableId>, StoreError> {
        let sql = "DELETE FROM tables WHERE expires_at < $1
            AND id IN (SELECT id FROM tables WHERE expires_at < $1 LIMIT 100) RETURNING id";
        self.remove(sql, now).await
    }

    /// Runs a statement that deletes from `tables`, and deletes the rest of those tables with it.
    async fn remove<T>(&self, sql: &'static str, argument: T) -> Result<Vec<TableId>, StoreError>
    where
        T: for<'q> sqlx::Encode<'q, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>,
        T: for<'q> sqlx::Encode<'q, sqlx::Postgres> + sqlx::Type<sqlx::Postgres>,
    {
        on_either!(&self.writer, pool => {
            let mut tx = pool.begin_with(self.writer.begin_writing()).await?;
            let removed: Vec<String> = query_scalar(sql).bind(argument).fetch_all(&mut *tx).await?;
            for table in &removed {
                for sql in [
                    "DELETE FROM events WHERE table_id = $1",
                    "DELETE FROM deadlines WHERE table_id = $1",
                    "DELETE FROM holdings WHERE table_id = $1",
                    "DELETE FROM club_tables WHERE table_id = $1",
                    super::challenges::DROP_ABANDONED,
                ] {
                    query(sql).bind(table).execute(&mut *tx).await?;
                }
            }
            tx.commit().await?;
            Ok(ids(removed))
        })
    }
}
