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
    /// Just before `Filled`, when the person there did not leave by choice.
    Removed(usize),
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
    /// The pass of a seat that keeps its safety secret, straight after the attack. It makes no
    /// version, since that would give the safety away.
    PassedInSecret,
    SecretKept {
        seat: usize,
        safety: Card,
        keep: bool,
    },
    /// Whoever must decide has asked the coach.
    Hinted,
    Ready(usize),
    /// The person has seen the last computer move.
    Released,
    StoodIn(usize),
    /// As `StoodIn`, at the person's own wish: only they end it.
    TookBreak(usize),
    Returned(usize),
    Paused,
    Resumed,
    /// As `Linked`, and it ends the earlier links. Only old logs have it.
    Invited {
        #[serde(rename = "player")]
        device: DeviceId,
        key: DeviceId,
    },
    /// Whoever shows the token of `key` may share the seats of `device`, once.
    Linked {
        device: DeviceId,
        key: DeviceId,
    },
    Claimed {
        key: DeviceId,
        #[serde(rename = "player")]
        device: DeviceId,
    },
    /// A device with no seat asks for a person's, or under this name for a computer's.
    SeatRequested {
        seat: usize,
        name: Option<Name>,
        device: DeviceId,
    },
    RequestWithdrawn(u32),
    /// If the device is let in, `Seated` or `Shared` follows.
    RequestAnswered {
        request: u32,
        by: usize,
        let_in: bool,
    },
    /// Another device of the same person.
    Shared {
        seat: usize,
        #[serde(rename = "player")]
        device: DeviceId,
    },
    Rematch(TableId),
    /// Who asked for that rematch.
    RematchAsked(usize),
    /// At a rematch: the seat is kept for its person, and play waits for them.
    Expected(usize),
    Arrived(usize),
    /// The person does not want the rematch. At the rematch's own table, that frees their seat.
    Declined(usize),
}
