//! The routes, their answers and their errors.

use std::{sync::Barrier, thread};

use bornes_rules::{OwnedView, Preset, Record};

use crate::support::*;

on_both_stores!(a_program_plays_a_whole_game, a_repeated_move_plays_one_card);

fn a_program_plays_a_whole_game(storage: Storage) {
    let site = Site::on(storage);
    let ada = site.solo();
    let record = || site.get(&ada.path("/record")).text.parse::<Record>().unwrap();
    assert!(record().hands().is_empty());

    let first = Seat::play_until(&[&ada], |state| state["hands"][0].is_array());
    assert_ne!(first["view"]["legal"], json!(["ready"]));
    assert_eq!(ada.state()["turn"], 0, "at pace 0 the next hand is dealt at once");
    assert_eq!(record().hands().len(), 1);

    let (end, game) = (ada.finish(), record().game());
    assert_eq!(end["hands"], json!(game.sheets()));
    assert_eq!(end["totals"], json!(game.totals()));
    assert_eq!(end["winner"], game.winner().unwrap());
    assert_eq!(end["view"], json!(OwnedView::from(game.view(Some(0)).unwrap())));
    assert_eq!(end["turn"], Value::Null);
    ada.answer(&end, "discard go").refused(422, "illegal_move");
    ada.answer(&end, "ready").refused(422, "illegal_move");
}

fn a_repeated_move_plays_one_card(storage: Storage) {
    let site = Site::on(storage);
    let [ada, _] = site.seat(json!({"seats": ["human", "human"]}));
    let (before, together) = (ada.state(), Barrier::new(8));
    let tap = || {
        together.wait();
        ada.answer(&before, before["view"]["legal"][0].as_str().unwrap()).status
    };
    let mut statuses =
        thread::scope(|scope| [(); 8].map(|()| scope.spawn(tap)).map(|it| it.join().unwrap()));
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(ada.state()["view"]["history"].as_array().unwrap().len(), 1);
}

#[test]
fn a_table_waits_until_every_human_seat_is_taken() {
    let site = Site::new();
    let table = site.create(json!({"seats": ["easy", "human", "hard", "human"]}));
    let sit = |name| site.post(&table.path("/seats"), json!({"name": name}));
    assert_eq!(sit("Ada").expect(201)["seat"], 1);

    let state = table.state();
    assert_eq!((&state["status"], &state["host"]), (&json!("waiting"), &json!(1)));
    assert_eq!(state["seats"][1]["name"], "Ada");
    assert!(state["seats"][0]["name"].is_string());
    for nothing in ["/seats/3/name", "/turn", "/view", "/winner"] {
        assert_eq!(state.pointer(nothing), Some(&Value::Null));
    }
    assert_eq!((&state["hands"], &state["totals"]), (&json!([]), &json!([0, 0])));

    assert_eq!(sit("Ben").expect(201)["seat"], 3);
    sit("Cléo").refused(409, "table_full");
    let state = table.state();
    assert_eq!((&state["status"], &state["turn"]), (&json!("playing"), &json!(0)));
    let view = &state["view"];
    assert_eq!(json!([view["seat"], view["hand"], view["legal"]]), json!([null, [], []]));
}

#[test]
fn rules_are_a_preset_or_an_object() {
    let site = Site::new();
    let rules_of = |rules: Value| {
        site.create(json!({"seats": ["human", "easy", "easy"], "rules": rules})).state()["rules"]
            .take()
    };
    assert_eq!(rules_of(Value::Null), json!(Preset::Classic.rules(3).unwrap()));
    for preset in Preset::ALL {
        let rules = json!(preset.rules(3).unwrap());
        assert_eq!(rules_of(json!(preset.id())), rules);
        assert_eq!(rules_of(rules.clone()), rules);
    }
    assert_eq!(rules_of(json!({"trip": 400}))["trip"], 400);
}

