//! Databases written by earlier releases, which every later one must open. A fixture that has
//! been released never changes. To add this release's, run the ignored test.

use std::{fs, path::PathBuf};

use bornes_hub::Clock;
use bornes_rules::{Card, Preset, Record};
use bornes_table::{Deals, Guest, Occupant, Origin, Setup, Token};

use crate::{absence::at_the_sheet, devices, support::*};

on_both_stores!(every_released_database_opens_and_plays_on);

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/server/fixtures"].iter().collect()
}

/// Whether `new` has all that `old` had: a later release may add fields.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(field, old)| includes(&new[field], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

fn every_released_database_opens_and_plays_on(kind: Storage) {
    let files = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension().unwrap() == "db").collect();
    assert!(!files.is_empty());
    for file in files {
        let notes = fs::read(file.with_extension("json")).unwrap();
        let (notes, mut storage): (Value, _) =
            (serde_json::from_slice(&notes).unwrap(), Storage::sqlite());
        fs::copy(&file, storage.file()).unwrap();
        if kind.url.is_some() {
            let backup = std::mem::replace(&mut storage, Storage::postgres());
            run(&["restore", backup.file().to_str().unwrap()], &storage, 0);
        }
        let clock = Clock::stopped();
        clock.skip(notes["at"].as_i64().unwrap() - clock.now());
        let site = Site::with(storage, clock, |_| {});
        for noted in notes["seats"].as_array().unwrap() {
            let table = site.spectate(noted["state"]["table"].as_str().unwrap());
            let seat = Seat { token: noted["token"].as_str().map(String::from), ..table };
            let state = seat.state();
            assert!(includes(&state, &noted["state"]), "{state}\nwas\n{}", noted["state"]);
            assert!(seat.browser().get("/games").text.contains(&seat.table));
            seat.step();
        }
    }
}

/// A lobby, then a game, that between them see nearly every kind of event.
fn eventful(site: &Site) -> Seat {
    let [ada, ben] = site.seat(json!({"seats": vec!["human"; 4], "start": "host"}));
    ben.command("rename", json!({"seat": 1, "name": "ليلى"})).ok();
    ben.command("swap", json!({"from": 1, "to": 2})).ok();
    ada.command("rules", json!({"rules": Preset::Parker.rules(3).unwrap()})).ok();
    ada.command("settings", json!({"turn_clock": 30, "hints": true})).ok();
    ada.command("start", json!({"fill": "expert"})).ok();
    ada.command("stand_in", json!({"seat": 0})).ok();
    site.skip(SECOND);
    ada.command("return", json!({})).ok();
    while ada.spectator().state()["paused"] == false {
        site.skip(30 * SECOND);
    }
    ben.wait_for("/paused", false);
    ben
}

fn alone(site: &Site, change: impl FnOnce(&mut Setup)) -> Seat {
    let seats = vec![Occupant::Human, "easy".parse().unwrap()];
    let (token, mut setup) =
        (Token::random(&mut rand::rng()), Setup::new(Preset::Family.rules(2).unwrap(), seats));
    change(&mut setup);
    let guest =
        Guest { device: token.device(), name: "Zoé".parse().unwrap(), seat: None, avatar: None };
    let table = block_on(site.hub().create(setup, vec![guest])).unwrap();
    Seat { token: Some(token.reveal().to_owned()), ..site.spectate(table.as_str()) }
}

#[test]
#[ignore = "writes the fixture of a new release"]
fn write_this_releases_fixture() {
    let mut site = Site::new();
    let [sheet, _] = at_the_sheet(&mut site);
    sheet.play("ready");
    let [stepping] =
        site.rigged(json!({"seats": ["human", "easy", "easy"], "wait_for_me": true}), &[]);
    stepping.play("discard 25");
    let company = eventful(&site);
    stepping.command("next", json!({})).ok();

    let over =
        alone(&site, |setup| (setup.deals, setup.settings.pace) = (Deals::Seeded(1), Some(0)));
    devices::claim(&devices::newcomer(&over), &devices::private_link(&over)).expect(204);
    let end = over.finish();
    let next = over.command("rematch", json!({})).ok()["rematch"].take();
    let rematch = Seat { table: next.as_str().unwrap().to_owned(), ..over.clone() };
    let record: Record = site.get(&over.path("/record")).text.parse().unwrap();
    let retry = alone(&site, |setup| {
        (setup.origin, setup.from) = (Origin::Retry, Some(record.up_to(0, Some(9))))
    });
    let dare = json!({"kind": "same_cards", "table": over.table, "name": "Zoé", "hands": 1,
        "totals": end["totals"], "winner": end["winner"]});
    let same_cards = alone(&site, |setup| {
        setup.origin = serde_json::from_value(dare).unwrap();
        setup.deals = Deals::Given(vec![vec![Card::Go, Card::Stop]]);
    });
    let [lobby] = site.seat(json!({"seats": ["human", "human"]}));

    site.start();
    let seats = [sheet, stepping, company, over, rematch, retry, same_cards, lobby];
    let seats = seats.map(|seat| json!({"token": seat.token, "state": seat.state()}));
    let file = |kind| folder().join(format!("{}.{kind}", env!("CARGO_PKG_VERSION")));
    run(&["backup", file("db").to_str().unwrap()], &site.storage, 0);
    fs::write(file("json"), json!({"at": site.clock.now(), "seats": seats}).to_string()).unwrap();
}
