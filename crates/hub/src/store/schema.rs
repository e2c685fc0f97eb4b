use std::time::Duration;

use super::{Pool, StoreError, checksum::APPLICATION_ID};

/// The n-th brings a database from schema n - 1 to n. One that has been released never changes.
const MIGRATIONS: [&str; 3] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
];
const LATEST: i64 = MIGRATIONS.len() as i64;

const VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM bornes_schema";

async fn has_table(pool: &Pool, name: &str) -> Result<bool, sqlx::Error> {
    let sql = match pool {
        Pool::Sqlite(_) => "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = $1)",
        Pool::Postgres(_) => "SELECT to_regclass($1) IS NOT NULL",
    };
    on_either!(pool, pool => sqlx::query_scalar(sql).bind(name).fetch_one(pool).await)
}

/// A copy makes this table before anything else, and drops it in the commit that brings the games.
pub(super) const BEGIN_COPY: &str = "CREATE TABLE IF NOT EXISTS bornes_copying (unused BIGINT)";
pub(super) const END_COPY: &str = "DROP TABLE bornes_copying";

pub(super) async fn require_finished(pool: &Pool) -> Result<(), StoreError> {
    if has_table(pool, "bornes_copying").await? { Err(StoreError::Unfinished) } else { Ok(()) }
}

pub(super) async fn require_unicode(pool: &Pool) -> Result<(), StoreError> {
    let Pool::Postgres(pool) = pool else { return Ok(()) };
    let encoding: String = sqlx::query_scalar("SHOW server_encoding").fetch_one(pool).await?;
    // SQL_ASCII keeps any bytes as they come.
    if matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        Ok(())
    } else {
        Err(StoreError::Encoding(encoding))
    }
}

/// The database's schema, 0 if it has none. It only reads, and refuses one that is too new.
pub(super) async fn version(pool: &Pool) -> Result<i64, StoreError> {
    let exists = has_table(pool, "bornes_schema").await?;
    let found = on_either!(pool, pool => match exists {
        true => sqlx::query_scalar(VERSION).fetch_one(pool).await?,
        false => 0,
    });
    if found > LATEST { Err(StoreError::Newer { found, known: LATEST }) } else { Ok(found) }
}

pub(super) async fn migrate(pool: &Pool) -> Result<(), StoreError> {
    if version(pool).await? == LATEST {
        return Ok(());
    }
    // Several servers may start at once: one migrates, and the others find it done.
    let lock = match pool {
        Pool::Sqlite(_) => "BEGIN IMMEDIATE",
        Pool::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(1000)",
    };
    on_either!(pool, pool => {
        let mut tx = pool.begin_with(lock).await?;
        let create = "CREATE TABLE IF NOT EXISTS bornes_schema (version BIGINT PRIMARY KEY)";
        sqlx::raw_sql(create).execute(&mut *tx).await?;
        let found: i64 = sqlx::query_scalar(VERSION).fetch_one(&mut *tx).await?;
        for (version, migration) in (1..).zip(MIGRATIONS).skip_while(|&(version, _)| version <= found) {
            sqlx::raw_sql(migration).execute(&mut *tx).await?;
            let note = sqlx::query("INSERT INTO bornes_schema VALUES ($1)").bind::<i64>(version);
            note.execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    })
}

/// Lets SQLite read while it writes. A backup is left without, so that it is one whole file.
pub(super) async fn use_wal(pool: &Pool) -> Result<(), sqlx::Error> {
    let Pool::Sqlite(pool) = pool else { return Ok(()) };
    // A backup that is played on no longer has its checksum.
    let mark: i32 = sqlx::query_scalar("PRAGMA application_id").fetch_one(pool).await?;
    if mark == APPLICATION_ID {
        sqlx::raw_sql("PRAGMA application_id = 0").execute(pool).await?;
    }
    // The change needs the file to itself, and does not wait for it.
    let mut tries = 0;
    loop {
        tries += 1;
        match sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(pool).await {
            Err(_) if tries < 100 => tokio::time::sleep(Duration::from_millis(50)).await,
            // The first read makes the write-ahead log.
            result => return result.and(sqlx::raw_sql(VERSION).execute(pool).await).map(drop),
        }
    }
}
