//! `bornes daily`, `bornes puzzle` and `bornes progress`.

use bornes_practice::puzzles::shipped;

use crate::{
    home::{Home, assert_says},
    pty::ENTER,
};

fn first_moves() -> String {
    "1\n".repeat(300)
}

#[test]
fn a_daily_race_is_resumed_counts_once_and_gives_a_rating() {
    let home = Home::new();
    assert_says(&home.pipe("progress", "").out, "Finish a game or two");
    assert_says(&home.pipe("daily", "hint\n1\n").out, "Your race is saved.");
    let played = home.pipe("daily", first_moves()).out;
    for wanted in ["The expert, with your cards: ", "plus one with the coach", "Streak: 1 day"] {
        assert_says(&played, wanted);
    }
    let result = home.pipe("daily", first_moves()).out;
    assert!(played.ends_with(&result) && !result.contains("Your move?"), "{result}");
    assert!(home.pipe("daily --again", "2\n1\n".repeat(300)).out.ends_with(&result));
    assert_says(&home.pipe("progress", "").out, "from one game.");
}

#[test]
fn an_earlier_day_can_be_played_and_a_later_one_cannot() {
    let home = Home::new().with("LANGUAGE", "fr");
    assert_says(&home.pipe("daily 2026-02-01", first_moves()).out, "1er février 2026");
    home.terminal("daily 2026-02-20 --calendar")
        .sees("lu  ma  me")
        .sees("1+")
        .sees("Joué en retard");
    assert_says(&home.pipe("daily 9999-01-01", "").err, "pas encore arrivé");
    assert_says(&home.pipe("daily 1/2/2026", "").err, "2027-01-31");
}

#[test]
fn the_date_is_that_of_the_time_zone() {
    let title = |zone| {
        Home::new().with("TZ", zone).pipe("daily", "").out.lines().next().unwrap().to_owned()
    };
    assert_ne!(title("<+14>-14"), title("<-12>+12"));
}

#[test]
fn on_a_full_screen_enter_leads_from_the_sheet_to_the_result() {
    let home = Home::new();
    let turns = home.pipe("daily 2026-02-01", first_moves()).out.matches("Your move?").count();
    let home = Home::new();
    home.pipe("daily 2026-02-01", "1\n".repeat(turns - 1));
    let mut screen = home.terminal("daily 2026-02-01");
    screen.plays_until(|text| text.contains("See your result"), || {});
    screen.press(ENTER).sees("February 2026");
    assert_eq!(screen.ends(), 0);
}

#[test]
fn a_puzzle_takes_a_move_or_its_number_and_says_why() {
    let (home, puzzle) = (Home::new(), &shipped()[0]);
    let command = format!("puzzle {}", puzzle.id);
    let out = home.pipe(&command, format!("count\n99\n{}\n", puzzle.trap)).out;
    for wanted in [
        "Driving Ace: ",
        "There was a better move.",
        "Why is it better than",
        "in your hand: ",
        "0 solved",
    ] {
        assert_says(&out, wanted);
    }
    let number = 1 + puzzle.view.view().legal().iter().position(|mv| mv == puzzle.best).unwrap();
    let mut lines = home.terminal(&command);
    lines
        .sees("Type a move")
        .press(&format!("{number}{ENTER}"))
        .sees("Well played!")
        .sees("1 solved");
    assert_eq!(lines.press(&format!("q{ENTER}")).ends(), 0);
    assert_says(&home.pipe("puzzle 1234567890", "").err, "There is no such puzzle.");
    assert_says(&home.pipe("puzzle --own", "").out, "no puzzle of this kind");
}
