use std::sync::Arc;

use bornes_bots::Level;
use bornes_rules::{Card, OfferedView, Rules, Sheet, View};
use bornes_text::Names;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Action, Avatar, Code, Emote, Name, Origin, TableId, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

/// A table as one caller may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct State {
    /// Grows when the game changes, and not when someone merely connects or leaves.
    pub version: u64,
    pub status: Status,
    pub seats: Vec<SeatState>,
    /// The seat that the table waits for; null when no hand is in play.
    pub turn: Option<usize>,
    /// The caller's view of the latest hand; null only while waiting. A device that several people
    /// share has the view of whichever of them must decide, and otherwise a spectator's.
    #[schema(value_type = Option<Object>)]
    pub view: Option<SeatView>,
    /// For each finished hand, a score row for each side.
    #[schema(value_type = Vec<Vec<std::collections::HashMap<String, u32>>>)]
    pub hands: Vec<Sheet>,
    pub totals: Vec<u32>,
    /// The side that has won.
    pub winner: Option<usize>,

    pub table: TableId,
    /// The code that leads here, at a table for several people, until the game is over.
    pub code: Option<Code>,
    #[schema(value_type = Object)]
    pub rules: Rules,
    pub origin: Origin,
    /// The caller's seats: none for a spectator, and several on a shared device.
    pub you: Vec<usize>,
    /// The seat of the host, who is the first person seated.
    pub host: Option<usize>,
    /// Whether the caller is the host, or may act for a host who is away.
    pub may_host: bool,
    /// How many milliseconds each computer move is shown.
    pub pace: u32,
    pub wait_for_me: bool,
    /// The seconds that a person has for a turn; 0 for no clock.
    pub turn_clock: u32,
    /// Whether hints and the card counter are allowed; they always are for one person alone.
    pub hints: bool,
    /// The milliseconds until the table moves for the person that it waits for.
    pub time_left: Option<u32>,
    /// Whether a computer is waiting for the `next` command.
    pub awaiting_next: bool,
    /// Whether the caller may deal without those who are not ready.
    pub may_deal: bool,
    /// Whether clocks and stand-ins have stopped because everyone has left.
    pub paused: bool,
    /// The reactions of the last few seconds, oldest first.
    pub reactions: Vec<Reaction>,
    /// The table where the same people play again.
    pub rematch: Option<TableId>,

    // An older server gives none of the rest.
    /// The seat that asked for the rematch.
    #[serde(default)]
    pub rematch_by: Option<usize>,
    /// Whether the caller has said no to it.
    #[serde(default)]
    pub rematch_declined: bool,
    /// At a rematch that has not started, those who have said no.
    #[serde(default)]
    pub declined: Vec<String>,
    /// The safeties that the view's seat keeps secret in this hand.
    #[serde(default)]
    #[schema(value_type = Vec<String>)]
    pub kept_secret: Vec<Card>,
    /// The latest requests for a seat, oldest first: all of them for a player, else the caller's.
    #[serde(default)]
    pub requests: Vec<SeatRequest>,
    /// Whether the caller had a seat, and was removed from it.
    #[serde(default)]
    pub removed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatState {
    /// Null for a free seat.
    pub name: Option<Name>,
    /// What to show: the name, numbered if another seat's would read the same. Null for a free seat.
    #[schema(value_type = Option<String>)]
    pub label: Option<Arc<str>>,
    /// The car and the driver that the person chose; null if they chose none.
    pub avatar: Option<Avatar>,
    /// A computer's level; null for a person's seat.
    #[schema(value_type = Option<String>)]
    pub level: Option<Level>,
    /// Whether the person is connected. A computer always is.
    pub present: bool,
    /// Between hands, whether the seat is ready for the next.
    pub ready: bool,
    /// Whether a computer is standing in for the person.
    pub stand_in: bool,
    /// Whether the person has been away or idle long enough for others to call a stand-in.
    pub replaceable: bool,
    /// Whether the stand-in is the person's own wish.
    #[serde(default)]
    pub on_break: bool,
    /// Whether the person has yet to come to this rematch.
    #[serde(default)]
    pub expected: bool,
    /// Whether someone with no seat may ask for this one.
    #[serde(default)]
    pub requestable: bool,
}

/// Someone with no seat asks for one that is taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatRequest {
    pub id: u32,
    pub seat: usize,
    /// Who asks for a computer's seat. Null for a person's: they say that they are that person.
    pub name: Option<Name>,
    /// Null until a player answers.
    pub answer: Option<RequestAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RequestAnswer {
    /// The seat that answered.
    pub by: usize,
    pub let_in: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Reaction {
    pub seat: usize,
    pub emote: Emote,
    /// When it was made, in milliseconds since 1970. With `seat`, it tells reactions apart.
    pub at: i64,
}

/// A seat that was just taken.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Taken {
    pub seat: usize,
    /// To be sent as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: Token,
}

/// A view at a table, where `legal` is `["ready"]` between hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatView(OfferedView<Action>);

impl SeatView {
    pub(crate) fn new(view: View, must_ready: bool) -> SeatView {
        let offers = Vec::from_iter(must_ready.then_some(Action::Ready));
        SeatView(OfferedView { view: view.into(), offers })
    }

    pub fn view(&self) -> View<'_> {
        self.0.view.view()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        self.view().legal().iter().map(Action::Move).chain(self.0.offers.clone())
    }
}

impl State {
    /// The caller's view of the latest hand.
    pub fn view(&self) -> Option<View<'_>> {
        self.view.as_ref().map(SeatView::view)
    }

    /// The names at the table, for a reader in the seat `you`.
    pub fn names(&self, you: Option<usize>) -> Names {
        // An older server gives no labels.
        let seats = self.seats.iter().map(|SeatState { name, label, .. }| {
            label.as_deref().or(name.as_ref().map(Name::as_str)).unwrap_or_default()
        });
        Names::new(&self.rules, seats, you)
    }

    /// Whether the caller has a seat here, or has asked for one.
    pub fn knows_caller(&self) -> bool {
        !self.you.is_empty() || !self.requests.is_empty()
    }

    /// Whether the caller is the host, and not just acting for one who is away.
    pub fn is_host(&self) -> bool {
        self.host.is_some_and(|seat| self.you.contains(&seat))
    }

    /// How many people are seated.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.level.is_none() && seat.name.is_some()).count()
    }
}
