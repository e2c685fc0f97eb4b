use crate::{Action, Command, DeviceId, Guest, Refusal, TableId};

/// Something asked of a table.
#[derive(Clone, Debug)]
pub enum Request {
    /// Asks for the state alone, as a player or as a spectator.
    Look(Option<DeviceId>),
    Sit(Guest),
    /// An action that could not be read is refused in its turn, after the token and the version.
    Act {
        device: DeviceId,
        version: u64,
        action: Result<Action, Refusal>,
    },
    Command(DeviceId, Command),
    /// Takes a device's seats back from stand-ins, if it has any.
    TakeBack(DeviceId),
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
}

impl Request {
    /// Whether asking again and again could make the log grow while the game stands still.
    pub(crate) const fn can_be_repeated(&self) -> bool {
        use Command::{Rename, Rules, Settings, StandIn, Swap};
        matches!(
            self,
            Self::Sit(_)
                | Self::Invite { .. }
                | Self::Command(_, Rename { .. } | Rules { .. } | Settings(_) | StandIn { .. })
                | Self::Command(_, Swap { .. } | Command::Fill { .. })
                | Self::Command(_, Command::Avatar { .. })
        )
    }

    /// Who asks, and so whose state is the answer.
    pub const fn device(&self) -> Option<DeviceId> {
        match *self {
            Self::Look(viewer) => viewer,
            Self::Sit(Guest { device, .. })
            | Self::Act { device, .. }
            | Self::Command(device, _)
            | Self::TakeBack(device)
            | Self::Invite { device, .. }
            | Self::Claim { device, .. }
            | Self::Rematch { device, .. } => Some(device),
        }
    }
}
