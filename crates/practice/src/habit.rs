//! The kinds of mistake.

use bornes_bots::coach::Reason;
use bornes_rules::{Kind, Move, View};
use bornes_text::{Locale, t};
use serde::{Deserialize, Serialize};

use crate::puzzles::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    EarlySafety,
    LateSafety,
    MissedFinish,
    KeptDeadCard,
    WrongDiscard,
    MissedAttack,
    WrongTarget,
    WrongExtension,
    HeldBack,
    Hasty,
}

impl Habit {
    pub const ALL: [Habit; 10] = [
        Self::EarlySafety,
        Self::LateSafety,
        Self::MissedFinish,
        Self::KeptDeadCard,
        Self::WrongDiscard,
        Self::MissedAttack,
        Self::WrongTarget,
        Self::WrongExtension,
        Self::HeldBack,
        Self::Hasty,
    ];

    /// What kind of mistake it is to make `played` when `best` is better, if it has a name.
    pub fn of(view: &View, best: Move, played: Move) -> Option<Habit> {
        use Move::{Attack, Coup, Discard, Extend, Finish, Play};
        let lays_safety = |mv: Move| {
            mv == Coup || matches!(mv, Play(card) if matches!(card.kind(), Kind::Safety(_)))
        };
        Some(match (best, played) {
            _ if best == played || (lays_safety(best) && lays_safety(played)) => return None,
            (Extend | Finish, _) => Self::WrongExtension,
            _ if lays_safety(played) => Self::EarlySafety,
            _ if lays_safety(best) => Self::LateSafety,
            (Attack { side, .. }, Attack { side: other, .. }) if side != other => Self::WrongTarget,
            (Attack { .. }, Attack { .. }) => return None,
            (Attack { .. }, _) => Self::MissedAttack,
            _ if Reason::between(view, best, played).is_some_and(is_of_the_finish) => {
                Self::MissedFinish
            }
            (Discard(dead), Discard(_)) if view.is_useless(dead) => Self::KeptDeadCard,
            (Discard(_), Discard(_)) => Self::WrongDiscard,
            (Play(_), Discard(_)) => Self::HeldBack,
            (Discard(_), _) | (_, Attack { .. }) => Self::Hasty,
            _ => return None,
        })
    }

    pub const fn theme(self) -> Theme {
        match self {
            Self::EarlySafety | Self::LateSafety => Theme::Coup,
            Self::MissedFinish => Theme::Finish,
            Self::KeptDeadCard | Self::WrongDiscard => Theme::Dead,
            Self::MissedAttack | Self::WrongTarget => Theme::Attack,
            Self::WrongExtension => Theme::Extend,
            Self::HeldBack | Self::Hasty => Theme::Timing,
        }
    }

    const fn id(self) -> &'static str {
        match self {
            Self::EarlySafety => "early-safety",
            Self::LateSafety => "late-safety",
            Self::MissedFinish => "missed-finish",
            Self::KeptDeadCard => "kept-dead-card",
            Self::WrongDiscard => "wrong-discard",
            Self::MissedAttack => "missed-attack",
            Self::WrongTarget => "wrong-target",
            Self::WrongExtension => "wrong-extension",
            Self::HeldBack => "held-back",
            Self::Hasty => "hasty",
        }
    }

    /// "You play safeties too early.", or once it is mended, "You no longer…".
    pub fn words(self, locale: Locale, mended: bool) -> String {
        t!(locale, format!("habit-{}{}", self.id(), if mended { ".mended" } else { "" }))
    }
}

const fn is_of_the_finish(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::WinsGame
            | Reason::ReachesTarget
            | Reason::PassesTarget
            | Reason::ExactRoute { .. }
            | Reason::EnoughToFinish { .. }
            | Reason::LeavesGap { .. }
            | Reason::KeepForFinish(_)
            | Reason::TooLong(_)
            | Reason::WaitForEmptyPile { .. }
    )
}
