use std::{fmt, str::FromStr};

use bornes_rules::{Bot, RandomBot};
use serde::{Deserialize, Serialize};

use crate::{
    expert::Expert,
    heuristic::{Habits, HeuristicBot},
};

/// How well a built-in player plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Random,
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium, hard, expert or random")]
pub struct UnknownLevel;

impl Level {
    pub const ALL: [Level; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The levels that people are offered.
    pub const OFFERED: [Level; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Their Elo ratings, fitted to their classic two-player games against each other, with `easy`
    /// set at 1000.
    pub const RATINGS: [u16; 4] = [1000, 1170, 1290, 1390];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// Whether it must wait for [`weights::available`](crate::weights::available) to play its best.
    pub const fn needs_weights(self) -> bool {
        matches!(self, Self::Expert)
    }

    /// A player of this level. Cheap: a table makes one for each move.
    pub fn bot(self, seed: u64) -> Box<dyn Bot + Send> {
        match self {
            Self::Random => Box::new(RandomBot::seeded(seed)),
            Self::Easy => Box::new(HeuristicBot::new(Habits::EASY, seed)),
            Self::Medium => Box::new(HeuristicBot::new(Habits::MEDIUM, seed)),
            Self::Hard => Box::new(HeuristicBot::new(Habits::HARD, seed)),
            Self::Expert => Box::new(Expert),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Level, UnknownLevel> {
        let word = word.trim();
        Self::ALL
            .into_iter()
            .find(|level| level.id().eq_ignore_ascii_case(word))
            .ok_or(UnknownLevel)
    }
}
