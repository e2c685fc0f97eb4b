//! The HTTP API and the pages. Internal to Bornes: no stable interface, though its routes are
//! promised to users.

mod api;
mod api_error;
mod app;
mod assets;
mod audience;
mod bearer;
mod bind;
mod browser;
mod guard;
mod lan;
mod listener;
mod metrics;
mod offline_app;
mod packing;
mod pages;
mod reports;
mod reviews;
mod router;
mod socket;
mod visitor;

pub use api_error::ApiError;
pub use app::{App, Config};
pub use bind::bind;
pub use lan::{Lan, terminal_qr};
pub use listener::serve;
pub use metrics::serve_metrics;
pub use visitor::{Visitor, handover_path};
