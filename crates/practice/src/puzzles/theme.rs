//! How puzzles are sorted.

use bornes_text::{Locale, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Coup,
    Finish,
    Dead,
    Attack,
    Extend,
    Timing,
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Self::Coup, Self::Finish, Self::Dead, Self::Attack, Self::Extend, Self::Timing];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Coup => "coup",
            Self::Finish => "finish",
            Self::Dead => "dead",
            Self::Attack => "attack",
            Self::Extend => "extend",
            Self::Timing => "timing",
        }
    }

    pub fn from_id(id: &str) -> Option<Theme> {
        Self::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(id))
    }

    pub fn words(self, locale: Locale) -> String {
        t!(locale, format!("puzzle-theme.{}", self.id()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_id(id: &str) -> Option<Difficulty> {
        Self::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(id))
    }

    pub fn words(self, locale: Locale) -> String {
        t!(locale, format!("puzzle-difficulty.{}", self.id()))
    }
}
