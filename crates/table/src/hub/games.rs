//! A player's games.

use super::{Hub, log::Listable, queue::Message};
use crate::{Listed, Player, Refusal, TableId, store::Signal};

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
        self.0.store.signal(Signal::Changed(vec![id.clone()]));
        Ok(())
    }
}
