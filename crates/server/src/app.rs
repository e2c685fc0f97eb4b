use std::{num::NonZero, ops::Deref, path::PathBuf, sync::Arc, thread};

use bornes_hub::Hub;
use ipnet::IpNet;
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Lan,
    guard::{Capacity, Client, Limits},
    reports::Reports,
};

/// What an operator chooses.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// Requests a second from one address; 0 lifts every limit on an address.
    pub rate_limit: u32,
    /// The proxies whose word on a client's address is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Where other people reach this server, with no slash at the end.
    pub public_url: Option<String>,
    /// The switch that lets phones in. Without one, whoever can reach the server is served.
    pub lan: Option<Lan>,
    /// The offline app's folder, in place of any that the program was built with.
    pub app_folder: Option<PathBuf>,
}

/// What every handler shares.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub hub: Hub,
    pub config: Config,
    pub(crate) limits: Arc<Limits>,
    pub(crate) capacity: Arc<Capacity>,
    pub(crate) reviewers: Arc<Semaphore>,
    pub(crate) reports: Reports,
    pub(crate) stopping: CancellationToken,
    /// Connections and sockets, which a graceful stop waits for.
    pub(crate) clients: TaskTracker,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

/// Half the cores at most, so that games always have the rest.
fn review_threads() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) / 2).max(1)
}

impl App {
    pub fn new(hub: Hub, config: Config) -> App {
        App(Arc::new(Shared {
            hub,
            limits: Arc::new(Limits::new(config.rate_limit)),
            capacity: Arc::new(Capacity::new()),
            config,
            reviewers: Arc::new(Semaphore::new(review_threads())),
            reports: Reports::default(),
            stopping: CancellationToken::new(),
            clients: TaskTracker::new(),
        }))
    }

    /// The address to put in invitations, where the one in the host's browser would not do.
    pub fn invitation_base(&self) -> Option<String> {
        self.config.public_url.clone().or_else(|| self.config.lan.as_ref()?.origin())
    }

    /// Cancelled when the server will talk to this client no longer.
    pub(crate) fn ending_for(&self, client: Client) -> CancellationToken {
        let lan = self.config.lan.as_ref().filter(|_| !client.is_this_computer());
        lan.map_or_else(|| self.stopping.clone(), Lan::closing)
    }
}
