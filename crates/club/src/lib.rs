//! People who play together again and again. Internal to Bornes: no stable interface, though its
//! JSON and what is stored of it are promised to users.
//!
//! A [`Club`] is one small value, stored whole. Its games are ordinary tables, each counted once
//! when it is over. A device is shown a [`ClubState`]. Time and chance are passed in.

mod club;
mod command;
mod finished;
mod member;
mod membership;
mod next_game;
mod standings;
mod state;

pub use club::{Club, LATEST_GAMES, MAX_CLUBS, MAX_MEMBERS, UNFINISHED_GAMES};
pub use command::ClubCommand;
pub use finished::FinishedGame;
pub use member::{MemberId, Tally};
pub use next_game::NextGame;
pub use standings::{PastGame, PastSide, Title, TitleKind};
pub use state::{
    Admission, ClubNews, ClubRef, ClubState, DeviceRequest, Inside, MemberState, NextGameState,
    OpenTable, Surroundings,
};
