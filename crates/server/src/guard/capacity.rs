//! What all clients together may use, so that a crowd cannot starve those who are playing.

use std::{sync::Arc, time::Duration};

use axum::extract::Request;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use crate::{ApiError, bearer::bearer_token, browser};

/// Files for the store, the log and the listeners.
const RESERVED_FILES: usize = 64;
/// Connections for a full server, each of which serves one request.
const SPARE_CONNECTIONS: usize = 32;
const UPLOADS: usize = 4;
const UPLOAD_QUEUE_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Capacity {
    connections: Arc<Semaphore>,
    spare: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
}

/// Marks a request that came while the server was full.
#[derive(Clone, Copy)]
pub(crate) struct Overflow;

impl Capacity {
    pub fn new() -> Capacity {
        let connections = allow_many_files().saturating_sub(RESERVED_FILES + SPARE_CONNECTIONS);
        Capacity {
            connections: Arc::new(Semaphore::new(connections.min(Semaphore::MAX_PERMITS))),
            spare: Arc::new(Semaphore::new(SPARE_CONNECTIONS)),
            uploads: Arc::new(Semaphore::new(UPLOADS)),
        }
    }

    /// A place for a connection or a socket that may last.
    pub fn admit(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        self.connections.clone().try_acquire_owned().or(Err(ApiError::Busy))
    }

    /// That, or else a spare place as soon as there is one.
    pub async fn admit_any(&self) -> (Option<OwnedSemaphorePermit>, Option<Overflow>) {
        match self.admit() {
            Ok(place) => (Some(place), None),
            Err(_) => (self.spare.clone().acquire_owned().await.ok(), Some(Overflow)),
        }
    }

    /// A turn to hold an upload in memory.
    pub async fn admit_upload(&self) -> Result<OwnedSemaphorePermit, ApiError> {
        let turn = timeout(UPLOAD_QUEUE_TIME, self.uploads.clone().acquire_owned()).await;
        turn.or(Err(ApiError::Busy))?.or(Err(ApiError::Busy))
    }
}

/// A full server answers only those who are at a table already, and the operator.
pub(super) fn check(request: &Request) -> Result<(), ApiError> {
    if request.extensions().get::<Overflow>().is_none() {
        return Ok(());
    }
    let (path, headers) = (request.uri().path(), request.headers());
    let is_known = bearer_token(headers).or(browser::token(headers)).is_some();
    let is_playing = ["/api/tables/", "/t/", "/assets/"].iter().any(|it| path.starts_with(it));
    if (is_known && is_playing) || path == "/healthz" {
        return Ok(());
    }
    metrics::counter!("bornes_limited_total").increment(1);
    Err(ApiError::Busy)
}

/// Each connection is a file, and the usual limit of 1024 is only a default. Returns the limit.
fn allow_many_files() -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        // Some systems report no maximum and then refuse a large one.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
        getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize)
    }
    #[cfg(not(unix))]
    usize::MAX
}
