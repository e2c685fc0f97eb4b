//! What a table is made from.

use std::{ops::RangeInclusive, str::FromStr};

use bornes_bots::Level;
use bornes_rules::{Card, Dealer, Deck, Record, Rules};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Avatar, DeviceId, Name, Refusal, TableId};

/// Whom a seat is for: `human`, or a computer's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Occupant {
    Human,
    Computer(Level),
}

impl Occupant {
    pub const RULE: &str = "A seat is human, easy, medium, hard, expert or random.";

    pub const fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.id(),
        }
    }
}

impl FromStr for Occupant {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Occupant, Refusal> {
        if word.trim().eq_ignore_ascii_case(Self::Human.id()) {
            return Ok(Self::Human);
        }
        word.parse().map(Self::Computer).map_err(|_| Refusal::BadOccupant)
    }
}

impl TryFrom<String> for Occupant {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Occupant, Self::Error> {
        word.parse().or(Err(Self::RULE))
    }
}

impl From<Occupant> for &str {
    fn from(occupant: Occupant) -> &'static str {
        occupant.id()
    }
}

/// When play starts: once every human seat is taken, or when the host says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    Full,
    Host,
}

/// What the host can change at any time. A field that is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Settings {
    /// How many milliseconds each computer move is shown, up to 10000. 0 is for programs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<u32>,
    /// With one person: after each computer move, the next waits for the `next` command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_for_me: Option<bool>,
    /// The seconds that a person has for a turn, 5 to 600; 0 for no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_clock: Option<u32>,
    /// Whether people who play together may ask for hints and use the card counter. Only the host
    /// can allow it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
}

impl Settings {
    pub const STEADY_PACE: u32 = 1100;
    /// The paces that people are offered, from slow to fast, each with the id of its name.
    pub const PACES: [(&str, u32); 4] = [
        ("table-pace.slow", 2500),
        ("table-pace.steady", Self::STEADY_PACE),
        ("table-pace.brisk", 700),
        ("table-pace.fast", 350),
    ];
    const MAX_PACE: u32 = 10_000;
    const TURN_CLOCKS: RangeInclusive<u32> = 5..=600;

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.pace.is_some_and(|pace| pace > Self::MAX_PACE) {
            Err(Refusal::BadPace)
        } else if self
            .turn_clock
            .is_some_and(|time| time != 0 && !Self::TURN_CLOCKS.contains(&time))
        {
            Err(Refusal::BadClock)
        } else {
            Ok(())
        }
    }

    pub(crate) fn or(self, earlier: Settings) -> Settings {
        Settings {
            pace: self.pace.or(earlier.pace),
            wait_for_me: self.wait_for_me.or(earlier.wait_for_me),
            turn_clock: self.turn_clock.or(earlier.turn_clock),
            hints: self.hints.or(earlier.hints),
        }
    }
}

/// Where a table's decks come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deals {
    #[default]
    Random,
    /// The decks and the computers' choices all follow from this seed.
    Seeded(u64),
    /// The top cards of each hand's deck, or all of them; random decks once these run out.
    Given(Vec<Vec<Card>>),
}

impl Deals {
    pub(crate) fn deck(&self, rules: &Rules, hand: usize, rng: &mut impl CryptoRng) -> Deck {
        let known = match self {
            Self::Random => None,
            Self::Seeded(seed) => Some(Dealer::seeded_stream(*seed, hand as u64).shuffle(rules)),
            Self::Given(decks) => {
                decks.get(hand).and_then(|top| Deck::starting_with(rules, top).ok())
            }
        };
        known.unwrap_or_else(|| Deck::shuffled(rules, rng))
    }
}

/// How a table came to be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    /// An ordinary game.
    #[default]
    New,
    /// A record that someone brought.
    Upload {
        /// Whether they played in it, in the seat that they have now. Left out if never asked.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        played: Option<bool>,
    },
    /// Play goes on from a position of an earlier game.
    Retry,
    /// The deals of someone's finished game, with the result to beat.
    SameCards { table: TableId, name: Name, totals: Vec<u32>, winner: Option<usize>, hands: usize },
    /// A first try at the daily deal of `day`, begun when the person's date was `begun_on`, so many
    /// minutes east of Greenwich.
    Daily { day: String, begun_on: String, utc_offset: i16 },
}

impl Origin {
    /// Whether a result to beat is one that these rules could give.
    pub(crate) fn fits(&self, rules: &Rules) -> bool {
        let Origin::SameCards { totals, winner, .. } = self else { return true };
        totals.len() == rules.sides() && winner.is_none_or(|side| side < totals.len())
    }
}

/// Who deals the first hand. The seat after the dealer starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstDealer {
    /// The last seat, so that seat 0 starts.
    #[default]
    Last,
    /// Drawn by lot when play starts, unless the deals are known.
    Drawn,
    /// As in a rematch, where the deal has moved on from the game before.
    Seat(usize),
}

impl FirstDealer {
    fn is_last(&self) -> bool {
        *self == Self::Last
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Occupant>,
    pub start: Start,
    pub settings: Settings,
    pub origin: Origin,
    pub deals: Deals,
    /// The beginning of the game, its first dealer included.
    pub from: Option<Record>,
    #[serde(default, skip_serializing_if = "FirstDealer::is_last")]
    pub first_dealer: FirstDealer,
    /// The table where an imported game began. All its seats are given out as it is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<TableId>,
    /// The moves of `from` that were made with a hint.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<(usize, usize)>,
}

impl Setup {
    /// An ordinary game, which starts when its seats are taken.
    pub fn new(rules: Rules, seats: Vec<Occupant>) -> Setup {
        let (start, settings, origin, deals, first_dealer) = Default::default();
        Setup {
            rules,
            seats,
            start,
            settings,
            origin,
            deals,
            from: None,
            first_dealer,
            imported: None,
            hinted: Vec::new(),
        }
    }

    /// Whether anyone but its first person can come to sit at the table.
    pub(crate) fn is_for_company(&self) -> bool {
        self.imported.is_none() && (self.start == Start::Host || self.humans() > 1)
    }

    fn humans(&self) -> usize {
        self.seats.iter().filter(|&&seat| seat == Occupant::Human).count()
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let other_rules = self.from.as_ref().is_some_and(|record| *record.rules() != self.rules);
        if self.seats.len() != self.rules.players || other_rules {
            Err(Refusal::SeatCount)
        } else if self.humans() == 0 {
            Err(Refusal::NoHuman)
        } else if self.is_for_company() && (self.deals != Deals::Random || self.from.is_some()) {
            Err(Refusal::KnownDeals)
        } else {
            self.settings.check()
        }
    }
}

/// Someone who takes a seat: the one given, or the lowest that is free.
#[derive(Clone, Debug)]
pub struct Guest {
    pub device: DeviceId,
    pub name: Name,
    pub seat: Option<usize>,
    /// None leaves the choice to the table.
    pub avatar: Option<Avatar>,
}
