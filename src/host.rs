use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, anyhow};
use bornes_client::RulesForm;
use bornes_hub::DataFolder;
use bornes_server::{App, Config, Lan};
use bornes_table::{Name, Settings};
use bornes_terminal::{HostOptions, ServerUrl};
use bornes_text::t;
use tokio::{net::TcpListener, sync::oneshot};

use crate::{
    play::{DisplayArgs, RulesArgs, block_on},
    serve::{USUAL_PORT, USUAL_RATE_LIMIT},
    store::{StoreArgs, open_hub},
};

const EXAMPLES: &str = "\
Examples:
  bornes host --players 3                   For phones on the home network
  bornes host --server https://bornes.example.org --name Ada --clock 30";

/// Open a table for friends, and sit at it as its host
///
/// It shows the table's link and its QR code. The others open it in a browser, or with "bornes
/// join". This computer serves the table to the home network while you stay, unless --server names
/// another. With three cars or more and no rules asked for, the rules are road_trip.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Open the table on this server, and not on this computer
    #[arg(long, value_name = "URL", conflicts_with_all = ["listen", "new"])]
    server: Option<ServerUrl>,
    /// The address to listen on [default: 0.0.0.0:8106, or any free port]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// What the others see you as [default: your login name]
    #[arg(long)]
    name: Option<String>,
    /// The seconds that a person has for a turn: 5 to 600
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(5..=600))]
    clock: Option<u32>,
    /// Let everyone ask the coach for hints
    #[arg(long)]
    hints: bool,
    /// Open a new table, even if one is unfinished
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    display: DisplayArgs,
    #[command(flatten)]
    store: StoreArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let name =
        args.name.map(Name::try_from).transpose().map_err(|rule| anyhow!("--name: {rule}"))?;
    let rules = match args.rules.is_chosen() {
        true => args.rules.form()?,
        false => RulesForm::default().after_game(args.rules.rules()?).for_friends(),
    };
    let settings =
        Settings { turn_clock: args.clock, hints: Some(args.hints), ..Settings::default() };
    let options = |server| HostOptions { server, rules, settings, name };
    let (capabilities, (location, folder)) = (args.display.capabilities(), args.store.locate()?);
    if let Some(server) = args.server {
        let folder = folder.map_or_else(|| DataFolder::open(None), Ok)?;
        let hosting = bornes_terminal::host_remote(options(server), folder.path(), capabilities);
        return block_on(async { Ok(hosting.await?) });
    }
    block_on(async {
        let (listener, url, lan) = listen(args.listen)?;
        let (hub, options) =
            (open_hub(&location).await?, options(url.parse().map_err(anyhow::Error::msg)?));
        let config = Config { rate_limit: USUAL_RATE_LIMIT, lan, ..Config::default() };
        let (stop, stopped) = oneshot::channel::<()>();
        let app = App::new(hub.clone(), config);
        let serving =
            tokio::spawn(bornes_server::serve(app, listener, async { _ = stopped.await }));
        // Someone who describes a table wants a new one.
        let described = args.rules != RulesArgs::default() || args.clock.is_some() || args.hints;
        let resume = !args.new && !described;
        let outcome = bornes_terminal::host_local(&hub, options, resume, capabilities).await;
        drop(stop);
        serving.await?;
        Ok(outcome?)
    })
}

/// A listener, and the address at which the others reach it.
fn listen(asked: Option<SocketAddr>) -> anyhow::Result<(TcpListener, String, Option<Lan>)> {
    let on = |port| bornes_server::bind((Ipv4Addr::UNSPECIFIED, port).into());
    let listener = match asked {
        Some(address) => {
            bornes_server::bind(address).with_context(|| format!("cannot listen on {address}"))?
        }
        None => on(USUAL_PORT).or_else(|_| on(0)).context("cannot listen on any port")?,
    };
    let address = listener.local_addr()?;
    if !address.ip().is_unspecified() {
        return Ok((listener, format!("http://{address}"), None));
    }
    let lan = Lan::new(address);
    lan.open("");
    let no_network = || t!(bornes_terminal::system_locale(), "serve-no-network");
    Ok((listener, lan.origin().with_context(no_network)?, Some(lan)))
}
