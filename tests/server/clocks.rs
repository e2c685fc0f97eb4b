//! What a table does as time passes.

use crate::{absence::at_the_sheet, support::*};

const ATTACK: [&str; 2] = ["speed_limit", "right_of_way"];

fn moves(seat: &Seat) -> usize {
    seat.state()["view"]["history"].as_array().unwrap().len()
}

#[test]
fn each_computer_move_is_shown_for_the_pace_which_the_host_can_change() {
    let mut site = Site::new();
    let setup = json!({"seats": ["human", "easy", "expert", "human"], "pace": 3000});
    let [ada, ben] = site.rigged(setup, &[]);
    ada.play("discard 25");
    site.skip(2999);
    assert_eq!(moves(&ada), 1);
    site.skip(1);
    assert_eq!(moves(&ada), 2);

    ben.command("settings", json!({"pace": 100})).refused(403, "not_host");
    ada.command("settings", json!({"pace": 10_001})).refused(422, "bad_value");
    let version = ada.state()["version"].take();
    assert_eq!(ada.command("settings", json!({"pace": 100})).ok()["version"], version);
    site.skip(100);
    assert_eq!(moves(&ada), 3);
}

#[test]
fn wait_for_me_holds_each_computer_move_until_it_is_asked_for() {
    let mut site = Site::new();
    let [ada] = site.rigged(json!({"seats": ["human", "easy", "easy"], "wait_for_me": true}), &[]);
    ada.play("discard 25");
    for _ in 0..2 {
        site.skip(10 * SECOND);
        assert_eq!(moves(&ada), 2);
    }
    ada.command("next", json!({})).ok();
    assert_eq!(moves(&ada), 3);
}

#[test]
fn in_company_a_coup_fourre_is_called_after_five_seconds() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &ATTACK);
    assert_eq!(ada.play("play speed_limit 1")["time_left"], 5000);
    site.skip(4999);
    assert_eq!(ben.state()["view"]["legal"], json!(["coup", "pass"]));
    site.skip(1);
    assert_eq!(ada.state()["view"]["history"][1], json!([1, "coup"]));
}

#[test]
fn a_table_waits_for_a_coup_fourre_only_when_someone_holds_the_safety() {
    let mut site = Site::new();
    let [ada, _, _] = site.rigged(json!({"seats": vec!["human"; 3]}), &["speed_limit"]);
    let state = ada.play("play speed_limit 2");
    assert_eq!((&state["turn"], &state["time_left"]), (&json!(1), &Value::Null));
}

#[test]
fn a_pass_is_not_announced() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &ATTACK);
    ada.play("play speed_limit 1");
    ben.play("pass");
    site.skip(10 * SECOND);
    assert_eq!(ada.state()["view"]["history"], json!([[0, "play speed_limit 1"]]));
}

#[test]
fn alone_a_person_takes_as_long_as_they_like_over_a_coup_fourre() {
    let mut site = Site::new();
    let hazards = "stop stop stop speed_limit speed_limit speed_limit";
    let [ada] = site.rigged(json!({"seats": ["human", "hard"]}), &["go right_of_way", hazards]);
    ada.play("play go");
    for time in [SECOND, 6 * SECOND, DAY] {
        site.skip(time);
        ada.wait_for("/view/legal", json!(["coup", "pass"]));
    }
}

#[test]
fn at_pace_0_no_clock_runs() {
    let mut site = Site::new();
    let setup = json!({"seats": ["human", "human"], "pace": 0, "turn_clock": 5});
    let [ada, ben] = site.rigged(setup, &ATTACK);
    let _here = (ada.connect(), ben.connect());
    site.skip(DAY);
    ada.play("play speed_limit 1");
    site.skip(DAY);
    assert_eq!(ben.state()["view"]["legal"], json!(["coup", "pass"]));
}

#[test]
fn the_turn_clock_is_off_until_it_is_set_and_then_moves_for_whoever_runs_out() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &["go"]);
    let _here = (ada.connect(), ben.connect());
    site.skip(DAY);
    assert_eq!(ada.command("settings", json!({"turn_clock": 30})).ok()["time_left"], 30_000);
    site.skip(30 * SECOND - 1);
    assert_eq!(moves(&ada), 0);
    site.skip(1);
    let state = ada.state();
    assert_eq!(state["view"]["history"], json!([[0, "play go"]]));
    assert_eq!(json!([state["time_left"], state["seats"][0]["stand_in"]]), json!([30_000, false]));
}

#[test]
fn the_next_hand_is_dealt_when_all_are_ready() {
    let mut site = Site::new();
    let [ada, ben] = at_the_sheet(&mut site);
    let sheet = ada.state();
    assert_eq!(json!([sheet["status"], sheet["turn"]]), json!(["playing", null]));
    assert_eq!(sheet["view"]["legal"], json!(["ready"]));
    assert_eq!(ada.spectator().state()["view"]["legal"], json!([]));

    let said = ada.answer(&sheet, "ready").ok();
    assert_eq!((&said["version"], &said["view"]["legal"]), (&sheet["version"], &json!([])));
    ada.answer(&sheet, "ready").refused(422, "illegal_move");
    site.skip(DAY);
    ben.answer(&sheet, "ready").ok();
    assert_eq!(ada.state()["turn"], 1);
    assert!(!site.get(&ada.path("/record")).text.contains("ready"));
}

#[test]
fn after_30_seconds_those_who_are_ready_may_deal_anyway() {
    let mut site = Site::new();
    let [ada, ben] = at_the_sheet(&mut site);
    let mut waiting = ada.connect();
    ada.play("ready");
    site.skip(30 * SECOND - 1);
    ada.command("deal", json!({})).refused(409, "too_soon");
    site.skip(1);
    waiting.wait_for("/may_deal", true);
    ben.command("deal", json!({})).refused(409, "too_soon");
    assert_eq!(ada.command("deal", json!({})).ok()["turn"], 1);
    ada.command("deal", json!({})).refused(409, "not_now");
}
