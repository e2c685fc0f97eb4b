use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::{Card, Cards, Hazard, words::written_as_id};

/// The most seats that a table has.
pub const MAX_PLAYERS: usize = 6;

/// The target once a side has extended the trip.
pub const EXTENDED_TRIP: u16 = 1000;

/// Whether a trip under 1000 km may be extended, and who then scores the bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extension {
    /// No extension.
    None,
    /// The side that extends scores if it completes the trip; otherwise every other side does.
    Wager,
    /// Whoever completes the extended trip scores.
    Finisher,
}

impl Extension {
    /// Every kind of extension.
    pub const ALL: [Extension; 3] = [Self::None, Self::Wager, Self::Finisher];

    /// Its name in records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Wager => "wager",
            Self::Finisher => "finisher",
        }
    }
}

written_as_id!(Extension);

/// The options of a game, not yet checked. Start from [`Rules::options`] and change some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// Seats, 2 to 6.
    pub players: usize,
    /// Partners sit opposite and share a side; with 4 or 6 players only.
    pub teams: bool,
    /// The distance to reach exactly: 100 to 2000, a multiple of 25.
    pub trip: u16,
    /// Whether a trip under 1000 km may be extended.
    pub extension: Extension,
    /// One of each hazard is left out.
    pub short_deck: bool,
    /// A car mended by a remedy still needs a Go.
    pub go_after_remedy: bool,
    /// A car mended by a safety rolls without a Go.
    pub safety_restarts: bool,
    /// The points that end the game, 500 to 20000; or 0 for a single race.
    pub goal: u32,
}

/// Why some options make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("players must be 2 to 6, not {0}")]
    Players(usize),
    #[error("teams need 4 or 6 players, not {0}")]
    Teams(usize),
    #[error("trip must be a multiple of 25 from 100 to 2000, not {0}")]
    Trip(u16),
    #[error("goal must be 0, or 500 to 20000, not {0}")]
    Goal(u32),
}

/// [`Options`] that make a game. Their fields are read straight from the rules.
///
/// ```
/// use bornes_rules::{Preset, Rules, RulesError};
///
/// let mut options = Preset::Classic.rules(4)?.options();
/// options.trip = 700;
/// let rules = Rules::new(options)?;
/// assert_eq!((rules.trip, rules.sides(), rules.side_of(3)), (700, 2, 1));
///
/// options.players = 5;
/// assert_eq!(Rules::new(options), Err(RulesError::Teams(5)));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Options", into = "Options")]
pub struct Rules(Options);

const FULL_DECK: Cards = deck_without(&[]);
const SHORT_DECK: Cards = deck_without(&Hazard::ALL);

const fn deck_without(one_of_each: &[Hazard]) -> Cards {
    let (mut cards, mut index) = (Cards::NONE, 0);
    while index < Card::COUNT {
        let card = Card::ALL[index];
        while cards.count(card) < card.copies() {
            cards.add(card);
        }
        index += 1;
    }
    index = 0;
    while index < one_of_each.len() {
        cards.remove(one_of_each[index].card());
        index += 1;
    }
    cards
}

impl Rules {
    /// Checks the options.
    pub fn new(options: Options) -> Result<Rules, RulesError> {
        let Options { players, teams, trip, goal, .. } = options;
        if !(2..=MAX_PLAYERS).contains(&players) {
            Err(RulesError::Players(players))
        } else if teams && !matches!(players, 4 | 6) {
            Err(RulesError::Teams(players))
        } else if !(100..=2000).contains(&trip) || trip % 25 != 0 {
            Err(RulesError::Trip(trip))
        } else if goal != 0 && !(500..=20_000).contains(&goal) {
            Err(RulesError::Goal(goal))
        } else {
            Ok(Rules(options))
        }
    }

    /// A copy of the options, to change.
    pub const fn options(&self) -> Options {
        self.0
    }

    /// How many sides race: one for each player, or for each team.
    #[inline]
    pub const fn sides(&self) -> usize {
        self.0.players >> self.0.teams as usize
    }

    /// The side that a seat of this table belongs to.
    #[inline]
    pub const fn side_of(&self, seat: usize) -> usize {
        // Cheaper than a division, and the same: a side has at most two seats.
        if seat >= self.sides() { seat - self.sides() } else { seat }
    }

    /// The one or two seats of a side.
    #[inline]
    pub fn seats_of(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        let players = self.0.players;
        [side, side + self.sides()].into_iter().filter(move |&seat| seat < players)
    }

    /// The seat on this one's left, which plays after it.
    #[inline]
    pub const fn left_of(&self, seat: usize) -> usize {
        if seat + 1 >= self.0.players { 0 } else { seat + 1 }
    }

    /// Whether the side that reaches the trip may extend it.
    #[inline]
    pub fn can_extend(&self) -> bool {
        self.0.extension != Extension::None && self.0.trip < EXTENDED_TRIP
    }

    /// The cards of the deck.
    #[inline]
    pub const fn cards(&self) -> &'static Cards {
        if self.0.short_deck { &SHORT_DECK } else { &FULL_DECK }
    }
}

impl Deref for Rules {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.0
    }
}

impl TryFrom<Options> for Rules {
    type Error = RulesError;

    fn try_from(options: Options) -> Result<Rules, RulesError> {
        Rules::new(options)
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Options {
        rules.0
    }
}
