//! The ways to a seat: a free one, a request to the players, or a private link.

use bornes_table::{DeviceId, Guest, Name, Request, State, TableId, Token, follow_into_rematches};

use super::Hub;
use crate::error::HubError;

impl Hub {
    /// Seats a guest, and says where. Under another name, a device gets a second seat.
    pub async fn sit(&self, id: &TableId, guest: Guest) -> Result<usize, HubError> {
        let table = self.ask(id, Request::Sit(guest.clone())).await?.table;
        table.seat_held_by(&guest).ok_or(HubError::Fault)
    }

    /// Asks the players for a person's seat, or under a name for a computer's.
    pub async fn ask_for_seat(
        &self,
        id: &TableId,
        device: DeviceId,
        seat: usize,
        name: Option<Name>,
    ) -> Result<State, HubError> {
        Ok(self.ask(id, Request::AskForSeat { device, seat, name }).await?.state)
    }

    pub async fn withdraw_request(
        &self,
        id: &TableId,
        device: DeviceId,
    ) -> Result<State, HubError> {
        Ok(self.ask(id, Request::WithdrawRequest(device)).await?.state)
    }

    /// The secret of a private link, which gives a player's seats to one more device.
    pub async fn invite(&self, id: &TableId, device: DeviceId) -> Result<Token, HubError> {
        let token = Token::random(&mut rand::rng());
        self.ask(id, Request::Invite { device, key: token.device() }).await?;
        Ok(token)
    }

    /// The seats that a private link would add to a device's. It does not use the link.
    pub async fn linked_seats(
        &self,
        id: &TableId,
        link: &Token,
        device: DeviceId,
    ) -> Result<Vec<usize>, HubError> {
        Ok(self.ask(id, Request::Look(None)).await?.table.linked_seats(link.device(), device)?)
    }

    /// Uses a private link, at its table and at any rematch since. Returns the latest of them.
    pub async fn claim(
        &self,
        id: &TableId,
        link: &Token,
        device: DeviceId,
    ) -> Result<TableId, HubError> {
        let table = self.ask(id, Request::Claim { key: link.device(), device }).await?.table;
        follow_into_rematches(self, table, device).await
    }
}
