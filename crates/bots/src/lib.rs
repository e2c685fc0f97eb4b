//! Computer players, the arena and the coach. Internal to Bornes: no stable interface.

pub mod arena;
pub mod coach;
mod counter;
mod dealt;
mod expert;
mod level;
mod manners;
mod protocol;
mod route;
mod training;

pub use level::Level;
pub use protocol::{ProtocolError, answer_views};
pub use training::Training;
