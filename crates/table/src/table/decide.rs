//! Which events a request leads to, or why it is refused.

use bornes_rules::Illegal;

use super::{Moment, Table};
use crate::{Action, Command, Guest, Player, Refusal, Status, TableId, event::Event};

/// Past this, a table takes only what its game needs, so that its log stays quick to load.
const MAX_ASIDES: u32 = 100_000;

/// Something asked of a table.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// Asks for the state alone, as a player or as a spectator.
    Look(Option<Player>),
    Sit(Guest),
    /// An action that could not be read is refused in its turn, after the token and the version.
    Act {
        player: Player,
        version: u64,
        action: Result<Action, Refusal>,
    },
    Command(Player, Command),
    Invite {
        player: Player,
        key: Player,
    },
    Claim {
        key: Player,
        player: Player,
    },
    Rematch {
        player: Player,
        table: TableId,
    },
}

impl Request {
    /// Whether asking again and again could make the log grow while the game stands still.
    const fn can_be_repeated(&self) -> bool {
        use Command::{Rename, Rules, Settings, StandIn, Swap};
        matches!(
            self,
            Self::Sit(_)
                | Self::Invite { .. }
                | Self::Command(_, Rename { .. } | Rules { .. } | Settings(_) | StandIn { .. })
                | Self::Command(_, Swap { .. } | Command::Fill { .. })
        )
    }

    /// Who asks, and so whose state is the answer.
    pub const fn player(&self) -> Option<Player> {
        match *self {
            Self::Look(viewer) => viewer,
            Self::Sit(Guest { player, .. })
            | Self::Act { player, .. }
            | Self::Command(player, _)
            | Self::Invite { player, .. }
            | Self::Claim { player, .. }
            | Self::Rematch { player, .. } => Some(player),
        }
    }
}

impl Table {
    pub fn decide(&self, request: &Request, moment: Moment) -> Result<Vec<Event>, Refusal> {
        match *request {
            Request::Look(_) => Ok(Vec::new()),
            _ if self.asides > MAX_ASIDES && request.can_be_repeated() => Err(Refusal::NotNow),
            Request::Sit(ref guest) => self.sit(guest).map(|event| vec![event]),
            Request::Act { player, version, ref action } => {
                self.seat_of(player)?;
                if version != self.version {
                    return Err(Refusal::StaleVersion);
                }
                Ok(self.returns(player).chain(self.act(player, action.clone()?)?).collect())
            }
            Request::Command(player, ref command) => {
                self.seat_of(player)?;
                self.command(player, command, moment)
            }
            Request::Invite { player, key } => {
                self.seat_of(player).map(|_| vec![Event::Invited { player, key }])
            }
            Request::Claim { key, player } => {
                let invited = self.people().any(|(_, person)| person.invitation == Some(key));
                invited.then(|| vec![Event::Claimed { key, player }]).ok_or(Refusal::UsedLink)
            }
            Request::Rematch { ref table, .. } => Ok(self
                .rematch
                .is_none()
                .then(|| Event::Rematch(table.clone()))
                .into_iter()
                .collect()),
        }
    }

    /// The events by which a player takes their seats back from stand-ins.
    pub fn returns(&self, player: Player) -> impl Iterator<Item = Event> {
        let stood_in = |&seat: &usize| self.person(seat).is_some_and(|person| person.stand_in);
        self.seats_of(player).filter(stood_in).map(Event::Returned)
    }

    /// The seats of a player that the score sheet is waiting for.
    pub(super) fn unready_seats(&self, player: Player) -> impl Iterator<Item = usize> {
        let asked = self.between_hands() && self.pace() > 0;
        let unready =
            move |&seat: &usize| asked && self.person(seat).is_some_and(|person| !person.ready);
        self.seats_of(player).filter(unready)
    }

    fn act(&self, player: Player, action: Action) -> Result<Vec<Event>, Refusal> {
        let Action::Move(mv) = action else {
            let events: Vec<_> = self.unready_seats(player).map(Event::Ready).collect();
            return if events.is_empty() { Err(Refusal::NothingToBeReadyFor) } else { Ok(events) };
        };
        let turn = self.turn().ok_or(Refusal::Illegal(Illegal::HandOver))?;
        // Judged from the caller's own view, so that a refusal tells nothing of other cards.
        let own = self.seats_of(player).find(|&seat| seat == turn);
        let view = self.game.view(own).ok_or(Refusal::Illegal(Illegal::HandOver))?;
        view.check(mv).map_err(Refusal::Illegal)?;
        Ok(vec![Event::Moved(mv)])
    }

    fn command(
        &self,
        player: Player,
        command: &Command,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let one = |event| Ok(vec![event]);
        match *command {
            Command::Rename { seat, ref name } => {
                self.require_own(player, seat)?;
                one(Event::Renamed { seat, name: name.clone() })
            }
            Command::Settings(changes) => {
                self.require_host(player, moment)?;
                changes.check()?;
                one(Event::SettingsChanged(changes))
            }
            Command::Next if self.awaiting_next() => one(Event::Released),
            Command::StandIn { seat } => self.stand_in(player, seat, moment),
            Command::Return => Ok(self.returns(player).collect()),
            Command::Deal if self.may_deal(player, moment.now) => one(self.deal()),
            Command::Deal if self.between_hands() => Err(Refusal::TooSoon),
            Command::Rematch if self.status() == Status::Over => Ok(Vec::new()),
            Command::React { .. } => Ok(Vec::new()),
            Command::Next | Command::Deal | Command::Rematch => Err(Refusal::NotNow),
            _ if self.started => Err(Refusal::AlreadyStarted),
            Command::Swap { from, to } => one(self.swap(player, from, to, moment)?),
            Command::Fill { seat, with } => one(self.fill(player, seat, with, moment)?),
            Command::Leave { seat } => one(self.leave(player, seat)?),
            Command::Rules { rules } => one(self.choose_rules(player, rules, moment)?),
            Command::Start { fill } => self.start(player, fill.unwrap_or_default(), moment),
        }
    }

    fn stand_in(&self, player: Player, seat: usize, moment: Moment) -> Result<Vec<Event>, Refusal> {
        self.require_seat(seat)?;
        if self.person(seat).is_some_and(|person| person.stand_in) {
            // Two people asked at once, and both have what they wanted.
            Ok(Vec::new())
        } else if self.replaceable_from(seat, moment).is_none() {
            Err(Refusal::NotNow)
        } else if self.is_replaceable(seat, moment) || self.require_own(player, seat).is_ok() {
            Ok(vec![Event::StoodIn(seat)])
        } else {
            Err(Refusal::TooSoon)
        }
    }

    pub(super) fn require_seat(&self, seat: usize) -> Result<(), Refusal> {
        (seat < self.seats.len()).then_some(()).ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn require_own(&self, player: Player, seat: usize) -> Result<(), Refusal> {
        self.require_seat(seat)?;
        self.seats_of(player).any(|own| own == seat).then_some(()).ok_or(Refusal::NotYourSeat)
    }

    pub(super) fn require_host(&self, player: Player, moment: Moment) -> Result<(), Refusal> {
        self.may_host(player, moment).then_some(()).ok_or(Refusal::NotHost)
    }
}
