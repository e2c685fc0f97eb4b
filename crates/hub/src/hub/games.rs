//! A player's games.

use bornes_rules::Record;
use bornes_table::{DeviceId, Draft, ListEntry, Listed, Millis, SavedGame, TableId};

use super::Hub;
use crate::{error::HubError, log::Log, message::Message, store::Signal};

impl Hub {
    /// A player's games, the latest first.
    pub async fn games(&self, device: DeviceId) -> Result<Vec<Listed>, HubError> {
        self.games_since(device, Millis::MIN).await
    }

    /// Those of them whose line in the list has changed within this time.
    pub async fn recent_games(
        &self,
        device: DeviceId,
        within: Millis,
    ) -> Result<Vec<Listed>, HubError> {
        self.games_since(device, self.services.clock.now() - within).await
    }

    async fn games_since(&self, device: DeviceId, since: Millis) -> Result<Vec<Listed>, HubError> {
        let listed = |(id, json, updated_at): (String, String, _)| {
            let entry: ListEntry = serde_json::from_str(&json).ok()?;
            Some(entry.listed(id.parse().ok()?, device, updated_at))
        };
        Ok(self
            .services
            .store
            .holdings(device, since)
            .await?
            .into_iter()
            .filter_map(listed)
            .collect())
    }

    /// The finished hands of one of a player's games. It does not wake the table.
    pub async fn saved(&self, game: &Listed) -> Result<SavedGame, HubError> {
        Ok(Log::load(&self.services.store, &game.table).await?.table.saved(game))
    }

    /// See [`Table::has_played`](bornes_table::Table::has_played). It does not wake the table.
    pub async fn has_played(&self, id: &TableId, record: &Record) -> Result<bool, HubError> {
        Ok(Log::load(&self.services.store, id).await?.table.has_played(record))
    }

    /// Each entrant of a challenge, with what is kept for them.
    pub async fn entries(&self, challenge: &TableId) -> Result<Vec<(String, String)>, HubError> {
        Ok(self.services.store.entries(challenge).await?)
    }

    /// Keeps an entry, unless the entrant has one already from another table.
    pub async fn enter(
        &self,
        challenge: &TableId,
        entrant: &str,
        table: &TableId,
        body: &str,
    ) -> Result<(), HubError> {
        Ok(self.services.store.enter(challenge, entrant, table, body).await?)
    }

    /// The challenges in which any of a player's games is entered.
    pub async fn challenges(&self, device: DeviceId) -> Result<Vec<TableId>, HubError> {
        Ok(self.services.store.challenges(device).await?)
    }

    pub async fn import(&self, game: SavedGame, device: DeviceId) -> Result<TableId, HubError> {
        self.store_new(|now| Draft::import(game.clone(), device, now, &mut rand::rng())).await
    }

    /// Takes a game off a player's list. Once it is on nobody's, it is deleted.
    pub async fn forget(&self, id: &TableId, device: DeviceId) -> Result<(), HubError> {
        self.services.store.forget(device, id).await?;
        self.queues.tell(id, Message::Wake);
        self.services.store.signal(Signal::Changed(vec![id.clone()]));
        Ok(())
    }
}
