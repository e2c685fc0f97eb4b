use std::fmt;

use bornes_table::{Avatar, CarModel, DeviceId, Driver, Name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Names a member within a club, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct MemberId(pub u32);

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a member has done in all the club's games. Partners share wins, distance and luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// The coups fourrés that the member called.
    pub coups: u32,
    /// The distance driven, without head starts.
    pub km: u32,
    /// The sum of the coach's `luck`: about how many wins the cards gave, or took.
    pub luck: f64,
    /// The lowest chance, from 0 to 1, from which the member went on to win.
    pub comeback: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    pub name: Name,
    pub avatar: Avatar,
    /// The oldest first. Someone who has left has none.
    pub devices: Vec<DeviceId>,
    pub head_start: u16,
    pub tally: Tally,
}

impl Member {
    /// Someone who has picked no car is given the next one.
    pub fn new(id: MemberId, name: Name, avatar: Option<Avatar>, devices: Vec<DeviceId>) -> Member {
        let avatar = avatar.unwrap_or(Avatar {
            car: CarModel::ALL[id.0 as usize % CarModel::ALL.len()],
            driver: Driver::ALL[id.0 as usize % Driver::ALL.len()],
        });
        Member { id, name, avatar, devices, head_start: 0, tally: Tally::default() }
    }

    pub fn uses(&self, device: DeviceId) -> bool {
        self.devices.contains(&device)
    }

    pub const fn has_left(&self) -> bool {
        self.devices.is_empty()
    }
}
