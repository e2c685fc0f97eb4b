//! Who counts as the data folder's local player.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::OnceCell;

use super::Hub;
use crate::{Listed, Player, Refusal, Token, store::Signal};

type Known = Arc<OnceCell<HashSet<Player>>>;

/// The browsers that act as the local player. They are few, and every request from a page asks.
#[derive(Default)]
pub(super) struct LocalBrowsers(Mutex<Known>);

impl LocalBrowsers {
    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn forget(&self) {
        *self.known() = Known::default();
    }
}

impl Hub {
    /// The player that a browser's cookie stands for.
    pub async fn player_of(&self, cookie: &Token) -> Result<Player, Refusal> {
        let (own, known) = (cookie.player(), self.0.local_browsers.known().clone());
        let browsers = known.get_or_try_init(|| self.0.store.local_browsers()).await?;
        Ok(if browsers.contains(&own) { Player::LOCAL } else { own })
    }

    /// The secret of a one-time link that makes a browser the local player.
    pub async fn offer_local_player(&self) -> Result<Token, Refusal> {
        let link = Token::random();
        self.0.store.offer_handover(link.player(), self.0.clock.now()).await?;
        Ok(link)
    }

    /// Makes a browser the local player, and brings along the games that it had.
    pub async fn become_local_player(&self, link: &Token, cookie: &Token) -> Result<(), Refusal> {
        let browser = cookie.player();
        if !self.0.store.hand_over(link.player(), browser, self.0.clock.now()).await? {
            return Err(Refusal::UsedLink);
        }
        self.0.local_browsers.forget();
        self.0.store.signal(Signal::Missed);
        for Listed { table, .. } in self.games(browser).await? {
            self.claim(&table, &self.invite(&table, browser).await?, Player::LOCAL).await?;
            self.0.store.forget(browser, &table).await?;
        }
        Ok(())
    }
}
