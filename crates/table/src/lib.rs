//! A table as a state machine, with its events and wire types. Internal to Bornes: no stable
//! interface, though its JSON and what is stored of it are promised to users.
//!
//! A [`Table`] is its log of events. A change is a [`Draft`]: the caller stores its row, and only
//! then hands out a [`State`], which holds one viewer's cards at most. Time and chance are passed in.

mod avatar;
mod club_ids;
mod draft;
mod event;
mod ids;
mod label;
mod list_entry;
mod name;
mod presence;
mod reactions;
mod refusal;
mod rematch;
mod replay;
mod request;
mod saved;
mod setup;
mod table;
mod time;
mod wire;

pub use avatar::{Avatar, CarModel, Driver};
pub use club_ids::{ClubCode, ClubLink};
pub use draft::{Draft, DraftError, ExpertTurn};
pub use ids::{Code, DeviceId, IdError, TableId, Token};
pub use label::labels;
pub use list_entry::ListEntry;
pub use name::Name;
pub use presence::{HEARTBEAT, Presence, PresenceReport};
pub use reactions::Reactions;
pub use refusal::Refusal;
pub use rematch::{RematchStore, decline_rematch, follow_into_rematches, open_rematch};
pub use replay::ReplayError;
pub use request::Request;
pub use saved::{SavedGame, SavedNotes};
pub use setup::{Deals, FirstDealer, Guest, Occupant, Origin, Settings, Setup, Start};
pub use table::{ApplyError, MAX_DEVICES, Moment, Table};
pub use time::{Millis, SECOND};
pub use wire::{
    Action, Command, Emote, ErrorBody, ErrorCode, Listed, Reaction, RequestAnswer, SeatRequest,
    SeatState, SeatView, State, Status, Summary, Taken,
};
