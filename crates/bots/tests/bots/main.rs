//! The levels and the coach, over seeded games.

mod coach;
mod comparisons;
mod encoding;
mod house_rules;
mod levels;
mod reasons;

use bornes_bots::Level;
use bornes_rules::{Card, Dealer, Deck, Extension, Game, Options, Preset, PresetName, Rules};

/// A whole game. The levels are given to the sides in turn.
fn game(rules: Rules, levels: &[Level], seed: u64) -> Game {
    play_on(Game::new(rules), levels, seed)
}

fn play_on(mut game: Game, levels: &[Level], seed: u64) -> Game {
    let mut bots: Vec<_> = levels.iter().map(|level| level.bot(seed)).collect();
    let mut dealer = Dealer::seeded(seed);
    while !game.is_over() {
        match game.view_of_turn() {
            Some(view) => {
                game.play(bots[view.side().unwrap() % levels.len()].choose(&view)).unwrap()
            }
            None => game.deal(dealer.shuffle(game.rules())).unwrap(),
        }
    }
    game
}

fn classic(players: usize, change: impl FnOnce(&mut Options)) -> Rules {
    let mut options = Preset::Classic.rules(players).unwrap().options();
    change(&mut options);
    Rules::new(options).unwrap()
}

fn road_trip(players: usize, change: impl FnOnce(&mut Options)) -> Rules {
    let mut options = PresetName::RoadTrip.rules(players).unwrap().options();
    change(&mut options);
    Rules::new(options).unwrap()
}

/// The Road trip at each seating, and each house rule with points, extensions and teams.
fn house_tables() -> impl Iterator<Item = Rules> {
    (2..=6).map(|players| road_trip(players, |_| ())).chain([
        road_trip(4, |it| (it.teams, it.trip, it.goal) = (true, 2000, 5000)),
        classic(2, |it| (it.trip, it.goal, it.reshuffles) = (2000, 4000, 1)),
        classic(2, |it| (it.trip, it.goal, it.tow) = (2000, 4000, 1)),
        classic(3, |it| (it.trip, it.extension, it.overshoot) = (400, Extension::Wager, true)),
        classic(3, |it| {
            (it.head_start, it.rolling_start) = ([975, 0, 500].into_iter().collect(), true)
        }),
    ])
}

/// Each preset at each seating, the extremes of the options, and the house rules.
fn every_table() -> impl Iterator<Item = Rules> {
    let presets =
        Preset::ALL.into_iter().flat_map(|preset| (2..=6).map(move |n| preset.rules(n).unwrap()));
    presets
        .chain([
            classic(2, |options| (options.trip, options.goal) = (100, 500)),
            classic(2, |options| (options.trip, options.goal) = (2000, 20_000)),
            classic(6, |options| (options.teams, options.trip, options.goal) = (false, 300, 2000)),
        ])
        .chain(house_tables())
}

/// Shows `visit` each position with a decision, in one game at every table.
fn decisions(seed: u64, mut visit: impl FnMut(&Game)) {
    for rules in every_table() {
        game(rules, &[Level::Hard, Level::Medium], seed).record().replay(|game| {
            if game.turn().is_some() {
                visit(game);
            }
        });
    }
}

/// A game dealt from these top cards, after these moves.
fn arranged(rules: Rules, top: &str, moves: &[&str]) -> Game {
    let top: Vec<Card> = top.split_whitespace().map(|card| card.parse().unwrap()).collect();
    let mut game = Game::new(rules);
    game.deal(Deck::starting_with(&rules, &top).unwrap()).unwrap();
    moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

/// The same game with the cards that the seat to move has not seen dealt otherwise: from the same
/// first deal and by the same moves, if they are still legal.
fn redealt(game: &Game) -> Option<Game> {
    let (record, seat) = (game.record(), game.turn()?);
    let (hand, recorded) = (game.hand()?, record.hands().last()?);
    // After a reshuffle, any other deck would have led to other draws.
    if !game.view(None)?.reshuffles().is_empty() {
        return None;
    }
    let (mut cards, drawn) = (recorded.deck.to_vec(), recorded.deck.len() - hand.pile().len());
    cards[drawn..].reverse();
    let replay = |cards: &[Card]| {
        let mut other = record.up_to(record.hands().len() - 1, None).game();
        other.deal(Deck::new(game.rules(), cards).ok()?).ok()?;
        recorded.moves.iter().try_for_each(|&mv| other.play(mv)).ok()?;
        (other.turn() == Some(seat) && other.hand()?.held(seat) == hand.held(seat)).then_some(other)
    };
    // Cards of the other seats change places with cards of the pile, wherever that goes unnoticed.
    for (held, in_pile) in (0..drawn).rev().take(12).zip((drawn..cards.len()).cycle()) {
        cards.swap(held, in_pile);
        if replay(&cards).is_none() {
            cards.swap(held, in_pile);
        }
    }
    replay(&cards).filter(|other| other.hand() != game.hand())
}
