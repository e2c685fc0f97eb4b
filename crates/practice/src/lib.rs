//! The daily deal, puzzles, habits and the rating. Internal to Bornes: no stable interface, though
//! its notes and the daily deal's rule are promised to users.
//!
//! A shell lends one person's games and notes through a [`GameStore`]. The pages and the terminal
//! draw what comes of them.

pub mod daily;
mod day;
mod habit;
pub mod habits;
mod journal;
mod marks;
mod note;
pub mod progress;
pub mod puzzles;
pub mod rating;
mod store;
pub mod trend;

pub use day::{Day, Today};
pub use habit::Habit;
pub use journal::{Journal, delete_everything, delete_game};
pub use marks::Marks;
pub use note::Note;
pub use store::GameStore;
