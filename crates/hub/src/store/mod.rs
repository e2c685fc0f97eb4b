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
mod backup;
mod challenges;
mod checksum;
mod clubs;
mod commit;
mod copy;
mod file;
mod local;
mod notes;
mod queries;
mod schema;
mod signals;
mod writer;

use std::{fmt, io, path::PathBuf, str::FromStr, sync::Arc, time::Duration};

pub(crate) use append::{Append, Listing};
pub(crate) use clubs::{ClubRow, ClubWrite};
pub use copy::CopyError;
use file::DatabaseFile;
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
    #[error("there is no folder {}", .0.display())]
    NoFolder(PathBuf),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is too damaged to read, so try another backup ({0})")]
    Unreadable(Arc<sqlx::Error>),
    #[error(
        "the file has no bytes, so any games in it are lost: restore a backup into it, or delete it to start afresh"
    )]
    Emptied,
    #[error("a backup, restore or move into it did not finish: run that again")]
    Unfinished,
    #[error(
        "its encoding is {0}, in which some names cannot be written: make a database with ENCODING 'UTF8'"
    )]
    Encoding(String),
    #[error("its games are being moved")]
    BeingMoved,
    #[error(
        "stop the server first, and any game in a terminal, or their next moves would be left behind"
    )]
    InUse,
    #[error(transparent)]
    Io(#[from] io::Error),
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
    /// Every connection is opened now and kept, since there may be no file to spare later.
    async fn connect(location: &Location, connections: u32) -> Result<Pool, StoreError> {
        Ok(match location {
            Location::Sqlite(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .synchronous(SqliteSynchronous::Full)
                    // Without it, macOS leaves a commit in the drive's cache.
                    .pragma("fullfsync", "ON")
                    .busy_timeout(TIMEOUT)
                    .disable_statement_logging();
                // The writer's connection must last: `data_version` is relative to it.
                let pool = SqlitePoolOptions::new().idle_timeout(None).max_lifetime(None);
                let pool = pool
                    .max_connections(connections)
                    .min_connections(connections)
                    .test_before_acquire(false);
                Pool::Sqlite(pool.acquire_timeout(TIMEOUT * 2).connect_with(options).await?)
            }
            Location::Postgres(options) => {
                // PgBouncer refuses a start-up parameter that it does not know.
                let options = options.clone().extra_float_digits(None).disable_statement_logging();
                // A pool that cannot connect says only that it timed out; this says why.
                sqlx::Connection::close(options.connect().await?).await?;
                let pool =
                    PgPoolOptions::new().max_connections(connections).min_connections(connections);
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

    async fn run(&self, sql: &'static str) -> Result<(), sqlx::Error> {
        on_either!(self, pool => sqlx::raw_sql(sql).execute(pool).await.map(drop))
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
    /// None for PostgreSQL.
    file: Arc<Option<DatabaseFile>>,
}

impl Store {
    /// Opens the store, making or upgrading it if need be.
    pub async fn open(location: &Location) -> Result<Store, StoreError> {
        let mut file = match location {
            Location::Sqlite(path) => Some(DatabaseFile::open(path).await?),
            Location::Postgres(_) => None,
        };
        let writer = Pool::connect(location, 1).await?;
        schema::require_finished(&writer).await?;
        schema::require_unicode(&writer).await?;
        schema::migrate(&writer).await?;
        schema::use_wal(&writer).await?;
        let readers = Pool::connect(location, 4).await?;
        file.iter_mut().for_each(DatabaseFile::note);
        let (server, file) = (rand::random(), Arc::new(file));
        let (appends, outbox) =
            (writer::start(writer.clone(), server, file.clone()), signals::start(&readers, server));
        Ok(Store { appends, outbox, readers, writer, server, file })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.file.iter().for_each(DatabaseFile::release);
    }

    fn check_file(&self) -> Result<(), sqlx::Error> {
        self.file.iter().try_for_each(DatabaseFile::check)
    }
}
