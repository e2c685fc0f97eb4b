//! The arithmetic of training the expert's networks from scratch, by self-play. The caller brings
//! the threads and the files.

mod adam;
mod checkpoint;
mod curriculum;
mod draw_luck;
mod gradient;
mod line;
pub mod look_ahead;
mod outlook;
mod practice_table;
mod race;
mod self_play;
mod settings;
mod trainer;

pub use checkpoint::{Checkpoint, CheckpointError};
pub use race::train_race;
pub use settings::Training;
pub use trainer::{Batch, Trainer};
