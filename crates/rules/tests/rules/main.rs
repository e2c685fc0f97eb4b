//! The rulebook as tests: each is named after the sentence that it checks.

mod cards;
mod coup_fourre;
mod driving;
mod ending;
mod game;
mod hazards;
mod mille;
mod options;
mod random_play;
mod records;
mod safeties;
mod score_pad;
mod scoring;
mod table;
mod turns;
mod views;
