//! The other people at the table, in sentences.

use bornes_table::{State, Status};
use bornes_text::t;

use super::Session;

impl Session {
    /// Who is in each seat: "Colette (Computer: Medium)". Seats are not numbered, since a number
    /// after a hazard is a side's, counted from 0.
    pub fn seating(&self) -> Vec<String> {
        let (locale, state) = (self.locale, &self.state);
        let describe = |seat: usize| {
            let sitter = &state.seats[seat];
            let notes: Vec<_> = [
                state.you.contains(&seat).then(|| t!(locale, "name-you.object")),
                sitter.level.map(|level| t!(locale, "table-computer", level = locale.level(level))),
                (state.host == Some(seat) && state.people() > 1).then(|| t!(locale, "lobby-host")),
                sitter.expected.then(|| t!(locale, "rematch-expected")),
                state
                    .rules
                    .teams
                    .then(|| t!(locale, "site-team", number = state.rules.side_of(seat) + 1)),
            ]
            .into_iter()
            .flatten()
            .collect();
            let who = match sitter.name {
                Some(_) => locale.player(&self.names, seat),
                None => t!(locale, "lobby-free"),
            };
            if notes.is_empty() { who } else { format!("{who} ({})", notes.join(", ")) }
        };
        (0..state.seats.len()).map(describe).collect()
    }

    pub fn company(&self) -> String {
        t!(self.locale, "lobby-here", names = self.locale.list(self.seating()))
    }

    /// The seats, and what the game is waiting for.
    pub fn lobby(&self) -> Vec<String> {
        vec![self.company(), self.model().waiting()]
    }

    /// What other people are waiting for an answer to.
    pub fn standing_notice(&self) -> Option<String> {
        let table = self.model();
        table.open_request().map(|request| request.sentence).or_else(|| table.rematch_news())
    }

    pub(super) fn company_since(&self, before: &State) -> Vec<String> {
        let (locale, state) = (self.locale, &self.state);
        if state.status != Status::Waiting {
            return self.model().news_since(before);
        }
        let rules = (state.rules != before.rules).then(|| locale.rules_summary(&state.rules));
        let settings = (state.turn_clock, state.hints) != (before.turn_clock, before.hints);
        let seating = |state: &State| {
            state
                .seats
                .iter()
                .map(|it| (it.name.clone(), it.level, it.expected))
                .collect::<Vec<_>>()
        };
        let moved = seating(state) != seating(before)
            || (&state.you, state.host) != (&before.you, before.host);
        let seats = if moved { self.lobby() } else { Vec::new() };
        let (settings, requests) =
            (settings.then(|| self.model().settings()), self.model().requests_since(before));
        rules.into_iter().chain(settings).chain(seats).chain(requests).collect()
    }
}
