use bornes_bots::Level;
use bornes_practice::{
    Day,
    daily::{self, DailyResult, Streak},
};
use bornes_rules::{Card, Game};
use bornes_text::{Language, Locale};

use crate::games;

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn race(day: Day, level: Level) -> Game {
    let (mut game, mut decks) = (Game::new(daily::rules()), daily::decks(day).into_iter());
    let mut bots = [level, daily::OPPONENT].map(|level| level.bot(1));
    while !game.is_over() {
        match game.turn().zip(game.view_of_turn()) {
            Some((seat, view)) => game.play(bots[seat].choose(&view)).unwrap(),
            None => game.deal(decks.next().unwrap()).unwrap(),
        }
    }
    game
}

#[test]
fn a_dates_cards_never_change() {
    let pinned = [
        (
            "1970-01-01",
            "stop extra_tank spare_tire gasoline gasoline go accident 200 spare_tire 25 100 speed_limit",
        ),
        ("2026-12-29", "go 75 50 25 25 100 75 stop 100 go 50 100"),
        ("2028-02-29", "spare_tire 100 25 50 50 25 gasoline 200 100 75 25 spare_tire"),
        ("9999-12-31", "75 gasoline 50 go 75 go gasoline go gasoline repairs driving_ace 25"),
    ];
    let top = |date| {
        daily::decks(day(date))[0][..12].iter().map(|it| it.id()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(pinned.map(|(date, _)| top(date)), pinned.map(|(_, cards)| cards));
}

#[test]
fn only_a_real_date_is_a_day() {
    for text in ["2027-02-29", "2027-13-01", "1969-12-31", "+12027-01-01", "tomorrow", ""] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
    assert_eq!(day("2028-02-28").plus(1), Some(day("2028-02-29")));
    assert_eq!(day("9999-12-31").plus(1), None);
    let french = Locale::new(Language::from_code("fr").unwrap());
    assert_eq!(day("2027-08-01").in_words(french), "1er août 2027");
}

#[test]
fn the_expert_matches_itself_and_a_hinted_move_is_left_out() {
    let today = day("2027-01-05");
    let mut game = games::saved(&race(today, Level::Expert));
    let result = DailyResult::of(today, &game).unwrap();
    assert_eq!((result.own, result.sound, result.hints), (result.expert, result.choices, 0));

    game.saved.hinted.push((0, 0));
    let helped = DailyResult::of(today, &game).unwrap();
    assert_eq!((helped.choices + 1, helped.hints), (result.choices, 1));
    assert!(helped.accuracy() < result.accuracy());
    assert_eq!(DailyResult::of(day("2027-01-06"), &game), None, "those are another day's cards");
}

#[test]
fn the_lines_to_share_give_nothing_away() {
    let today = day("2027-01-05");
    let result = DailyResult::of(today, &games::saved(&race(today, Level::Random))).unwrap();
    assert!(result.sound < result.choices);
    for locale in Language::all().map(Locale::new) {
        let lines = result.shared(locale, Streak { current: 3, best: 3 }, false).join("\n");
        assert!(lines.contains("2027") && lines.contains(['🟨', '🟥']), "{lines}");
        let secrets = Card::ALL.map(|card| locale.card(card));
        assert!(!secrets.iter().chain([&locale.unit()]).any(|it| lines.contains(it)), "{lines}");
    }
}
