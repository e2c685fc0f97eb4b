//! How well a seat played, whatever the length of the game and however it stood.

use serde::{Deserialize, Serialize};

use super::corrections::stake;

/// Below this stake a game is all but decided, and a decision counts for less than a whole one.
const LEAST_STAKE: f32 = 0.1;
/// Everyone is taken to have made this many decisions as `medium` does, so that a few easy ones
/// earn no praise.
const ASSUMED: f32 = 3.0;
/// Each grade, with the most that it allows: of the average slip, as a multiple of `medium`'s, and
/// of the whole loss, so that nobody is praised for a game that they threw away.
const LIMITS: [(Grade, f32, f32); 3] =
    [(Grade::Superb, 0.35, 0.1), (Grade::Good, 0.75, 0.25), (Grade::Fair, 1.1, f32::MAX)];
/// Whoever lost less than this in all had few chances to miss, however they chose.
const LEAST_POOR_LOSS: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Poor,
    #[default]
    Fair,
    Good,
    Superb,
}

impl Grade {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Poor => "poor",
            Self::Fair => "fair",
            Self::Good => "good",
            Self::Superb => "superb",
        }
    }
}

/// How much a decision counts, from 0 to 1, and its slip. `chance` is the best move's.
///
/// A slip is the square root of what a loss would have been in an even game. Losses themselves
/// shrink once a game is decided, which would flatter whoever falls behind early; and the root
/// tells players apart in fewer moves, as the odd large loss no longer swamps the rest.
pub fn slip(chance: f32, loss: f32) -> (f32, f32) {
    let stake = stake(chance - loss / 2.0);
    ((stake / LEAST_STAKE).min(1.0), (loss / stake.max(f32::MIN_POSITIVE)).sqrt())
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slips {
    sum: f32,
    decisions: f32,
    loss: f32,
}

impl Slips {
    /// `chance` is the best move's.
    pub fn add(&mut self, chance: f32, loss: f32) {
        let (weight, slip) = slip(chance, loss);
        self.sum += weight * slip;
        self.decisions += weight;
        self.loss += loss;
    }

    pub fn average(&self) -> f32 {
        self.sum / self.decisions.max(1.0)
    }

    /// `usual` is the average of `medium` under the same rules.
    pub fn grade(&self, usual: f32) -> Grade {
        let multiple = (self.sum / usual + ASSUMED) / (self.decisions + ASSUMED);
        let earned = LIMITS.iter().find(|&&(_, slip, loss)| multiple <= slip && self.loss <= loss);
        let worst = if self.loss < LEAST_POOR_LOSS { Grade::Fair } else { Grade::Poor };
        earned.map_or(worst, |&(grade, ..)| grade)
    }
}
