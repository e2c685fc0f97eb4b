//! The notes that are kept with a player's games.

use bornes_table::{ClubLink, DeviceId};
use sqlx::{query, query_as};

use super::{Store, StoreError};

type Rows = Result<Vec<(String, String)>, StoreError>;

impl Store {
    /// Each note's name and text.
    pub(crate) async fn notes(&self, device: DeviceId) -> Rows {
        let (sql, device) =
            ("SELECT name, body FROM notes WHERE player = $1", String::from(device));
        Ok(on_either!(&self.readers, pool => query_as(sql).bind(device).fetch_all(pool).await)?)
    }

    /// Each of a club's devices that has a note of this name, and its text.
    pub(crate) async fn club_notes(&self, club: &ClubLink, name: &str) -> Rows {
        let sql = "SELECT player, body FROM club_devices JOIN notes USING (player)
            WHERE club_id = $1 AND name = $2";
        Ok(on_either!(&self.readers, pool => {
            query_as(sql).bind(club.as_str()).bind(name).fetch_all(pool).await
        })?)
    }

    pub(crate) async fn add_notes(
        &self,
        device: DeviceId,
        notes: &[(String, String)],
    ) -> Result<(), StoreError> {
        /// Moves wait for the same writer, so a large import gives way to them this often.
        const AT_ONCE: usize = 200;
        let (sql, device) =
            ("INSERT INTO notes VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", String::from(device));
        for notes in notes.chunks(AT_ONCE) {
            on_either!(&self.writer, pool => {
                let mut tx = pool.begin_with(self.writer.begin_writing()).await?;
                for (name, body) in notes {
                    query(sql).bind(&device).bind(name).bind(body).execute(&mut *tx).await?;
                }
                tx.commit().await?;
            });
        }
        Ok(())
    }

    pub(crate) async fn drop_notes(
        &self,
        device: DeviceId,
        prefix: &str,
    ) -> Result<(), StoreError> {
        let sql = "DELETE FROM notes WHERE player = $1 AND substr(name, 1, length($2)) = $2";
        Ok(on_either!(&self.writer, pool => {
            query(sql).bind(String::from(device)).bind(prefix).execute(pool).await.map(drop)
        })?)
    }
}
