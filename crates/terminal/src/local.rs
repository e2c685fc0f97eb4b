//! This computer's own player, in the store that the browser uses too.

use std::io;

use bornes_client::games;
use bornes_hub::{Hub, HubError, PlayerStore};
use bornes_rules::Record;
use bornes_table::{
    Command, Deals, DeviceId, FirstDealer, Guest, Listed, Occupant, Origin, Settings, Setup,
    Status, TableId,
};
use bornes_text::{Locale, t};

use crate::{
    choices::{Exit, NewGame, solo_level},
    connection::{Backend, ClientError},
    frontend::Frontend,
    session::Session,
};

pub struct Local<'a> {
    pub hub: &'a Hub,
    pub locale: Locale,
}

impl Local<'_> {
    pub fn localised<T>(&self, result: Result<T, HubError>) -> io::Result<T> {
        result.map_err(|refusal| ClientError::from(refusal).into_error(self.locale))
    }

    async fn games(&self) -> io::Result<Vec<Listed>> {
        self.localised(self.hub.games(DeviceId::LOCAL).await)
    }

    pub async fn unfinished(&self) -> io::Result<Vec<Listed>> {
        let mut games = self.games().await?;
        games.retain(|game| game.summary.status == Status::Playing && solo_level(game).is_some());
        Ok(games)
    }

    pub async fn create(
        &self,
        NewGame { rules, level }: NewGame,
        seed: Option<u64>,
        from: Option<Record>,
    ) -> io::Result<TableId> {
        let rules = rules.rules();
        let mut seats = vec![Occupant::Computer(level); rules.players];
        seats[0] = Occupant::Human;
        let origin = if from.is_some() { Origin::Retry } else { Origin::New };
        let deals = seed.map_or(Deals::Random, Deals::Seeded);
        let first_dealer = FirstDealer::Drawn;
        let setup = Setup { deals, origin, from, first_dealer, ..Setup::new(rules, seats) };
        self.localised(self.hub.create(setup, vec![self.guest()?]).await)
    }

    /// The person, in the first seat.
    pub fn guest(&self) -> io::Result<Guest> {
        let name = self.localised(
            t!(self.locale, "name-unknown", number = 1).parse().map_err(HubError::Refused),
        )?;
        Ok(Guest { device: DeviceId::LOCAL, name, seat: Some(0), avatar: None })
    }

    pub const fn store(&self) -> PlayerStore<'_> {
        self.hub.store_of(DeviceId::LOCAL)
    }

    async fn set_pace(&self, table: &TableId, pace: u32) -> io::Result<()> {
        let settings = Command::Settings(Settings { pace: Some(pace), ..Settings::default() });
        self.localised(self.hub.command(table, DeviceId::LOCAL, settings).await).map(drop)
    }

    /// Lines wait to be read, so there the computers move at once. The table gets its pace back
    /// afterwards, for a screen or a browser.
    pub async fn sit(
        &self,
        frontend: &mut Frontend,
        table: &TableId,
        at_once: bool,
    ) -> io::Result<(Exit, Status)> {
        let state = async || self.localised(self.hub.state(table, Some(DeviceId::LOCAL)).await);
        let stored = state().await?.pace;
        let usual = if stored == 0 { Settings::STEADY_PACE } else { stored };
        let wanted = if at_once { 0 } else { usual };
        if wanted != stored {
            self.set_pace(table, wanted).await?;
        }
        let mut session =
            Session::new(Backend::Local(self.hub.clone()), state().await?, self.locale, None);
        session.earlier_games = Some(games::against_computers(&self.games().await?));
        let exit = frontend.sit(&mut session).await;
        if at_once {
            self.set_pace(table, usual).await?;
        }
        Ok((exit?, session.state.status))
    }
}
