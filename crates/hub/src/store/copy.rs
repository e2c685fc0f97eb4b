//! Copying a whole store, which is how it is backed up, restored, and moved.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{Location, Pool, Store, StoreError, schema};

const ROWS_AT_ONCE: usize = 100;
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
            let rows = rows.map_err(|failed| failed.1)?;
            let values = placeholders(rows.len(), names.len());
            let insert = format!("INSERT INTO {} ({}) VALUES {values}", $table, names.join(", "));
            let insert = rows.into_iter().fold(query(AssertSqlSafe(insert)), |insert, ($($column,)+)| {
                insert$(.bind($column))+
            });
            insert.execute(&mut *$to).await?;
        }
    }};
}

impl Store {
    /// Copies one instant of a store, which may be in use, into one that holds no games. Either all
    /// of it arrives or none, and the source, of any schema so far, is only read. Returns how many tables there are.
    pub async fn copy(from: &Location, to: &Location) -> Result<i64, StoreError> {
        if matches!(from, Location::Sqlite(path) if !path.exists()) {
            return Err(StoreError::Missing);
        }
        let source = Pool::connect(from, 1, false).await?;
        let version = schema::version(&source).await?;
        if version == 0 {
            return Err(StoreError::Foreign);
        }
        let target = Pool::connect(to, 1, true).await?;
        schema::migrate(&target).await?;
        let copied = copy_snapshot(&source, version, &target).await;
        source.close().await;
        target.close().await;
        copied
    }
}

async fn copy_snapshot(source: &Pool, version: i64, target: &Pool) -> Result<i64, StoreError> {
    let snapshot = match source {
        Pool::Sqlite(_) => "BEGIN",
        Pool::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    };
    let count = "SELECT COUNT(*) FROM tables";
    on_either!(source, reading => on_either!(target, writing => {
        let mut from = reading.begin_with(snapshot).await?;
        let mut to = writing.begin_with(target.begin_writing()).await?;
        if query_scalar::<_, i64>(count).fetch_one(&mut *to).await? > 0 {
            return Err(StoreError::NotEmpty);
        }
        query("DELETE FROM local_browsers").execute(&mut *to).await?;
        copy_rows!(from, to, "events", table_id: String, seq: i64, at: i64, body: String);
        copy_rows!(from, to, "tables", id: String, code: Option<String>, summary: String,
            updated_at: i64, expires_at: Option<i64>);
        copy_rows!(from, to, "deadlines", table_id: String, due_at: i64);
        copy_rows!(from, to, "holdings", player: String, table_id: String, average_loss: Option<f64>);
        copy_rows!(from, to, "local_browsers", player: String);
        if version >= FIRST_WITH_CLUBS {
            copy_rows!(from, to, "clubs", id: String, link: String, code: String, version: i64, body: String);
            copy_rows!(from, to, "club_devices", player: String, club_id: String, seen_at: i64);
            copy_rows!(from, to, "club_tables", table_id: String, club_id: String, number: i64);
            copy_rows!(from, to, "challenges", id: String, entrant: String, table_id: String, body: String);
        } else {
            // They are on the scale that the third migration drops.
            query("UPDATE holdings SET average_loss = NULL").execute(&mut *to).await?;
        }
        let tables = query_scalar(count).fetch_one(&mut *to).await?;
        to.commit().await?;
        Ok(tables)
    }))
}
