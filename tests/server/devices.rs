//! One seat on several screens, and several seats on one.

use bornes_table::Token;

use crate::{absence::leave, support::*};

pub fn newcomer(at: &Seat) -> Seat {
    Seat { token: Some(Token::random(&mut rand::rng()).reveal().to_owned()), ..at.clone() }
}

/// The secret of a private link.
pub fn private_link(seat: &Seat) -> String {
    let page = seat.browser().send(&seat.page("/link"), "").text;
    page.split_once("#seat=").expect(&page).1[..64].to_owned()
}

pub fn claim(device: &Seat, secret: &str) -> Reply {
    device.browser().post(&device.page("/claim"), json!({"secret": secret}))
}

#[test]
fn two_tabs_on_one_seat_both_work_and_closing_one_is_not_leaving() {
    let site = Site::new();
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"]}));
    let (mut first, mut second) = (ada.connect(), ada.connect());
    let after = ada.step();
    for tab in [&mut first, &mut second] {
        assert_eq!(tab.wait_for("/version", after["version"].clone())["view"], after["view"]);
    }
    first.inner.close(None).unwrap();
    while first.inner.read().is_ok() {}
    let mut watching = ben.socket();
    assert_eq!(watching.state()["seats"][0]["present"], true);
    leave(0, second, &mut watching);
    assert_eq!(ada.socket().state()["view"], after["view"]);
}

#[test]
fn a_private_link_gives_a_seat_to_one_more_device() {
    let site = Site::new();
    let [ada, _] = site.seat(json!({"seats": ["human", "human"]}));
    let (phone, stranger) = (newcomer(&ada), newcomer(&ada));
    stranger.browser().send(&ada.page("/link"), "").refused(401, "not_seated");
    let (secret, _later) = (private_link(&ada), private_link(&ada));
    claim(&stranger, "0a").refused(404, "used_link");
    let offer = phone.browser().post(&ada.page("/link/offer"), json!({"secret": secret}));
    assert!(offer.text.contains("the seat of Ada"), "{}", offer.text);
    phone.caller().get(&ada.path("")).refused(401, "not_seated");
    for _ in 0..2 {
        claim(&phone, &secret).expect(204);
    }
    claim(&stranger, &secret).refused(404, "used_link");
    assert_eq!(phone.state()["view"], ada.state()["view"]);
    assert_eq!(phone.step()["view"]["history"][0][0], 0);
}

#[test]
fn a_program_asks_for_a_computers_seat_and_hears_the_answer_after_a_restart() {
    let mut site = Site::new();
    let [ada, _] = site.seat(json!({"seats": ["human", "human", "easy"]}));
    let ask = |body| ada.client.post(&ada.path("/requests"), body);
    ask(json!({"seat": 2})).refused(422, "bad_name");
    ask(json!({"seat": 3, "name": "Cléo"})).refused(422, "bad_value");
    let token =
        ask(json!({"seat": 2, "name": "Cléo"})).expect(202)["token"].as_str().map(String::from);
    let cleo = Seat { token, ..ada.clone() };
    cleo.command("let_in", json!({"request": 1})).refused(401, "not_seated");
    site.start();
    let mut waiting = cleo.socket();
    assert_eq!(waiting.state()["view"]["hand"], json!([]));
    ada.command("let_in", json!({"request": ada.state()["requests"][0]["id"]})).ok();
    let state = waiting.wait_for("/you", json!([2]));
    assert_eq!(json!([state["seats"][2]["name"], state["view"]["seat"]]), json!(["Cléo", 2]));
}

#[test]
fn a_program_that_brings_its_own_token_can_sit_down_twice() {
    let site = Site::new();
    let table = site.create(json!({"seats": ["human", "human"]}));
    let sit =
        |token: &str| site.post(&table.path("/seats"), json!({"name": "Ada", "own_token": token}));
    sit("guessable").refused(422, "bad_value");
    let own = newcomer(&table).token.unwrap();
    for _ in 0..2 {
        assert_eq!(sit(&own).expect(201), json!({"seat": 0, "token": own}));
    }
    assert_eq!(table.state()["status"], "waiting");
}

#[test]
fn a_ninth_device_takes_the_place_of_the_oldest() {
    let site = Site::new();
    let ada = site.solo();
    for _ in 0..8 {
        claim(&newcomer(&ada), &private_link(&ada)).expect(204);
    }
    ada.caller().get(&ada.path("")).refused(401, "not_seated");
}

#[test]
fn a_shared_device_shows_whoever_must_decide_and_calls_their_coup_fourre() {
    let mut site = Site::new();
    let setup = json!({"seats": ["human", "human", "easy"]});
    let [ada, ben] = site.rigged(setup, &["speed_limit", "right_of_way"]);
    claim(&ada, &private_link(&ben)).expect(204);
    let state = ada.state();
    assert_eq!(json!([state["you"], state["view"]["seat"]]), json!([[0, 1], 0]));
    ada.play("play speed_limit 1");
    let state = ada.state();
    assert_eq!(
        json!([state["view"]["history"][1], state["view"]["seat"]]),
        json!([[1, "coup"], 1])
    );
    assert_eq!(ada.play("discard 25")["view"]["hand"], json!([]), "nobody here must decide");
}