#[test]
fn a_road_trip_and_each_house_rule_can_be_asked_for() {
    let site = Site::new();
    let seats = ["human", "easy", "easy"];
    let [ada] = site.seat(json!({"seats": seats, "rules": "road_trip", "pace": 0}));
    let end = ada.finish();
    assert_eq!((&end["rules"]["tow"], &end["rules"]["reshuffles"]), (&json!(3), &json!(5)));
    assert!(end["view"]["sides"][0]["waited"].is_u64() && end["view"]["reshuffled"].is_array());
    let record = site.get(&ada.path("/record"));
    assert_eq!(record.ok()["format"], 2);
    assert_eq!(json!(record.text.parse::<Record>().unwrap().game().totals()), end["totals"]);

    let [ada] = site.seat(json!({"seats": seats, "rules": {"head_start": [300, 0, 25]}}));
    assert_eq!(ada.state()["view"]["sides"][0]["km"], 300);
    assert_eq!(ada.state()["turn"], 0, "a program's table draws no lot");
}

#[test]
fn what_was_not_understood_is_named() {
    let site = Site::new();
    let ignored = |body: Value| site.post("/api/tables", body).expect(201)["ignored"].take();
    let seats = ["human", "easy"];
    assert_eq!(ignored(json!({"seats": seats, "rules": {"tow": 0}, "pace": null})), json!([]));
    let misspelt = json!({"seats": seats, "turnclock": 30, "rules": {"tripp": 700}});
    assert_eq!(ignored(misspelt), json!(["turnclock", "tripp"]));

    let ada = site.solo();
    let answer = ada.command("settings", json!({"turnclock": 30, "pace": 5})).ok();
    assert_eq!((&answer["ignored"], &answer["pace"]), (&json!(["turnclock"]), &json!(5)));
}

#[test]
fn a_proxys_password_is_not_taken_for_a_token() {
    let site = Site::new();
    let (ada, guarded) = (site.solo(), site.with("authorization", "Basic YTpi"));
    assert_eq!(guarded.get(&ada.path("")).ok()["you"], json!([]));
    let browser = guarded.browser(ada.token.as_ref().unwrap());
    assert_eq!(browser.get(&ada.path("")).ok()["you"], json!([0]));
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let site = Site::new();
    for body in [&b""[..], b"{", b"[]", b"null", b"seats=human", b"{\"seats\": \"\xff\"}"] {
        site.send("/api/tables", body).refused(400, "unreadable");
    }
    let two = ["human", "easy"];
    for (setup, code, cause) in [
        (json!({}), "bad_value", "seats"),
        (json!({"seats": "human"}), "bad_value", "seats"),
        (json!({"seats": ["human", "genius"]}), "bad_value", "seats[1]"),
        (json!({"seats": ["easy", "easy"]}), "no_human", "human"),
        (json!({"seats": ["human"]}), "bad_rules", "2 to 6"),
        (json!({"seats": vec!["human"; 7]}), "bad_rules", "2 to 6"),
        (json!({"seats": two, "rules": "poker"}), "bad_value", "classic"),
        (json!({"seats": two, "rules": {"trip": 1010}}), "bad_rules", "25"),
        (json!({"seats": two, "rules": {"trip": "far"}}), "bad_value", "trip"),
        (json!({"seats": two, "rules": {"teams": true}}), "bad_rules", "4 or 6"),
        (json!({"seats": two, "rules": {"players": 3}}), "bad_value", "as many players"),
        (json!({"seats": two, "rules": {"head_start": [1000, 0]}}), "bad_rules", "head_start"),
        (json!({"seats": two, "rules": {"head_start": [25]}}), "bad_rules", "head_start"),
        (json!({"seats": two, "rules": {"tow": 10}}), "bad_rules", "tow"),
        (json!({"seats": two, "pace": 10_001}), "bad_value", "pace"),
        (json!({"seats": two, "pace": -1}), "bad_value", "pace"),
        (json!({"seats": two, "pace": "fast"}), "bad_value", "pace"),
        (json!({"seats": two, "turn_clock": 1}), "bad_value", "clock"),
        (json!({"seats": two, "start": "now"}), "bad_value", "start"),
    ] {
        let message = site.post("/api/tables", setup).refused(422, code);
        assert!(message.contains(cause), "{message}");
    }
    assert!(site.storage.sql("SELECT id FROM tables").is_empty());
}

