//! What is stored of a club. Add to this JSON, and change nothing in it.

use bornes_table::{ClubCode, ClubLink, DeviceId, Millis, Name, Refusal, TableId};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::{
    FinishedGame, MemberId, PastGame, member::Member, membership::Asking, next_game::Usual,
};

/// Those who have left count too, until their place is needed.
pub const MAX_MEMBERS: usize = 20;
/// How many clubs one device can found or join.
pub const MAX_CLUBS: usize = 10;
/// How many finished games are listed. The standings count them all.
pub const LATEST_GAMES: usize = 20;
/// How many unfinished games can still count. One more takes the place of the oldest.
pub const UNFINISHED_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Club {
    /// The first link, which goes on working for members.
    pub(crate) id: ClubLink,
    pub(crate) link: ClubLink,
    pub(crate) code: ClubCode,
    pub(crate) name: Name,
    pub(crate) founder: MemberId,
    /// In the order in which they came.
    pub(crate) members: Vec<Member>,
    /// How many members and requests have been given a number.
    pub(crate) numbered: u32,
    pub(crate) asking: Vec<Asking>,
    pub(crate) usual: Usual,
    /// How many tables the club has opened.
    pub(crate) opened: u32,
    pub(crate) played: u32,
    /// The latest first.
    pub(crate) latest: Vec<PastGame>,
}

impl Club {
    /// A club of the people who played a game, with that game as its first.
    pub fn found(
        name: Name,
        founder: DeviceId,
        game: &FinishedGame,
        rng: &mut impl CryptoRng,
    ) -> Result<Club, Refusal> {
        let people = game.seats.iter().filter(|seat| !seat.devices.is_empty());
        let members: Vec<_> = (0..)
            .zip(people)
            .map(|(id, seat)| {
                Member::new(MemberId(id), seat.name.clone(), seat.avatar, seat.devices.clone())
            })
            .collect();
        let founder = members.iter().find(|it| it.uses(founder)).ok_or(Refusal::NotSeated)?.id;
        let link = ClubLink::random(rng);
        let mut club = Club {
            id: link.clone(),
            link,
            code: ClubCode::random(rng),
            name,
            founder,
            numbered: members.len() as u32,
            members,
            asking: Vec::new(),
            usual: Usual { rules: game.rules, settings: game.settings, seats: Vec::new() },
            opened: 0,
            played: 0,
            latest: Vec::new(),
        };
        club.count(game);
        Ok(club)
    }

    pub const fn id(&self) -> &ClubLink {
        &self.id
    }

    pub const fn link(&self) -> &ClubLink {
        &self.link
    }

    pub const fn code(&self) -> &ClubCode {
        &self.code
    }

    /// Every member's devices, each once. A club with none is deleted.
    pub fn devices(&self) -> Vec<DeviceId> {
        let mut devices = Vec::new();
        for &device in self.members.iter().flat_map(|member| &member.devices) {
            if !devices.contains(&device) {
                devices.push(device);
            }
        }
        devices
    }

    pub fn has(&self, device: DeviceId) -> bool {
        self.members.iter().any(|member| member.uses(device))
    }

    /// Whether this link leads the device here.
    pub fn opens_with(&self, link: &ClubLink, device: Option<DeviceId>) -> bool {
        *link == self.link || (*link == self.id && device.is_some_and(|device| self.has(device)))
    }

    /// When a listed game ended.
    pub fn listed(&self, table: &TableId) -> Option<Millis> {
        self.latest.iter().find(|game| game.table == *table).map(|game| game.at)
    }

    pub(crate) fn member(&self, id: MemberId) -> Result<&Member, Refusal> {
        self.members.iter().find(|member| member.id == id).ok_or(Refusal::NoSuchMember)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(Refusal::NoSuchMember)
    }

    pub(crate) fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        self.numbered - 1
    }
}
