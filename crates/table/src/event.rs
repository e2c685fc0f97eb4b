//! What a table's log holds. This JSON is stored: add to it, and change nothing in it.

use bornes_rules::{Card, Move, Rules};
use serde::{Deserialize, Serialize};

use crate::{Avatar, Code, DeviceId, Name, Occupant, Settings, Setup, TableId};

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
        #[serde(rename = "player")]
        device: DeviceId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        avatar: Option<Avatar>,
    },
    AvatarChosen {
        seat: usize,
        avatar: Avatar,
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
    /// Just before the start, unless it is the last seat.
    FirstDealer(usize),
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
    /// Whoever shows the token of `key` may share the seats of `device`, once.
    Invited {
        #[serde(rename = "player")]
        device: DeviceId,
        key: DeviceId,
    },
    Claimed {
        key: DeviceId,
        #[serde(rename = "player")]
        device: DeviceId,
    },
    /// Another device of the same person, carried over to a rematch.
    Shared {
        seat: usize,
        #[serde(rename = "player")]
        device: DeviceId,
    },
    Rematch(TableId),
}
