//! What the reader can ask of the table just now, besides a move.

use bornes_table::{Action, Command, Origin, Status, TableId};
use bornes_text::t;

use super::TableModel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Start,
    /// To deal without those who are not ready.
    Deal,
    /// To let a computer play for someone else.
    StandIn,
    /// To let a computer play for the reader.
    Break,
    Return,
    /// To let the next computer move.
    Next,
    /// To give a seat to someone who asks for it.
    LetIn,
    TurnAway,
    /// To say no to a rematch.
    Decline,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub label: String,
    pub command: Command,
}

/// Why a table is not moving, and what the reader can do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoldUp {
    /// The same for as long as the cause is, so that it is announced once.
    pub key: String,
    pub sentence: String,
    pub offer: Option<Offer>,
}

/// What follows a score sheet. Each string is a label, or for `Wait` a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// After a daily race: its date, and the label of the way to its result.
    DailyResult(String, String),
    /// A hand is in play.
    Play,
    Ready(String),
    Wait(String),
    Rematch(String),
    JoinRematch(TableId, String),
    Nothing,
}

impl TableModel<'_> {
    fn offered(&self, kind: OfferKind, command: Command) -> Offer {
        let label = match kind {
            OfferKind::Start if !self.expected().is_empty() => t!(self.locale, "rematch-start"),
            OfferKind::Start => t!(self.locale, "lobby-start"),
            OfferKind::Deal => t!(self.locale, "table-deal-anyway"),
            OfferKind::StandIn => t!(self.locale, "table-stand-in"),
            OfferKind::Break => t!(self.locale, "table-break"),
            OfferKind::Return
                if let (true, Command::Return { seat: Some(seat) }) =
                    (self.is_shared(), &command) =>
            {
                t!(self.locale, "table-return.named", name = self.locale.player(self.names, *seat))
            }
            OfferKind::Return => t!(self.locale, "table-return"),
            OfferKind::Next => t!(self.locale, "table-next-move"),
            OfferKind::LetIn => t!(self.locale, "seat-let-in"),
            OfferKind::TurnAway => t!(self.locale, "seat-turn-away"),
            OfferKind::Decline => t!(self.locale, "rematch-decline"),
        };
        Offer { kind, label, command }
    }

    fn must_ready(&self) -> bool {
        self.state.view.iter().any(|view| view.actions().any(|action| action == Action::Ready))
    }

    /// Someone whom the table has waited for long enough to replace them.
    fn late_seat(&self) -> Option<usize> {
        let state = self.state;
        let awaited = |seat: usize| state.turn.map_or(!state.seats[seat].ready, |it| it == seat);
        self.others().find(|&seat| state.seats[seat].replaceable && awaited(seat))
    }

    /// What would get the table moving. A break is not among them: see [`Self::seat_offer`].
    pub fn offers(&self) -> Vec<Offer> {
        let state = self.state;
        if self.is_spectator() {
            return Vec::new();
        }
        let may_start = state.status == Status::Waiting && state.may_host;
        // On a shared device, one person's break must not get in the way of the others' turns.
        let stood_in = state.you.iter().all(|&seat| state.seats[seat].stand_in);
        let request = self.open_request().map(|request| request.id);
        let offers = [
            may_start.then_some((OfferKind::Start, Command::Start { fill: None })),
            (state.may_deal && !self.must_ready()).then_some((OfferKind::Deal, Command::Deal)),
            self.late_seat().map(|seat| (OfferKind::StandIn, Command::StandIn { seat })),
            stood_in.then_some((OfferKind::Return, Command::Return { seat: Some(state.you[0]) })),
            state.awaiting_next.then_some((OfferKind::Next, Command::Next)),
            request.map(|request| (OfferKind::LetIn, Command::LetIn { request })),
            request.map(|request| (OfferKind::TurnAway, Command::TurnAway { request })),
            self.is_invited_to_rematch().then_some((OfferKind::Decline, Command::Decline)),
        ];
        offers.into_iter().flatten().map(|(kind, command)| self.offered(kind, command)).collect()
    }

    pub fn offer(&self, kind: OfferKind) -> Option<Offer> {
        self.offers().into_iter().find(|offer| offer.kind == kind)
    }

    /// What goes beside a name in the list of players: a stand-in, or for the reader a break and its
    /// end.
    pub fn seat_offer(&self, seat: usize) -> Option<Offer> {
        let (own, sitter) = (self.state.you.contains(&seat), &self.state.seats[seat]);
        let kind = match own {
            _ if self.is_spectator() || self.state.status != Status::Playing => return None,
            true if sitter.stand_in => {
                return Some(self.offered(OfferKind::Return, Command::Return { seat: Some(seat) }));
            }
            true if self.state.people() > 1 => OfferKind::Break,
            false if sitter.replaceable => OfferKind::StandIn,
            _ => return None,
        };
        Some(self.offered(kind, Command::StandIn { seat }))
    }

    pub fn hold_up(&self) -> Option<HoldUp> {
        let TableModel { locale, state, names } = *self;
        let (key, sentence, offer) = if let Some(offer) = self.offer(OfferKind::Return) {
            ("stood-in".to_owned(), t!(locale, "table-stood-in.you"), Some(offer))
        } else if state.paused {
            ("paused".to_owned(), t!(locale, "table-paused"), None)
        } else {
            let (seat, offer) = (self.late_seat()?, self.offer(OfferKind::StandIn)?);
            let sentence = t!(locale, "table-waiting-long", name = locale.player(names, seat));
            (format!("awaited-{seat}"), sentence, Some(offer))
        };
        Some(HoldUp { key, sentence, offer })
    }

    fn is_invited_to_rematch(&self) -> bool {
        let state = self.state;
        let by_another = state.rematch_by.is_some_and(|seat| !state.you.contains(&seat));
        by_another && !self.is_spectator() && !state.rematch_declined
    }

    /// Who wants a rematch, or that the reader has said no.
    pub fn rematch_news(&self) -> Option<String> {
        let TableModel { locale, state, names } = *self;
        match state.rematch_by? {
            _ if state.rematch_declined => Some(t!(locale, "rematch-declined.you")),
            seat if state.you.contains(&seat) => None,
            seat => Some(t!(locale, "rematch-wanted", name = locale.player(names, seat))),
        }
    }

    pub fn next_step(&self) -> NextStep {
        let TableModel { locale, state, .. } = *self;
        match (state.status, &state.rematch) {
            (Status::Over, _)
                if let (Origin::Daily { day, .. }, false) =
                    (&state.origin, self.is_spectator()) =>
            {
                NextStep::DailyResult(day.clone(), t!(locale, "daily-see-result"))
            }
            (Status::Over, Some(table)) => {
                NextStep::JoinRematch(table.clone(), t!(locale, "table-join-rematch"))
            }
            (Status::Over, None) if self.is_spectator() => NextStep::Nothing,
            (Status::Over, None) => NextStep::Rematch(t!(locale, "table-play-again")),
            _ if state.turn.is_some() => NextStep::Play,
            _ if self.must_ready() => NextStep::Ready(t!(locale, "table-next-hand")),
            _ if self.awaited().is_empty() => NextStep::Nothing,
            _ => NextStep::Wait(self.waiting()),
        }
    }
}
