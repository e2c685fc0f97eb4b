//! The game in a terminal: on a full screen or as plain lines, alone or at a server's table.
//! Internal to Bornes: no stable interface.
//!
//! A `Connection` leads to a table, in the local store or on a server. A `Session` follows it for
//! one person. The two frontends, `plain` and `screen`, draw the session's model from
//! `bornes-client`, so a local game and a remote one share all of their drawing and input.

mod ascii;
mod capabilities;
mod choices;
mod connection;
mod daily;
mod frontend;
mod game_form;
mod host;
mod join;
mod layout;
mod local;
mod plain;
mod play;
mod progress;
mod report;
mod rules_text;
mod screen;
mod session;
mod shortcuts;
mod signals;
mod story;

pub use capabilities::{Capabilities, system_locale};
pub use choices::NewGame;
pub use connection::{Address, ServerUrl};
pub use daily::{DailyOptions, daily};
pub use host::{HostOptions, host_local, host_remote};
pub use join::{JoinOptions, join};
pub use plain::puzzles;
pub use play::{PlayOptions, play};
pub use progress::progress;
pub use report::report;
pub use rules_text::rules_text;
pub use screen::Tty;
pub use story::story;
