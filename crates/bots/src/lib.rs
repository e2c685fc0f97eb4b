//! Computer players, the arena and the coach. Internal to Bornes: no stable interface.

mod counter;
mod level;
mod manners;
mod protocol;
mod route;

pub use level::Level;
pub use protocol::{ProtocolError, answer_views};
