//! What clients send and receive.

mod command;
mod refusal;
mod rules_choice;
mod state;
mod summary;

pub use command::{Action, Command, Emote};
pub use refusal::{ErrorBody, Refusal};
pub use rules_choice::RulesChoice;
pub use state::{Reaction, SeatState, SeatView, State, Status, Taken};
pub use summary::{Listed, Summary};
