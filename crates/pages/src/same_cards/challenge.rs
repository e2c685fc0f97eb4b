//! A finished game of one person against computers, as a friend is dared to play it.

use std::str::FromStr;

use bornes_client::RulesForm;
use bornes_rules::{Card, Dealer, Deck, Game, Record, Rules};
use bornes_table::{Deals, Name, Occupant, Origin, Setup, State, Status, TableId};
use bornes_text::Locale;

use super::attempt::Attempt;
use crate::Fields;

/// Keeps a link that carries its deals within what chats and file servers accept.
const MOST_CARRIED_HANDS: usize = 20;
/// How many more deals everyone shares, should their game outlast the sender's.
const SPARE_HANDS: usize = 8;
/// Between the items of a list in a link. It needs no escaping.
const SEPARATOR: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub table: TableId,
    /// The sender's own game.
    pub sender: Attempt,
    pub seats: Vec<Occupant>,
    /// The person's.
    pub seat: usize,
    totals: Vec<u32>,
    winner: Option<usize>,
    /// No moves, but the same rules and first dealer.
    opening: Record,
    decks: Vec<Vec<Card>>,
}

/// The person's seat, if this game can be passed on.
pub fn challenger(state: &State) -> Option<usize> {
    // Any other origin may have been played knowing the cards, or partly by someone else.
    let solo = state.people() == 1 && state.origin == Origin::New;
    let seat = state.seats.iter().position(|seat| seat.level.is_none());
    seat.filter(|_| solo && state.status == Status::Over)
}

impl Challenge {
    /// From the sender's game, or else from a friend's, which knows less of the sender's.
    pub fn of(state: &State, record: &Record) -> Option<Challenge> {
        let seat = state.seats.iter().position(|seat| seat.level.is_none())?;
        let (sender, totals, winner) = match &state.origin {
            Origin::SameCards { table, name, totals, winner, hands } => {
                let (table, name) = (table.clone(), name.clone());
                (
                    Attempt::outlined(table, name, &state.rules, seat, totals, *winner, *hands),
                    totals,
                    winner,
                )
            }
            _ => (challenger(state).and(Attempt::of(state))?, &state.totals, &state.winner),
        };
        let seats =
            state.seats.iter().map(|it| it.level.map_or(Occupant::Human, Occupant::Computer));
        Some(Challenge {
            table: sender.table.clone(),
            sender,
            seats: seats.collect(),
            seat,
            totals: totals.clone(),
            winner: *winner,
            opening: Game::with_dealer(state.rules, record.dealer()).record().clone(),
            decks: record.hands().iter().map(|hand| hand.deck.to_vec()).collect(),
        })
    }

    pub fn rules(&self) -> &Rules {
        self.opening.rules()
    }

    /// A table for these deals. Any try but the first is a retry, which counts for nothing.
    pub fn setup(&self, is_first: bool) -> Setup {
        let Challenge { table, sender, seats, totals, winner, opening, mut decks, .. } =
            self.clone();
        let seed = decks
            .iter()
            .take(1)
            .flatten()
            .fold(0u64, |seed, card| seed.wrapping_mul(19).wrapping_add(card.index() as u64));
        let mut dealer = Dealer::seeded(seed);
        decks.extend((0..SPARE_HANDS).map(|_| dealer.shuffle(self.rules()).to_vec()));
        let origin = match is_first {
            true => {
                Origin::SameCards { table, name: sender.name, totals, winner, hands: sender.hands }
            }
            false => Origin::Retry,
        };
        let setup = Setup::new(*opening.rules(), seats);
        Setup { origin, deals: Deals::Given(decks), from: Some(opening), ..setup }
    }

    /// The query of a link that needs no server. Links are passed on, so this is a stored format.
    pub fn link(&self) -> Fields {
        self.write(MOST_CARRIED_HANDS)
    }

    /// The same with every deal, to be kept.
    pub fn whole(&self) -> String {
        self.write(usize::MAX).to_string()
    }

    /// What makes it this contest and no other, whatever its sender is called.
    pub fn identity(&self) -> String {
        let mut fields = self.link();
        _ = (fields.remove("by"), fields.remove("attempt"));
        fields.to_string()
    }

