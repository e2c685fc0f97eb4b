//! A table with a clock that moves only when told to. People are known by their names.

use std::sync::Arc;

use bornes_rules::{Card, Move, Preset};
use bornes_table::{
    Action, Command, DeviceId, Draft, DraftError, Guest, ListEntry, Listed, Millis, Moment,
    Presence, Reactions, Refusal, Request, SavedGame, Setup, State, Table, Token,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub fn device(name: &str) -> DeviceId {
    Token::presented(name).device()
}

pub fn guest(name: &str) -> Guest {
    Guest { device: device(name), name: name.parse().unwrap(), seat: None, avatar: None }
}

/// Classic rules for these seats, such as `human medium`.
pub fn setup(seats: &str) -> Setup {
    let seats: Vec<_> = seats.split(' ').map(|seat| seat.parse().unwrap()).collect();
    Setup::new(Preset::Classic.rules(seats.len()).unwrap(), seats)
}

pub struct Room {
    pub table: Arc<Table>,
    /// The log, as a store would hold it.
    pub rows: Vec<(Millis, String)>,
    pub now: Millis,
    presence: Presence,
    rng: ChaCha8Rng,
}

/// A table with these people seated in order, and connected.
pub fn room(setup: Setup, people: &str) -> Room {
    seeded_room(setup, people, 0)
}

pub fn seeded_room(setup: Setup, people: &str, seed: u64) -> Room {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let guests: Vec<_> = people.split_whitespace().map(guest).collect();
    let draft = Draft::create(setup, &guests, 0, &mut rng).unwrap();
    let mut room = Room::opened(&draft, rng);
    guests.iter().for_each(|guest| room.presence.connect(guest.device));
    room
}

/// Ann and Bob, just after Ann has played a hazard whose safety Bob holds.
pub fn coup_for_bob() -> Room {
    let mut room = before_an_attack("human human", "Ann Bob");
    room.act("Ann", "play speed_limit 1".parse().unwrap()).unwrap();
    room
}

/// Seat 0 is to move and holds a Speed Limit, and the last seat holds Right of Way.
pub fn before_an_attack(seats: &str, people: &str) -> Room {
    let holds =
        |room: &Room, seat, card| room.table.game().hand().unwrap().held(seat).contains(card);
    let last = seats.split(' ').count() - 1;
    let mut rooms = (0..).map(|seed| seeded_room(setup(seats), people, seed));
    rooms
        .find(|room| holds(room, 0, Card::SpeedLimit) && holds(room, last, Card::RightOfWay))
        .unwrap()
}

impl Room {
    fn opened(draft: &Draft, rng: ChaCha8Rng) -> Room {
        let (table, now) = (draft.table().clone(), draft.at());
        Room { table, rows: vec![(now, draft.row())], now, presence: Presence::new(now), rng }
    }

    /// The rematch that someone asks for.
    pub fn rematch(&mut self, name: &str) -> Room {
        let draft = Draft::rematch(&self.table, device(name), self.now, &mut self.rng).unwrap();
        Room::opened(&draft, self.rng.clone())
    }

    /// Someone's line in their list of games.
    pub fn listed(&self, name: &str) -> Listed {
        ListEntry::of(&self.table).listed(self.table.id().clone(), device(name), self.now)
    }

    /// The table that `name` gets from a saved game, an hour later.
    pub fn import(&mut self, game: SavedGame, name: &str) -> Room {
        let draft = Draft::import(game, device(name), self.now + 3_600_000, &mut self.rng).unwrap();
        Room::opened(&draft, self.rng.clone())
    }

    pub fn state_of(&self, table: &Table, name: &str) -> State {
        let moment = Moment { now: self.now, presence: &self.presence };
        table.state(Some(device(name)), moment, &Reactions::default())
    }

    pub fn state(&self, name: &str) -> State {
        self.state_of(&self.table, name)
    }

    /// The name at each seat, with a dash for one that is free.
    pub fn seating(&self) -> String {
        let seats = self.state("Nobody").seats;
        let names = seats.iter().map(|seat| seat.name.as_ref().map_or("-", |name| name.as_str()));
        names.collect::<Vec<_>>().join(" ")
    }

    pub fn history(&self) -> Vec<Move> {
        self.table.game().record().hands().iter().flat_map(|hand| &hand.moves).copied().collect()
    }

    pub fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        let mut draft = Draft::new(self.table.clone(), self.now);
        match draft.request(&request, &self.presence, &mut self.rng) {
            Ok(()) => self.store(draft),
            Err(DraftError::Refused(refusal)) => return Err(refusal),
            Err(fault) => panic!("{fault}"),
        }
        Ok(())
    }

    pub fn sit(&mut self, name: &str) -> Result<(), Refusal> {
        self.presence.connect(device(name));
        self.ask(Request::Sit(guest(name)))
    }

    pub fn command(&mut self, name: &str, command: Command) -> Result<(), Refusal> {
        self.ask(Request::Command(device(name), command))
    }

    pub fn act(&mut self, name: &str, action: Action) -> Result<(), Refusal> {
        let version = self.state(name).version;
        self.ask(Request::Act { device: device(name), version, action: Ok(action) })
    }

    /// The first thing that someone is offered.
    pub fn offer(&self, name: &str) -> Option<Action> {
        self.state(name).view?.actions().next()
    }

    /// These people take what they are first offered, and wait for the computers, until `done`.
    pub fn play_until(&mut self, people: &str, done: impl Fn(&State) -> bool) {
        while !done(&self.state("Nobody")) {
            match people.split(' ').find_map(|name| Some((name, self.offer(name)?))) {
                Some((name, action)) => self.act(name, action).unwrap(),
                None => self.wait(self.table.due_at().expect("the table is stuck") - self.now),
            }
        }
    }

    pub fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while let Some(at) = self.table.due_at().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.store(Draft::new(self.table.clone(), self.now));
        }
        self.now = end;
    }

    pub fn leave(&mut self, name: &str) {
        self.presence.disconnect(device(name), self.now);
    }

    pub fn come_back(&mut self, name: &str) {
        self.presence.connect(device(name));
        self.ask(Request::Arrive(device(name))).unwrap();
    }

    /// The table that the log gives with one more row.
    pub fn replayed_with(&self, row: &str) -> Table {
        let rows = self.rows.iter().map(|(at, row)| (*at, row.as_str())).chain([(self.now, row)]);
        Table::replay(self.table.id().clone(), rows).unwrap()
    }

    fn store(&mut self, mut draft: Draft) {
        while let Some(turn) = draft.settle(&self.presence, &mut self.rng).unwrap() {
            let mv = bornes_bots::Level::Expert.bot(turn.seed).choose(&turn.view());
            draft.add_expert_move(mv).unwrap();
        }
        if !draft.is_empty() {
            self.rows.push((self.now, draft.row()));
            self.table = draft.table().clone();
        }
    }
}
