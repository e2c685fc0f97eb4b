use std::time::Duration;

use super::{Pool, StoreError};

/// The n-th brings a database from schema n - 1 to n. One that has been released never changes.
const MIGRATIONS: [&str; 3] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
];
const LATEST: i64 = MIGRATIONS.len() as i64;

const VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM bornes_schema";

/// The database's schema, 0 if it has none. It only reads, and refuses one that is too new.
pub(super) async fn version(pool: &Pool) -> Result<i64, StoreError> {
    let exists = match pool {
        Pool::Sqlite(_) => {
            "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'bornes_schema')"
        }
        Pool::Postgres(_) => "SELECT to_regclass('bornes_schema') IS NOT NULL",
    };
    let found = on_either!(pool, pool => match sqlx::query_scalar(exists).fetch_one(pool).await? {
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
    // The change needs the file to itself, and does not wait for it.
    let mut tries = 0;
    loop {
        tries += 1;
        match sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(pool).await {
            Err(_) if tries < 100 => tokio::time::sleep(Duration::from_millis(50)).await,
            result => return result.map(drop),
        }
    }
}
