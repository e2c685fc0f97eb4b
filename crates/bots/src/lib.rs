//! Computer players, the arena and the coach. Internal to Bornes: no stable interface.

mod level;

pub use level::Level;
