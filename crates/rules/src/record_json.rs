//! Reading a record from JSON, and checking every move of it.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::value::RawValue;

use crate::{
    Card, DealError, Deck, DeckError, FORMAT, Game, Illegal, MAX_HANDS, Move, NEWEST_FORMAT,
    ParseError, Record, RecordedSeat, Rules, RulesChoice, RulesError, Setting,
    deck::MAX_CARDS,
    game::max_moves,
    json::{fields, items},
    words::{excerpt, printable},
};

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
        "the record is in format {0}, which needs a newer Bornes; this one reads format {NEWEST_FORMAT}"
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
    #[error("the rules have an option that this Bornes does not know: \"{0}\"")]
    UnknownOption(String),
    #[error("the house rule \"{0}\" needs \"format\": 2")]
    NeedsFormat2(Setting),
}

/// A field of a record, unless it is missing or null.
type Field<'a> = Option<&'a RawValue>;

fn wrong(field: &'static str, detail: &str) -> RecordError {
    RecordError::Field { field, detail: printable(detail, 160) }
}

fn read<'a, T: Deserialize<'a>>(field: Field<'a>) -> serde_json::Result<T> {
    T::deserialize(field.unwrap_or(RawValue::NULL))
}

fn read_record(json: &RawValue) -> Result<Record, RecordError> {
    let [format, rules, players, dealer, seats, hands] =
        fields(json, ["format", "rules", "players", "dealer", "seats", "hands"])
            .unwrap_or_default();
    // The format comes first, since a newer one may differ in everything else.
    let format = match read(format) {
        Ok(known @ FORMAT..=NEWEST_FORMAT) => known,
        Ok(newer) if newer > NEWEST_FORMAT => return Err(RecordError::NewerFormat(newer)),
        _ => return Err(wrong("format", "a record is a JSON object with \"format\": 1 or 2")),
    };
    let rules = read_rules(format, rules, players)?;
    let dealer = read::<Option<usize>>(dealer)
        .map_err(|_| wrong("dealer", "it must be the number of a seat"))?
        .unwrap_or(rules.players - 1);
    if dealer >= rules.players {
        return Err(RecordError::Dealer { dealer, players: rules.players });
    }
    let seats = seats.map_or(Some(Vec::new()), |seats| read_seats(seats, rules.players));
    let seats = seats.ok_or_else(|| {
        wrong("seats", "it must list each seat once, with a \"name\" and a \"level\"")
    })?;
    let hands = hands.and_then(|hands| items(hands, MAX_HANDS));
    let (hands, count) = hands.ok_or_else(|| wrong("hands", "it must be a list"))?;
    if count > MAX_HANDS {
        return Err(RecordError::TooManyHands(count));
    }
    let mut game = Game::with_dealer(rules, dealer);
    for (hand, json) in (1..).zip(hands) {
        play_hand(&mut game, hand, json)?;
    }
    Ok(Record { seats, ..game.record })
}

fn read_rules(format: u64, rules: Field, players: Field) -> Result<Rules, RecordError> {
    let choice: RulesChoice = read(rules).map_err(|error| {
        // A place within the field would be taken for one in the file.
        let place = format!(" at line {} column {}", error.line(), error.column());
        wrong("rules", error.to_string().trim_end_matches(&place))
    })?;
    if let Some(name) = choice.unknown().first().filter(|_| format > FORMAT) {
        return Err(RecordError::UnknownOption(name.clone()));
    }
    let missing = |setting: &&Setting| {
        choice.preset().is_none()
            && !setting.is_house_rule()
            && choice.options().get(**setting).is_none()
    };
    if let Some(setting) = Setting::ALL.iter().find(missing) {
        return Err(wrong("rules", &format!("missing field `{setting}`")));
    }
    let players = match choice.options().players {
        Some(players) => Some(players),
        None => read(players).map_err(|_| wrong("players", "it must be a number"))?,
    };
    let rules = choice.rules(players.unwrap_or(2))?;
    let house_rule = rules.house_rules().next().filter(|_| format == FORMAT);
    house_rule.map_or(Ok(rules), |setting| Err(RecordError::NeedsFormat2(setting)))
}

