//! The table in play, from the first deal to the winner.
//!
//! A [`Scene`] is drawn into the parts of a [`Screen`]. The page holds them all, and its socket
//! then sends those that change.

pub mod company;
pub mod deal;
mod dialogs;
pub(super) mod frame;
pub(super) mod held;
pub(super) mod moves;
mod piles;
mod road;
mod scene;
pub mod screen;
pub mod seated;
pub(super) mod sheet;

pub use scene::Scene;
pub(super) use screen::{Screen, Update, counter_tool};
pub(super) use sheet::Results;
