//! A position, as one reader sees it.

mod cards;
mod lane;
mod prompt;
mod story;

use bornes_rules::View;
use bornes_text::{Locale, Names};
pub use cards::{CountedCard, HeldCard};
pub use lane::{Lane, Tow};
pub use prompt::{Prompt, PromptKind, Question};
pub use story::{StoryEvent, StoryLine, tell_draws, tell_step};

use crate::Lineup;

/// All that is needed to draw a position. It holds a view, and so no secret.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub locale: Locale,
    pub names: &'a Names,
    pub view: View<'a>,
    /// The seat that the table waits for.
    pub turn: Option<usize>,
    pub lineup: Lineup,
}
