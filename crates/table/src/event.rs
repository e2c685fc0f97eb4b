//! What a table's log holds. This JSON is stored: add to it, and change nothing in it.

use bornes_rules::{Card, Move, Rules};
use serde::{Deserialize, Serialize};

use crate::{Code, Name, Occupant, Player, Settings, Setup, TableId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Created {
        setup: Box<Setup>,
        code: Option<Code>,
    },
    Seated {
        seat: usize,
        name: Name,
        player: Player,
    },
    Renamed {
        seat: usize,
        name: Name,
    },
    Swapped(usize, usize),
    /// The seat is cleared for a person to come, or given to a computer.
    Filled {
        seat: usize,
        with: Occupant,
    },
    RulesChanged(Rules),
    SettingsChanged(Settings),
    Started,
    Dealt(Vec<Card>),
    /// The move of whichever seat had to decide.
    Moved(Move),
    /// As `Moved`, by a computer in a person's place, or by a clock.
    MovedFor(Move),
    Ready(usize),
    /// The person has seen the last computer move.
    Released,
    StoodIn(usize),
    Returned(usize),
    Paused,
    Resumed,
    /// Whoever shows the token of `key` may share the seats of `player`, once.
    Invited {
        player: Player,
        key: Player,
    },
    Claimed {
        key: Player,
        player: Player,
    },
    /// Another device of the same person, carried over to a rematch.
    Shared {
        seat: usize,
        player: Player,
    },
    Rematch(TableId),
}
