//! Changing tables: each change is stored before anyone is told of it.

use std::{cell::RefCell, sync::Arc};

use bornes_bots::Level;
use bornes_table::{
    Command, DeviceId, Draft, Millis, Moment, Presence, Reactions, RematchStore, Request, State,
    Table, TableId, open_rematch,
};

use crate::{
    error::Error,
    storage::{self, Row},
    weights::Weights,
};

/// Whoever uses this browser.
pub const DEVICE: DeviceId = DeviceId::LOCAL;

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

/// A table as it is stored.
#[derive(Clone)]
struct Log {
    table: Arc<Table>,
    rows: u32,
}

pub struct Advanced {
    pub state: State,
    pub stored: bool,
    /// The milliseconds until something more is due.
    pub wait: Option<Millis>,
}

pub struct Tables {
    /// The table last used, so that a move does not replay the whole game.
    latest: RefCell<Option<Log>>,
    here: Presence,
    pub weights: Weights,
}

impl Tables {
    pub fn new(weights: Weights) -> Tables {
        let mut here = Presence::new(now());
        here.connect(DEVICE);
        Tables { latest: RefCell::default(), here, weights }
    }

    /// Any other tab may have played on, or deleted the table.
    async fn load(&self, id: &TableId) -> Result<Log, Error> {
        let known = self.latest.borrow().clone().filter(|log| log.table.id() == id);
        let rows = storage::log(id, known.as_ref().map_or(0, |log| log.rows - 1)).await?;
        let (_, later): (_, &[Row]) = rows.split_first().ok_or(Error::Gone)?;
        let mut log = match known {
            Some(log) => log,
            None => Log {
                table: Table::replay(id.clone(), [(rows[0].0, &*rows[0].1)])?.into(),
                rows: 1,
            },
        };
        for (at, row) in later {
            Arc::make_mut(&mut log.table).replay_row(*at, row)?;
            log.rows += 1;
        }
        self.latest.replace(Some(log.clone()));
        Ok(log)
    }

    pub async fn table(&self, id: &TableId) -> Result<Arc<Table>, Error> {
        Ok(self.load(id).await?.table)
    }

    pub fn state(&self, table: &Table) -> State {
        let moment = Moment { now: now(), presence: &self.here };
        table.state(Some(DEVICE), moment, &Reactions::default())
    }

    pub async fn create(&self, draft: Draft) -> Result<TableId, Error> {
        let stored = storage::append(&draft, 0).await?;
        stored.then(|| draft.table().id().clone()).ok_or(Error::Damaged)
    }

    pub async fn command(&self, id: &TableId, command: Command) -> Result<State, Error> {
        let table = match command {
            Command::Rematch => {
                open_rematch(self, id, DEVICE).await?;
                self.table(id).await?
            }
            _ => self.change(id, Request::Command(DEVICE, command)).await?,
        };
        Ok(self.state(&table))
    }

    /// Does what has fallen due. For someone who is `arriving`, a turn clock that ran out while
    /// the page was closed starts again.
    pub async fn advance(&self, id: &TableId, arriving: bool) -> Result<Advanced, Error> {
        loop {
            let log = self.load(id).await?;
            let mut draft = Draft::new(log.table, now());
            if arriving {
                self.settle(&mut draft, &Presence::new(0)).await?;
            }
            self.settle(&mut draft, &self.here).await?;
            if draft.is_empty() || storage::append(&draft, log.rows).await? {
                let wait = draft.table().due_at().map(|at| at - now());
                let (state, stored) = (self.state(draft.table()), !draft.is_empty());
                return Ok(Advanced { state, stored, wait });
            }
        }
    }

    pub async fn settle(&self, draft: &mut Draft, presence: &Presence) -> Result<(), Error> {
        loop {
            let Some(turn) = draft.settle(presence, &mut rand::rng())? else { return Ok(()) };
            self.weights.load().await?;
            draft.add_expert_move(Level::Expert.bot(turn.seed).choose(&turn.view()))?;
        }
    }
}

impl RematchStore for Tables {
    type Error = Error;

    async fn change(&self, id: &TableId, request: Request) -> Result<Arc<Table>, Error> {
        loop {
            let log = self.load(id).await?;
            let mut draft = Draft::new(log.table, now());
            draft.request(&request, &self.here, &mut rand::rng())?;
            if draft.is_empty() || storage::append(&draft, log.rows).await? {
                return Ok(draft.table().clone());
            }
        }
    }

    async fn create_rematch(&self, of: &Table, asked: DeviceId) -> Result<TableId, Error> {
        self.create(Draft::rematch(of, asked, now(), &mut rand::rng())?).await
    }

    async fn discard(&self, id: &TableId) -> Result<(), Error> {
        storage::delete(id).await
    }

    fn is_temporary(error: &Error) -> bool {
        error.code().is_temporary()
    }
}
