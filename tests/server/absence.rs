//! People who leave, or stop playing: a table never waits for ever.

use crate::support::*;

on_both_stores!(a_table_that_everyone_has_left_pauses_for_days);

/// Disconnects someone, and waits until the others see it.
pub fn leave(seat: usize, socket: Socket, other: &mut Socket) {
    drop(socket);
    other.wait_for(&format!("/seats/{seat}/present"), false);
}

/// Two people at the score sheet of their first hand.
pub fn at_the_sheet(site: &mut Site) -> [Seat; 2] {
    let setup = json!({"seats": ["human", "human"], "rules": {"trip": 100}});
    let [ada, ben] = site.rigged(setup, &["right_of_way 100"]);
    ada.play("play right_of_way");
    ada.play("play 100");
    [ada, ben]
}

#[test]
fn a_computer_stands_in_for_a_host_who_left_on_their_turn_until_they_return() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &["go"]);
    let mut stays = ben.connect();
    leave(0, ada.connect(), &mut stays);
    site.skip(20 * SECOND - 1);
    ben.command("stand_in", json!({"seat": 0})).refused(409, "too_soon");
    site.skip(1);
    stays.wait_for("/seats/0/replaceable", true);
    ben.command("stand_in", json!({"seat": 0})).ok();
    site.skip(SECOND);
    assert_eq!(stays.wait_for("/turn", 1)["view"]["history"], json!([[0, "play go"]]));

    let mut back = ada.socket();
    assert_eq!(back.state()["seats"][0]["stand_in"], false);
    ben.play("discard 25");
    site.skip(60 * SECOND);
    assert_eq!(ada.state()["turn"], 0, "the seat is hers again");
}

#[test]
fn a_computer_stands_in_for_someone_connected_but_idle_for_two_minutes() {
    let mut site = Site::new();
    let [ada, ben] = site.rigged(json!({"seats": ["human", "human"]}), &["go"]);
    let (_idle, mut stays) = (ada.connect(), ben.connect());
    site.skip(120 * SECOND - 1);
    ben.command("stand_in", json!({"seat": 0})).refused(409, "too_soon");
    site.skip(1);
    assert_eq!(stays.wait_for("/seats/0/replaceable", true)["seats"][1]["replaceable"], false);
    ben.command("stand_in", json!({"seat": 0})).ok();
    stays.wait_for("/turn", 1);
    assert_eq!(ada.state()["seats"][0]["stand_in"], true);
    assert_eq!(ada.command("return", json!({})).ok()["seats"][0]["stand_in"], false);
}

#[test]
fn a_break_outlasts_a_new_socket_a_reload_and_a_restart() {
    let mut site = Site::new();
    let [ada, _] = site.seat(json!({"seats": ["human", "human"]}));
    ada.command("stand_in", json!({"seat": 0})).ok();
    site.start();
    assert_eq!(ada.browser().get(&ada.page("")).status, 200);
    assert_eq!(ada.socket().state()["seats"][0]["on_break"], true);
    assert_eq!(ada.command("return", json!({})).ok()["seats"][0]["stand_in"], false);
}

#[test]
fn someone_who_left_at_a_coup_fourre_does_not_lose_it() {
    let mut site = Site::new();
    let [ada, ben] =
        site.rigged(json!({"seats": ["human", "human"]}), &["speed_limit", "right_of_way"]);
    let mut stays = ada.connect();
    leave(1, ben.connect(), &mut stays);
    ada.play("play speed_limit 1");
    site.skip(5 * SECOND);
    stays.wait_for("/view/sides/1/coups", json!(["right_of_way"]));
}

#[test]
fn a_stand_in_frees_a_score_sheet_that_someone_left() {
    let mut site = Site::new();
    let [ada, ben] = at_the_sheet(&mut site);
    let mut stays = ada.connect();
    leave(1, ben.connect(), &mut stays);
    ada.play("ready");
    site.skip(20 * SECOND);
    ada.command("stand_in", json!({"seat": 1})).ok();
    assert_eq!(ada.state()["view"]["dealer"], 0, "the second hand is dealt");
}

#[test]
fn a_program_that_polls_is_present_and_one_that_stops_is_not() {
    let site = Site::new();
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"], "pace": 0}));
    for _ in 0..4 {
        site.skip(14 * SECOND);
        assert_eq!(ada.spectator().state()["seats"][0]["present"], true);
        ada.state();
    }
    site.skip(35 * SECOND);
    ben.command("stand_in", json!({"seat": 0})).ok();
    assert_eq!(ben.state()["turn"], 1);
    assert_eq!(ada.state()["seats"][0]["stand_in"], false, "asking is coming back");
}

fn a_table_that_everyone_has_left_pauses_for_days(storage: Storage) {
    let site = Site::on(storage);
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"], "turn_clock": 30}));
    let before = the_game(&ada.state());
    site.skip(30 * SECOND);
    ada.spectator().wait_for("/paused", true);
    site.skip(10 * DAY);
    eventually("the table leaves memory", || site.hub().live_tables() == 0);

    let _back = (ben.connect(), ada.connect());
    let state = ada.wait_for("/paused", false);
    assert_eq!((the_game(&state), &state["time_left"]), (before, &json!(30_000)));
}

#[test]
fn nobody_counts_as_idle_for_the_days_that_a_game_was_put_away() {
    let site = Site::new();
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"]}));
    site.skip(3 * DAY);
    eventually("the table leaves memory", || site.hub().live_tables() == 0);
    let _back = (ben.connect(), ada.connect());
    ben.command("stand_in", json!({"seat": 0})).refused(409, "too_soon");
}
