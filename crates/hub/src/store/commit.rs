//! The SQL that appends a group of rows to their logs, in one transaction.

use std::collections::HashSet;

use serde::Serialize;
use sqlx::{query, query_scalar};

use super::{Append, Pool, Signal, signals};
use bornes_table::Code;

const ADD_TABLE: &str = "INSERT INTO tables (id, code, summary, updated_at) VALUES ($1, $2, '', 0)
    ON CONFLICT DO NOTHING";
const LIST_TABLE: &str =
    "UPDATE tables SET code = $2, summary = $3, updated_at = $4, expires_at = $5 WHERE id = $1";
const ADD_HOLDING: &str =
    "INSERT INTO holdings (player, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
pub(super) const DROP_HOLDING: &str = "DELETE FROM holdings WHERE player = $1 AND table_id = $2";

/// Statements that take all their rows as one JSON list, so that one serves groups of any size.
struct InBulk {
    add_events: &'static str,
    set_deadlines: &'static str,
    drop_deadlines: &'static str,
}

macro_rules! in_bulk {
    ($rows:literal, $lock:literal) => {
        InBulk {
            // Servers take their locks in the same order, so they cannot deadlock.
            add_events: concat!(
                "INSERT INTO events (table_id, seq, at, body)
                 SELECT value->>0, CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT), value->>3 FROM ",
                $rows,
                " WHERE (SELECT 1 FROM tables WHERE tables.id = value->>0",
                $lock,
                ") = 1 ORDER BY 1 ON CONFLICT DO NOTHING RETURNING table_id"
            ),
            set_deadlines: concat!(
                "INSERT INTO deadlines (table_id, due_at)
                 SELECT value->>0, CAST(value->>1 AS BIGINT) FROM ",
                $rows,
                " WHERE true ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at"
            ),
            drop_deadlines: concat!(
                "DELETE FROM deadlines WHERE table_id IN (SELECT value->>0 FROM ",
                $rows,
                ")"
            ),
        }
    };
}

fn json_list(rows: impl Iterator<Item = impl Serialize>) -> Result<String, sqlx::Error> {
    serde_json::to_string(&rows.collect::<Vec<_>>())
        .map_err(|error| sqlx::Error::Encode(error.into()))
}

/// Commits appends to different tables, and returns the ids of those whose rows went in.
pub(super) async fn commit(
    pool: &Pool,
    server: u64,
    mut appends: Vec<&Append>,
) -> Result<HashSet<String>, sqlx::Error> {
    let (sql, notifies) = match pool {
        Pool::Sqlite(_) => (in_bulk!("json_each($1)", ""), false),
        // The lock keeps another server from deleting the table before this commit.
        Pool::Postgres(_) => {
            (in_bulk!("jsonb_array_elements($1::jsonb)", " FOR NO KEY UPDATE"), true)
        }
    };
    let begin = pool.begin_writing();
    on_either!(pool, pool => {
        let mut tx = pool.begin_with(begin).await?;
        for first in appends.iter().filter(|append| append.seq == 0) {
            let code = first.listing.as_ref().and_then(|listing| listing.code.as_ref());
            let add = query(ADD_TABLE).bind(first.table.as_str()).bind(code.map(Code::as_str));
            add.execute(&mut *tx).await?;
        }

        let rows = appends.iter().map(|append| (&append.table, append.seq, append.at, &append.body));
        let add = query_scalar(sql.add_events).bind(json_list(rows)?);
        let winners: HashSet<String> = add.fetch_all(&mut *tx).await?.into_iter().collect();
        appends.retain(|append| winners.contains(append.table.as_str()));

        let changed = appends.iter().filter(|append| append.due[0] != append.due[1]);
        let (set, dropped): (Vec<&Append>, _) = changed.partition(|append| append.due[1].is_some());
        for (change, appends) in [(sql.set_deadlines, set), (sql.drop_deadlines, dropped)] {
            if !appends.is_empty() {
                let rows = json_list(appends.iter().map(|append| (&append.table, append.due[1])))?;
                query(change).bind(rows).execute(&mut *tx).await?;
            }
        }

        for append in &appends {
            let Some(listing) = &append.listing else { continue };
            let table = append.table.as_str();
            let list = query(LIST_TABLE).bind(table).bind(listing.code.as_ref().map(Code::as_str));
            list.bind(&listing.summary).bind(append.at).bind(listing.expires_at).execute(&mut *tx).await?;
            for (change, devices) in [(ADD_HOLDING, &listing.joined), (DROP_HOLDING, &listing.left)] {
                for &device in devices {
                    query(change).bind(String::from(device)).bind(table).execute(&mut *tx).await?;
                }
            }
        }

        if notifies {
            let changed = Signal::Changed(appends.iter().map(|append| append.table.clone()).collect());
            query(signals::NOTIFY_ONE).bind(changed.payload(server, 0)).execute(&mut *tx).await?;
        }
        tx.commit().await?;
        Ok(winners)
    })
}
