//! Views and moves as numbers, for programs that learn. `docs/encoding.md` lists them all.
//!
//! Seats and sides are counted clockwise from the viewer's own, so one policy can play any seat.

mod actions;
mod fields;
mod observation;

pub use actions::{ACTIONS, action_name, action_of, move_of, write_mask};
pub use fields::{
    Field, OBSERVATION, SEAT_FIELDS, SIDE_FIELDS, TABLE_FIELDS, entry_names, upper_bounds,
};
pub use observation::{write_observation, write_over_zeros};

/// Grows whenever an action or an entry of the observation changes its place or its meaning.
pub const VERSION: u32 = 1;
