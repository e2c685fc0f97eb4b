//! The other people at the table, in sentences.

use bornes_table::{State, Status};
use bornes_text::t;

use super::Sitting;

impl Sitting {
    /// Who is in each seat: "Colette (Computer: Medium)". Seats are not numbered, since a number
    /// after a hazard is a side's, counted from 0.
    pub fn seating(&self) -> Vec<String> {
        let (words, state) = (self.words, &self.state);
        let describe = |seat: usize| {
            let sitter = &state.seats[seat];
            let notes: Vec<_> = [
                state.you.contains(&seat).then(|| t!(words, "name-you.object")),
                sitter.level.map(|level| t!(words, "table-computer", level = words.level(level))),
                (state.host == Some(seat) && state.people() > 1).then(|| t!(words, "lobby-host")),
                state
                    .rules
                    .teams
                    .then(|| t!(words, "site-team", number = state.rules.side_of(seat) + 1)),
            ]
            .into_iter()
            .flatten()
            .collect();
            let who = match sitter.name {
                Some(_) => words.player(&self.names, seat),
                None => t!(words, "lobby-free"),
            };
            if notes.is_empty() { who } else { format!("{who} ({})", notes.join(", ")) }
        };
        (0..state.seats.len()).map(describe).collect()
    }

    pub fn company(&self) -> String {
        t!(self.words, "lobby-here", names = self.words.list(self.seating()))
    }

    /// The seats, and what the game is waiting for.
    pub fn lobby(&self) -> Vec<String> {
        vec![self.company(), self.waiting()]
    }

    /// What the table is waiting for, when it is not this person's move.
    pub fn waiting(&self) -> String {
        let (words, state) = (self.words, &self.state);
        if state.status == Status::Waiting {
            let free = state.seats.iter().filter(|seat| seat.name.is_none()).count();
            let seats = t!(words, "lobby-free-seats", free = free);
            return format!("{seats} {}", t!(words, "terminal-not-started"));
        }
        match state.turn {
            _ if self.is_over() => words.game_end(&self.names, state.winner),
            _ if state.paused => t!(words, "table-paused"),
            Some(seat) => words.turn(&self.names, seat),
            None => {
                let late = (0..state.seats.len()).filter(|&seat| !state.seats[seat].ready);
                let late = late.filter(|seat| !state.you.contains(seat));
                let names: Vec<_> = late.map(|seat| words.player(&self.names, seat)).collect();
                match names.is_empty() {
                    true => t!(words, "terminal-dealing"),
                    false => t!(words, "table-waiting-for", names = words.list(names)),
                }
            }
        }
    }

    pub(super) fn company_since(&self, before: &State) -> Vec<String> {
        let (words, state) = (self.words, &self.state);
        if state.status == Status::Waiting {
            let rules = (state.rules != before.rules).then(|| words.rules_summary(&state.rules));
            let seats = if state.version == before.version { Vec::new() } else { self.lobby() };
            return rules.into_iter().chain(seats).collect();
        }
        let mut said = Vec::new();
        for (seat, (now, then)) in state.seats.iter().zip(&before.seats).enumerate() {
            let id = match (state.you.contains(&seat), now.stand_in && !then.stand_in) {
                (true, true) => "table-stood-in.you",
                (false, true) => "table-stood-in.news",
                (true, false) => continue,
                _ if now.level.is_some() || before.status == Status::Waiting => continue,
                _ if now.replaceable && !then.replaceable => "table-waiting-long",
                _ if now.present == then.present => continue,
                _ if now.present => "table-here.news",
                _ => "table-away.news",
            };
            said.push(t!(words, id, name = words.player(&self.names, seat)));
        }
        for reaction in state.reactions.iter().filter(|it| !before.reactions.contains(it)) {
            let emote = t!(words, format!("table-emote-{}", reaction.emote.id()));
            said.push(words.labelled(&words.seat(&self.names, reaction.seat), &emote));
        }
        said
    }
}
