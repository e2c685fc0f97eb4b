//! Every sentence that a player reads, for the pages and the terminal alike. Internal to Bornes:
//! no stable interface.

mod language;
mod words;

pub use fluent_bundle::FluentArgs as Args;
pub use language::Language;
pub use words::{Units, Words};
