//! What one follower of a table is sent. Thousands may follow at once, so each keeps only hashes.

use std::{collections::BTreeMap, hash::BuildHasher};

use bornes_client::{TableModel, names_at};
use bornes_table::State;
use bornes_text::Locale;
use foldhash::quality::FixedState;
use serde::Serialize;

use super::{screen::Update, seated};
use crate::Links;

type Parts = BTreeMap<&'static str, String>;

pub struct TableFeed {
    locale: Locale,
    links: Links,
    sent: Sent,
    lines_sent: usize,
}

#[derive(Serialize)]
struct Message {
    /// A page from another release reloads when it sees this differ from its own.
    script: String,
    /// So does one whose reader has gained a seat, or company.
    role: &'static str,
    #[serde(flatten)]
    update: Update,
}

impl TableFeed {
    pub fn new(locale: Locale, links: Links) -> TableFeed {
        TableFeed { locale, links, sent: Sent::default(), lines_sent: 0 }
    }

    /// What is new in this state, as JSON; empty while the table waits for its players.
    pub fn next(&mut self, state: &State) -> String {
        let names = names_at(state).isolated();
        let table = TableModel { locale: self.locale, state, names: &names };
        let Some(scene) = table.scene() else { return String::new() };
        let first = if table.hand() + 1 == self.sent.hand { self.lines_sent } else { 0 };
        let screen = seated::screen(&table, &scene, &self.links, first);
        self.lines_sent = screen.lines;
        let update = screen.into_update();
        let update = Update { parts: self.sent.news(update.hand, update.parts), ..update };
        let message = Message {
            script: self.links.asset(seated::SCRIPT),
            role: seated::role(&table).id(),
            update,
        };
        serde_json::to_string(&message).unwrap_or_default()
    }
}

#[derive(Default)]
struct Sent {
    hand: usize,
    hashes: BTreeMap<&'static str, u64>,
}

impl Sent {
    /// The parts that the page does not have yet, which is all of them for a new hand.
    fn news(&mut self, hand: usize, mut parts: Parts) -> Parts {
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.hashes.clear();
        }
        parts.retain(|&id, html| {
            let hash = FixedState::default().hash_one(html);
            self.hashes.insert(id, hash) != Some(hash)
        });
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_sent_when_it_changes_and_with_each_new_hand() {
        let mut sent = Sent::default();
        let mut news = |hand, road: &str| {
            let parts = Parts::from([("held", "go".into()), ("road", road.into())]);
            sent.news(hand, parts).into_keys().collect::<Vec<_>>()
        };
        assert_eq!(news(1, "0 km"), ["held", "road"]);
        assert_eq!(news(1, "25 km"), ["road"]);
        assert_eq!(news(2, "25 km"), ["held", "road"]);
    }
}
