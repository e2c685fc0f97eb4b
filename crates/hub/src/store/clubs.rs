//! Reading and writing clubs.

use bornes_table::{ClubCode, ClubLink, DeviceId, Millis, TableId};
use sqlx::{query, query_as, query_scalar};

use super::{Store, StoreError};

/// A club's version, and its JSON.
pub(crate) type ClubRow = (i64, String);

/// A club's table: its id, its summary, and when that changed.
type TableRow = (String, String, Millis);

/// The next version of a club. With no devices, the club is deleted.
pub(crate) struct ClubWrite<'a> {
    pub id: &'a ClubLink,
    pub link: &'a ClubLink,
    pub code: &'a ClubCode,
    /// 0 for a new club.
    pub version: i64,
    pub body: String,
    pub devices: [Vec<DeviceId>; 2],
    pub added: &'a [TableId],
    pub dropped: &'a [TableId],
}

const ADD: &str = "INSERT INTO clubs (id, link, code, version, body) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT DO NOTHING";
const CHANGE: &str = "UPDATE clubs SET link = $2, code = $3, version = $4, body = $5
    WHERE id = $1 AND version = $4 - 1";
const ADD_DEVICE: &str = "INSERT INTO club_devices (player, club_id, seen_at) VALUES ($1, $2, 0)";
const DROP_DEVICE: &str = "DELETE FROM club_devices WHERE player = $1 AND club_id = $2";
const ADD_TABLE: &str = "INSERT INTO club_tables (table_id, club_id, number)
    SELECT $1, $2, COALESCE(MAX(number), 0) + 1 FROM club_tables WHERE club_id = $2 ON CONFLICT DO NOTHING";

impl Store {
    async fn club_rows(&self, sql: &'static str, key: &str) -> Result<Vec<ClubRow>, StoreError> {
        Ok(on_either!(&self.readers, pool => query_as(sql).bind(key).fetch_all(pool).await)?)
    }

    /// The club whose link this is, or first was.
    pub(crate) async fn club_at(&self, link: &ClubLink) -> Result<Option<ClubRow>, StoreError> {
        let sql = "SELECT version, body FROM clubs WHERE link = $1 OR id = $1";
        Ok(self.club_rows(sql, link.as_str()).await?.pop())
    }

    pub(crate) async fn club_with(&self, code: &ClubCode) -> Result<Option<ClubRow>, StoreError> {
        let sql = "SELECT version, body FROM clubs WHERE code = $1";
        Ok(self.club_rows(sql, code.as_str()).await?.pop())
    }

    pub(crate) async fn club_of(&self, table: &TableId) -> Result<Option<ClubRow>, StoreError> {
        let sql = "SELECT version, body FROM clubs JOIN club_tables ON id = club_id
            WHERE table_id = $1";
        Ok(self.club_rows(sql, table.as_str()).await?.pop())
    }

    /// A device's clubs, the one that it opened last first.
    pub(crate) async fn clubs(&self, device: DeviceId) -> Result<Vec<ClubRow>, StoreError> {
        let sql = "SELECT version, body FROM clubs JOIN club_devices ON id = club_id
            WHERE player = $1 ORDER BY seen_at DESC, id";
        self.club_rows(sql, &String::from(device)).await
    }

    /// The latest to be opened first.
    pub(crate) async fn club_tables(&self, club: &ClubLink) -> Result<Vec<TableRow>, StoreError> {
        let sql = "SELECT id, summary, updated_at FROM club_tables JOIN tables ON id = table_id
            WHERE club_id = $1 ORDER BY number DESC";
        let club = club.as_str();
        Ok(on_either!(&self.readers, pool => query_as(sql).bind(club).fetch_all(pool).await)?)
    }

    /// The devices that have had a club open since then.
    pub(crate) async fn seen_at_club(
        &self,
        club: &ClubLink,
        since: Millis,
    ) -> Result<Vec<DeviceId>, StoreError> {
        let sql = "SELECT player FROM club_devices WHERE club_id = $1 AND seen_at > $2";
        let rows: Vec<String> = on_either!(&self.readers, pool => {
            query_scalar(sql).bind(club.as_str()).bind(since).fetch_all(pool).await
        })?;
        Ok(rows.into_iter().filter_map(|device| device.try_into().ok()).collect())
    }

    pub(crate) async fn see_at_club(
        &self,
        club: &ClubLink,
        device: DeviceId,
        now: Millis,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE club_devices SET seen_at = $3 WHERE player = $1 AND club_id = $2";
        Ok(on_either!(&self.writer, pool => {
            let see = query(sql).bind(String::from(device)).bind(club.as_str()).bind(now);
            see.execute(pool).await.map(drop)
        })?)
    }

    /// Gives a rematch to the club of the game before, if that has one.
    pub(crate) async fn pass_club_on(
        &self,
        from: &TableId,
        to: &TableId,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO club_tables (table_id, club_id, number)
            SELECT $2, club_id, MAX(number) + 1 FROM club_tables
            WHERE club_id = (SELECT club_id FROM club_tables WHERE table_id = $1)
            GROUP BY club_id ON CONFLICT DO NOTHING";
        Ok(on_either!(&self.writer, pool => {
            query(sql).bind(from.as_str()).bind(to.as_str()).execute(pool).await.map(drop)
        })?)
    }

    /// False if another writer was first, or a table to add is another club's.
    pub(crate) async fn write_club(&self, write: &ClubWrite<'_>) -> Result<bool, StoreError> {
        let ClubWrite { id, link, code, version, body, devices: [had, has], .. } = write;
        let id = id.as_str();
        self.check_file()?;
        on_either!(&self.writer, pool => {
            let mut tx = pool.begin_with(self.writer.begin_writing()).await?;
            let put = query(if *version == 0 { ADD } else { CHANGE }).bind(id);
            let put = put.bind(link.as_str()).bind(code.as_str()).bind(version).bind(body);
            if put.execute(&mut *tx).await?.rows_affected() == 0 {
                return Ok(false);
            }
            for (sql, these, others) in [(ADD_DEVICE, has, had), (DROP_DEVICE, had, has)] {
                for &device in these.iter().filter(|device| !others.contains(device)) {
                    query(sql).bind(String::from(device)).bind(id).execute(&mut *tx).await?;
                }
            }
            for table in write.added {
                let add = query(ADD_TABLE).bind(table.as_str()).bind(id);
                if add.execute(&mut *tx).await?.rows_affected() == 0 {
                    return Ok(false);
                }
            }
            for table in write.dropped {
                let sql = "DELETE FROM club_tables WHERE table_id = $1";
                query(sql).bind(table.as_str()).execute(&mut *tx).await?;
            }
            if has.is_empty() {
                for sql in ["DELETE FROM club_tables WHERE club_id = $1", "DELETE FROM clubs WHERE id = $1"] {
                    query(sql).bind(id).execute(&mut *tx).await?;
                }
            }
            tx.commit().await?;
            Ok(true)
        })
    }
}
