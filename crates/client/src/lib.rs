//! What any front end shows and offers. Internal to Bornes: no stable interface.
//!
//! A [`Scene`] is a position as one reader sees it, and a [`TableModel`] adds the people around
//! it. A [`RulesForm`] is a choice of rules. The pages and the terminal draw what these answer.

pub mod coaching;
mod forecast;
mod form;
pub mod games;
mod invitation;
mod lineup;
mod results;
mod scene;
mod table;

pub use form::{
    Alternative, Control, Field, FormError, Group, Input, RulesForm, Tile, turned, with_head_starts,
};
pub use invitation::{ClubInvitation, Invitation, NoInvitation, TableLink};
pub use lineup::{Entrant, Face, Lineup, Vehicle};
pub use results::{Cheer, Ending, Race, Results, earned_lines};
pub use scene::{
    CountedCard, HeldCard, Lane, Prompt, PromptKind, Question, Scene, StoryEvent, StoryLine, Tow,
    tell_draws, tell_step,
};
pub use table::{
    Cover, HoldUp, NextStep, NoHint, Offer, OfferKind, OpenRequest, OwnRequest, SeatPresence,
    SecretChoice, TableModel, clock_label, emote_label, names_at, nearest_pace, turn_clocks,
};
