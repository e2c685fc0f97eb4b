//! The pages' forms, sent twice, or by the browser itself before the scripts have loaded.

use std::thread;

use crate::{devices::newcomer, support::*};

on_both_stores!(a_form_that_makes_a_table_makes_one_however_often_it_is_sent);

fn unscripted(seat: &Seat, path: &str, form: &str) -> Reply {
    seat.browser().with("accept", "text/html").send(path, form)
}

/// Sends a lobby's form twice, and gives the seats' names after it.
#[track_caller]
fn twice(seat: &Seat, form: &str) -> Value {
    for _ in 0..2 {
        let answer = unscripted(seat, &seat.page("/lobby"), form);
        assert_eq!((answer.status, answer.header("location")), (303, &*seat.page("")), "{form}");
    }
    let state = seat.spectator().state();
    state["seats"].as_array().unwrap().iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn each_of_the_lobbys_forms_leads_back_to_the_table_and_acts_once() {
    let site = Site::new();
    let [ada] = site.seat(json!({"seats": vec!["human"; 4], "start": "host"}));
    let ben = newcomer(&ada);
    assert_eq!(twice(&ben, "do=sit&sit=Ben"), json!(["Ada", "Ben", null, null]));
    assert_eq!(twice(&ben, "do=sit&sit=Benjamin&seat=3"), json!(["Ada", "Ben", null, null]));
    assert_eq!(twice(&ben, "do=add&add=Cy"), json!(["Ada", "Ben", "Cy", null]));
    assert_eq!(twice(&ada, "do=swap&seat=0&who=Ada&to=1"), json!(["Ben", "Ada", "Cy", null]));
    assert_eq!(twice(&ben, "do=leave&seat=0&who=Ben"), json!([null, "Ada", "Cy", null]));
    assert_eq!(
        twice(&ada, "do=fill&seat=2&who=&with2=easy")[2],
        "Cy",
        "the seat was free when she chose"
    );
    assert_eq!(twice(&ada, "do=fill&seat=2&who=Cy&with2=human"), json!([null, "Ada", null, null]));
    assert_eq!(twice(&ada, "do=start")[0], "Odile");
    assert_eq!(twice(&newcomer(&ada), "do=sit&sit=Late")[0], "Odile");
}

#[test]
fn a_refused_form_says_why_and_leads_back_to_its_page() {
    let site = Site::new();
    let guest = newcomer(&site.create(json!({"seats": ["human", "human"]})));
    let answer = unscripted(&guest, &guest.page("/lobby"), "do=sit&sit=");
    assert_eq!(answer.status, 422);
    assert!(
        answer.text.contains(&format!(r#"href="{}">Go back"#, guest.page(""))),
        "{}",
        answer.text
    );
}

fn a_form_that_makes_a_table_makes_one_however_often_it_is_sent(storage: Storage) {
    let site = Site::on(storage);
    let (twin, ada) = (site.twin(), newcomer(&site.spectate("")));
    let key = || {
        let page = ada.browser().get("/").text;
        page.split_once(r#"name="form_key" value=""#).unwrap().1[..64].to_owned()
    };
    let table =
        |seat: &Seat, path, form: &str| unscripted(seat, path, form).header("location").to_owned();
    for (path, fields) in [("/play", "players=2"), ("/friends", "host=Ada")] {
        let form = format!("{fields}&form_key={}", key());
        let tables = thread::scope(|scope| {
            let senders = [ada.clone(), ada.clone(), ada.via(&twin)];
            senders
                .map(|seat| {
                    scope.spawn({
                        let (form, table) = (&form, &table);
                        move || table(&seat, path, form)
                    })
                })
                .map(|it| it.join().unwrap())
        });
        assert!(
            tables[0].starts_with("/t/") && tables.iter().all(|it| *it == tables[0]),
            "{tables:?}"
        );
        assert_eq!(site.get(&tables[0]).status, 200);
        assert_ne!(table(&ada, path, &format!("{fields}&form_key={}", key())), tables[0]);
        assert_ne!(table(&newcomer(&ada), path, &form), tables[0]);
    }
}
