//! The game in a terminal: on a full screen or as plain lines, alone or at a server's table.
//! Internal to Bornes: no stable interface.
//!
//! A `Link` leads to a table, in the local store or on a server. A `Sitting` follows it for one
//! person. The two fronts, `plain` and `screen`, know only the sitting, so a local game and a
//! remote one share all of their drawing and input.

mod ascii;
mod front;
mod join;
mod layout;
mod link;
mod look;
mod plain;
mod play;
mod report;
mod rules_text;
mod screen;
mod sitting;
mod stop;
mod story;

pub use join::{Visit, join};
pub use link::Address;
pub use look::Look;
pub use play::{Choice, Wish, play};
pub use report::report;
pub use rules_text::rules_text;
pub use screen::Tty;
pub use story::story;
