use bornes_table::{Avatar, Name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::MemberId;

/// All that can be asked of a club. Sending one twice does no more than sending it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum ClubCommand {
    /// Becomes a member. A member can add someone who shares their device.
    Join { name: Name, avatar: Option<Avatar> },
    /// Asks to be known as this member on the caller's device.
    Ask { member: MemberId },
    /// A member lets a device in, or turns it down.
    Answer { request: u32, allow: bool },
    /// Changes one's own name. The founder may change anyone's.
    Rename { member: MemberId, name: Name },
    /// The same, for the car and the driver.
    Avatar { member: MemberId, avatar: Avatar },
    /// Leaves the club, which keeps one's standings for a return.
    Leave { member: MemberId },
    /// The founder removes a member, with their standings.
    Remove { member: MemberId },
    /// The founder renames the club.
    RenameClub { name: Name },
    /// The founder replaces the link and the code, if `link` is still the link.
    NewLink { link: String },
    /// Opens a table for these members, with the usual rules: see `table` in the answer.
    Start {
        members: Vec<MemberId>,
        /// Whether to wait in a lobby, where rules and seats can be changed.
        #[serde(default)]
        lobby: bool,
        /// The club's `opened` as the caller saw it. If it has grown, no other table is opened.
        opened: Option<u32>,
    },
}
