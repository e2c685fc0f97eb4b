//! Asking for a seat, secret safeties and rematches, at a real server's table.

use serde_json::{Value, json};

use crate::{
    home::{Home, assert_says},
    server::{Server, Table},
};

#[test]
fn a_seat_is_asked_for_in_one_terminal_and_given_or_refused_in_another() {
    let (folder, homes) = (Home::new(), [(); 4].map(|()| Home::new()));
    let server = Server::start(&folder);
    let table = server.table(json!({"seats": ["human", "human", "easy"]}));
    let join =
        |home: usize, flags: &str| homes[home].terminal(&format!("join {} {flags}", table.link));
    let mut ada = join(0, "--name Ada");
    ada.sees("Ada (you");
    table.sit("Bob");
    ada.sees("Your turn");

    let mut eve = join(1, "--name Eve --ask");
    ada.sees("Eve asks to play instead of the computer Colette.").sees("z Refuse").press("z");
    assert_eq!(eve.ends(), 1);
    assert_says(&eve.text(), "The players did not let you in.");

    let mut bob = join(2, "--name bob --ask --plain");
    ada.sees("Someone asks for Bob’s seat")
        .press("v")
        .sees("Bob is on a new device, let in by Ada.");
    bob.sees("Bob (you)");
    let mut cy = join(3, "--name Cy --ask");
    bob.sees("Let them in: type admit.").press("admit\r").sees("Cy joins the game");
    cy.sees("Ada is playing.");
    assert_eq!(table.names(), [json!("Ada"), json!("Bob"), json!("Cy")]);
}

/// Bob's token and a table where he can limit Ada, who holds Right of Way and no other safety.
fn attack_is_coming(server: &Server) -> (Table, [String; 2]) {
    let deal = || {
        let table = server.table(json!({"seats": ["human", "human"], "pace": 0}));
        let tokens = ["Bob", "Ada"].map(|name| table.sit(name));
        let [bobs, adas] =
            tokens.each_ref().map(|it| table.state(Some(it))["view"]["hand"].to_string());
        let others = ["driving_ace", "extra_tank", "puncture_proof"];
        let fits = adas.contains("right_of_way") && !others.iter().any(|it| adas.contains(it));
        (fits && bobs.contains("speed_limit")).then_some((table, tokens))
    };
    std::iter::repeat_with(deal).flatten().next().unwrap()
}

#[test]
fn a_safety_is_kept_secret_by_key_and_by_word_and_only_the_call_is_offered() {
    let (folder, home) = (Home::new(), Home::new());
    let server = Server::start(&folder);
    let (table, [bob, ada]) = attack_is_coming(&server);
    let seat = json!({"server": format!("http://{}", server.address), "name": "Ada", "token": ada});
    std::fs::create_dir_all(home.path("data/seats")).unwrap();
    std::fs::write(home.path(&format!("data/seats/{}.jsonl", table.id)), seat.to_string()).unwrap();
    let kept = || -> Value { table.state(Some(&ada))["kept_secret"].take() };

    let mut screen = home.terminal(&format!("join {}", table.link));
    screen.sees("k Secret").press("k").sees("1  Right of Way is ready").press("1");
    screen.sees("Right of Way stays secret");
    assert_eq!(kept(), json!(["right_of_way"]));
    let mut lines = home.terminal(&format!("join {} --plain", table.link));
    lines.sees("Hand 1.").press("secret right of way\r").sees("is ready for a coup fourré.");
    assert_eq!(kept(), json!([]));

    let attack = json!({"version": table.state(None)["version"], "move": "play speed_limit 1"});
    table.post("moves", Some(&bob), attack);
    let asked = [
        lines.sees("1. Coup fourré!").sees("Your move?").text(),
        screen.sees("c  Coup fourré!").text(),
    ];
    assert!(asked.iter().all(|text| !text.contains("Keep it")), "{asked:?}");
    lines.press("pass\r").sees("the wait has shown your safety already");
    screen.press("nc").sees("Your turn");
    lines
        .until("the call", |_| table.state(None)["view"]["sides"][1]["coups"][0] == "right_of_way");
}

#[test]
fn a_rematch_is_accepted_or_declined_in_lines() {
    let (folder, homes) = (Home::new(), [(); 2].map(|()| Home::new()));
    let server = Server::start(&folder);
    let rules = json!({"trip": 100, "goal": 0, "rolling_start": true, "overshoot": true});
    let table = server.table(json!({"seats": ["human", "human"], "rules": rules, "pace": 1}));
    let names = ["Ada", "Bob"];
    let [mut ada, mut bob] = [0, 1].map(|seat| {
        let mut pty =
            homes[seat].terminal(&format!("join {} --name {} --plain", table.link, names[seat]));
        pty.sees("(you");
        pty
    });
    let tokens = homes.each_ref().map(|home| {
        let seat = std::fs::read_to_string(home.path(&format!("data/seats/{}.jsonl", table.id)));
        serde_json::from_str::<Value>(&seat.unwrap()).unwrap()["token"].as_str().unwrap().to_owned()
    });
    while table.state(None)["status"] != "over" {
        tokens.iter().for_each(|token| table.step(token));
    }
    ada.sees("Play again: type again.").press("again\r").sees("Waiting for Bob.");
    bob.sees("Ada wants a rematch.").sees("No thanks: type decline.").press("decline\r");
    bob.sees("You have said no to the rematch.");
    ada.sees("Bob is not playing again.");
    assert_eq!(bob.press("quit\r").ends(), 0);
}
