//! Which events a request leads to, or why it is refused.

use bornes_rules::Illegal;
use rand::CryptoRng;

use super::{Moment, Table};
use crate::{Action, Command, DeviceId, Refusal, Request, Status, event::Event};

/// Past this, a table takes only what its game needs, so that its log stays quick to load.
const MAX_OTHER_EVENTS: u32 = 100_000;

impl Table {
    /// Whether a request would add anything to the log.
    pub fn would_change(
        &self,
        request: &Request,
        moment: Moment,
        rng: &mut impl CryptoRng,
    ) -> bool {
        self.decide(request, moment, rng).is_ok_and(|events| !events.is_empty())
    }

    pub(crate) fn decide(
        &self,
        request: &Request,
        moment: Moment,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Event>, Refusal> {
        match *request {
            Request::Look(_) => Ok(Vec::new()),
            _ if self.other_events > MAX_OTHER_EVENTS && request.can_be_repeated() => {
                Err(Refusal::NotNow)
            }
            Request::Sit(ref guest) if self.seat_held_by(guest).is_some() => Ok(Vec::new()),
            Request::Sit(ref guest) => self.sit(guest).map(|event| vec![event]),
            Request::Act { device, version, ref action } => {
                self.seat_of(device)?;
                if version != self.version {
                    return Err(Refusal::StaleVersion);
                }
                self.act(device, action.clone()?)
            }
            Request::Command(device, ref command) => {
                self.seat_of(device)?;
                self.command(device, command, moment, rng)
            }
            Request::AskForSeat { device, seat, ref name } => {
                self.ask_for_seat(device, seat, name.as_ref())
            }
            Request::WithdrawRequest(device) => Ok(self.withdraw_request(device)),
            Request::Arrive(device) => Ok(self.arrival(device).collect()),
            Request::Invite { device, key } => {
                self.seat_of(device).map(|_| vec![Event::Linked { device, key }])
            }
            Request::Claim { key, device } => self.use_link(key, device),
            Request::Rematch { .. } if self.rematch.is_some() => Ok(Vec::new()),
            Request::Rematch { device, ref table } => {
                Ok(vec![Event::Rematch(table.clone()), Event::RematchAsked(self.seat_of(device)?)])
            }
            Request::Follow { device, ref holders } => Ok(self.follow(device, holders)),
        }
    }

    /// The seats of a player that the score sheet is waiting for.
    pub(super) fn unready_seats(&self, device: DeviceId) -> impl Iterator<Item = usize> {
        let asked = self.between_hands() && self.pace() > 0;
        let unready =
            move |&seat: &usize| asked && self.person(seat).is_some_and(|person| !person.ready);
        self.seats_of(device).filter(unready)
    }

    fn act(&self, device: DeviceId, action: Action) -> Result<Vec<Event>, Refusal> {
        let Action::Move(mv) = action else {
            let events: Vec<_> = self.unready_seats(device).map(Event::Ready).collect();
            if events.is_empty() {
                return Err(Refusal::NothingToBeReadyFor);
            }
            return Ok(self.arrival(device).chain(events).collect());
        };
        let turn = self.turn().ok_or(Refusal::Illegal(Illegal::HandOver))?;
        // Judged from the caller's own view, so that a refusal tells nothing of other cards.
        let own = self.seats_of(device).find(|&seat| seat == turn);
        let view = self.game.view(own).ok_or(Refusal::Illegal(Illegal::HandOver))?;
        view.check(mv).map_err(Refusal::Illegal)?;
        // On a shared device, a move says nothing of the other people there.
        Ok(self.take_back(device, Some(turn)).chain([Event::Moved(mv)]).collect())
    }

    fn command(
        &self,
        device: DeviceId,
        command: &Command,
        moment: Moment,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Event>, Refusal> {
        let one = |event| Ok(vec![event]);
        match *command {
            Command::Rename { seat, ref name } => {
                self.require_own(device, seat)?;
                one(Event::Renamed { seat, name: name.clone() })
            }
            Command::Avatar { seat, avatar } => {
                self.require_own(device, seat)?;
                one(Event::AvatarChosen { seat, avatar })
            }
            Command::Settings(changes) => {
                self.require_host(device, moment)?;
                changes.check()?;
                // Or a player could help themselves while the host is away.
                let is_host = self.host().is_some_and(|(_, host)| host.devices.contains(&device));
                if changes.hints == Some(true) && !self.allows_hints() && !is_host {
                    return Err(Refusal::NotHost);
                }
                one(Event::SettingsChanged(changes))
            }
            Command::Next if self.awaiting_next() => one(Event::Released),
            Command::StandIn { seat } => self.stand_in(device, seat, moment),
            Command::Return { seat } => {
                seat.map_or(Ok(()), |seat| self.require_own(device, seat))?;
                Ok(self.take_back(device, seat).collect())
            }
            Command::KeepSecret { seat, safety, keep } => {
                self.keep_secret(device, seat, safety, keep)
            }
            Command::Hinted => {
                let is_to_move =
                    self.turn().is_some_and(|seat| self.require_own(device, seat).is_ok());
                let is_new = self.next_move().is_some_and(|it| !self.hinted.contains(&it));
                Ok(Vec::from_iter((is_to_move && is_new).then_some(Event::Hinted)))
            }
            Command::LetIn { request } => self.answer_request(device, request, true),
            Command::TurnAway { request } => self.answer_request(device, request, false),
            Command::Decline => self.decline(device),
            Command::Deal if self.may_deal(device, moment.now) => one(self.deal(rng)),
            Command::Deal if self.between_hands() => Err(Refusal::TooSoon),
            Command::Rematch if self.status() == Status::Over => Ok(Vec::new()),
            Command::React { .. } => Ok(Vec::new()),
            Command::Next | Command::Deal | Command::Rematch => Err(Refusal::NotNow),
            _ if self.started => Err(Refusal::AlreadyStarted),
            Command::Swap { from, to } => one(self.swap(device, from, to, moment)?),
            Command::Fill { seat, with } => self.fill(device, seat, with, moment),
            Command::Leave { seat } => one(self.leave(device, seat)?),
            Command::Rules { rules } => one(self.choose_rules(device, rules, moment)?),
            Command::Start { fill } => self.start(device, fill.unwrap_or_default(), moment, rng),
        }
    }

    pub(super) fn require_seat(&self, seat: usize) -> Result<(), Refusal> {
        (seat < self.seats.len()).then_some(()).ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn require_own(&self, device: DeviceId, seat: usize) -> Result<(), Refusal> {
        self.require_seat(seat)?;
        self.seats_of(device).any(|own| own == seat).then_some(()).ok_or(Refusal::NotYourSeat)
    }

    pub(super) fn require_host(&self, device: DeviceId, moment: Moment) -> Result<(), Refusal> {
        self.may_host(device, moment).then_some(()).ok_or(Refusal::NotHost)
    }
}
