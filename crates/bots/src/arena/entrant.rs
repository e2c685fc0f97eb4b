//! Who can enter a match.

use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

use bornes_rules::{Bot, Move, RandomBot, View};

use super::outside::{Fault, Outside};
use crate::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    BuiltIn(Level),
    /// A shell command that speaks the bot protocol.
    Command(String),
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a bot is easy, medium, hard, expert, random, or cmd: followed by a command")]
pub struct UnknownEntrant;

impl FromStr for Entrant {
    type Err = UnknownEntrant;

    fn from_str(text: &str) -> Result<Entrant, UnknownEntrant> {
        match text.strip_prefix("cmd:") {
            Some(command) if command.trim().is_empty() => Err(UnknownEntrant),
            Some(command) => Ok(Self::Command(command.to_owned())),
            None => text.parse().map(Self::BuiltIn).or(Err(UnknownEntrant)),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => level.fmt(f),
            Self::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}

/// An entrant that is ready to play.
pub(super) enum Player {
    /// Apart from the other levels, so that it is inlined and a benchmark times the engine.
    Random(RandomBot),
    BuiltIn(Box<dyn Bot + Send>),
    Outside(Outside),
}

impl Entrant {
    pub(super) fn start(&self, seed: u64) -> Result<Player, Fault> {
        Ok(match self {
            Self::BuiltIn(Level::Random) => Player::Random(RandomBot::seeded(seed)),
            Self::BuiltIn(level) => Player::BuiltIn(level.bot(seed)),
            Self::Command(command) => Player::Outside(Outside::start(command)?),
        })
    }
}

impl Player {
    #[inline]
    pub fn choose(&mut self, view: &View, stop: &AtomicBool) -> Result<Move, Fault> {
        match self {
            Self::Random(bot) => Ok(bot.choose(view)),
            Self::BuiltIn(bot) => Ok(bot.choose(view)),
            Self::Outside(bot) => bot.ask(view, stop),
        }
    }

    pub fn dismiss(self) {
        if let Self::Outside(bot) = self {
            bot.dismiss();
        }
    }
}
