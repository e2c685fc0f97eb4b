use serde::{Deserialize, Serialize};

use crate::{DeviceId, Listed, Millis, Summary, Table, TableId};

/// What is stored beside a log, so that its table can be listed without being replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListEntry {
    pub summary: Summary,
    /// The devices that hold each seat.
    pub holders: Vec<Vec<DeviceId>>,
}

impl ListEntry {
    pub fn of(table: &Table) -> ListEntry {
        ListEntry { summary: table.summary(), holders: table.holders() }
    }

    /// The line in one device's list of games.
    pub fn listed(self, table: TableId, device: DeviceId, updated_at: Millis) -> Listed {
        let you = (0..self.holders.len()).filter(|&seat| self.holders[seat].contains(&device));
        Listed { table, you: you.collect(), summary: self.summary, updated_at }
    }
}
