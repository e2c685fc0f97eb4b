//! What is shown of a club. No device's id leaves it.

use std::sync::Arc;

use bornes_rules::{MAX_PLAYERS, Rules};
use bornes_table::{
    Avatar, ClubCode, ClubLink, DeviceId, Millis, Name, Occupant, Status, TableId, labels,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Club, MemberId, PastGame, Tally, Title, member::Member};

/// What a club needs to know besides what is stored of it.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub now: Millis,
    /// The devices that have the club or its table open.
    pub here: Vec<DeviceId>,
    /// The latest table that the club opened, unless its game is over.
    pub table: Option<OpenTable>,
}

/// What a member is told while they are on another page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubNews {
    pub id: ClubLink,
    pub name: Name,
    /// The number of a device's request, and the label of the member that it says it is.
    pub request: Option<(u32, Arc<str>)>,
    /// A table that has just been opened, where the member's seat is waiting.
    pub table: Option<TableId>,
}

/// A club in someone's list.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ClubRef {
    pub link: ClubLink,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ClubState {
    pub name: Name,
    /// The last part of the link that invites people.
    pub link: ClubLink,
    pub code: ClubCode,
    pub founder: MemberId,
    /// Those with the most wins first, and those who have left last.
    pub members: Vec<MemberState>,
    /// The members who use the caller's device.
    pub you: Vec<MemberId>,
    /// The caller's request to be known as a member, until it is allowed or runs out.
    pub admission: Option<Admission>,
    /// Null unless the caller is a member.
    pub inside: Option<Inside>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MemberState {
    pub id: MemberId,
    pub name: Name,
    /// What to show: the name, numbered if another member's would read the same.
    #[schema(value_type = String)]
    pub label: Arc<str>,
    pub avatar: Avatar,
    pub here: bool,
    pub left: bool,
    pub head_start: u16,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Admission {
    pub member: MemberId,
    /// Shown on both screens, so that the right device is let in.
    pub request: u32,
    pub refused: bool,
}

/// What only members see.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Inside {
    /// The club's first link. It works for members whatever the link becomes.
    pub id: ClubLink,
    pub requests: Vec<DeviceRequest>,
    pub table: Option<OpenTable>,
    /// How many tables the club has opened.
    pub opened: u32,
    /// How many games it has finished.
    pub played: u32,
    pub titles: Vec<Title>,
    /// The latest first.
    pub games: Vec<PastGame>,
    pub next: Option<NextGameState>,
}

/// A device that asks to be known as a member's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct DeviceRequest {
    pub request: u32,
    pub member: MemberId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct OpenTable {
    pub table: TableId,
    pub status: Status,
    /// Whether the caller has a seat there.
    pub seated: bool,
}

/// The game that `start` would open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct NextGameState {
    pub members: Vec<MemberId>,
    #[schema(value_type = Object)]
    pub rules: Rules,
    #[schema(value_type = Vec<String>)]
    pub seats: Vec<Occupant>,
}

impl ClubState {
    pub fn member(&self, id: MemberId) -> Option<&MemberState> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn is_founder(&self) -> bool {
        self.you.contains(&self.founder)
    }
}

impl Club {
    pub fn reference(&self) -> ClubRef {
        ClubRef { link: self.link.clone(), name: self.name.clone() }
    }

    /// What some devices have done, under their members' labels. A shared device stands for the
    /// first of its members, and a member for the oldest of their devices that has anything.
    pub fn by_member<T>(&self, mut done: Vec<(DeviceId, T)>) -> Vec<(Arc<str>, T)> {
        let labels = self.labels();
        let of_member = |(member, label): (&Member, &Option<Arc<str>>)| {
            let at =
                member.devices.iter().find_map(|&it| done.iter().position(|(by, _)| *by == it))?;
            Some((label.clone()?, done.swap_remove(at).1))
        };
        self.members.iter().zip(labels.iter()).filter_map(of_member).collect()
    }

    fn labels(&self) -> Arc<[Option<Arc<str>>]> {
        labels(&self.members.iter().map(|it| Some(it.name.clone())).collect::<Vec<_>>())
    }

    pub fn news(&self, viewer: DeviceId, now: Millis, table: Option<TableId>) -> ClubNews {
        let state = self.state(Some(viewer), &Surroundings { now, ..Default::default() }, None);
        let request = state.inside.as_ref().and_then(|inside| inside.requests.first());
        let request =
            request.and_then(|it| Some((it.request, state.member(it.member)?.label.clone())));
        ClubNews { id: self.id.clone(), name: self.name.clone(), request, table }
    }

    /// The club for a device. `players` are those of the next game; by default, whoever is here.
    pub fn state(
        &self,
        viewer: Option<DeviceId>,
        around: &Surroundings,
        players: Option<&[MemberId]>,
    ) -> ClubState {
        let is_yours = |member: &Member| viewer.is_some_and(|device| member.uses(device));
        let you: Vec<_> = self.members.iter().filter(|it| is_yours(it)).map(|it| it.id).collect();
        let labels = self.labels();
        let shown = |(member, label): (&Member, &Option<Arc<str>>)| MemberState {
            id: member.id,
            name: member.name.clone(),
            label: label.clone().unwrap_or_default(),
            avatar: member.avatar,
            here: is_yours(member) || around.here.iter().any(|&device| member.uses(device)),
            left: member.has_left(),
            head_start: member.head_start,
            tally: member.tally,
        };
        let mut members: Vec<_> = self.members.iter().zip(labels.iter()).map(shown).collect();
        let here = members.iter().filter(|member| member.here).map(|member| member.id);
        let players = players.map_or_else(|| here.take(MAX_PLAYERS).collect(), <[_]>::to_vec);
        members.sort_by_key(|it| (it.left, u32::MAX - it.tally.wins));
        let asking = self.requests(around.now).find(|asking| Some(asking.device) == viewer);
        ClubState {
            name: self.name.clone(),
            link: self.link.clone(),
            code: self.code.clone(),
            founder: self.founder,
            members,
            admission: asking.map(|it| Admission {
                member: it.member,
                request: it.number,
                refused: it.refused,
            }),
            inside: (!you.is_empty()).then(|| self.inside(viewer, around, players)),
            you,
        }
    }

    fn inside(
        &self,
        viewer: Option<DeviceId>,
        around: &Surroundings,
        players: Vec<MemberId>,
    ) -> Inside {
        let requests = self.requests(around.now);
        let requests = requests.filter(|it| !it.refused && Some(it.device) != viewer);
        let mut games = self.latest.clone();
        for side in games.iter_mut().flat_map(|game| &mut game.sides) {
            for (name, id) in side.names.iter_mut().zip(&side.members) {
                if let Some(member) = id.and_then(|id| self.member(id).ok()) {
                    *name = member.name.clone();
                }
            }
        }
        let next = self.game_for(&players).ok().map(|game| game.setup);
        Inside {
            id: self.id.clone(),
            requests: requests
                .map(|it| DeviceRequest { request: it.number, member: it.member })
                .collect(),
            table: around.table.clone(),
            opened: self.opened,
            played: self.played,
            titles: self.titles(),
            games,
            next: next.map(|it| NextGameState {
                members: players,
                rules: it.rules,
                seats: it.seats,
            }),
        }
    }
}
