//! One player's games and notes, as `bornes_practice` asks for them.

use bornes_practice::{Day, GameStore, Journal, Note, daily::ClubResults};
use bornes_table::{DeviceId, Guest, Listed, Millis, SavedGame, Setup, TableId};

use super::Hub;
use crate::{error::HubError, stored_club};

#[derive(Clone, Copy)]
pub struct PlayerStore<'a> {
    hub: &'a Hub,
    device: DeviceId,
}

impl Hub {
    pub const fn store_of(&self, device: DeviceId) -> PlayerStore<'_> {
        PlayerStore { hub: self, device }
    }
}

impl GameStore for PlayerStore<'_> {
    type Error = HubError;

    fn now(&self) -> Millis {
        self.hub.services.clock.now()
    }

    async fn games(&self) -> Result<Vec<Listed>, HubError> {
        self.hub.games(self.device).await
    }

    async fn saved(&self, game: &Listed) -> Result<SavedGame, HubError> {
        self.hub.saved(game).await
    }

    async fn create(&self, setup: Setup, guests: Vec<Guest>) -> Result<TableId, HubError> {
        self.hub.create(setup, guests).await
    }

    async fn forget(&self, table: &TableId) -> Result<(), HubError> {
        self.hub.forget(table, self.device).await
    }

    async fn notes(&self) -> Result<Vec<(String, String)>, HubError> {
        Ok(self.hub.services.store.notes(self.device).await?)
    }

    async fn add_notes(&self, notes: &[(String, String)]) -> Result<(), HubError> {
        Ok(self.hub.services.store.add_notes(self.device, notes).await?)
    }

    async fn drop_notes(&self, prefix: &str) -> Result<(), HubError> {
        Ok(self.hub.services.store.drop_notes(self.device, prefix).await?)
    }

    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, HubError> {
        tokio::task::spawn_blocking(work).await.or(Err(HubError::Fault))
    }

    async fn club_results(&self, day: Day) -> Result<Vec<ClubResults>, HubError> {
        let (store, raced, mut clubs) =
            (&self.hub.services.store, Note::raced_name(day), Vec::new());
        for club in store.clubs(self.device).await?.iter().flat_map(stored_club::read) {
            let (noted, mut results) = (store.club_notes(club.id(), &raced).await?, Vec::new());
            for (player, _) in store.club_notes(club.id(), &Note::began_name(day)).await? {
                let note =
                    noted.iter().find(|it| it.0 == player).and_then(|it| Note::read(&raced, &it.1));
                let Ok(device) = DeviceId::try_from(player) else { continue };
                let result = match note {
                    Some(Note::Raced(result)) => Some(result),
                    // They may have finished, and not looked at their result.
                    _ => Journal::open(&self.hub.store_of(device)).await?.results.remove(&day),
                };
                results.extend(result.map(|result| (device, result)));
            }
            clubs.push(ClubResults {
                name: club.reference().name,
                members: club.by_member(results),
            });
        }
        Ok(clubs)
    }
}
