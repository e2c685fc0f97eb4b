//! Who sits where, and which of them is being spoken to.

use bornes_rules::{Record, Rules};

use crate::{Locale, t};

/// The names at a table, as one reader sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    rules: Rules,
    seats: Vec<String>,
    you: Option<usize>,
}

/// A stranger's text without the characters that would command a terminal, break a line, or turn
/// the rest of a sentence around.
pub fn printable(text: &str) -> String {
    let commands =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !commands(c)).collect()
}

/// For a page: a name that may be written right to left cannot reorder the words around it.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { printable(name) } else { format!("\u{2068}{}\u{2069}", printable(name)) }
}

impl Names {
    /// `seats` has a name for each seat; one that is missing or empty reads "Player 2". `you` is
    /// the reader's seat, and none for a spectator.
    pub fn new(
        rules: &Rules,
        seats: impl IntoIterator<Item = impl AsRef<str>>,
        you: Option<usize>,
    ) -> Names {
        let seats = seats.into_iter().map(|name| printable(name.as_ref())).collect();
        Names { rules: *rules, seats, you }
    }

    /// A table of numbered players, for a record.
    pub fn unknown(rules: &Rules) -> Names {
        Names { rules: *rules, seats: Vec::new(), you: None }
    }

    /// The players of a record, numbered unless it names them.
    pub fn recorded(record: &Record) -> Names {
        Names::new(record.rules(), record.seats().iter().map(|seat| seat.name()), None)
    }

    /// With each name [`isolated`].
    #[must_use]
    pub fn isolated(mut self) -> Names {
        self.seats.iter_mut().for_each(|name| *name = isolated(name));
        self
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The reader's seat.
    pub fn you(&self) -> Option<usize> {
        self.you
    }

    /// What a message selects on to conjugate for a seat: `you` or `one`.
    pub fn who(&self, seat: usize) -> &'static str {
        if self.you == Some(seat) { "you" } else { "one" }
    }

    /// The same for a side: `you`, `ours` (the reader's team), `one` or `team`.
    pub fn who_side(&self, side: usize) -> &'static str {
        match (self.you.is_some_and(|you| self.rules.side_of(you) == side), self.rules.teams) {
            (true, false) => "you",
            (true, true) => "ours",
            (false, false) => "one",
            (false, true) => "team",
        }
    }
}

impl Locale {
    /// A seat's own name, even if it is the reader's.
    pub fn player(&self, names: &Names, seat: usize) -> String {
        let name = names.seats.get(seat).filter(|name| !name.trim().is_empty());
        name.cloned().unwrap_or_else(|| t!(self, "name-unknown", number = seat + 1))
    }

    /// A seat as a label or a subject: "You", "Colette".
    pub fn seat(&self, names: &Names, seat: usize) -> String {
        if names.you == Some(seat) { t!(self, "name-you") } else { self.player(names, seat) }
    }

    /// A side as a label or a subject: "You", "You and Marcel", "Colette and Odile".
    pub fn side(&self, names: &Names, side: usize) -> String {
        let others = names.rules.seats_of(side).filter(|&seat| names.you != Some(seat));
        let others = self.list(others.map(|seat| self.player(names, seat)));
        match names.who_side(side) {
            "you" => t!(self, "name-you"),
            "ours" => t!(self, "name-ours", partner = others),
            _ => others,
        }
    }

    /// A side inside a sentence: "you", "your team", "Colette".
    pub fn side_as_object(&self, names: &Names, side: usize) -> String {
        match names.who_side(side) {
            "you" => t!(self, "name-you.object"),
            "ours" => t!(self, "name-ours.object"),
            _ => self.side(names, side),
        }
    }
}
