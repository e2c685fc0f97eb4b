//! The table in play, from the first deal to the winner.
//!
//! A [`Scene`] is drawn into the parts of a [`Screen`]. The page holds them all, and its socket
//! then sends those that change.

mod coach;
mod company;
mod deal;
mod dialogs;
pub(super) mod frame;
pub(super) mod held;
pub(super) mod moves;
mod onward;
mod piles;
mod road;
mod routes;
mod scene;
mod screen;
mod seated;
mod sent;
pub(super) mod sheet;

pub use routes::routes;
pub use scene::Scene;
pub(super) use screen::{Screen, Update, counter_tool};
pub(super) use seated::names;
pub(super) use sheet::Results;
