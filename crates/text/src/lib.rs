//! Every sentence that a player reads, for the pages and the terminal alike. Internal to Bornes:
//! no stable interface.

mod cards;
mod coach;
mod errors;
mod ids;
mod language;
mod locale;
mod measures;
mod names;
mod narration;
mod options;
mod remembered;
mod rules_card;
mod score;
mod spoken;
mod why;

pub use fluent_bundle::FluentArgs as Args;
pub use ids::is_message;
pub use language::Language;
pub use locale::{Locale, Units};
pub use names::{Names, isolated, printable};
pub use options::preset_of;
pub use rules_card::{HazardRow, RulesCard, Section};
pub use score::{ScoringCard, ScoringRow, lines_in_force};
pub use why::Why;
