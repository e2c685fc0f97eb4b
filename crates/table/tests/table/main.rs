//! A table's behaviour, with no server: the tests own the clock and the chance.

mod absence;
mod avatars;
mod clocks;
mod lobby;
mod log;
mod rematch;
mod room;
mod transfer;
mod turns;