/// Whether this is a record, sound or not, of a game with reshuffles.
pub(crate) fn has_reshuffles(text: &str) -> bool {
    let choice =
        parse(text).ok().and_then(|json| read::<RulesChoice>(fields(json, ["rules"])?[0]).ok());
    let options = |choice: RulesChoice| {
        let base = choice.preset().unwrap_or_default().rules(2).ok()?;
        Some(choice.options().over(base.options()))
    };
    choice.and_then(options).is_some_and(|options| options.reshuffles > 0)
}

fn read_seats(json: &RawValue, players: usize) -> Option<Vec<RecordedSeat>> {
    let (seats, _) = items(json, players).filter(|&(_, count)| count == players || count == 0)?;
    let seat = |json| {
        let [name, level] = fields(json, ["name", "level"])?;
        let name = read::<Option<String>>(name).ok()?.unwrap_or_default();
        Some(match read::<Option<String>>(level).ok()? {
            Some(level) => RecordedSeat::computer(&name, &level),
            None => RecordedSeat::person(&name),
        })
    };
    seats.into_iter().map(seat).collect()
}

fn play_hand(game: &mut Game, hand: usize, json: &RawValue) -> Result<(), RecordError> {
    let [deck, moves, stand_in] = fields(json, ["deck", "moves", "stand_in"]).unwrap_or_default();
    let deck = deck.and_then(|deck| items(deck, MAX_CARDS + 1));
    // One move more than any hand has is enough to find the first that is illegal.
    let moves = moves.and_then(|moves| items(moves, max_moves(game.rules()) + 1));
    let ((deck, found), (moves, _)) = deck.zip(moves).ok_or(RecordError::HandShape { hand })?;
    let card = |(position, word)| {
        read_word(word).map_err(|error| RecordError::UnknownCard { hand, position, error })
    };
    let cards = (1..).zip(deck).map(card).collect::<Result<Vec<Card>, _>>()?;
    let expected = game.rules().cards().len();
    let deck = match found == expected {
        true => Deck::new(game.rules(), &cards),
        false => Err(DeckError::Size { found, expected }),
    };
    deck.map_err(DealError::from)
        .and_then(|deck| game.deal(deck))
        .map_err(|error| RecordError::Deal { hand, error })?;
    let stand_in = stand_in.map_or(Some(Vec::new()), |places| read_places(places, moves.len()));
    let stand_in = stand_in.ok_or_else(|| {
        wrong("stand_in", &format!("in hand {hand}, it must list places in \"moves\", from 0"))
    })?;
    for (number, word) in (1..).zip(moves) {
        let mv =
            read_word(word).map_err(|error| RecordError::UnknownMove { hand, number, error })?;
        let play = if stand_in.contains(&(number - 1)) { Game::play_for } else { Game::play };
        play(game, mv).map_err(|error| RecordError::IllegalMove { hand, number, mv, error })?;
    }
    Ok(())
}

/// A list of places in a list of this length.
fn read_places(json: &RawValue, length: usize) -> Option<Vec<usize>> {
    let (places, _) = items(json, length).filter(|&(_, count)| count <= length)?;
    places.into_iter().map(|place| read(Some(place)).ok().filter(|&at| at < length)).collect()
}

/// Reads a string, or a bare number such as the 100 that someone typed for "100".
fn read_word<T: FromStr<Err = ParseError>>(word: &RawValue) -> Result<T, ParseError> {
    String::deserialize(word).unwrap_or_else(|_| excerpt(word.get())).parse()
}

fn parse(text: &str) -> Result<&RawValue, RecordError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        match error.is_eof() {
            true => RecordError::CutOff,
            false => RecordError::Json(error.to_string()),
        }
    })
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        read_record(parse(text)?)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        // Fields come in any order, so the whole is kept first: as text, its smallest form.
        let mut text = Vec::new();
        serde_transcode::transcode(deserializer, &mut serde_json::Serializer::new(&mut text))
            .map_err(D::Error::custom)?;
        String::from_utf8_lossy(&text).parse().map_err(D::Error::custom)
    }
}
