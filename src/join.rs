use std::path::PathBuf;

use anyhow::anyhow;
use bornes_hub::DataFolder;
use bornes_table::Name;
use bornes_terminal::JoinOptions;
use bornes_text::printable;

use crate::play::{DisplayArgs, block_on};

const EXAMPLES: &str = "\
Examples:
  bornes join https://bornes.example.org/t/k7m2xq9fwd4hnp3c --name Ada
  bornes join 192.168.1.20:8106/t/k7m2xq9fwd4hnp3c --plain";

/// Take a seat at a table on a server, from its link
///
/// It reconnects by itself, and running it again brings you back to the same seat. The keys and
/// the commands are those of "bornes play".
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The table's link, over http or https
    #[arg(value_hint = clap::ValueHint::Url)]
    url: String,
    /// What the others see you as [default: your login name]
    #[arg(long)]
    name: Option<String>,
    /// Look on, without taking a seat
    #[arg(long, conflicts_with = "name")]
    watch: bool,
    /// Ask the players for the seat that bears your name, or else for a computer's
    #[arg(long, conflicts_with = "watch")]
    ask: bool,
    #[command(flatten)]
    display: DisplayArgs,
    /// The folder that keeps the key to your seat [default: the user's data folder]
    #[arg(long, env = "BORNES_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let address = args.url.parse().map_err(|why| anyhow!("{}: {why}", printable(&args.url)))?;
    let name =
        args.name.map(Name::try_from).transpose().map_err(|rule| anyhow!("--name: {rule}"))?;
    let (options, folder) = (
        JoinOptions { address, name, watch: args.watch, ask: args.ask },
        DataFolder::open(args.data)?,
    );
    block_on(async {
        Ok(bornes_terminal::join(options, folder.path(), args.display.capabilities()).await?)
    })
}
