//! Hints, and the review after a hand.

use serde_json::json;

use crate::{
    home::{Home, assert_says},
    pty::ENTER,
    server::Server,
};

/// The person is rolling, and holds the 100 that wins the race.
fn about_to_win() -> Home {
    let home = Home::new();
    let top = "go 25  100 25  gasoline 25  gasoline 25  repairs 25  repairs go  repairs 25  repairs 100  go go";
    home.deal(2, |options| (options.trip, options.goal) = (100, 0), top, &["play go", "play go"]);
    home
}

#[test]
fn a_hint_names_the_move_and_enter_makes_it() {
    let home = about_to_win();
    let hint = "Play 100 km. It wins the game!";
    assert_says(&home.pipe("play --from start.json --record game.json", "hint\n").out, hint);
    assert_eq!(home.own_moves(), ["play go"]);
    home.terminal("play --from start.json")
        .sees("Your turn")
        .press("h")
        .sees(hint)
        .press(ENTER)
        .sees("You win the game!");
}

#[test]
fn the_review_after_a_hand_points_out_a_game_thrown_away() {
    let (home, mistake) = (about_to_win(), "Move 3: Discard 100 km? It costs");
    let run = home.pipe("play --from start.json --record game.json", "review\ndiscard 100\n");
    assert_says(&run.out, "There is nothing to review until a hand is finished.");
    assert!(home.record().game().is_over(), "{}", run.out);
    assert_says(&run.out, mistake);
    assert_says(&run.out, "Better: Play 100 km.");
    home.terminal("play --from game.json").sees("Gaston wins the game!").sees(mistake);
}

#[test]
fn in_company_hints_and_the_card_counter_need_the_hosts_leave() {
    let (host, home) = (Home::new(), Home::new());
    let server = Server::start(&host);
    for hints in [false, true] {
        let table = server.table(json!({"seats": ["human", "human"], "hints": hints}));
        let join = format!("join {}", table.link);
        home.pipe(&join, "");
        table.sit("Bob");
        let out = home.pipe(&join, "hint\n").out;
        let answer = out.split("Your move?\n").nth(1).unwrap();
        assert_eq!(answer.starts_with("Play") || answer.starts_with("Discard"), hints, "{answer}");
        let out = home.pipe(&join, "count\n").out;
        assert_eq!(out.contains("The card counter is off"), !hints, "{out}");
        assert_eq!(out.contains("Driving Ace: "), hints, "{out}");
    }
}
