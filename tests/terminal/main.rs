//! `bornes play` and `bornes join`, run as a user runs them: in a pseudo-terminal or a pipe, with
//! a real store and a real server.
#![cfg(unix)]

mod cards;
mod coach;
mod help;
mod home;
mod host;
mod house_rules;
mod join;
mod plain;
mod practice;
mod proxy;
mod pty;
mod screen;
mod seats;
mod server;
mod ways_out;
