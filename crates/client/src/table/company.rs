//! Who is at the table, who is awaited, and what has changed among them.

use bornes_table::{SeatState, State, Status};
use bornes_text::{Locale, t};

use super::{TableModel, clock_label, emote_label};

/// How a person's seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatPresence {
    Here,
    Away,
    StoodIn,
}

impl SeatPresence {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::Away => "away",
            Self::StoodIn => "stood-in",
        }
    }

    pub fn label(self, locale: Locale) -> String {
        match self {
            Self::Here => t!(locale, "table-here"),
            Self::Away => t!(locale, "table-away"),
            Self::StoodIn => t!(locale, "table-stood-in"),
        }
    }

    /// "Colette is away."
    pub fn news(self, locale: Locale, name: &str) -> String {
        match self {
            Self::Here => t!(locale, "table-here.news", name = name),
            Self::Away => t!(locale, "table-away.news", name = name),
            Self::StoodIn => t!(locale, "table-stood-in.news", name = name),
        }
    }
}

impl<'a> TableModel<'a> {
    /// None for a computer, or a free seat. The reader is never away.
    pub fn presence(&self, seat: usize) -> Option<SeatPresence> {
        Some(match self.state.seats[seat] {
            SeatState { name: None, .. } | SeatState { level: Some(_), .. } => return None,
            SeatState { stand_in: true, .. } => SeatPresence::StoodIn,
            SeatState { present: false, .. } if !self.state.you.contains(&seat) => {
                SeatPresence::Away
            }
            _ => SeatPresence::Here,
        })
    }

    /// The seats of the people on other devices.
    pub fn others(&self) -> impl Iterator<Item = usize> + use<'a> {
        let table = *self;
        (0..self.state.seats.len())
            .filter(move |seat| table.presence(*seat).is_some() && !table.state.you.contains(seat))
    }

    /// Whether the reader has a seat, and somebody to show a reaction to.
    pub fn may_react(&self) -> bool {
        !self.is_spectator() && self.others().next().is_some()
    }

    pub fn free_seats(&self) -> usize {
        self.state.seats.iter().filter(|seat| seat.name.is_none()).count()
    }

    /// Between hands, the other people who are not ready.
    pub fn awaited(&self) -> Vec<usize> {
        let between_hands = self.state.status == Status::Playing && self.state.turn.is_none();
        self.others().filter(|&seat| between_hands && !self.state.seats[seat].ready).collect()
    }

    /// The people whom a rematch is waiting for.
    pub fn expected(&self) -> Vec<usize> {
        let is_waiting = self.state.status == Status::Waiting;
        self.others().filter(|&seat| is_waiting && self.state.seats[seat].expected).collect()
    }

    /// Who has said no to this rematch, and whom it waits for; none if there is nobody.
    pub fn rematch_attendance(&self) -> Option<String> {
        let TableModel { locale, state, names } = *self;
        let declined = state.declined.iter().map(|name| bornes_text::printable(name));
        let declined = declined.map(|name| t!(locale, "rematch-declined", name = name));
        let late = locale.list(self.expected().into_iter().map(|seat| locale.player(names, seat)));
        let waiting = (!late.is_empty()).then(|| t!(locale, "table-waiting-for", names = late));
        Some(declined.chain(waiting).collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
    }

    /// "At the table: Ada and Ben. One seat is free."
    pub fn attendance(&self) -> String {
        let TableModel { locale, state, names } = *self;
        let taken = (0..state.seats.len()).filter(|&seat| state.seats[seat].name.is_some());
        let here = locale.list(taken.map(|seat| locale.player(names, seat)));
        let free = t!(locale, "lobby-free-seats", free = self.free_seats());
        match here.is_empty() {
            true => free,
            false => format!("{} {free}", t!(locale, "lobby-here", names = here)),
        }
    }

    /// "Turn clock: 30 s. Hints allowed."
    pub fn settings(&self) -> String {
        let TableModel { locale, state, .. } = *self;
        let clock =
            locale.labelled(&t!(locale, "lobby-clock"), &clock_label(locale, state.turn_clock));
        let hints =
            t!(locale, if state.hints { "lobby-hints.allowed" } else { "lobby-hints.forbidden" });
        format!("{clock}. {hints}.")
    }

    /// What the table is waiting for, when it is not the reader's move.
    pub fn waiting(&self) -> String {
        let TableModel { locale, state, names } = *self;
        match (state.status, state.turn) {
            (Status::Waiting, _) if let Some(attendance) = self.rematch_attendance() => attendance,
            (Status::Waiting, _) => {
                let seats = t!(locale, "lobby-free-seats", free = self.free_seats());
                format!("{seats} {}", t!(locale, "terminal-not-started"))
            }
            (Status::Over, _) => locale.game_end(names, state.winner),
            _ if state.paused => t!(locale, "table-paused"),
            (_, Some(seat)) => locale.turn(names, seat),
            (_, None) if self.awaited().is_empty() => t!(locale, "terminal-dealing"),
            (_, None) => {
                let late = self.awaited().into_iter().map(|seat| locale.player(names, seat));
                t!(locale, "table-waiting-for", names = locale.list(late))
            }
        }
    }

    /// What has changed among the people of a game in play since an earlier state.
    pub fn news_since(&self, before: &State) -> Vec<String> {
        let TableModel { locale, state, names } = *self;
        let of_seat = |(seat, (now, then)): (usize, (&SeatState, &SeatState))| {
            let name = locale.player(names, seat);
            Some(match (state.you.contains(&seat), now.stand_in && !then.stand_in) {
                (true, true) => t!(locale, "table-stood-in.you"),
                (false, true) => SeatPresence::StoodIn.news(locale, &name),
                (true, false) => return None,
                _ if now.level.is_some() || before.status == Status::Waiting => return None,
                _ if now.replaceable && !then.replaceable => {
                    t!(locale, "table-waiting-long", name = name)
                }
                _ if now.present == then.present => return None,
                _ if now.present => SeatPresence::Here.news(locale, &name),
                _ => SeatPresence::Away.news(locale, &name),
            })
        };
        let seats = state.seats.iter().zip(&before.seats).enumerate().filter_map(of_seat);
        let reactions = state.reactions.iter().filter(|it| !before.reactions.contains(it));
        let reactions = reactions.map(|it| {
            locale.labelled(&locale.seat(names, it.seat), &emote_label(locale, it.emote))
        });
        let changed = (state.turn_clock, state.hints) != (before.turn_clock, before.hints);
        let settings = (changed && before.status == state.status).then(|| self.settings());
        let rematch = self.rematch_news().filter(|_| {
            (state.rematch_by, state.rematch_declined)
                != (before.rematch_by, before.rematch_declined)
        });
        seats
            .chain(settings)
            .chain(reactions)
            .chain(rematch)
            .chain(self.requests_since(before))
            .collect()
    }

    /// Who has been let in since an earlier state, and who asks now.
    pub fn requests_since(&self, before: &State) -> Vec<String> {
        let new = self.state.requests.iter().filter(|request| !before.requests.contains(request));
        let asked_before = before.requests.iter().find(|it| it.answer.is_none()).map(|it| it.id);
        let asks = self.open_request().filter(|request| Some(request.id) != asked_before);
        new.filter_map(|it| self.admission(it)).chain(asks.map(|it| it.sentence)).collect()
    }
}
