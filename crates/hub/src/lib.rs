//! Live tables and their store. Internal to Bornes: no stable interface, though what it stores is
//! promised to users.
//!
//! The [`Hub`] is the way in: it gives each table a queue and a task, stores what happens, and only
//! then answers.

mod actor;
mod clock;
mod error;
mod folder;
mod hub;
mod local_browsers;
mod log;
mod message;
mod queue;
mod services;
mod store;
mod stored_club;
mod watcher;

pub use clock::Clock;
pub use error::HubError;
pub use folder::DataFolder;
pub use hub::{Hub, PlayerStore};
pub use store::{CopyError, Location, Store, StoreError};
pub use watcher::Watcher;
