//! A table together with its place in the stored log.

use std::sync::Arc;

use bornes_table::{
    DeviceId, Draft, ListEntry, Millis, ReplayError, SECOND, Status, Table, TableId,
};

use crate::{
    error::HubError,
    store::{Append, Listing, Store},
};

/// How long a lobby is kept after its last change.
const LOBBY_TIME: Millis = 7 * 24 * 3600 * SECOND;

fn damaged(table: &TableId, cause: ReplayError) -> HubError {
    tracing::error!(%table, %cause, "a table's log is damaged");
    HubError::Fault
}

/// A table as it is stored.
pub(crate) struct Log {
    pub table: Arc<Table>,
    /// The number of the last row.
    last: i64,
    /// Whether this process wrote that row.
    pub ours: bool,
}

impl Log {
    pub async fn load(store: &Store, id: &TableId) -> Result<Log, HubError> {
        let rows = store.log(id, 0).await?;
        let &(last, ..) = rows.last().ok_or(HubError::UnknownTable)?;
        let table = Table::replay(id.clone(), rows.iter().map(|(_, at, row)| (*at, row.as_str())));
        Ok(Log { table: Arc::new(table.map_err(|cause| damaged(id, cause))?), last, ours: false })
    }

    /// Reads what other writers have added, and says whether there was anything.
    pub async fn catch_up(&mut self, store: &Store) -> Result<bool, HubError> {
        // The last known row is read again: if it is gone, the table was deleted.
        let rows = store.log(self.table.id(), self.last).await?;
        let (_, new) = rows.split_first().ok_or(HubError::UnknownTable)?;
        for (seq, at, row) in new {
            let table = Arc::make_mut(&mut self.table);
            table.replay_row(*at, row).map_err(|cause| damaged(table.id(), cause))?;
            (self.last, self.ours) = (*seq, false);
        }
        Ok(!new.is_empty())
    }

    /// Makes a draft true. If another writer was first, it catches up instead and returns false.
    pub async fn commit(&mut self, store: &Store, draft: Draft) -> Result<bool, HubError> {
        if draft.is_empty() {
            return Ok(true);
        }
        if !append(store, &draft, Some(self)).await? {
            return self.catch_up(store).await.map(|_| false);
        }
        *self = Log { table: draft.table().clone(), last: self.last + 1, ours: true };
        Ok(true)
    }
}

/// Stores a draft as the row that follows `after`; false if another writer was first.
pub(crate) async fn append(
    store: &Store,
    draft: &Draft,
    after: Option<&Log>,
) -> Result<bool, HubError> {
    let before = after.map(|log| &*log.table);
    let append = Append {
        table: draft.table().id().clone(),
        seq: after.map_or(0, |log| log.last + 1),
        at: draft.at(),
        body: draft.row(),
        due: [before.and_then(Table::due_at), draft.table().due_at()],
        listing: listing(before, draft),
    };
    let won = store.append(append).await?;
    match won {
        true => metrics::counter!("bornes_moves_total").increment(draft.moves() as u64),
        false => metrics::counter!("bornes_append_conflicts_total").increment(1),
    }
    Ok(won)
}

/// How a draft changes the way that its table is listed, if it does.
fn listing(before: Option<&Table>, draft: &Draft) -> Option<Listing> {
    let (old, new) = (before.map(ListEntry::of), ListEntry::of(draft.table()));
    // Any change renews a lobby.
    if old.as_ref() == Some(&new) && new.summary.status != Status::Waiting {
        return None;
    }
    let (had, has) =
        (old.map(|old| old.holders.concat()).unwrap_or_default(), new.holders.concat());
    let only_in = |these: &[DeviceId], others: &[DeviceId]| {
        these.iter().copied().filter(|device| !others.contains(device)).collect()
    };
    Some(Listing {
        code: draft.table().code().cloned(),
        summary: serde_json::json!(new).to_string(),
        expires_at: (new.summary.status == Status::Waiting).then_some(draft.at() + LOBBY_TIME),
        joined: only_in(&has, &had),
        left: only_in(&had, &has),
    })
}
