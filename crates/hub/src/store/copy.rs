//! Copying a whole store, which is how it is backed up, restored, and moved.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{Location, Pool, StoreError, file, schema};

const ROWS_AT_ONCE: usize = 100;
const COUNT: &str = "SELECT COUNT(*) FROM tables";
const FIRST_WITH_CLUBS: i64 = 3;

/// `($1, $2), ($3, $4)` for two rows of two columns.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let cells: Vec<_> =
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

/// Copies every row of one SQL table, whose columns have these types.
macro_rules! copy_rows {
    ($from:expr, $to:expr, $table:literal, $($column:ident: $type:ty),+) => {{
        let names = [$(stringify!($column)),+];
        let select = AssertSqlSafe(format!("SELECT {} FROM {}", names.join(", "), $table));
        let mut chunks = query_as::<_, ($($type,)+)>(select).fetch(&mut *$from).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = chunks.next().await {
            let rows = rows.map_err(|failed| reading(failed.1))?;
            let values = placeholders(rows.len(), names.len());
            let insert = format!("INSERT INTO {} ({}) VALUES {values}", $table, names.join(", "));
            let insert = rows.into_iter().fold(query(AssertSqlSafe(insert)), |insert, ($($column,)+)| {
                insert$(.bind($column))+
            });
            insert.execute(&mut *$to).await.map_err(writing)?;
        }
    }};
}

/// Why a copy failed, and at which end.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(transparent)]
    Reading(StoreError),
    #[error(transparent)]
    Writing(StoreError),
}

fn reading(error: impl Into<StoreError>) -> CopyError {
    CopyError::Reading(error.into())
}

fn writing(error: impl Into<StoreError>) -> CopyError {
    CopyError::Writing(error.into())
}

/// A store of any schema so far, which will only be read.
pub(super) async fn open_source(from: &Location) -> Result<Pool, StoreError> {
    if matches!(from, Location::Sqlite(path) if !path.exists()) {
        return Err(StoreError::Missing);
    }
    let source = Pool::connect(from, 1).await?;
    schema::require_finished(&source).await?;
    if schema::version(&source).await? == 0 { Err(StoreError::Foreign) } else { Ok(source) }
}

async fn open_target(to: &Location) -> Result<Pool, StoreError> {
    if let Location::Sqlite(path) = to {
        file::create(path).await?;
    }
    let target = Pool::connect(to, 1).await?;
    schema::require_unicode(&target).await?;
    if schema::version(&target).await? > 0
        && on_either!(&target, pool => query_scalar::<_, i64>(COUNT).fetch_one(pool).await)? > 0
    {
        return Err(StoreError::NotEmpty);
    }
    target.run(schema::BEGIN_COPY).await?;
    schema::migrate(&target).await?;
    Ok(target)
}

/// Copies one instant of a store into one that holds no games, and says how many tables there are.
/// Until all of it has arrived, the target refuses to be used.
pub(super) async fn copy(source: Pool, to: &Location) -> Result<i64, CopyError> {
    let version = schema::version(&source).await.map_err(reading)?;
    let target = open_target(to).await.map_err(writing)?;
    let copied = copy_snapshot(&source, version, &target).await;
    source.close().await;
    target.close().await;
    copied
}

async fn copy_snapshot(source: &Pool, version: i64, target: &Pool) -> Result<i64, CopyError> {
    let snapshot = match source {
        Pool::Sqlite(_) => "BEGIN",
        Pool::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    };
    on_either!(source, origin => on_either!(target, destination => {
        let mut from = origin.begin_with(snapshot).await.map_err(reading)?;
        let mut to = destination.begin_with(target.begin_writing()).await.map_err(writing)?;
        if query_scalar::<_, i64>(COUNT).fetch_one(&mut *to).await.map_err(writing)? > 0 {
            // A server that was running there has made a game meanwhile.
            query(schema::END_COPY).execute(&mut *to).await.map_err(writing)?;
            to.commit().await.map_err(writing)?;
            return Err(writing(StoreError::NotEmpty));
        }
        query("DELETE FROM local_browsers").execute(&mut *to).await.map_err(writing)?;
        copy_rows!(from, to, "events", table_id: String, seq: i64, at: i64, body: String);
        copy_rows!(from, to, "tables", id: String, code: Option<String>, summary: String,
            updated_at: i64, expires_at: Option<i64>);
        copy_rows!(from, to, "deadlines", table_id: String, due_at: i64);
        copy_rows!(from, to, "holdings", player: String, table_id: String);
        copy_rows!(from, to, "local_browsers", player: String);
        if version >= FIRST_WITH_CLUBS {
            copy_rows!(from, to, "clubs", id: String, link: String, code: String, version: i64, body: String);
            copy_rows!(from, to, "club_devices", player: String, club_id: String, seen_at: i64);
            copy_rows!(from, to, "club_tables", table_id: String, club_id: String, number: i64);
            copy_rows!(from, to, "challenges", id: String, entrant: String, table_id: String, body: String);
            copy_rows!(from, to, "notes", player: String, name: String, body: String);
        }
        query(schema::END_COPY).execute(&mut *to).await.map_err(writing)?;
        let tables = query_scalar(COUNT).fetch_one(&mut *to).await.map_err(writing)?;
        to.commit().await.map_err(writing)?;
        Ok(tables)
    }))
}
