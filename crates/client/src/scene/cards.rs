//! The reader's own cards, and the counter of those not yet seen.

use bornes_rules::{Card, Move, View};
use bornes_text::t;

use super::Scene;

/// A card in the reader's hand, and what can be done with it now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldCard {
    pub card: Card,
    /// The legal ways to play it: several for a hazard with several targets.
    pub plays: Vec<Move>,
    pub discard: Option<Move>,
    /// It is the reader's turn, and the card cannot be played.
    pub blocked: bool,
    pub useless: bool,
    /// Its name, which says so if it is blocked.
    pub label: String,
    /// Why it is blocked, or else what it does.
    pub about: String,
    /// The question to ask before it is discarded.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountedCard {
    pub card: Card,
    pub unseen: u8,
    pub copies: u8,
    pub useless: bool,
    pub sentence: String,
}

impl Scene<'_> {
    /// The legal ways to play a card.
    pub fn plays(&self, card: Card) -> Vec<Move> {
        let plays = |mv: &Move| mv.card() == Some(card) && !matches!(mv, Move::Discard(_));
        self.view.legal().iter().filter(plays).collect()
    }

    pub fn held_card(&self, card: Card) -> HeldCard {
        let Scene { locale, names, view, .. } = *self;
        let plays = self.plays(card);
        let discard = Some(Move::Discard(card)).filter(|&mv| view.legal().contains(mv));
        let blocked = discard.is_some() && plays.is_empty();
        let about = match blocked.then(|| locale.why_not(names, &view, card)).flatten() {
            Some(why) => why.to_string(),
            None if plays.len() > 1 => t!(locale, "table-choose-target"),
            None => locale.effect(card, view.rules()),
        };
        let name = locale.card(card);
        HeldCard {
            card,
            plays,
            discard,
            blocked,
            useless: view.is_useless(card),
            label: if blocked { t!(locale, "table-blocked", card = name) } else { name },
            about,
            warning: discard.and_then(|_| locale.discard_warning(&view, card)),
        }
    }

    /// Every card, in card order.
    pub fn counter(&self) -> Vec<CountedCard> {
        let unseen = self.view.unseen();
        Card::ALL.into_iter().map(|card| self.counted(card, unseen.count(card))).collect()
    }

    /// The cards of the counter that read otherwise than in an earlier view.
    pub fn counted_since(&self, before: &View) -> impl Iterator<Item = CountedCard> {
        let (unseen, was) = (self.view.unseen(), before.unseen());
        let differs = move |&card: &Card| {
            unseen.count(card) != was.count(card)
                || self.view.is_useless(card) != before.is_useless(card)
        };
        Card::ALL
            .into_iter()
            .filter(differs)
            .map(move |card| self.counted(card, unseen.count(card)))
    }

    fn counted(&self, card: Card, unseen: u8) -> CountedCard {
        let Scene { locale, view, .. } = *self;
        let (name, copies) = (locale.card(card), view.rules().cards().count(card));
        let mut sentence =
            t!(locale, "table-counter-card", card = name, count = unseen, copies = copies);
        let useless = view.is_useless(card);
        if useless {
            sentence = format!("{sentence} {}", t!(locale, "table-useless"));
        }
        CountedCard { card, unseen, copies, useless, sentence }
    }

    /// How to read the counter.
    pub fn counter_about(&self) -> String {
        let about = t!(self.locale, "table-counter-about");
        self.counter_note().into_iter().fold(about, |about, note| format!("{about} {note}"))
    }

    /// What the rules change about it.
    pub fn counter_note(&self) -> Option<String> {
        (self.view.rules().reshuffles > 0).then(|| t!(self.locale, "table-counter-reshuffled"))
    }

    /// The top of the discard pile, which a reshuffle empties.
    pub fn discards_top(&self) -> Option<Card> {
        self.view.discards().next_back()
    }
}
