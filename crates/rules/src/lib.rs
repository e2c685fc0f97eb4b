//! The rules of Mille Bornes, for people's games and for millions of simulated ones alike.
//!
//! A [`Game`] is a series of [`Hand`]s under some [`Rules`]. A seat decides from its [`View`],
//! which has no room for anything secret, and a finished or unfinished game is kept as a
//! [`Record`]. A *hand* is always one deal played out; what a seat holds is its [`Cards`].
//!
//! ```
//! use bornes_rules::{Bot, Dealer, Game, Preset, RandomBot};
//!
//! let rules = Preset::Classic.rules(2)?;
//! let (mut game, mut dealer, mut bot) = (Game::new(rules), Dealer::seeded(1), RandomBot::seeded(2));
//! while !game.is_over() {
//!     match game.view_of_turn() {
//!         Some(view) => game.play(bot.choose(&view))?,
//!         None => game.deal(dealer.shuffle(&rules))?,
//!     }
//! }
//! assert!(game.totals()[game.winner().unwrap()] >= 5000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod board;
mod bot;
mod card;
mod cards;
mod deck;
mod game;
mod hand;
mod hazard;
mod illegal;
mod legal;
mod moves;
mod options;
mod outcome;
mod owned_view;
mod preset;
mod reader;
mod record;
mod score;
mod side;
mod view;
mod words;

pub use board::Board;
pub use bot::{Bot, RandomBot};
pub use card::{Card, Kind};
pub use cards::Cards;
pub use deck::{Dealer, Deck, DeckError};
pub use game::{DealError, Game, MAX_HANDS};
pub use hand::{HAND_SIZE, Hand, Phase};
pub use hazard::{Hazard, Safeties, Safety};
pub use illegal::Illegal;
pub use legal::Moves;
pub use moves::{Move, Played};
pub use options::{EXTENDED_TRIP, Extension, MAX_PLAYERS, Options, Rules, RulesError};
pub use outcome::{Impossible, Outcome, Tally};
pub use owned_view::{OwnedView, ViewError, ViewJson};
pub use preset::Preset;
pub use reader::{MAX_RECORD_BYTES, ReadError, RecordReader};
pub use record::{FORMAT, Record, RecordError, RecordedHand};
pub use score::{Line, Score, Sheet};
pub use side::{Car, Side};
pub use view::View;
pub use words::ParseError;