    fn write(&self, most_hands: usize) -> Fields {
        fn list(items: impl Iterator<Item = String>) -> String {
            items.collect::<Vec<_>>().join(SEPARATOR)
        }
        let letters =
            |deck: &Vec<Card>| deck.iter().map(|&it| char::from(b'a' + it as u8)).collect();
        let mut fields = Fields::from(&RulesForm::from(*self.rules()));
        fields.set("table", &self.table);
        fields.set("by", &self.sender.name);
        fields.set("attempt", &self.sender);
        fields.set("seats", list(self.seats.iter().map(|seat| seat.id().to_owned())));
        fields.set("totals", list(self.totals.iter().map(u32::to_string)));
        fields.set("winner", list(self.winner.iter().map(usize::to_string)));
        fields.set("hands", self.sender.hands);
        fields.set("dealer", self.opening.dealer());
        fields.set("decks", list(self.decks.iter().take(most_hands).map(letters)));
        fields
    }

    /// None if the link was damaged on its way.
    pub fn read(fields: &Fields) -> Option<Challenge> {
        fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
            text.split(SEPARATOR).map(|item| item.parse().ok()).collect()
        }
        // The trip comes late in a link, and without it the other options would be a preset's.
        let rules = fields.rules(Locale::default()).ok().filter(|_| fields.has("trip"))?.rules();
        let deck = |letters: &str| {
            let card = |letter: u8| Card::ALL.get(usize::from(letter.checked_sub(b'a')?)).copied();
            let cards: Vec<Card> = letters.bytes().map(card).collect::<Option<_>>()?;
            Deck::new(&rules, &cards).ok().map(|_| cards)
        };
        let dealer = fields.parsed("dealer").filter(|&seat| seat < rules.players)?;
        let seats: Vec<Occupant> = list(fields.text("seats"))?;
        let seat = seats.iter().position(|&seat| seat == Occupant::Human)?;
        let (table, name): (TableId, Name) = (fields.parsed("table")?, fields.parsed("by")?);
        let (totals, winner) = (list(fields.text("totals"))?, fields.parsed("winner"));
        // The first release's links have no more than this of the sender's game.
        let outline = Attempt::outlined(
            table.clone(),
            name,
            &rules,
            seat,
            &totals,
            winner,
            fields.parsed("hands")?,
        );
        let fits = seats.len() == rules.players && totals.len() == rules.sides();
        fits.then_some(Challenge {
            table,
            sender: fields.parsed("attempt").unwrap_or(outline),
            seats,
            seat,
            totals,
            winner,
            opening: Game::with_dealer(rules, dealer).record().clone(),
            decks: fields.text("decks").split(SEPARATOR).map(deck).collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use bornes_bots::Level;
    use bornes_rules::{Dealer, PresetName};

    use super::*;

    #[test]
    fn a_link_carries_the_whole_challenge_and_is_refused_when_cut_short() {
        let rules = PresetName::RoadTrip.rules(3).unwrap();
        let mut dealer = Dealer::seeded(1);
        let challenge = Challenge {
            table: "a".repeat(16).parse().unwrap(),
            sender: "aaaaaaaaaaaaaaaa_won_2_1000-700-300-300-1000-700_Léa_&_<b>".parse().unwrap(),
            seats: vec![
                Occupant::Computer(Level::Easy),
                Occupant::Human,
                Occupant::Computer(Level::Hard),
            ],
            seat: 1,
            totals: vec![700, 1400, 25],
            winner: Some(1),
            opening: Game::with_dealer(rules, 1).record().clone(),
            decks: vec![dealer.shuffle(&rules).to_vec(), dealer.shuffle(&rules).to_vec()],
        };
        let link = challenge.link().to_string();
        let mut of_first_release = challenge.link();
        of_first_release.remove("attempt");
        let old = Challenge::read(&of_first_release).unwrap();
        assert_eq!(
            (old.setup(true), old.identity()),
            (challenge.setup(true), challenge.identity())
        );
        assert_eq!(Challenge::read(&Fields::read(&link)), Some(challenge));
        for length in 0..link.find("&trip=").unwrap() {
            assert_eq!(
                Challenge::read(&Fields::read(&link[..length])),
                None,
                "{}",
                &link[..length]
            );
        }
    }
}
