//! A table's life, its wire types and the store. Internal to Bornes: no stable interface, though
//! its JSON and what it stores are promised to users.
//!
//! A table is its log of events. The [`Hub`] is the way in: it gives each table a queue, stores
//! what happens, and only then hands out a [`State`], which holds one viewer's cards at most.

mod event;
mod folder;
mod hub;
mod ids;
mod name;
mod presence;
mod setup;
mod store;
mod table;
mod time;
mod wire;

pub use folder::DataFolder;
pub use hub::{Hub, Watcher};
pub use ids::{Code, Player, TableId, Token};
pub use name::Name;
pub use setup::{Deals, Guest, Occupant, Origin, Settings, Setup, Start};
pub use store::{Location, Store, StoreError};
pub use time::{Clock, Millis};
pub use wire::{
    Action, Command, Emote, ErrorBody, Listed, Reaction, Refusal, RulesChoice, SeatState, SeatView,
    State, Status, Summary, Taken,
};
