//! A safety that is kept secret: the others are told just what they would be if nobody held it.

use crate::support::*;

/// All that Ada, Ben and a spectator receive while Ada attacks Cléo, who holds this card.
fn told_when_cleo_holds(card: &str, keeps_it: bool) -> Vec<Value> {
    let mut site = Site::new();
    let setup = json!({"seats": vec!["human"; 3], "turn_clock": 30});
    let [ada, ben, cleo] = site.rigged(setup, &["speed_limit", "", card]);
    let mut own = cleo.connect();
    let mut sockets = [ada.connect(), ben.connect(), ada.spectator().connect()];
    ada.command("react", json!({"emote": "hello"})).ok();
    sockets.iter_mut().for_each(|socket| drop(socket.wait_for("/reactions/0/emote", "hello")));
    if keeps_it {
        cleo.command("keep_secret", json!({"seat": 2, "safety": card, "keep": true})).ok();
        own.wait_for("/kept_secret", json!([card]));
    }
    let mut told = vec![ben.state(), ada.play("play speed_limit 2")];
    told.extend(sockets.iter_mut().map(Socket::state));
    for state in &mut told {
        for differs_by_table in ["table", "code", "reactions"] {
            state[differs_by_table].take();
        }
    }
    told
}

#[test]
fn neither_the_command_nor_the_pass_shows_in_any_answer_or_on_any_socket() {
    let without = told_when_cleo_holds("extra_tank", false);
    assert_eq!(told_when_cleo_holds("right_of_way", true), without);
    assert_ne!(told_when_cleo_holds("right_of_way", false), without, "the wait gives it away");
}

#[test]
fn a_secret_does_not_even_show_that_its_holder_is_there() {
    let site = Site::new();
    let [ada, _] = site.seat(json!({"seats": ["human", "human"]}));
    site.skip(60 * SECOND);
    let before = ada.spectator().state();
    ada.command("keep_secret", json!({"seat": 0, "safety": "extra_tank", "keep": true})).ok();
    assert_eq!(
        (&ada.spectator().state(), &before["seats"][0]["present"]),
        (&before, &json!(false))
    );
}

#[test]
fn a_secret_needs_ones_own_seat_and_a_safety() {
    let site = Site::new();
    let [ada, _] = site.seat(json!({"seats": ["human", "human"]}));
    let keep = |seat, safety| {
        ada.command("keep_secret", json!({"seat": seat, "safety": safety, "keep": true}))
    };
    keep(1, "extra_tank").refused(403, "not_your_seat");
    keep(0, "go").refused(422, "bad_value");
    keep(0, "joker").refused(422, "bad_value");
}
