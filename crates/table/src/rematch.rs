//! The steps that involve both a finished table and its rematch, in whatever store keeps them.

use std::sync::Arc;

use crate::{Command, DeviceId, Request, Table, TableId};

#[expect(async_fn_in_trait, reason = "a server's futures are Send, and a browser's cannot be")]
pub trait RematchStore {
    type Error;

    /// Stores what a request leads to, and returns the table just after it.
    async fn change(&self, id: &TableId, request: Request) -> Result<Arc<Table>, Self::Error>;

    /// Stores [`Draft::rematch`](crate::Draft::rematch).
    async fn create_rematch(&self, of: &Table, asked: DeviceId) -> Result<TableId, Self::Error>;

    async fn discard(&self, id: &TableId) -> Result<(), Self::Error>;

    /// Whether asking again could succeed. A refusal or a deleted table is final.
    fn is_temporary(error: &Self::Error) -> bool;
}

/// Passes a request on to a rematch, which may have been deleted or gone on without the person.
async fn pass_on<S: RematchStore>(
    store: &S,
    id: &TableId,
    request: Request,
) -> Result<Option<Arc<Table>>, S::Error> {
    match store.change(id, request).await {
        Err(error) if S::is_temporary(&error) => Err(error),
        outcome => Ok(outcome.ok()),
    }
}

/// Opens a table's rematch, or says yes to the one that someone else has opened. Returns its id.
pub async fn open_rematch<S: RematchStore>(
    store: &S,
    id: &TableId,
    device: DeviceId,
) -> Result<TableId, S::Error> {
    let mut table = store.change(id, Request::Command(device, Command::Rematch)).await?;
    if table.rematch().is_none() {
        // The new table exists before anyone hears of it.
        let new = store.create_rematch(&table, device).await?;
        table = store.change(id, Request::Rematch { device, table: new.clone() }).await?;
        if table.rematch() == Some(&new) {
            return Ok(new);
        }
        store.discard(&new).await?;
    }
    let rematch = table.rematch().expect("a table that is told of a rematch has one");
    pass_on(store, rematch, Request::Arrive(device)).await?;
    Ok(rematch.clone())
}

/// Says no to a rematch. `id` is the finished table's, or the rematch's own.
pub async fn decline_rematch<S: RematchStore>(
    store: &S,
    id: &TableId,
    device: DeviceId,
) -> Result<(), S::Error> {
    let decline = || Request::Command(device, Command::Decline);
    let table = store.change(id, decline()).await?;
    if let Some(rematch) = table.rematch() {
        pass_on(store, rematch, decline()).await?;
    }
    Ok(())
}

/// Gives a device that has just gained seats at a table the same people's seats at its rematch, at
/// that one's, and so on. Returns the last table at which it is seated.
pub async fn follow_into_rematches<S: RematchStore>(
    store: &S,
    mut table: Arc<Table>,
    device: DeviceId,
) -> Result<TableId, S::Error> {
    while let Some(id) = table.rematch() {
        match pass_on(store, id, Request::Follow { device, holders: table.holders() }).await? {
            Some(next) if next.seat_of(device).is_ok() => table = next,
            _ => break,
        }
    }
    Ok(table.id().clone())
}
