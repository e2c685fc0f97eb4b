//! Changing a table: making it, answering a request, and doing what falls due.

use std::sync::Arc;

use bornes_bots::Level;
use bornes_rules::{Move, View};
use rand::CryptoRng;

use crate::{
    ApplyError, Code, DeviceId, Guest, Millis, Moment, Presence, Refusal, Request, SavedGame,
    Setup, Table, TableId, event::Event, table::DueAction,
};

/// Who moves for a person who is away.
const STAND_IN: Level = Level::Hard;

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("the table refused: {}", .0.code().id())]
    Refused(Refusal),
    /// A fault in Bornes: the table decided on an event that it cannot apply.
    #[error(transparent)]
    Apply(#[from] ApplyError),
}

impl From<Refusal> for DraftError {
    fn from(refusal: Refusal) -> DraftError {
        DraftError::Refused(refusal)
    }
}

/// Events that are not stored yet, and the table that they make. Nobody may see that table until
/// [`Draft::row`] is stored.
#[derive(Clone, Debug)]
pub struct Draft {
    table: Arc<Table>,
    events: Vec<Event>,
    at: Millis,
}

/// A move of the expert that is due. It is slow, so the caller chooses where it is thought out.
#[derive(Clone, Debug)]
pub struct ExpertTurn {
    table: Arc<Table>,
    pub seed: u64,
}

impl ExpertTurn {
    pub fn view(&self) -> View<'_> {
        view_of_turn(&self.table)
    }
}

fn view_of_turn(table: &Table) -> View<'_> {
    table.game().view_of_turn().expect("a move is due only on someone's turn")
}

impl Draft {
    /// No change yet to a stored table.
    pub const fn new(table: Arc<Table>, at: Millis) -> Draft {
        Draft { table, events: Vec::new(), at }
    }

    /// A new table with these guests seated. If that fills it, the first hand is dealt.
    pub fn create(
        setup: Setup,
        guests: &[Guest],
        at: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<Draft, DraftError> {
        let mut draft = Draft::empty_table(setup, at, rng)?;
        for guest in guests {
            draft.add([draft.table.sit(guest)?])?;
        }
        draft.open(rng)?;
        Ok(draft)
    }

    /// A new table for a game that someone has brought, dated as it was played.
    pub fn import(
        game: SavedGame,
        device: DeviceId,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<Draft, DraftError> {
        let at = game.saved.at.clamp(0, now);
        let (setup, guests) = game.seating(device)?;
        Draft::create(setup, &guests, at, rng)
    }

    /// The same new table, under an id of the caller's choosing.
    #[must_use]
    pub fn with_id(mut self, id: TableId) -> Draft {
        Arc::make_mut(&mut self.table).set_id(id);
        self
    }

    /// A new table for the same people in the same seats. It waits for all but those on the
    /// device that has `asked`.
    pub fn rematch(
        of: &Table,
        asked: DeviceId,
        at: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<Draft, DraftError> {
        let (setup, seating) = of.again(asked);
        let mut draft = Draft::empty_table(setup, at, rng)?;
        draft.add(seating)?;
        draft.open(rng)?;
        Ok(draft)
    }

    fn empty_table(
        setup: Setup,
        at: Millis,
        rng: &mut impl CryptoRng,
    ) -> Result<Draft, DraftError> {
        setup.check()?;
        let code = setup.is_for_company().then(|| Code::random(rng));
        let created = Event::Created { setup: Box::new(setup), code };
        let table = Table::created(TableId::random(rng), &created, at)?;
        Ok(Draft { table: Arc::new(table), events: vec![created], at })
    }

    /// Adds what a request leads to, which may be nothing.
    pub fn request(
        &mut self,
        request: &Request,
        presence: &Presence,
        rng: &mut impl CryptoRng,
    ) -> Result<(), DraftError> {
        self.add(self.table.decide(request, Moment { now: self.at, presence }, rng)?)?;
        Ok(self.open(rng)?)
    }

    /// Adds all that is due; at pace 0, that is every computer's move up to a person's. It stops
    /// at a turn of the expert: give that move to [`Draft::add_expert_move`], and settle again.
    pub fn settle(
        &mut self,
        presence: &Presence,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<ExpertTurn>, ApplyError> {
        let moment = Moment { now: self.at, presence };
        self.add(self.table.must_resume(moment).then_some(Event::Resumed))?;
        while let Some((_, action)) = self.table.due().filter(|&(at, _)| at <= moment.now) {
            let table = &self.table;
            let mut choose =
                |level: Level| level.bot(table.bot_seed(rng)).choose(&view_of_turn(table));
            let event = match action {
                _ if table.must_pause(action, moment) => Event::Paused,
                DueAction::Computer(Level::Expert) => {
                    return Ok(Some(ExpertTurn {
                        table: table.clone(),
                        seed: table.bot_seed(rng),
                    }));
                }
                DueAction::Computer(level) => Event::Moved(choose(level)),
                DueAction::StandIn => Event::MovedFor(choose(STAND_IN)),
                DueAction::CallCoup => Event::MovedFor(Move::Coup),
                DueAction::Deal => table.deal(rng),
            };
            self.add([event])?;
        }
        Ok(None)
    }

    /// Gives a person's seat to more of their devices.
    pub fn share(&mut self, seat: usize, devices: &[DeviceId]) -> Result<(), ApplyError> {
        self.add(devices.iter().map(|&device| Event::Shared { seat, device }))
    }

    pub fn add_expert_move(&mut self, mv: Move) -> Result<(), ApplyError> {
        self.add([Event::Moved(mv)])
    }

    /// Starts a table that is full and deals its first hand, so that none is ever seen halfway.
    fn open(&mut self, rng: &mut impl CryptoRng) -> Result<(), ApplyError> {
        while let Some(events) = self.table.opening(rng) {
            self.add(events)?;
        }
        Ok(())
    }

    fn add(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), ApplyError> {
        for event in events {
            let mut next = Some(event);
            while let Some(event) = next {
                Arc::make_mut(&mut self.table).apply(&event, self.at)?;
                // At once, so that nobody sees the table wait for a secret safety's holder.
                next = self.table.secret_pass_after(&event);
                self.events.push(event);
            }
        }
        Ok(())
    }

    pub const fn table(&self) -> &Arc<Table> {
        &self.table
    }

    pub const fn at(&self) -> Millis {
        self.at
    }

    pub const fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// How many of the events are moves.
    pub fn moves(&self) -> usize {
        let is_move = |event: &&Event| matches!(event, Event::Moved(_) | Event::MovedFor(_));
        self.events.iter().filter(is_move).count()
    }

    /// The next row of the table's log, to be stored with [`Draft::at`].
    pub fn row(&self) -> String {
        serde_json::to_string(&self.events).expect("an event has no map and no float")
    }
}
