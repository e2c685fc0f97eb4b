//! A club together with its place in the store.

use bornes_club::{Club, FinishedGame, UNFINISHED_GAMES};
use bornes_table::{ListEntry, Millis, Status, TableId};

use crate::{
    error::HubError,
    log::Log,
    services::Services,
    store::{ClubRow, ClubWrite},
};

pub(crate) type ClubTable = (TableId, ListEntry, Millis);

pub(crate) struct StoredClub {
    pub club: Club,
    /// As it is in the store, with its version; none for a new club.
    stored: Option<(i64, Club)>,
    pub tables: Vec<ClubTable>,
}

pub(crate) fn read((_, body): &ClubRow) -> Result<Club, HubError> {
    serde_json::from_str(body).map_err(|error| {
        tracing::error!(cause = ?error.classify(), "a club is damaged");
        HubError::Fault
    })
}

/// A club's tables, the latest first, each with when it last changed.
pub(crate) async fn tables_of(
    services: &Services,
    club: &Club,
) -> Result<Vec<ClubTable>, HubError> {
    let listed = |(id, entry, at): (String, String, Millis)| {
        Some((id.parse().ok()?, serde_json::from_str(&entry).ok()?, at))
    };
    Ok(services.store.club_tables(club.id()).await?.into_iter().filter_map(listed).collect())
}

/// Reviews a table's game on another thread.
pub(crate) async fn finished(
    services: &Services,
    log: Log,
    at: Millis,
) -> Result<FinishedGame, HubError> {
    Ok(services.think(move || FinishedGame::of(&log.table, at)).await??)
}

impl StoredClub {
    pub const fn new(club: Club) -> StoredClub {
        StoredClub { club, stored: None, tables: Vec::new() }
    }

    /// The club of a row, with every game that has ended since counted.
    pub async fn load(services: &Services, row: &ClubRow) -> Result<StoredClub, HubError> {
        let mut club = read(row)?;
        let stored = Some((row.0, club.clone()));
        let tables = tables_of(services, &club).await?;
        let over = tables.iter().filter(|(_, entry, _)| entry.summary.status == Status::Over);
        let mut uncounted: Vec<_> = over.filter(|it| club.listed(&it.0).is_none()).collect();
        uncounted.reverse();
        uncounted.sort_by_key(|(.., at)| at);
        for (table, _, at) in uncounted {
            match Log::load(&services.store, table).await {
                Ok(log) => club.count(&finished(services, log, *at).await?),
                // A damaged table must not take its club down.
                Err(HubError::Fault | HubError::UnknownTable) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(StoredClub { club, stored, tables })
    }

    /// The tables that the club no longer keeps.
    fn dropped(&self) -> Vec<TableId> {
        let (mut unfinished, deleted) = (0, self.club.devices().is_empty());
        let is_dropped = |(table, entry, _): &&ClubTable| {
            if entry.summary.status == Status::Over {
                return deleted || self.club.listed(table).is_none();
            }
            unfinished += 1;
            deleted || unfinished > UNFINISHED_GAMES
        };
        self.tables.iter().filter(is_dropped).map(|(table, ..)| table.clone()).collect()
    }

    /// Stores any change, with these tables added; false if another writer was first.
    pub async fn save(&self, services: &Services, added: &[TableId]) -> Result<bool, HubError> {
        let (club, dropped) = (&self.club, self.dropped());
        let unchanged = self.stored.as_ref().is_some_and(|(_, stored)| stored == club);
        if unchanged && dropped.is_empty() {
            return Ok(true);
        }
        let had = self.stored.as_ref().map(|(_, stored)| stored.devices()).unwrap_or_default();
        let write = ClubWrite {
            id: club.id(),
            link: club.link(),
            code: club.code(),
            version: self.stored.as_ref().map_or(0, |(version, _)| version + 1),
            body: serde_json::json!(club).to_string(),
            devices: [had, club.devices()],
            added,
            dropped: &dropped,
        };
        if !services.store.write_club(&write).await? {
            return Ok(false);
        }
        for table in &dropped {
            services.store.remove_if_unheld(table).await?;
        }
        Ok(true)
    }
}
