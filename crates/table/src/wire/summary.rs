use bornes_rules::Rules;
use bornes_text::Names;
use serde::{Deserialize, Serialize};

use crate::{Millis, Name, Occupant, Origin, Status, TableId, label::labels};

/// What a list of games says of one. It is stored beside the log, so that no game is replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub rules: Rules,
    pub seats: Vec<Occupant>,
    pub names: Vec<Option<Name>>,
    pub origin: Origin,
    pub status: Status,
    /// How many hands are finished.
    pub hands: usize,
    pub totals: Vec<u32>,
    pub winner: Option<usize>,
    /// The table where an imported game began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<TableId>,
    /// The seats that a rematch is waiting for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub expected: Vec<usize>,
}

impl Summary {
    /// The names at the table, for a reader in the seat `you`.
    pub fn names(&self, you: Option<usize>) -> Names {
        let labels = labels(&self.names);
        Names::new(&self.rules, labels.iter().map(|it| it.as_deref().unwrap_or_default()), you)
    }
}

/// One of a player's games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub table: TableId,
    pub summary: Summary,
    /// The player's seats.
    pub you: Vec<usize>,
    /// When the summary last changed.
    pub updated_at: Millis,
}

impl Listed {
    /// The table where the game began, however often it has been carried since.
    pub fn began_at(&self) -> &TableId {
        self.summary.imported.as_ref().unwrap_or(&self.table)
    }
}
