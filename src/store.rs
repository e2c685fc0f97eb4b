//! The flags that say where games are kept.

use std::path::PathBuf;

use anyhow::Context;
use bornes_hub::{Clock, DataFolder, Hub, Location, Store, StoreError};

#[derive(clap::Args)]
pub struct StoreArgs {
    /// The folder that keeps the games [default: the user's data folder]
    #[arg(long, env = "BORNES_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep the games in PostgreSQL instead: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "BORNES_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

impl StoreArgs {
    /// The store, and its data folder unless it is a database server.
    pub fn locate(&self) -> anyhow::Result<(Location, Option<DataFolder>)> {
        self.locate_with(DataFolder::open)
    }

    /// The same, without making a folder.
    pub fn locate_existing(&self) -> anyhow::Result<(Location, Option<DataFolder>)> {
        self.locate_with(DataFolder::existing)
    }

    fn locate_with(
        &self,
        folder: fn(Option<PathBuf>) -> Result<DataFolder, StoreError>,
    ) -> anyhow::Result<(Location, Option<DataFolder>)> {
        // A flag outranks the other's variable, so a container's default folder is no obstacle.
        let flagged = |flag: &str| {
            std::env::args_os().any(|word| word.to_string_lossy().split('=').next() == Some(flag))
        };
        match (&self.database, flagged("--data")) {
            (Some(_), true) if flagged("--database") => {
                let message = "--data and --database cannot be used together\n";
                Err(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).into())
            }
            (Some(url), false) => Ok((url.parse()?, None)),
            _ => {
                let folder = folder(self.data.clone())?;
                Ok((folder.database(), Some(folder)))
            }
        }
    }
}

pub async fn open_hub(location: &Location) -> anyhow::Result<Hub> {
    let store = Store::open(location).await.with_context(|| format!("cannot open {location}"))?;
    Ok(Hub::new(store, Clock::default()))
}
