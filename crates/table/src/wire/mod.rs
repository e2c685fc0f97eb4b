//! What clients send and receive.

mod command;
mod error;
mod state;
mod summary;

pub use command::{Action, Command, Emote};
pub use error::{ErrorBody, ErrorCode};
pub use state::{Reaction, RequestAnswer, SeatRequest, SeatState, SeatView, State, Status, Taken};
pub use summary::{Listed, Summary};
