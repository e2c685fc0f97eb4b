//! The server, its tables and its store, tried through real sockets and real databases.
//!
//! A test of time runs the server in this process, on a clock that the test moves. A test of
//! crashes runs the `bornes` binary. `BORNES_LONG_TESTS=1` makes the repeated ones run for longer.
#![cfg(unix)]

#[macro_use]
mod support;

mod absence;
mod api;
mod backup;
mod clocks;
mod clubs;
mod crashes;
mod devices;
mod export;
mod fairness;
mod faults;
mod fixture;
mod forms;
mod fuzz;
mod launch;
mod limits;
mod lobby;
mod operating;
mod phones;
mod practice;
mod proxies;
mod rematch;
mod same_cards;
mod secrets;
mod servers;
mod sockets;
mod storage;
