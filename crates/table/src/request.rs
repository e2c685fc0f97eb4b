use crate::{Action, Command, DeviceId, Guest, Name, Refusal, TableId};

/// Something asked of a table.
#[derive(Clone, Debug)]
pub enum Request {
    /// Asks for the state alone, as a player or as a spectator.
    Look(Option<DeviceId>),
    /// It changes nothing if the device has a seat under that name already.
    Sit(Guest),
    /// Asks the players for a person's seat, or under a name for a computer's.
    AskForSeat {
        device: DeviceId,
        seat: usize,
        name: Option<Name>,
    },
    WithdrawRequest(DeviceId),
    /// An action that could not be read is refused in its turn, after the token and the version.
    Act {
        device: DeviceId,
        version: u64,
        action: Result<Action, Refusal>,
    },
    Command(DeviceId, Command),
    /// The device is at the table. That ends the wait for it, and any stand-in but a break.
    Arrive(DeviceId),
    Invite {
        device: DeviceId,
        key: DeviceId,
    },
    Claim {
        key: DeviceId,
        device: DeviceId,
    },
    Rematch {
        device: DeviceId,
        table: TableId,
    },
    /// At a rematch, gives a device the seats that it has gained at the table before. `holders`
    /// is that table's.
    Follow {
        device: DeviceId,
        holders: Vec<Vec<DeviceId>>,
    },
}

impl Request {
    /// Whether asking again and again could make the log grow while the game stands still.
    pub(crate) const fn can_be_repeated(&self) -> bool {
        use Command::{KeepSecret, Rename, Rules, Settings, StandIn, Swap};
        matches!(
            self,
            Self::Sit(_)
                | Self::Invite { .. }
                | Self::Command(_, Rename { .. } | Rules { .. } | Settings(_) | StandIn { .. })
                | Self::Command(_, Swap { .. } | Command::Fill { .. } | KeepSecret { .. })
                | Self::Command(_, Command::Avatar { .. })
        )
    }

    /// Whether whoever makes it can be taken to be at the table. The others would see that, so a
    /// secret does not count.
    pub const fn is_sign_of_life(&self) -> bool {
        !matches!(
            self,
            Self::Command(_, Command::Decline | Command::KeepSecret { .. } | Command::Hinted)
                | Self::Follow { .. }
        )
    }

    /// Who asks, and so whose state is the answer.
    pub const fn device(&self) -> Option<DeviceId> {
        match *self {
            Self::Look(viewer) => viewer,
            Self::Sit(Guest { device, .. })
            | Self::Act { device, .. }
            | Self::Command(device, _)
            | Self::Arrive(device)
            | Self::AskForSeat { device, .. }
            | Self::WithdrawRequest(device)
            | Self::Follow { device, .. }
            | Self::Invite { device, .. }
            | Self::Claim { device, .. }
            | Self::Rematch { device, .. } => Some(device),
        }
    }
}
