//! Keeping a safety secret. In company, the table's wait for a coup fourré shows who holds the
//! safety, so whoever would rather keep it says so beforehand.

use bornes_rules::{Card, Kind, Move};
use bornes_table::Command;
use bornes_text::t;

use super::TableModel;

/// A safety in the reader's hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SecretChoice {
    pub safety: Card,
    pub kept: bool,
    /// It changes `kept`.
    pub command: Command,
}

impl TableModel<'_> {
    /// Whether a legal move is put to the reader.
    pub fn offers_move(&self, mv: Move) -> bool {
        mv != Move::Pass || self.state.people() == 1
    }

    /// Empty for someone who plays alone, who is asked when the time comes.
    pub fn secret_choices(&self) -> Vec<SecretChoice> {
        let state = self.state;
        let view = state.view().filter(|_| state.turn.is_some() && state.people() > 1);
        let Some((view, seat)) = view.and_then(|it| Some((it, it.seat()?))) else {
            return Vec::new();
        };
        let choice = |safety| {
            let kept = state.kept_secret.contains(&safety);
            SecretChoice {
                safety,
                kept,
                command: Command::KeepSecret { seat, safety, keep: !kept },
            }
        };
        view.held()
            .iter()
            .filter(|card| matches!(card.kind(), Kind::Safety(_)))
            .map(choice)
            .collect()
    }

    /// What happens if the reader is attacked while they hold this safety.
    pub fn about_secret(&self, choice: &SecretChoice) -> String {
        let id = if choice.kept { "table-secret.kept" } else { "table-secret.called" };
        t!(self.locale, id, card = self.locale.card(choice.safety))
    }
}