#[test]
fn a_request_reads_the_same_however_it_was_typed() {
    let mut site = Site::new();
    let typed =
        "\u{feff}{\r\n\"seats\": [\" Human\", \"EASY\"], \"rules\": \"BSD\", \"new\": 1}\r\n";
    site.send("/api/tables", typed).expect(201);
    let [ada] = site.rigged(json!({"seats": ["human", "easy"]}), &["go"]);
    assert_eq!(ada.play("  Play   GO ")["view"]["history"], json!([[0, "play go"]]));
}

#[test]
fn a_move_is_refused_for_its_token_then_its_version_then_the_rules() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &["go", "go"]);
    let (now, stale) = (ada.state(), json!({"version": 0}));
    let elsewhere = Seat { table: ada.table.clone(), ..site.solo() };
    let forged = Seat { token: Some("0".repeat(64)), ..ada.clone() };
    for stranger in [&ada.spectator(), &elsewhere, &forged] {
        stranger.answer(&stale, "fly").refused(401, "not_seated");
        stranger.caller().send(&ada.path("/moves"), "{").refused(401, "not_seated");
    }
    forged.caller().get(&ada.path("")).refused(401, "not_seated");
    site.with("authorization", "Basic abc")
        .send(&ada.path("/moves"), "{}")
        .refused(401, "not_seated");

    for version in [json!(0), json!(-1), json!(1000)] {
        ada.answer(&json!({"version": version}), "fly").refused(409, "stale_version");
    }
    ada.caller().send(&ada.path("/moves"), "{").refused(400, "unreadable");
    ada.caller().post(&ada.path("/moves"), json!({"move": "play go"})).refused(422, "bad_value");
    ada.answer(&now, "fly").refused(422, "unknown_move");
    for illegal in ["play 25", "discard 200", "play stop 9", "coup", "extend", "ready"] {
        ada.answer(&now, illegal).refused(422, "illegal_move");
    }
    assert!(ben.answer(&now, "play go").refused(422, "illegal_move").contains("turn"));
    assert_eq!(the_game(&ada.state()), the_game(&now));
}

#[test]
fn the_answer_to_a_move_is_the_state_just_after_it() {
    let mut site = Site::new();
    let [ada] = site.rigged(json!({"seats": ["human", "easy"], "pace": 0}), &["go"]);
    let (before, after) = (ada.state(), ada.play("play go"));
    assert_eq!(after["version"], before["version"].as_u64().unwrap() + 1);
    assert_eq!((&after["turn"], &after["view"]["history"]), (&json!(1), &json!([[0, "play go"]])));
    assert_eq!(ada.state()["turn"], 0, "the computer has answered");
}

#[test]
fn an_unknown_table_is_404_on_every_route() {
    let site = Site::new();
    for table in ["abcdefghjkmnpqrs", "x", "%00", "%ff", "'%20OR%201=1"] {
        let lost = Seat { token: Some("wrong".into()), ..site.spectate(table) };
        for route in ["", "/record", "/socket"] {
            lost.caller().get(&lost.path(route)).refused(404, "unknown_table");
        }
        for route in ["/seats", "/moves", "/commands"] {
            let body = json!({"name": "Ada", "version": 1, "move": "coup", "command": "deal"});
            lost.caller().post(&lost.path(route), body).refused(404, "unknown_table");
            site.send(&lost.path(route), "").refused(404, "unknown_table");
        }
    }
    site.get("/api/nothing").refused(404, "not_found");
    site.get("/api/tables").refused(405, "wrong_method");
    eventually("no queue is left", || site.hub().live_tables() == 0);
}

#[test]
fn the_openapi_document_describes_every_route_and_every_field_of_the_state() {
    let site = Site::new();
    let (document, ada) = (site.get("/api/openapi.json"), site.solo());
    let (text, document) = (&document.text, document.ok());
    for route in ["", "/seats", "/requests", "/moves", "/commands", "/record", "/socket"] {
        assert!(document["paths"][format!("/api/tables/{{id}}{route}")].is_object(), "{route}");
    }
    let schemas = &document["components"]["schemas"];
    let fields = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(fields(&schemas["State"]["properties"]), fields(&ada.state()));
    for reference in text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "{name} is used and not defined");
    }
}
