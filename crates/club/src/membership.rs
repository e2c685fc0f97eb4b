//! Coming, going, and who may change what.

use bornes_table::{
    Avatar, ClubCode, ClubLink, DeviceId, MAX_DEVICES, Millis, Name, Refusal, SECOND,
};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::{Club, ClubCommand, MAX_MEMBERS, MemberId, member::Member};

const ASKING_TIME: Millis = 15 * 60 * SECOND;
const MAX_ASKING: usize = 8;

/// A device that says it is a member's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asking {
    pub number: u32,
    pub member: MemberId,
    pub device: DeviceId,
    pub at: Millis,
    pub refused: bool,
}

impl Club {
    /// Does what a command asks, but for `Start`, which is [`Club::next_game`]'s.
    pub fn obey(
        &mut self,
        device: DeviceId,
        command: &ClubCommand,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Refusal> {
        match *command {
            ClubCommand::Join { ref name, avatar } => self.join(device, name, avatar),
            ClubCommand::Ask { member } => self.ask(device, member, now),
            ClubCommand::Answer { request, allow } => self.answer(device, request, allow, now),
            ClubCommand::Rename { member, ref name } => {
                self.editable(device, member).map(|member| member.name = name.clone())
            }
            ClubCommand::Avatar { member, avatar } => {
                self.editable(device, member).map(|member| member.avatar = avatar)
            }
            ClubCommand::Leave { member } if self.member(member)?.has_left() => Ok(()),
            ClubCommand::Leave { member } => {
                self.require_self(device, member)?;
                self.member_mut(member)?.devices.clear();
                self.keep_a_founder();
                Ok(())
            }
            ClubCommand::Remove { member } => {
                self.require_founder(device)?;
                self.remove(member);
                Ok(())
            }
            ClubCommand::RenameClub { ref name } => {
                self.require_founder(device).map(|()| self.name = name.clone())
            }
            ClubCommand::NewLink { ref link } => {
                self.require_founder(device)?;
                if link == self.link.as_str() {
                    (self.link, self.code) = (ClubLink::random(rng), ClubCode::random(rng));
                    self.asking.clear();
                }
                Ok(())
            }
            ClubCommand::Start { .. } => self.require_member(device),
        }
    }

    pub(crate) fn require_member(&self, device: DeviceId) -> Result<(), Refusal> {
        self.has(device).then_some(()).ok_or(Refusal::NotMember)
    }

    fn require_self(&self, device: DeviceId, member: MemberId) -> Result<(), Refusal> {
        self.require_member(device)?;
        self.member(member)?.uses(device).then_some(()).ok_or(Refusal::NotFounder)
    }

    fn require_founder(&self, device: DeviceId) -> Result<(), Refusal> {
        self.require_self(device, self.founder)
    }

    fn editable(&mut self, device: DeviceId, member: MemberId) -> Result<&mut Member, Refusal> {
        self.require_self(device, member).or_else(|_| self.require_founder(device))?;
        self.member_mut(member)
    }

    /// The requests that have not run out.
    pub(crate) fn requests(&self, now: Millis) -> impl Iterator<Item = &Asking> {
        self.asking.iter().filter(move |asking| now < asking.at + ASKING_TIME)
    }

    fn join(
        &mut self,
        device: DeviceId,
        name: &Name,
        avatar: Option<Avatar>,
    ) -> Result<(), Refusal> {
        if self.members.iter().any(|member| member.uses(device) && member.name == *name) {
            return Ok(());
        }
        if self.members.len() >= MAX_MEMBERS {
            let gone = self.members.iter().find(|it| it.has_left()).ok_or(Refusal::ClubFull)?;
            self.remove(gone.id);
        }
        let id = MemberId(self.next_number());
        self.members.push(Member::new(id, name.clone(), avatar, vec![device]));
        self.asking.retain(|asking| asking.device != device);
        Ok(())
    }

    fn ask(&mut self, device: DeviceId, member: MemberId, now: Millis) -> Result<(), Refusal> {
        let same = |it: &Asking| it.device == device && it.member == member && !it.refused;
        if self.member(member)?.uses(device) || self.requests(now).any(same) {
            return Ok(());
        }
        self.asking = self.requests(now).filter(|it| it.device != device).cloned().collect();
        self.asking.drain(..(self.asking.len() + 1).saturating_sub(MAX_ASKING));
        let number = self.next_number();
        self.asking.push(Asking { number, member, device, at: now, refused: false });
        Ok(())
    }

    fn answer(
        &mut self,
        device: DeviceId,
        request: u32,
        allow: bool,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.require_member(device)?;
        // Someone else may have answered first.
        let open = self.requests(now).find(|it| it.number == request && !it.refused);
        let Some(asking) = open.cloned() else { return Ok(()) };
        if allow && asking.device == device {
            return Err(Refusal::OwnRequest);
        }
        self.asking.retain(|it| it.number != request);
        if allow {
            let devices = &mut self.member_mut(asking.member)?.devices;
            devices.push(asking.device);
            devices.drain(..devices.len().saturating_sub(MAX_DEVICES));
        } else {
            self.asking.push(Asking { refused: true, ..asking });
        }
        Ok(())
    }

    fn remove(&mut self, member: MemberId) {
        self.members.retain(|it| it.id != member);
        self.asking.retain(|it| it.member != member);
        self.keep_a_founder();
    }

    /// The member of longest standing takes over from a founder who has gone.
    fn keep_a_founder(&mut self) {
        if !self.member(self.founder).is_ok_and(|founder| !founder.has_left())
            && let Some(heir) = self.members.iter().find(|member| !member.has_left())
        {
            self.founder = heir.id;
        }
    }
}
