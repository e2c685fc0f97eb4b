use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeStruct};
use serde_json::Value;

use crate::{
    Card, DealError, Deck, Game, Illegal, MAX_HANDS, Move, Options, ParseError, Rules, RulesError,
    words::{excerpt, printable},
};

/// The format of the records that this release writes, and the newest that it reads.
pub const FORMAT: u64 = 1;

/// A whole game or its beginning, in which every move is legal. It is written and read as JSON.
///
/// ```
/// use bornes_rules::{Dealer, Game, Preset, Record};
///
/// let rules = Preset::Bsd.rules(2)?;
/// let mut game = Game::new(rules);
/// game.deal(Dealer::seeded(1).shuffle(&rules))?;
/// let record: Record = game.record().to_string().parse()?;
/// assert_eq!(record.game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: Rules,
    pub(crate) dealer: usize,
    pub(crate) hands: Vec<RecordedHand>,
}

/// One hand of a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RecordedHand {
    /// The deck before the deal.
    #[serde(serialize_with = "as_list")]
    pub deck: Deck,
    /// The moves, passes included.
    pub moves: Vec<Move>,
}

fn as_list<S: Serializer>(deck: &Deck, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(deck.iter())
}

/// Where a record is broken, and why. Hands, moves and cards are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecordError {
    #[error("the record is cut off before its end")]
    CutOff,
    #[error("the record is not valid JSON: {0}")]
    Json(String),
    #[error("\"{field}\" is missing or wrong: {detail}")]
    Field { field: &'static str, detail: String },
    #[error(
        "the record is in format {0}, which needs a newer Bornes; this one reads format {FORMAT}"
    )]
    NewerFormat(u64),
    #[error("the rules are impossible: {0}")]
    Rules(#[from] RulesError),
    #[error("the dealer is seat {dealer}, but seats go from 0 to {}", players - 1)]
    Dealer { dealer: usize, players: usize },
    #[error("the record has {0} hands, and the limit is {MAX_HANDS}")]
    TooManyHands(usize),
    #[error("hand {hand} needs a \"deck\" and \"moves\", each a list")]
    HandShape { hand: usize },
    #[error("hand {hand}, card {position} of the deck: {error}")]
    UnknownCard { hand: usize, position: usize, error: ParseError },
    #[error("hand {hand}: {error}")]
    Deal { hand: usize, error: DealError },
    #[error("hand {hand}, move {number}: {error}")]
    UnknownMove { hand: usize, number: usize, error: ParseError },
    #[error("hand {hand}, move {number}: \"{mv}\" is illegal: {error}")]
    IllegalMove { hand: usize, number: usize, mv: Move, error: Illegal },
}

impl Record {
    /// The rules of the game.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat that deals the first hand.
    pub const fn dealer(&self) -> usize {
        self.dealer
    }

    /// The hands; only the last may be unfinished.
    pub fn hands(&self) -> &[RecordedHand] {
        &self.hands
    }

    /// The first `hands` hands and, if `moves` is given, that many moves of the next.
    #[must_use]
    pub fn up_to(&self, hands: usize, moves: Option<usize>) -> Record {
        let mut kept: Vec<_> = self.hands.iter().take(hands).cloned().collect();
        if let Some((next, count)) = self.hands.get(hands).zip(moves) {
            let moves = next.moves.iter().take(count).copied().collect();
            kept.push(RecordedHand { deck: next.deck, moves });
        }
        Record { hands: kept, ..*self }
    }

    /// The game as it stands at the end of the record.
    pub fn game(&self) -> Game {
        self.replay(|_| {})
    }

    /// Plays the record through, showing `visit` the game after each deal and each move.
    pub fn replay(&self, mut visit: impl FnMut(&Game)) -> Game {
        let mut game = Game::with_dealer(self.rules, self.dealer);
        for hand in &self.hands {
            game.deal(hand.deck).expect("a record is checked when it is made");
            visit(&game);
            for &mv in &hand.moves {
                game.play(mv).expect("a record is checked when it is made");
                visit(&game);
            }
        }
        game
    }

    fn from_json(json: &Value) -> Result<Record, RecordError> {
        let wrong =
            |field, detail: &str| RecordError::Field { field, detail: printable(detail, 160) };
        // The format comes first, since a newer one may differ in everything else.
        match json["format"].as_u64() {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => return Err(RecordError::NewerFormat(newer)),
            _ => return Err(wrong("format", "a record is a JSON object with \"format\": 1")),
        }
        let options = serde_path_to_error::deserialize::<_, Options>(&json["rules"]);
        let rules = Rules::new(options.map_err(|error| wrong("rules", &error.to_string()))?)?;
        let dealer = Option::<usize>::deserialize(&json["dealer"])
            .map_err(|_| wrong("dealer", "it must be the number of a seat"))?
            .unwrap_or(rules.players - 1);
        if dealer >= rules.players {
            return Err(RecordError::Dealer { dealer, players: rules.players });
        }
        let hands = json["hands"].as_array().ok_or_else(|| wrong("hands", "it must be a list"))?;
        if hands.len() > MAX_HANDS {
            return Err(RecordError::TooManyHands(hands.len()));
        }
        let mut game = Game::with_dealer(rules, dealer);
        for (hand, json) in (1..).zip(hands) {
            play_hand(&mut game, hand, json)?;
        }
        Ok(game.record().clone())
    }
}

fn play_hand(game: &mut Game, hand: usize, json: &Value) -> Result<(), RecordError> {
    let (Some(deck), Some(moves)) = (json["deck"].as_array(), json["moves"].as_array()) else {
        return Err(RecordError::HandShape { hand });
    };
    let card = |(position, word)| {
        read_word(word).map_err(|error| RecordError::UnknownCard { hand, position, error })
    };
    let cards = (1..).zip(deck).map(card).collect::<Result<Vec<Card>, _>>()?;
    Deck::new(game.rules(), &cards)
        .map_err(DealError::from)
        .and_then(|deck| game.deal(deck))
        .map_err(|error| RecordError::Deal { hand, error })?;
    for (number, word) in (1..).zip(moves) {
        let mv =
            read_word(word).map_err(|error| RecordError::UnknownMove { hand, number, error })?;
        game.play(mv).map_err(|error| RecordError::IllegalMove { hand, number, mv, error })?;
    }
    Ok(())
}

/// Reads a string, or a bare number such as the 100 that someone typed for "100".
fn read_word<T: FromStr<Err = ParseError>>(word: &Value) -> Result<T, ParseError> {
    match word {
        Value::String(text) => text.parse(),
        other => excerpt(&other.to_string()).parse(),
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(json) => Record::from_json(&json),
            Err(error) if error.is_eof() => Err(RecordError::CutOff),
            Err(error) => Err(RecordError::Json(error.to_string())),
        }
    }
}

/// The record as one line of JSON.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_struct("Record", 4)?;
        record.serialize_field("format", &FORMAT)?;
        record.serialize_field("rules", &self.rules)?;
        record.serialize_field("dealer", &self.dealer)?;
        record.serialize_field("hands", &self.hands)?;
        record.end()
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        Record::from_json(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
