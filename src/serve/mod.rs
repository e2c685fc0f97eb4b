//! `bornes serve`, and plain `bornes`, which also opens the browser.

mod args;
mod invite;
mod process;

use std::{fs::File, net::SocketAddr, time::Duration};

use anyhow::Context;
pub use args::{Args, USUAL_PORT, USUAL_RATE_LIMIT};
use bornes_hub::{DataFolder, Location};
use bornes_server::{App, Config, Lan};
pub use process::stop_signal;
use tokio::net::TcpListener;

use crate::store::open_hub;

pub fn run(args: Args) -> anyhow::Result<()> {
    process::start_logging("info");
    tokio::runtime::Runtime::new()?.block_on(serve(args, false))
}

pub fn open(args: Args) -> anyhow::Result<()> {
    process::start_logging("warn");
    tokio::runtime::Runtime::new()?.block_on(serve(args, true))
}

async fn serve(args: Args, opens_browser: bool) -> anyhow::Result<()> {
    let stop = process::stop_signal()?;
    let (location, folder) = args.store.locate()?;
    let is_new = matches!(&location, Location::Sqlite(path) if !path.exists());
    let hub = open_hub(&location).await?;
    if is_new {
        // A mistyped --data would otherwise look like a loss of every game.
        tracing::info!(store = %location, "no store was there, so an empty one was made");
    }
    let lock = match &folder {
        Some(folder) => claim(folder).await.context("cannot lock the data folder")?,
        None => Claim::Shared,
    };
    // A server that only this machine can reach is no use to someone who asks for the network.
    if let Claim::Taken(running) = lock
        && opens_browser
        && (!args.lan || running.ip().is_unspecified())
    {
        println!("listening on http://{running}");
        if args.lan {
            invite::phones(&Lan::new(running));
        }
        if let Some(browser) = invite::local_player(&hub, running).await? {
            // It may be waiting for a browser that it started, which need not keep this open.
            let _ = tokio::time::timeout(Duration::from_secs(3), browser).await;
        }
        hub.close().await;
        return Ok(());
    }

    let listener = args.bind().await?;
    let address = listener.local_addr()?;
    if let Some(metrics) = &args.metrics {
        let listener = TcpListener::bind(metrics)
            .await
            .with_context(|| format!("cannot listen on {metrics}"))?;
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        bornes_server::serve_metrics(listener)?;
    }
    if let (Some(folder), Claim::Ours(_)) = (&folder, &lock) {
        folder.publish_address(address)?;
    }
    println!("listening on http://{address}");
    tracing::info!(%address, store = %location, version = env!("CARGO_PKG_VERSION"), "started");
    // A server that was told to listen on the network, or is behind a proxy, is not a home's.
    let at_home = address.ip().is_loopback() && args.trusted_proxy.is_empty();
    let lan = (args.lan || at_home).then(|| Lan::new(address));
    lan.iter().filter(|_| args.lan).for_each(invite::phones);
    let config = Config {
        rate_limit: args.rate_limit,
        lan,
        app_folder: args.app,
        trusted_proxies: args.trusted_proxy,
        public_url: args.public_url,
    };
    if opens_browser {
        invite::local_player(&hub, address).await?;
        invite::say("serve-stop");
    }
    bornes_server::serve(App::new(hub, config), listener, stop).await;
    Ok(())
}

/// Who serves a store.
enum Claim {
    /// This process, for as long as it keeps the lock.
    Ours(#[expect(dead_code, reason = "held, never read")] File),
    Taken(SocketAddr),
    /// Any number of servers.
    Shared,
}

async fn claim(folder: &DataFolder) -> std::io::Result<Claim> {
    // The holder of the lock may be about to say where it listens, or about to end.
    for _ in 0..100 {
        if let Some(lock) = folder.lock_server()? {
            return Ok(Claim::Ours(lock));
        } else if let Some(address) = folder.server_address() {
            return Ok(Claim::Taken(address));
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    Ok(Claim::Shared)
}
