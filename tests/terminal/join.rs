//! `bornes join`, at a real server's table beside a client of its API.

use std::{fs, io::Write, os::unix::fs::PermissionsExt, process::Stdio, time::Instant};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    home::{Home, assert_says},
    proxy::Proxy,
    pty::{ENTER, PATIENCE},
    server::Server,
};

fn host() -> (Server, Home) {
    let home = Home::new();
    (Server::start(&home), home)
}

#[test]
fn a_hand_is_played_between_a_terminal_and_an_api_client_and_then_a_rematch() {
    let ((server, _folder), home) = (host(), Home::new());
    let table =
        server.table(json!({"seats": ["human", "human"], "rules": {"trip": 300, "goal": 0}}));
    let mut pty = home.terminal(&format!("join {} --name Ada", table.link));
    pty.sees("Ada (you)").sees("One seat is free.");
    let bob = table.sit("Bob");
    pty.plays_until(|text| text.contains("the game!"), || table.step(&bob));
    let state = table.state(None);
    let winner = state["winner"].as_u64().unwrap() as usize;
    let km = |side: usize| state["view"]["sides"][side]["km"].as_u64().unwrap();
    pty.sees(["You win the game!", "Bob wins the game!"][winner]).sees(&km(winner).to_string());

    pty.press(ENTER).sees("Waiting for Bob.");
    table.post("commands", Some(&bob), json!({"command": "rematch"}));
    pty.sees("The cards are dealt.").press("q");
    assert_eq!(pty.ends(), 0);
    let link = table.link.replace(&table.id, table.state(None)["rematch"].as_str().unwrap());
    assert_says(&home.pipe(&format!("join {link}"), "").out, "Ada (you");
}

#[test]
fn a_script_plays_a_whole_game_at_any_pace() {
    let ((server, _folder), home) = (host(), Home::new());
    for pace in [0, 1] {
        let rules = json!({"trip": 400, "goal": 1800});
        let table = server
            .table(json!({"seats": ["human", "human", "hard"], "rules": rules, "pace": pace}));
        let (bob, log) = (table.sit("Bob"), fs::File::create(home.path("log")).unwrap());
        let mut command = home.command(&format!("join {} --name Ada", table.link));
        let mut script = command.stdin(Stdio::piped()).stdout(log).spawn().unwrap();
        script.stdin.take().unwrap().write_all("1\n".repeat(2000).as_bytes()).unwrap();
        let deadline = Instant::now() + 4 * PATIENCE;
        while script.try_wait().unwrap().is_none() && Instant::now() < deadline {
            table.step(&bob);
        }
        let _ = script.kill();
        let (out, state) = (fs::read_to_string(home.path("log")).unwrap(), table.state(None));
        assert!(script.wait().unwrap().success() && state["status"] == "over", "{out}");
        assert_eq!(out.matches("Game total").count(), state["hands"].as_array().unwrap().len());
        assert_says(
            &out,
            &format!("Game total: Bob ({}), You ({})", state["totals"][0], state["totals"][1]),
        );
    }
}

#[test]
fn running_it_again_returns_to_the_same_seat() {
    let ((server, _folder), home) = (host(), Home::new().with("USER", "grace"));
    let table = server.table(json!({"seats": ["human", "human", "human"]}));
    let join = format!("join {}", table.link);
    home.terminal(&join).sees("grace (you)").signal(Signal::KILL).ends();
    for (flags, seat) in
        [("", "grace"), (" --name Ada", "Ada"), (" --name GRACE", "grace"), ("", "Ada")]
    {
        let run = home.pipe(&format!("{join}{flags}"), "");
        assert_eq!(run.code, Some(0), "{}", run.err);
        assert_says(&run.out, &format!("{seat} (you"));
    }
    assert_eq!(table.names(), [json!("grace"), json!("Ada"), json!(null)]);
    let keys = fs::metadata(home.path(&format!("data/seats/{}.jsonl", table.id))).unwrap();
    assert_eq!(keys.permissions().mode() & 0o077, 0);
}

#[test]
fn over_https_it_reconnects_and_delivers_the_move_made_meanwhile() {
    let (server, _folder) = host();
    let (proxy, table) =
        (Proxy::start(server.address), server.table(json!({"seats": ["human", "human"]})));
    let join = format!("join {}/t/{} --name Ada", proxy.origin, table.id);
    let stranger = Home::new().pipe(&join, "");
    assert_eq!(
        (stranger.code, &table.names()[0]),
        (Some(1), &json!(null)),
        "an unknown certificate passed"
    );

    let home = Home::new();
    let trusted = home.path("trusted.pem");
    fs::write(&trusted, &proxy.certificate).unwrap();
    let home = home.with("SSL_CERT_FILE", &trusted);
    let mut pty = home.terminal(&join);
    pty.sees("Ada (you)");
    table.sit("Bob");
    pty.sees("Your turn");
    proxy.plug(false);
    pty.sees("Reconnecting")
        .press("d1y")
        .until("end of turn", |pty| !pty.text().contains("Your turn"));
    proxy.plug(true);
    pty.sees("You discard").until("connection", |pty| !pty.text().contains("Reconnecting"));
    assert_eq!(table.state(None)["view"]["history"].as_array().unwrap().len(), 1);
}

