//! Where tables are kept: SQLite or PostgreSQL, behind one set of queries.

/// Runs the same code on whichever database a [`Pool`] is for.
macro_rules! on_either {
    ($pool:expr, $name:ident => $body:expr) => {
        match $pool {
            $crate::store::Pool::Sqlite($name) => $body,
            $crate::store::Pool::Postgres($name) => $body,
        }
    };
}

mod append;
mod challenges;
mod clubs;
mod commit;
mod copy;
mod local;
mod queries;
mod schema;
mod signals;
mod writer;

use std::{fmt, io, path::PathBuf, str::FromStr, sync::Arc, time::Duration};

pub(crate) use append::{Append, Listing};
pub(crate) use clubs::{ClubRow, ClubWrite};
pub(crate) use signals::Signal;
use sqlx::{
    ConnectOptions, PgPool, SqlitePool,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::mpsc;

/// How long a request waits for the database before it is refused.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder to keep games in: name a folder with --data")]
    NoHome,
    #[error("the data folder {} cannot be made: {cause}", path.display())]
    Folder { path: PathBuf, cause: io::Error },
    #[error("a database URL starts with postgres:// or sqlite:")]
    Url,
    #[error(
        "the database has schema {found}, from a newer Bornes; this one knows schema {known}, and has left it untouched"
    )]
    Newer { found: i64, known: i64 },
    #[error("there is no such file")]
    Missing,
    #[error("it is not a Bornes database")]
    Foreign,
    #[error("the destination already holds games, and has been left untouched")]
    NotEmpty,
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
    }
}

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(url: &str) -> Result<Location, StoreError> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(url.parse()?))),
            Some(("sqlite", _)) => {
                Ok(Self::Sqlite(url.parse::<SqliteConnectOptions>()?.get_filename().to_owned()))
            }
            _ => Err(StoreError::Url),
        }
    }
}

/// Names the place, and never the password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                write!(f, "PostgreSQL at {}:{}", options.get_host(), options.get_port())
            }
        }
    }
}

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Pool {
    async fn connect(
        location: &Location,
        connections: u32,
        create: bool,
    ) -> Result<Pool, StoreError> {
        Ok(match location {
            Location::Sqlite(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .create_if_missing(create)
                    .synchronous(SqliteSynchronous::Full)
                    // Without it, macOS leaves a commit in the drive's cache.
                    .pragma("fullfsync", "ON")
                    .busy_timeout(TIMEOUT)
                    .disable_statement_logging();
                // The writer's connection must last: `data_version` is relative to it.
                let pool = SqlitePoolOptions::new().idle_timeout(None).max_lifetime(None);
                let pool = pool.max_connections(connections).test_before_acquire(false);
                Pool::Sqlite(pool.acquire_timeout(TIMEOUT * 2).connect_with(options).await?)
            }
            Location::Postgres(options) => {
                let options = options.clone().disable_statement_logging();
                // A pool that cannot connect says only that it timed out; this says why.
                sqlx::Connection::close(options.connect().await?).await?;
                let pool = PgPoolOptions::new().max_connections(connections);
                Pool::Postgres(pool.acquire_timeout(TIMEOUT).connect_lazy_with(options))
            }
        })
    }

    /// Starts a transaction that will write. SQLite must be told, or it cannot wait for the lock.
    const fn begin_writing(&self) -> &'static str {
        match self {
            Pool::Sqlite(_) => "BEGIN IMMEDIATE",
            Pool::Postgres(_) => "BEGIN",
        }
    }

    async fn close(&self) {
        on_either!(self, pool => pool.close().await);
    }
}

#[derive(Clone)]
pub struct Store {
    readers: Pool,
    /// One connection, so that writes never wait behind reads, nor fight over SQLite's lock.
    writer: Pool,
    appends: writer::Queue,
    /// None for SQLite, which cannot carry signals.
    outbox: Option<mpsc::UnboundedSender<Signal>>,
    /// Tells this process's signals from other servers'.
    server: u64,
}

impl Store {
    /// Opens the store, making or upgrading it if need be.
    pub async fn open(location: &Location) -> Result<Store, StoreError> {
        let writer = Pool::connect(location, 1, true).await?;
        schema::migrate(&writer).await?;
        schema::use_wal(&writer).await?;
        let readers = Pool::connect(location, 4, false).await?;
        let server = rand::random();
        let (appends, outbox) =
            (writer::start(writer.clone(), server), signals::start(&readers, server));
        Ok(Store { appends, outbox, readers, writer, server })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
