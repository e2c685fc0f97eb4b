//! A player's games, and who counts as the local player.

use super::{Hub, log::Listable, queue::Message};
use crate::{Listed, Player, Refusal, TableId, Token, store::Signal};

impl Hub {
    /// A player's games, the latest first.
    pub async fn games(&self, player: Player) -> Result<Vec<Listed>, Refusal> {
        let listed = |(id, json, updated_at, average_loss): (String, String, _, _)| {
            let Listable { summary, holders } = serde_json::from_str(&json).ok()?;
            let you = (0..holders.len()).filter(|&seat| holders[seat].contains(&player)).collect();
            Some(Listed { table: id.parse().ok()?, summary, you, updated_at, average_loss })
        };
        Ok(self.0.store.holdings(player).await?.into_iter().filter_map(listed).collect())
    }

    /// Keeps what the coach made of a player's finished game, so that it is reviewed only once.
    pub async fn remember_loss(
        &self,
        id: &TableId,
        player: Player,
        average_loss: f64,
    ) -> Result<(), Refusal> {
        Ok(self.0.store.set_loss(player, id, average_loss).await?)
    }

    /// Takes a game off a player's list. Once it is on nobody's, it is deleted.
    pub async fn forget(&self, id: &TableId, player: Player) -> Result<(), Refusal> {
        self.0.store.forget(player, id).await?;
        self.tell(id, Message::Wake);
        self.0.store.signal(&Signal::Changed(vec![id.clone()]));
        Ok(())
    }

    /// The player that a browser's cookie stands for.
    pub async fn player_of(&self, cookie: &Token) -> Result<Player, Refusal> {
        let own = cookie.player();
        Ok(if self.0.store.is_local(own).await? { Player::LOCAL } else { own })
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
        for Listed { table, .. } in self.games(browser).await? {
            self.claim(&table, &self.invite(&table, browser).await?, Player::LOCAL).await?;
            self.0.store.forget(browser, &table).await?;
        }
        Ok(())
    }
}
