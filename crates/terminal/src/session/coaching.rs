//! Hints, and the review of a hand. The coach takes a while, so it thinks on another thread.

use bornes_client::coaching::{self, Remark};
use bornes_rules::OwnedView;
use bornes_table::Command;
use bornes_text::t;

use super::Session;

pub enum CoachAnswer {
    /// For the state with this version.
    Hint {
        version: u64,
        remark: Remark,
    },
    Review {
        hand: usize,
        lines: Vec<String>,
    },
}

impl CoachAnswer {
    pub fn into_lines(self) -> Vec<String> {
        match self {
            Self::Hint { remark, .. } => remark.sentence.into_iter().collect(),
            Self::Review { lines, .. } => lines,
        }
    }
}

impl Session {
    pub fn hint(&self) -> impl FnOnce() -> CoachAnswer + use<> {
        let (locale, names, version) = (self.locale, self.names.clone(), self.state.version);
        let view = self.model().may_hint().map_err(|why| why.sentence(locale)).and_then(|()| {
            let view = self.view().filter(|_| !self.moves().is_empty());
            view.map(OwnedView::from).ok_or_else(|| t!(locale, "table-hint.wait"))
        });
        // Only this computer's games count in a rating here, and an older server would refuse it.
        if view.is_ok() && (self.is_solo() || self.is_serving) {
            self.command(Command::Hinted);
        }
        move || {
            let remark = match view {
                Ok(view) => coaching::hint(locale, &names, &view.view()),
                Err(why) => Remark { mv: None, sentence: Some(why) },
            };
            CoachAnswer::Hint { version, remark }
        }
    }

    /// None for a spectator, or until the hand's record has come.
    pub fn review(&self, hand: usize) -> Option<impl FnOnce() -> CoachAnswer + use<>> {
        let record = self.record.as_ref().filter(|record| hand < record.hands().len())?;
        let (record, seat) = (record.up_to(hand + 1, None), self.names.you()?);
        let (locale, names) = (self.locale, self.names.clone());
        Some(move || CoachAnswer::Review {
            hand,
            lines: coaching::review_hand(locale, &names, &record, seat),
        })
    }
}
