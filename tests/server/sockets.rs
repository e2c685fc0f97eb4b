//! Following a table on a WebSocket.

use crate::support::*;

on_both_stores!(a_socket_follows_a_game_and_never_goes_back);

fn a_socket_follows_a_game_and_never_goes_back(storage: Storage) {
    let site = Site::on(storage);
    let table = site.create(json!({"seats": ["human", "medium"], "rules": "family", "pace": 0}));
    let mut watching = table.socket();
    assert_eq!(watching.state()["status"], "waiting");
    let ada = table.sit("Ada");
    let mut playing = ada.socket();
    assert_eq!(playing.state(), ada.state());
    ada.finish();
    assert_eq!(playing.wait_for("/status", "over"), ada.state());
    assert_eq!(watching.wait_for("/status", "over"), table.state());
}

#[test]
fn coming_and_going_is_seen_and_leaves_the_version_alone() {
    let site = Site::new();
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"]}));
    let (before, mut watching) = (the_game(&ada.state()), ada.connect());
    drop(ben.connect());
    assert_eq!(the_game(&watching.wait_for("/seats/1/present", false)), before);
    let _back = ben.connect();
    assert_eq!(the_game(&watching.wait_for("/seats/1/present", true)), before);
}

#[test]
fn a_bad_greeting_closes_the_socket_with_a_reason() {
    let site = Site::new();
    let ada = site.solo();
    let greet = |greeting: String| {
        let mut socket = site.socket(&ada.path("/socket")).unwrap();
        socket.send(greeting);
        socket.read().unwrap_err()
    };
    assert_eq!(greet(json!({"token": "wrong"}).to_string()), (1008, "not_seated".into()));
    assert_eq!(greet(json!({"token": 7}).to_string()), (1008, "bad_value".into()));
    assert_eq!(greet("hello".into()), (1008, "unreadable".into()));
    assert_eq!(greet(" ".repeat(65_537)), (1009, "a message may be 64 KiB at most".into()));
    site.get(&ada.path("/socket")).refused(400, "unreadable");
}

#[test]
fn a_socket_message_may_be_64_kib_and_no_more() {
    let site = Site::new();
    let ada = site.solo();
    let mut socket = site.socket(&ada.path("/socket")).unwrap();
    socket.send(format!("{{\"token\": null}}{}", " ".repeat(65_536 - 15)));
    socket.state();
    socket.send(" ".repeat(65_537));
    assert_eq!(socket.closed().0, 1009);
}

#[test]
fn a_null_token_is_a_spectator_even_with_a_players_cookie() {
    let site = Site::new();
    let ada = site.solo();
    let mut socket = ada.spectator().via(&ada.browser()).socket();
    assert_eq!(socket.state()["view"]["hand"], json!([]));
}

#[test]
fn a_pages_socket_takes_its_own_players_moves_and_refuses_any_other() {
    let site = Site::new();
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"], "pace": 0}));
    let state = ada.state();
    let mv = json!({"version": state["version"], "move": state["view"]["legal"][0]}).to_string();
    let [mut own, mut other] =
        [&ada, &ben].map(|it| it.browser().socket(&it.page("/live")).unwrap());
    for text in [mv.as_str(), "{", r#"{"version": -1, "move": "coup"}"#] {
        other.send(text);
        while other.read().unwrap() != "refused" {}
    }
    assert_eq!(ada.state()["version"], state["version"]);
    own.send(mv.as_str());
    own.send(mv.as_str());
    while own.read().unwrap() != "refused" {}
    assert_eq!(ada.state()["version"], state["version"].as_u64().unwrap() + 1);
}
