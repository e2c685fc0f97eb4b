//! What a typed line means.

use bornes_client::{OfferKind, emote_label};
use bornes_rules::{Card, Hazard, Kind, Move, View};
use bornes_table::{Action, Emote};
use bornes_text::{Locale, Names};
use strum::{IntoStaticStr, VariantArray};

use super::phrase::Phrase;
use crate::shortcuts::OFFERS;

/// A command that answers without moving. Its name ends the id of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Query {
    Table,
    Hand,
    Score,
    Last,
    Moves,
    Count,
    Hint,
    Review,
    Rules,
    Invite,
    Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A place in the list of moves, from 1.
    Number(usize),
    /// It may not be legal.
    Action(Action),
    /// A hazard, without one clear target.
    NoTarget(Hazard),
    Query(Query),
    Why(Option<Card>),
    Secret(Option<Card>),
    Again,
    Offer(OfferKind),
    React(Option<Emote>),
    Quit,
    Unknown {
        nearest: Option<Card>,
    },
}

pub fn read(line: &str, locale: Locale, names: &Names, view: Option<View>) -> Typed {
    let digits = line.trim_end_matches(['.', ')']);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Typed::Number(digits.parse().unwrap_or(usize::MAX));
    }
    let phrase = Phrase::of(line);
    if line == "?" {
        Typed::Query(Query::Help)
    } else if let Some(&query) = Query::VARIANTS.iter().find(|&it| phrase.is_word(it.into())) {
        Typed::Query(query)
    } else if let Some(offer) = OFFERS.iter().find(|it| phrase.is_word(it.word)) {
        Typed::Offer(offer.kind)
    } else if phrase.is_word("quit") {
        Typed::Quit
    } else if phrase.is_word("ready") {
        Typed::Action(Action::Ready)
    } else if let Some(rest) = phrase.after_word("why") {
        Typed::Why(rest.card().map(|(card, _)| card).or_else(|| rest.nearest_card()))
    } else if let Some(rest) = phrase.after_word("secret") {
        Typed::Secret(rest.card().map(|(card, _)| card).or_else(|| rest.nearest_card()))
    } else if phrase.is_word("again") {
        Typed::Again
    } else if let Some(rest) = phrase.after_word("react") {
        let said = |&emote: &Emote| Phrase::of(&emote_label(locale, emote)) == rest;
        Typed::React(Emote::ALL.into_iter().find(said))
    } else if let Some(mv) = decision(&phrase, locale, names, view) {
        Typed::Action(Action::Move(mv))
    } else {
        with_a_card(&phrase, locale, names, view)
    }
}

/// A move that is named by a word, or just as it was listed.
fn decision(phrase: &Phrase, locale: Locale, names: &Names, view: Option<View>) -> Option<Move> {
    let legal = view.map(|view| view.legal().iter().collect::<Vec<_>>()).unwrap_or_default();
    let in_coup = legal.contains(&Move::Coup);
    let by_word = |&mv: &Move| {
        let plain_answer = if mv == Move::Coup { "yes" } else { "no" };
        phrase.is_word(&mv.to_string())
            || (in_coup && legal.contains(&mv) && phrase.is_word(plain_answer))
    };
    let as_listed =
        legal.iter().copied().filter(|&mv| Phrase::of(&locale.move_label(names, mv)) == *phrase);
    [Move::Coup, Move::Pass, Move::Extend, Move::Finish]
        .into_iter()
        .find(by_word)
        .or(only(as_listed))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn with_a_card(phrase: &Phrase, locale: Locale, names: &Names, view: Option<View>) -> Typed {
    let (discarded, played) = (phrase.after_word("discard"), phrase.after_word("play"));
    let named = discarded.as_ref().or(played.as_ref()).unwrap_or(phrase);
    let unknown = || Typed::Unknown { nearest: named.nearest_card() };
    // Such as "-25": a number alone is never a card.
    if !phrase.as_str().contains(char::is_alphabetic) {
        return Typed::Unknown { nearest: None };
    }
    let Some((card, rest)) = named.card() else { return unknown() };
    let coup = view.filter(|view| view.legal().contains(Move::Coup));
    let mv = match card.kind() {
        Kind::Hazard(hazard) if discarded.is_none() => {
            let legal = view.into_iter().flat_map(|view| view.legal().iter());
            let attacks =
                legal.filter(|mv| matches!(mv, Move::Attack { .. }) && mv.card() == Some(card));
            let attack = match rest.is_empty() {
                true => only(attacks),
                false => side_named(&rest, locale, names).map(|side| Move::Attack { hazard, side }),
            };
            let Some(attack) = attack else { return Typed::NoTarget(hazard) };
            attack
        }
        _ if !rest.is_empty() => return unknown(),
        _ if discarded.is_some() => Move::Discard(card),
        _ if coup.is_some_and(|view| view.board().card_of(Move::Coup) == Some(card)) => Move::Coup,
        _ => Move::Play(card),
    };
    Typed::Action(Action::Move(mv))
}

/// A side by its number as records write it, or by a player's name or the beginning of one.
fn side_named(phrase: &Phrase, locale: Locale, names: &Names) -> Option<u8> {
    let wanted = phrase.after_word("on").filter(|rest| !rest.is_empty()).unwrap_or(phrase.clone());
    if let Ok(side) = wanted.as_str().parse() {
        return Some(side);
    }
    let rules = names.rules();
    let sides = |fits: &dyn Fn(&str) -> bool| {
        let named = |seat| fits(Phrase::of(&locale.player(names, seat)).as_str());
        only((0..rules.sides()).filter(|&side| rules.seats_of(side).any(named)))
    };
    let exact = sides(&|name| name == wanted.as_str());
    exact.or_else(|| sides(&|name| name.starts_with(wanted.as_str()))).map(|side| side as u8)
}

#[cfg(test)]
#[path = "typed_tests.rs"]
mod tests;
