//! `bornes backup`, `restore` and `move`.

use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use bornes_hub::{CopyError, Location, Store, StoreError};

use crate::store::StoreArgs;

/// Copy every game into one new file; safe while servers are running
#[derive(clap::Args)]
pub struct Backup {
    /// The file to make
    file: PathBuf,
    #[command(flatten)]
    store: StoreArgs,
}

/// Copy a backup into a data folder or database that has no games
#[derive(clap::Args)]
pub struct Restore {
    /// A file made by `bornes backup`
    file: PathBuf,
    /// Restore a damaged file without checking it, if it can still be read
    #[arg(long)]
    allow_damaged: bool,
    #[command(flatten)]
    store: StoreArgs,
}

/// Copy every game into an empty PostgreSQL database, leaving the original as it is
#[derive(clap::Args)]
pub struct Move {
    /// The new database: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, value_name = "URL")]
    to: String,
    #[command(flatten)]
    store: StoreArgs,
}

pub fn backup(Backup { file, store }: Backup) -> anyhow::Result<()> {
    ensure!(!file.exists(), "{} already exists, and has been left untouched", file.display());
    let from = store.locate_existing()?.0;
    run(Store::back_up(&from, &file), &from, &Location::Sqlite(file.clone()))
}

pub fn restore(Restore { file, allow_damaged, store }: Restore) -> anyhow::Result<()> {
    let to = store.locate()?.0;
    run(Store::restore(&file, &to, !allow_damaged), &Location::Sqlite(file.clone()), &to)?;
    if allow_damaged {
        eprintln!("They were not checked: some may be missing, wrong or unplayable.");
    }
    Ok(())
}

pub fn relocate(Move { to, store }: Move) -> anyhow::Result<()> {
    let (to, (from, folder)) = (to.parse()?, store.locate_existing()?);
    // A server of the first release holds only this lock.
    let lock = folder.map(|folder| folder.lock_server()).transpose()?;
    ensure!(!matches!(lock, Some(None)), StoreError::InUse);
    run(Store::relocate(&from, &to), &from, &to)
}

fn run(
    copy: impl Future<Output = Result<i64, CopyError>>,
    from: &Location,
    to: &Location,
) -> anyhow::Result<()> {
    let games = tokio::runtime::Runtime::new()?.block_on(copy).map_err(|error| match error {
        CopyError::Reading(cause @ StoreError::Damaged(_)) => anyhow!(
            "cannot restore {from}: {cause}. Try another backup, or --allow-damaged, which may work if the damage is slight"
        ),
        CopyError::Reading(cause) => anyhow!("cannot copy the games of {from}: {cause}"),
        CopyError::Writing(cause) => anyhow!("cannot write to {to}: {cause}"),
    })?;
    println!("Copied {games} {} to {to}", if games == 1 { "game" } else { "games" });
    Ok(())
}
