use std::{fmt, str::FromStr};

use bornes_bots::Level;
use bornes_rules::{Card, Move, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Avatar, Name, Occupant, Refusal, Settings};

/// What can be in a view's `legal`: a move, or `ready` between hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Ready,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Ready => f.write_str("ready"),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Action, Refusal> {
        if text.trim().eq_ignore_ascii_case("ready") {
            return Ok(Self::Ready);
        }
        text.parse().map(Self::Move).map_err(Refusal::UnknownMove)
    }
}

/// The reactions that stand in for chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    WellPlayed,
    Ouch,
    Laugh,
    Sorry,
    Thanks,
}

impl Emote {
    pub const ALL: [Emote; 6] =
        [Self::Hello, Self::WellPlayed, Self::Ouch, Self::Laugh, Self::Sorry, Self::Thanks];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Hello => "hello",
            Self::WellPlayed => "well_played",
            Self::Ouch => "ouch",
            Self::Laugh => "laugh",
            Self::Sorry => "sorry",
            Self::Thanks => "thanks",
        }
    }
}

/// Everything but a move that someone seated can ask of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Command {
    /// Changes the name of one's own seat.
    Rename { seat: usize, name: Name },
    /// Changes the car and the driver of one's own seat.
    Avatar { seat: usize, avatar: Avatar },
    /// Before the start, exchanges two seats. Anyone may move to a seat that has no person; the
    /// host may move anybody.
    Swap { from: usize, to: usize },
    /// Before the start, the host gives a seat to a computer, or frees it with `human`. Whoever
    /// sat there is removed, but nobody else can remove the host.
    Fill {
        seat: usize,
        #[schema(value_type = String, example = "medium")]
        with: Occupant,
    },
    /// Before the start, gives up one's own seat.
    Leave { seat: usize },
    /// Before the start, the host changes the rules, and with them the number of seats.
    Rules {
        #[schema(value_type = Object)]
        rules: Rules,
    },
    /// The host starts the game. Computers of the level `fill`, or `medium`, take the free seats.
    Start {
        #[schema(value_type = Option<String>)]
        fill: Option<Level>,
    },
    /// The host changes some settings.
    Settings(Settings),
    /// Lets the next computer move, under `wait_for_me`.
    Next,
    /// Lets a computer stand in at a seat that is `replaceable`, or at one's own: a break, which
    /// lasts until `return`.
    StandIn { seat: usize },
    /// Takes one's seat back from a stand-in; with no `seat`, all of one's seats.
    Return {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<usize>,
    },
    /// For this hand, has the table pass at once where this safety would give a coup fourré.
    KeepSecret {
        seat: usize,
        #[schema(value_type = String, example = "right_of_way")]
        safety: Card,
        keep: bool,
    },
    /// Says that the caller has had help with the move that they must now make, so that it does
    /// not count in their rating.
    Hinted,
    /// Gives the seat that one of `requests` asks for.
    LetIn { request: u32 },
    /// Refuses one of `requests`.
    TurnAway { request: u32 },
    /// Deals without those who are not ready, once `may_deal`.
    Deal,
    /// Shows a reaction to the table.
    React { emote: Emote },
    /// After the game, opens a table with the same people and rules: see `rematch`.
    Rematch,
    /// Says no to the rematch, and frees one's seat there.
    Decline,
}
