//! Who counts as the data folder's local player.

use bornes_table::{DeviceId, Listed, Refusal, Token};

use super::Hub;
use crate::{error::HubError, store::Signal};

impl Hub {
    /// The player that a browser's cookie stands for.
    pub async fn device_of(&self, cookie: &Token) -> Result<DeviceId, HubError> {
        let (own, known) = (cookie.device(), self.local_browsers.known().clone());
        let browsers = known.get_or_try_init(|| self.services.store.local_browsers()).await?;
        Ok(if browsers.contains(&own) { DeviceId::LOCAL } else { own })
    }

    /// The secret of a one-time link that makes a browser the local player.
    pub async fn offer_local_player(&self) -> Result<Token, HubError> {
        let link = Token::random(&mut rand::rng());
        self.services.store.offer_handover(link.device(), self.services.clock.now()).await?;
        Ok(link)
    }

    /// Makes a browser the local player, and brings along the games and notes that it had.
    pub async fn become_local_player(&self, link: &Token, cookie: &Token) -> Result<(), HubError> {
        let browser = cookie.device();
        if !self.services.store.hand_over(link.device(), browser, self.services.clock.now()).await?
        {
            return Err(Refusal::UsedLink.into());
        }
        self.local_browsers.forget();
        self.services.store.signal(Signal::Missed);
        for Listed { table, .. } in self.games(browser).await? {
            self.claim(&table, &self.invite(&table, browser).await?, DeviceId::LOCAL).await?;
            self.services.store.forget(browser, &table).await?;
        }
        let store = &self.services.store;
        store.add_notes(DeviceId::LOCAL, &store.notes(browser).await?).await?;
        Ok(store.drop_notes(browser, "").await?)
    }
}
