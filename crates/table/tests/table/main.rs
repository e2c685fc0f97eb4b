//! A table's behaviour, with no server: the tests own the clock and the chance.

mod absence;
mod avatars;
mod clocks;
mod links;
mod lobby;
mod log;
mod rematch;
mod room;
mod seat_requests;
mod secrets;
mod transfer;
mod turns;