#[test]
fn the_host_starts_from_the_terminal_and_a_guest_who_is_removed_is_told() {
    let ((server, _folder), home) = (host(), Home::new());
    let lobby = || server.table(json!({"seats": ["human", "human"], "start": "host"}));
    let table = lobby();
    let mut pty = home.terminal(&format!("join {} --plain", table.link));
    pty.sees("Start the game: type start.").press("start\r").sees("Your move?");

    let table = lobby();
    let (bob, mut pty) =
        (table.sit("Bob"), home.terminal(&format!("join {} --name Ada", table.link)));
    pty.sees("Ada (you)");
    table.post("commands", Some(&bob), json!({"command": "fill", "seat": 1, "with": "human"}));
    assert!(pty.ends() == 1 && pty.is_restored());
    assert_says(&pty.text(), "You have been removed from this table.");
    assert_says(&home.pipe(&format!("join {} --name Ada", table.link), "").out, "Ada (you)");
}

#[test]
fn a_typed_reaction_is_heard_and_a_seat_is_taken_back_from_its_stand_in() {
    let ((server, _folder), home) = (host(), Home::new());
    let table = server.table(json!({"seats": ["human", "human"]}));
    let mut pty = home.terminal(&format!("join {} --name Ada --plain", table.link));
    pty.sees("Ada (you");
    let bob = table.sit("Bob");
    pty.sees("Your move?").press("say well played\r").sees("You: Well played!");
    assert_eq!(table.state(Some(&bob))["reactions"][0]["emote"], "well_played");

    let seats = fs::read_to_string(home.path(&format!("data/seats/{}.jsonl", table.id))).unwrap();
    let seat: Value = serde_json::from_str(&seats).unwrap();
    table.post("commands", seat["token"].as_str(), json!({"command": "stand_in", "seat": 0}));
    pty.sees("A computer is playing for you.").sees("Take my seat back: type return.");
    pty.press("return\r").until("return", |_| table.state(None)["seats"][0]["stand_in"] == false);
}

#[test]
fn a_key_lets_a_computer_stand_in_for_someone_who_has_left() {
    let ((server, _folder), home, bobs) = (host(), Home::new(), Home::new());
    let table = server.table(json!({"seats": ["human", "human"], "pace": 0}));
    let mut bob = bobs.terminal(&format!("join {} --name Bob", table.link));
    bob.sees("Bob (you");
    let mut pty = home.terminal(&format!("join {} --name Ada", table.link));
    bob.sees("Your turn").press("q").ends();
    pty.sees("(Bob)");
    // The grace period passes on the real clock.
    pty.sees("i Let a computer stand in").press("i").sees("Your turn");
    assert_eq!(table.state(None)["seats"][0]["stand_in"], true);
}

#[test]
fn another_players_name_cannot_command_the_terminal() {
    let ((server, _folder), home) = (host(), Home::new());
    let table = server.table(json!({"seats": ["human", "human", "human"]}));
    assert_eq!(table.post("seats", None, json!({"name": "\x1b[2J"}))["error"], "bad_name");
    let eve = table.sit("E\u{202e}v\u{2028}e");
    table.sit(&"漢".repeat(40));
    let plain = home.pipe(&format!("join {} --name Ada", table.link), "table\n").out;
    let mut pty = home.terminal(&format!("join {}", table.link));
    table.post("commands", Some(&eve), json!({"command": "react", "emote": "hello"}));
    let text = pty.sees("? Keys").sees("Eve").text();
    assert_eq!(text.matches("Stopped").count(), 3, "{text}");
    assert_says(&plain, "Eve: 0 of 1000 km");
    assert!(
        ![plain, String::from_utf8_lossy(&pty.bytes).into()]
            .concat()
            .contains(['\u{202e}', '\u{2028}'])
    );
}

#[test]
fn what_cannot_be_joined_exits_1_with_the_cause() {
    let ((server, _folder), home) = (host(), Home::new());
    let (proxy, table) =
        (Proxy::start(server.address), server.table(json!({"seats": ["human", "easy"]})));
    proxy.plug(false);
    table.sit("Bob");
    for (args, cause) in [
        (table.link.clone(), "Every seat at that table is taken."),
        (table.link.replace(&table.id, "abcdefgh23456789"), "There is no such table."),
        (table.link[..table.link.len() - 1].to_owned(), "cut short"),
        (format!("{}/t/{}", proxy.origin, table.id), "can’t be reached"),
        (format!("{} --name {}", table.link, "x".repeat(41)), "1 to 40 characters"),
        ("nonsense".to_owned(), "looks like https://"),
    ] {
        let run = home.pipe(&format!("join {args}"), "");
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""), "{args}");
        assert_says(&run.err, cause);
    }
    home.terminal(&format!("join {} --watch", table.link)).sees("You are watching.").sees("Bob");
}

#[test]
fn two_people_of_one_name_are_told_apart_even_where_it_is_cut_short() {
    let ((server, _folder), home) = (host(), Home::new());
    let table = server.table(json!({"seats": ["human", "human", "human"]}));
    table.sit("Alexandrine");
    table.sit("alexandrine");
    let mut pty = home.terminal(&format!("join {} --name Ada", table.link));
    pty.sees("Alexandr…1").sees("alexandr…2").press("t").sees("alexandrine (2): 0 of 1000 km");
    let seat = &table.state(None)["seats"][0];
    assert_eq!((&seat["name"], &seat["label"]), (&json!("Alexandrine"), &json!("Alexandrine (1)")));
}

#[test]
fn acting_out_of_turn_says_whose_turn_it_is() {
    let ((server, _folder), home) = (host(), Home::new());
    let table = server.table(json!({"seats": ["human", "human"]}));
    table.sit("Bob");
    let (join, whose) = (format!("join {} --name Ada", table.link), "Not yet: it is Bob’s turn.");
    for key in ["1", "d"] {
        home.terminal(&join).sees("Bob is playing.").press(key).sees(whose);
    }
    for line in ["1\r", "go\r"] {
        home.terminal(&format!("{join} --plain")).sees("Hand 1.").press(line).sees(whose);
    }
}
