//! The game in a terminal: on a full screen or as plain lines, alone or at a server's table.
//! Internal to Bornes: no stable interface.

mod layout;
mod rules_text;
mod story;

pub use rules_text::rules_text;
pub use story::story;
