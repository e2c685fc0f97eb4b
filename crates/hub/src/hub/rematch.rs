//! The hub's part in a rematch. The steps themselves are the table's.

use std::sync::Arc;

use bornes_table::{DeviceId, Draft, RematchStore, Request, Table, TableId};

use super::Hub;
use crate::error::HubError;

impl RematchStore for Hub {
    type Error = HubError;

    async fn change(&self, id: &TableId, request: Request) -> Result<Arc<Table>, HubError> {
        Ok(self.ask(id, request).await?.table)
    }

    async fn create_rematch(&self, of: &Table, asked: DeviceId) -> Result<TableId, HubError> {
        self.store_new(|now| Draft::rematch(of, asked, now, &mut rand::rng())).await
    }

    async fn discard(&self, id: &TableId) -> Result<(), HubError> {
        Ok(self.services.store.discard(id).await?)
    }

    fn is_temporary(error: &HubError) -> bool {
        error.code().is_temporary()
    }
}
