//! What one follower of a table is sent. Thousands may follow at once, so each keeps no markup.

use std::{collections::BTreeMap, hash::BuildHasher};

use bornes_client::{TableModel, names_at};
use bornes_table::State;
use bornes_text::Locale;
use foldhash::quality::FixedState;
use maud::Markup;
use serde::Serialize;

use super::{
    after_move,
    screen::{Part, Update},
    seated, story,
};
use crate::Links;

pub struct TableFeed {
    locale: Locale,
    links: Links,
    /// The hash of each part that the page has, if it was last sent whole.
    hashes: BTreeMap<&'static str, u64>,
    shown: Option<Shown>,
}

struct Shown {
    state: State,
    hand: usize,
    lines: usize,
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
        TableFeed { locale, links, hashes: BTreeMap::new(), shown: None }
    }

    /// What is new in this state, as JSON; empty while the table waits for its players.
    pub fn next(&mut self, state: &State) -> String {
        let names = names_at(state).isolated();
        let table = TableModel { locale: self.locale, state, names: &names };
        let Some(update) = self.update(&table) else { return String::new() };
        let (script, role) = (self.links.asset(seated::SCRIPT), seated::role(&table).id());
        serde_json::to_string(&Message { script, role, update }).unwrap_or_default()
    }

    fn update(&mut self, table: &TableModel) -> Option<Update> {
        let (state, scene, hand) = (table.state, table.scene()?, table.hand() + 1);
        let shown = self.shown.take().filter(|shown| shown.hand == hand);
        let first = shown.as_ref().map_or(0, |shown| shown.lines);
        if shown.is_none() {
            self.hashes.clear();
        }
        let (lines, moves, mut parts);
        match shown.filter(|shown| after_move::is_all_that_happened(&shown.state, state)) {
            Some(before) => {
                self.hashes.remove("recent");
                (lines, moves) = story::since(&scene, first);
                parts = after_move::parts(table, &before.state, &self.links)?;
            }
            None => {
                let screen = seated::screen(table, &scene, &self.links, first);
                (lines, moves) = (screen.lines, screen.moves.clone());
                parts = screen.into_parts();
            }
        }
        parts.retain(|(part, markup)| self.is_news(*part, markup));
        self.shown = Some(Shown { state: state.clone(), hand, lines });
        Some(Update::new(state.version, hand, state.pace, moves, parts))
    }

    fn is_news(&mut self, part: Part, markup: &Markup) -> bool {
        let Part::Whole(id) = part else {
            self.hashes.remove(part.id());
            return true;
        };
        let hash = FixedState::default().hash_one(&markup.0);
        self.hashes.insert(id, hash) != Some(hash)
    }
}
