use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{Card, Deck, Game, HAND_SIZE, Move, Rules, words::printable};

/// The format of a record without house rules, which every release reads.
pub const FORMAT: u64 = 1;

/// The format of a record with house rules, and the newest that this release reads.
pub const NEWEST_FORMAT: u64 = 2;

/// The most code points in the name of a seat or of a level.
const MAX_NAME: usize = 40;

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
    pub(crate) seats: Vec<RecordedSeat>,
}

/// Who played in a seat. Its words are safe to show: at most 40 code points, and none a control
/// character.
///
/// ```
/// use bornes_rules::{Game, Preset, RecordedSeat};
///
/// let record = Game::new(Preset::Classic.rules(2)?).finished_record().with_seats(|seat| match seat {
///     0 => RecordedSeat::person("Zoé"),
///     _ => RecordedSeat::computer("Colette", "hard"),
/// });
/// assert_eq!(record.seats()[1].level(), Some("hard"));
/// # Ok::<(), bornes_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RecordedSeat {
    name: String,
    level: Option<String>,
}

fn shortened(name: &str) -> String {
    let fits = name.trim().chars().nth(MAX_NAME).is_none();
    printable(name, if fits { MAX_NAME } else { MAX_NAME - 1 })
}

impl RecordedSeat {
    /// A person's seat.
    pub fn person(name: &str) -> RecordedSeat {
        RecordedSeat { name: shortened(name), level: None }
    }

    /// A computer's seat.
    pub fn computer(name: &str, level: &str) -> RecordedSeat {
        RecordedSeat { name: shortened(name), level: Some(shortened(level)) }
    }

    /// What the player was called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A computer's level; none for a person.
    pub fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }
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
    /// The places in `moves` of those that someone else made for the seat's player, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<usize>,
}

fn as_list<S: Serializer>(deck: &Deck, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(deck.iter())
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

    /// Who played in each seat; empty if the record does not say.
    pub fn seats(&self) -> &[RecordedSeat] {
        &self.seats
    }

    /// The record, saying who played in each seat.
    #[must_use]
    pub fn with_seats(self, seat: impl FnMut(usize) -> RecordedSeat) -> Record {
        Record { seats: (0..self.rules.players).map(seat).collect(), ..self }
    }

    /// The format that it is written in: the oldest whose readers will not misread it.
    pub fn format(&self) -> u64 {
        if self.rules.has_house_rules() { NEWEST_FORMAT } else { FORMAT }
    }

    /// The cards dealt to a seat in a hand, both counted from 0; none if there is no such one.
    pub fn dealt(&self, hand: usize, seat: usize) -> impl Iterator<Item = Card> {
        let players = self.rules.players;
        let cards =
            self.hands.get(hand).into_iter().flat_map(move |it| &it.deck[..HAND_SIZE * players]);
        let seats = (0..players).cycle().skip((self.dealer + hand % players + 1) % players);
        cards.zip(seats).filter(move |&(_, to)| to == seat).map(|(&card, _)| card)
    }

    /// The first `hands` hands and, if `moves` is given, that many moves of the next.
    #[must_use]
    pub fn up_to(&self, hands: usize, moves: Option<usize>) -> Record {
        let mut kept: Vec<_> = self.hands.iter().take(hands).cloned().collect();
        if let Some((next, count)) = self.hands.get(hands).zip(moves) {
            let moves = next.moves.iter().take(count).copied().collect();
            let stand_in = next.stand_in.iter().copied().filter(|&at| at < count).collect();
            kept.push(RecordedHand { deck: next.deck, moves, stand_in });
        }
        Record { hands: kept, seats: self.seats.clone(), ..*self }
    }

    /// The game as it stands at the end of the record.
    pub fn game(&self) -> Game {
        self.replay(|_| {})
    }

    /// Plays the record through, showing `visit` the game after each deal and each move.
    pub fn replay(&self, mut visit: impl FnMut(&Game)) -> Game {
        let mut game = self.before_the_deal();
        for hand in &self.hands {
            game.deal(hand.deck).expect("a record is checked when it is made");
            visit(&game);
            for (at, &mv) in hand.moves.iter().enumerate() {
                let play = if hand.stand_in.contains(&at) { Game::play_for } else { Game::play };
                play(&mut game, mv).expect("a record is checked when it is made");
                visit(&game);
            }
        }
        game
    }

    pub(crate) fn before_the_deal(&self) -> Game {
        let mut game = Game::with_dealer(self.rules, self.dealer);
        game.record.seats.clone_from(&self.seats);
        game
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
        let mut record =
            serializer.serialize_struct("Record", 4 + usize::from(!self.seats.is_empty()))?;
        record.serialize_field("format", &self.format())?;
        record.serialize_field("rules", &self.rules)?;
        record.serialize_field("dealer", &self.dealer)?;
        if !self.seats.is_empty() {
            record.serialize_field("seats", &self.seats)?;
        }
        record.serialize_field("hands", &self.hands)?;
        record.end()
    }
}
