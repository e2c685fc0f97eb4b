//! One table, derived from its events. Nothing here does I/O, and time is passed in.

mod apply;
mod decide;
mod due;
mod links;
mod lobby;
mod rematch;
mod seat_requests;
mod secrets;
mod show;
mod stand_ins;
mod transfer;

use std::sync::{Arc, OnceLock};

pub use apply::ApplyError;
use bornes_bots::Level;
use bornes_rules::{Card, Game, Rules};
pub(crate) use due::DueAction;
use links::Link;
use seat_requests::SeatRequests;

use crate::{
    Avatar, Code, DeviceId, Millis, Name, Occupant, Refusal, SECOND, Settings, Setup, Status,
    TableId, presence::Presence,
};

/// How long someone may be gone before the others can go on without them.
const GRACE: Millis = 20 * SECOND;
/// The same, for someone who is connected and keeps the table waiting.
const IDLE: Millis = 120 * SECOND;
/// How long the score sheet waits for everybody.
const SHEET_TIME: Millis = 30 * SECOND;

/// How many devices a person may have. One more takes the place of the oldest.
pub const MAX_DEVICES: usize = 8;

#[derive(Clone, Debug)]
struct Person {
    name: Name,
    avatar: Option<Avatar>,
    devices: Vec<DeviceId>,
    /// The private links that add a device, oldest first.
    links: Vec<Link>,
    /// Where they sat down. At a rematch, that was their seat in the game before.
    first_seat: usize,
    /// Orders people by when they sat down.
    arrival: u64,
    ready: bool,
    stand_in: bool,
    /// Whether the stand-in is their own wish.
    on_break: bool,
    /// The safeties that they keep secret in this hand.
    secrets: Vec<Card>,
    /// Whether they have yet to come to this rematch.
    expected: bool,
    /// Whether they have said no to this table's rematch.
    declined: bool,
}

#[derive(Clone, Debug)]
enum Seat {
    Free,
    Person(Person),
    Computer(Level),
}

