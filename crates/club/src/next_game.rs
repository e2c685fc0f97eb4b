//! The next game: like the last one, for whoever plays today.

use bornes_bots::Level;
use bornes_client::RulesForm;
use bornes_rules::{HeadStart, MAX_PLAYERS, Rules};
use bornes_table::{
    DeviceId, Draft, DraftError, FirstDealer, Guest, Millis, Occupant, Refusal, Settings, Setup,
    Start,
};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::{Club, MemberId, member::Member};

/// How the latest game was set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Usual {
    pub rules: Rules,
    pub settings: Settings,
    /// Clockwise, without guests.
    pub seats: Vec<UsualSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum UsualSeat {
    Member(MemberId),
    Computer(Level),
}

/// A table that is yet to be opened.
#[derive(Clone, Debug)]
pub struct NextGame {
    pub setup: Setup,
    /// The member in each seat.
    pub(crate) seated: Vec<Option<Member>>,
}

impl Club {
    /// The game that these members would play, or `None` if another has been opened since the caller
    /// saw `opened`. The club counts it as opened.
    pub fn next_game(
        &mut self,
        device: DeviceId,
        members: &[MemberId],
        lobby: bool,
        opened: Option<u32>,
    ) -> Result<Option<NextGame>, Refusal> {
        self.require_member(device)?;
        if opened.is_some_and(|seen| seen != self.opened) {
            return Ok(None);
        }
        let mut game = self.game_for(members)?;
        game.setup.start = if lobby { Start::Host } else { Start::Full };
        self.opened += 1;
        Ok(Some(game))
    }

    pub(crate) fn game_for(&self, members: &[MemberId]) -> Result<NextGame, Refusal> {
        let (mut seated, mut seats) = (Vec::new(), Vec::new());
        for seat in self.seating(members)? {
            let (member, occupant) = match seat {
                UsualSeat::Member(id) => (Some(self.member(id)?.clone()), Occupant::Human),
                UsualSeat::Computer(level) => (None, Occupant::Computer(level)),
            };
            seated.push(member);
            seats.push(occupant);
        }
        let setup = Setup::new(self.rules_for(&seated).map_err(Refusal::BadRules)?, seats);
        let settings = self.usual.settings;
        Ok(NextGame {
            setup: Setup { settings, first_dealer: FirstDealer::Drawn, ..setup },
            seated,
        })
    }

    /// Everyone sits as last time. Whoever is new takes the place of someone missing, then of a
    /// computer, and only then makes the table larger.
    fn seating(&self, members: &[MemberId]) -> Result<Vec<UsualSeat>, Refusal> {
        for &id in members {
            self.member(id).ok().filter(|it| !it.has_left()).ok_or(Refusal::NoSuchMember)?;
        }
        let playing = self.members.iter().filter(|member| members.contains(&member.id));
        let playing: Vec<_> = playing.map(|member| UsualSeat::Member(member.id)).collect();
        match playing.len() {
            0 => return Err(Refusal::NoHuman),
            1..=MAX_PLAYERS => {}
            _ => return Err(Refusal::TooManyPlayers),
        }
        let is_computer = |seat: &UsualSeat| matches!(seat, UsualSeat::Computer(_));
        let is_missing = |seat: &UsualSeat| !is_computer(seat) && !playing.contains(seat);
        let mut seats = self.usual.seats.clone();
        for &newcomer in playing.iter().filter(|seat| !self.usual.seats.contains(seat)) {
            match seats.iter().position(is_missing).or(seats.iter().position(is_computer)) {
                Some(place) => seats[place] = newcomer,
                None => seats.push(newcomer),
            }
        }
        seats.retain(|seat| !is_missing(seat));
        if seats.len() == 1 {
            seats.push(UsualSeat::Computer(Level::default()));
        }
        Ok(seats)
    }

    /// The usual rules for this many, with each member's head start. Partners get the larger.
    fn rules_for(&self, seated: &[Option<Member>]) -> Result<Rules, bornes_rules::RulesError> {
        let form = RulesForm::from(self.usual.rules).for_players(seated.len())?;
        let mut options = form.rules().options();
        options.teams &= self.usual.rules.teams;
        options.head_start = HeadStart::NONE;
        let bare = Rules::new(options)?;
        let start = |side| {
            let partners = bare.seats_of(side).filter_map(|seat| seated[seat].as_ref());
            partners.map(|member| member.head_start).max().unwrap_or(0)
        };
        bornes_client::with_head_starts(options, (0..bare.sides()).map(start).collect())
    }
}

impl NextGame {
    /// The new table, with every member seated on all their devices. `host` sits down first.
    pub fn draft(
        &self,
        host: DeviceId,
        at: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<Draft, DraftError> {
        let seats = self.seated.iter().enumerate();
        let mut people: Vec<_> =
            seats.filter_map(|(seat, it)| Some((seat, it.as_ref()?))).collect();
        people.sort_by_key(|(_, member)| !member.uses(host));
        let guest = |&(seat, member): &(usize, &Member)| Guest {
            device: member.devices[0],
            name: member.name.clone(),
            seat: Some(seat),
            avatar: Some(member.avatar),
        };
        let guests: Vec<_> = people.iter().map(guest).collect();
        let mut draft = Draft::create(self.setup.clone(), &guests, at, rng)?;
        for (seat, member) in people {
            draft.share(seat, &member.devices[1..])?;
        }
        Ok(draft)
    }
}
