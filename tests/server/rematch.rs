//! Playing again.

use crate::{
    devices::{claim, newcomer, private_link},
    support::*,
};

on_both_stores!(a_rematch_waits_for_someone_who_is_told_on_any_page);

/// Ada and Ben, at the end of their game.
fn finished(site: &mut Site) -> [Seat; 2] {
    let setup = json!({"seats": ["human", "human", "easy"], "rules": {"trip": 100, "goal": 0}});
    let [ada, ben] = site.rigged(setup, &["right_of_way 100"]);
    ben.command("rematch", json!({})).refused(409, "not_now");
    ada.play("play right_of_way");
    ada.play("play 100");
    [ada, ben]
}

/// The same person at the rematch that they ask for.
fn again(seat: &Seat) -> Seat {
    let table = seat.command("rematch", json!({})).ok()["rematch"].as_str().unwrap().to_owned();
    Seat { table, ..seat.clone() }
}

fn at(table: &Seat, person: &Seat) -> Seat {
    Seat { token: person.token.clone(), ..table.clone() }
}

fn banner(seat: &Seat) -> Value {
    seat.browser().get("/rematches").ok()["banner"].take()
}

#[test]
fn a_rematch_keeps_the_table_together() {
    let mut site = Site::new();
    let [ada, ben] = finished(&mut site);
    let (end, next) = (ada.state(), again(&ben));
    assert_eq!(again(&ada).table, next.table);
    let state = next.state();
    let names = |state: &Value| [0, 1, 2].map(|seat| state["seats"][seat]["name"].clone());
    assert_eq!((names(&state), &state["rules"]), (names(&end), &end["rules"]));
    assert_eq!(json!([state["status"], state["you"], state["host"]]), json!(["playing", [1], 0]));
}

fn a_rematch_waits_for_someone_who_is_told_on_any_page(storage: Storage) {
    let mut site = Site::on(storage);
    let [ada, ben] = finished(&mut site);
    assert_eq!(ada.browser().get("/rematches").ok(), json!({"banner": null, "again": true}));
    assert_eq!(site.solo().browser().get("/rematches").ok()["again"], false);
    let next = again(&ben);
    assert_eq!(ada.state()["rematch_by"], 1);
    assert!(banner(&ada).as_str().unwrap().contains("Ben wants a rematch."));
    assert_eq!((banner(&ben), &next.state()["status"]), (Value::Null, &json!("waiting")));
    // As a program of the first release would, which never says yes in words.
    assert_eq!(at(&next, &ada).state()["status"], "playing");
    assert_eq!(banner(&ada), Value::Null);
}

#[test]
fn a_rematch_is_declined_at_either_table_without_being_dealt() {
    for at_the_old_table in [true, false] {
        let mut site = Site::new();
        let [ada, ben] = finished(&mut site);
        ada.command("decline", json!({})).refused(409, "not_now");
        let next = again(&ben);
        let asked = if at_the_old_table { ada.clone() } else { at(&next, &ada) };
        assert_eq!(asked.command("decline", json!({})).ok()["rematch_declined"], at_the_old_table);
        let state = next.state();
        assert_eq!(
            json!([state["status"], state["declined"], banner(&ada)]),
            json!(["waiting", ["Ada"], null])
        );
        assert_eq!(next.command("start", json!({})).ok()["seats"][0]["level"], "medium");
    }
}

#[test]
fn a_private_link_and_a_request_both_follow_into_the_rematch() {
    let mut site = Site::new();
    let [ada, ben] = finished(&mut site);
    let (link, phone) = (private_link(&ada), newcomer(&ada));
    let next = again(&ben);
    claim(&phone, &link).expect(204);
    let offer = phone.browser().post(&ada.page("/link/offer"), json!({"secret": link}));
    assert_eq!(offer.header("location"), next.page(""));
    assert_eq!(next.state()["status"], "waiting", "she has not come yet");
    assert_eq!(at(&next, &phone).state()["you"], json!([0]));

    let tablet = newcomer(&ben);
    site.post(&ben.path("/requests"), json!({"seat": 1, "own_token": tablet.token})).expect(202);
    ada.command("let_in", json!({"request": 1})).ok();
    assert_eq!(at(&next, &tablet).state()["you"], json!([1]));
}