impl From<Occupant> for Seat {
    fn from(occupant: Occupant) -> Seat {
        match occupant {
            Occupant::Human => Seat::Free,
            Occupant::Computer(level) => Seat::Computer(level),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    id: TableId,
    setup: Arc<Setup>,
    code: Option<Code>,
    settings: Settings,
    seats: Vec<Seat>,
    /// Worked out when first shown, and again once the seats have changed.
    labels: OnceLock<Arc<[Option<Arc<str>>]>>,
    game: Game,
    started: bool,
    version: u64,
    /// How many events have been neither a move nor a deal.
    other_events: u32,
    /// How many events everyone may know of.
    public_events: u64,
    /// When the present wait began. Every deadline counts from it.
    waiting_since: Millis,
    /// Whether a computer has moved and the person has not yet asked for more.
    unread_move: bool,
    paused: bool,
    rematch: Option<TableId>,
    rematch_by: Option<usize>,
    /// Those who have given up their seats at this rematch, each with the label that they had.
    declined: Vec<(Name, Arc<str>)>,
    /// The devices of the last people who were removed.
    removed: Vec<DeviceId>,
    requests: SeatRequests,
    /// The moves that were made with the coach's help, as [`Table::next_move`] gave them.
    hinted: Vec<(usize, usize)>,
}

/// What a table needs to know besides its log.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub now: Millis,
    pub presence: &'a Presence,
}

impl Table {
    pub const fn id(&self) -> &TableId {
        &self.id
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn set_id(&mut self, id: TableId) {
        self.id = id;
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn rematch(&self) -> Option<&TableId> {
        self.rematch.as_ref()
    }

    const fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn status(&self) -> Status {
        match (self.started, self.game.is_over()) {
            (false, _) => Status::Waiting,
            (true, false) => Status::Playing,
            (true, true) => Status::Over,
        }
    }

    pub fn code(&self) -> Option<&Code> {
        self.code.as_ref().filter(|_| self.status() != Status::Over)
    }

    fn between_hands(&self) -> bool {
        self.status() == Status::Playing && self.game.turn().is_none()
    }

    fn turn(&self) -> Option<usize> {
        self.game.turn().filter(|_| self.started)
    }

    /// The hand and the move that come next in the record, each counted from 0.
    fn next_move(&self) -> Option<(usize, usize)> {
        let (last, earlier) = self.game.record().hands().split_last()?;
        Some((earlier.len(), last.moves.len()))
    }

    /// Left unset, it is quicker with more players, so that a round takes about as long.
    fn pace(&self) -> u32 {
        self.settings.pace.unwrap_or(match self.seats.len() {
            2 => 1000,
            3 => 850,
            4 => 750,
            _ => 600,
        })
    }

    fn person(&self, seat: usize) -> Option<&Person> {
        match self.seats.get(seat)? {
            Seat::Person(person) => Some(person),
            _ => None,
        }
    }

    fn people(&self) -> impl Iterator<Item = (usize, &Person)> {
        (0..self.seats.len()).filter_map(|seat| Some((seat, self.person(seat)?)))
    }

    fn has_company(&self) -> bool {
        self.people().nth(1).is_some()
    }

    fn seats_of(&self, device: DeviceId) -> impl Iterator<Item = usize> {
        self.people()
            .filter(move |(_, person)| person.devices.contains(&device))
            .map(|(seat, _)| seat)
    }

    /// The first of a device's seats.
    pub fn seat_of(&self, device: DeviceId) -> Result<usize, Refusal> {
        self.seats_of(device).next().ok_or(Refusal::NotSeated)
    }

    pub fn avatar(&self, seat: usize) -> Option<Avatar> {
        self.person(seat)?.avatar
    }

    /// The devices that hold each seat.
    pub fn holders(&self) -> Vec<Vec<DeviceId>> {
        let holders =
            |seat| self.person(seat).filter(|it| it.can_come()).map(|it| it.devices.clone());
        (0..self.seats.len()).map(|seat| holders(seat).unwrap_or_default()).collect()
    }

    fn host(&self) -> Option<(usize, &Person)> {
        self.people().min_by_key(|(_, person)| person.arrival)
    }

    fn may_host(&self, device: DeviceId, moment: Moment) -> bool {
        self.host().is_some_and(|(_, host)| {
            let away = host.stand_in || host.away_from(moment) <= moment.now;
            host.devices.contains(&device) || (away && self.seat_of(device).is_ok())
        })
    }

    /// When the others may call a stand-in for a seat, unless something changes.
    fn replaceable_from(&self, seat: usize, moment: Moment) -> Option<Millis> {
        let in_company = self.status() == Status::Playing && self.has_company();
        let person = self.person(seat).filter(|person| in_company && !person.stand_in)?;
        let awaited = self.turn() == Some(seat) || (self.between_hands() && !person.ready);
        // Nobody has kept a table waiting while it was put away.
        let waiting_since = self.waiting_since.max(moment.presence.since());
        let idle_from = if awaited { waiting_since + IDLE } else { Millis::MAX };
        Some(person.away_from(moment).min(idle_from))
    }

    fn is_replaceable(&self, seat: usize, moment: Moment) -> bool {
        self.replaceable_from(seat, moment).is_some_and(|from| from <= moment.now)
    }

    fn may_deal(&self, device: DeviceId, now: Millis) -> bool {
        let ready =
            self.people().any(|(_, person)| person.ready && person.devices.contains(&device));
        self.between_hands() && ready && now >= self.waiting_since + SHEET_TIME
    }
}

/// Adds to a list that keeps only its latest items.
fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}

impl Person {
    fn add_device(&mut self, device: DeviceId) {
        if !self.devices.contains(&device) {
            push_within(&mut self.devices, device, MAX_DEVICES);
        }
    }

    /// False for someone else in a game that was imported.
    fn can_come(&self) -> bool {
        self.devices != [DeviceId::NOBODY]
    }

    fn is_present(&self, moment: Moment) -> bool {
        moment.presence.until(&self.devices) > moment.now
    }

    fn away_from(&self, moment: Moment) -> Millis {
        moment.presence.until(&self.devices).saturating_add(GRACE)
    }
}
