//! The table in play, from the first deal to the winner.
//!
//! The client's model is drawn into the parts of a [`screen::Screen`]. The page holds them all, and
//! a [`TableFeed`] then sends those that change.

mod after_move;
mod answers;
pub mod board;
mod coach;
mod company;
mod deal;
mod dialogs;
mod feed;
#[cfg(test)]
mod feed_tests;
pub mod frame;
pub mod held;
mod links;
pub mod piles;
mod remarks;
mod road;
pub mod screen;
mod seated;
mod secrets;
pub mod sheet;
mod sheet_footer;
mod story;
pub mod tools;

pub use answers::{deal, open, page};
pub use coach::{hint, tutor};
pub use feed::TableFeed;
pub use links::{claim, invitation, link_offer, private_link};
