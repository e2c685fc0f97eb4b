//! Everyone's first try at someone's deals.

use bornes_table::{DeviceId, TableId};
use sqlx::{query, query_as, query_scalar};

use super::{Store, StoreError, queries::ids};

/// Removes the challenges of a table that is gone, if it was the last of their tables.
pub(super) const DROP_ABANDONED: &str = "DELETE FROM challenges
    WHERE id IN (SELECT id FROM challenges WHERE table_id = $1) AND NOT EXISTS (
        SELECT 1 FROM challenges AS entry JOIN tables ON tables.id = entry.table_id
        WHERE entry.id = challenges.id)";

impl Store {
    pub(crate) async fn entries(&self, id: &TableId) -> Result<Vec<(String, String)>, StoreError> {
        let sql = "SELECT entrant, body FROM challenges WHERE id = $1 ORDER BY entrant";
        Ok(
            on_either!(&self.readers, pool => query_as(sql).bind(id.as_str()).fetch_all(pool).await)?,
        )
    }

    pub(crate) async fn enter(
        &self,
        id: &TableId,
        entrant: &str,
        table: &TableId,
        body: &str,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO challenges (id, entrant, table_id, body) VALUES ($1, $2, $3, $4)
            ON CONFLICT (id, entrant) DO UPDATE SET body = excluded.body
            WHERE challenges.table_id = excluded.table_id";
        Ok(on_either!(&self.writer, pool => {
            let enter = query(sql).bind(id.as_str()).bind(entrant).bind(table.as_str()).bind(body);
            enter.execute(pool).await.map(drop)
        })?)
    }

    pub(crate) async fn challenges(&self, device: DeviceId) -> Result<Vec<TableId>, StoreError> {
        let sql =
            "SELECT DISTINCT id FROM challenges JOIN holdings USING (table_id) WHERE player = $1";
        let device = String::from(device);
        Ok(ids(
            on_either!(&self.readers, pool => query_scalar(sql).bind(device).fetch_all(pool).await)?,
        ))
    }
}
