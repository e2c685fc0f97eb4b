//! Several servers on one store, with no sticky sessions.

use std::{sync::Barrier, thread};

use crate::{absence::leave, support::*};

on_both_stores!(
    people_at_one_table_may_be_on_different_servers,
    one_move_sent_to_two_servers_plays_one_card,
    each_computer_move_and_each_clock_fires_once,
    a_table_carries_on_elsewhere_within_two_seconds_of_its_servers_end,
);

fn people_at_one_table_may_be_on_different_servers(storage: Storage) {
    let first = Site::on(storage);
    let second = first.twin();
    let table = first.create(json!({"seats": ["human", "human"], "rules": "family", "pace": 0}));
    let (ada, ben) = (table.sit("Ada"), table.via(&second).sit("Ben"));
    let mut sockets = [ada.connect(), ben.connect()];
    let scattered = [&ada, &ben, &ada.via(&second), &ben.via(&first)];
    Seat::play_until(&scattered, |state| state["status"] == "over");
    for (seat, socket) in [&ada, &ben].into_iter().zip(&mut sockets) {
        assert_eq!(the_game(&socket.wait_for("/status", "over")), the_game(&seat.state()));
    }
}

fn one_move_sent_to_two_servers_plays_one_card(storage: Storage) {
    let first = Site::on(storage);
    let second = first.twin();
    let (ada, together) = (first.solo(), Barrier::new(2));
    for _ in 0..10 {
        let state = ada.state();
        let mv = Seat::choose(&state).unwrap();
        let send = |site: &Site| {
            together.wait();
            ada.via(site).answer(&state, &mv).status
        };
        let statuses = thread::scope(|scope| {
            [&first, &second].map(|site| scope.spawn(|| send(site))).map(|it| it.join().unwrap())
        });
        assert!(matches!(statuses, [200, 409] | [409, 200]), "{statuses:?}");
    }
}

fn each_computer_move_and_each_clock_fires_once(storage: Storage) {
    let first = Site::on(storage);
    let sites = [first.twin(), first.twin(), first];
    let [ada] = sites[0].seat(json!({"seats": ["human", "hard", "easy"], "turn_clock": 5}));
    let mut sockets = sites.each_ref().map(|site| ada.via(site).connect());
    let (version, events) = (ada.state()["version"].as_u64().unwrap(), || {
        sites[0].storage.events(&ada.table).len() as u64
    });
    let stored = events();
    for step in 1..=12 {
        // Late enough for every server to think that it is its job.
        sites[0].clock.skip(6 * SECOND);
        sites.iter().for_each(|site| site.hub().wake_all());
        sockets.iter_mut().for_each(|socket| drop(socket.wait_for("/version", version + step)));
        assert!(sites.iter().all(|site| ada.via(site).state()["version"] == version + step));
        assert_eq!(events(), stored + step);
    }
}

fn a_table_carries_on_elsewhere_within_two_seconds_of_its_servers_end(storage: Storage) {
    let mut first = Site::on(storage);
    let [ada] = first.rigged(json!({"seats": ["human", "easy"], "pace": 1000}), &[]);
    let second = first.twin();
    ada.play("discard 25");
    let stored = second.storage.events(&ada.table).len();
    first.stop();
    second.skip(2 * SECOND);
    eventually("the computer moves", || second.storage.events(&ada.table).len() == stored + 1);
}

#[test]
fn a_killed_servers_game_is_finished_on_another() {
    let storage = Storage::postgres();
    // Both find the database empty, and only one may set it up.
    let [mut first, second] = thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Process::serve(&storage))).map(|it| it.join().unwrap())
    });
    let ada = first.create(json!({"seats": ["human", "easy"], "rules": "family", "pace": 500}));
    let ada = ada.sit("Ada");
    let mut socket = ada.via(&second).connect();
    let waiting = Seat::play_until(&[&ada], |state| state["turn"] == 1)["version"].as_u64();
    first.kill();
    while socket.state()["version"].as_u64() <= waiting {}
    let ada = ada.via(&second);
    ada.command("settings", json!({"pace": 0})).ok();
    ada.finish();
}

#[test]
fn presence_and_reactions_cross_between_servers() {
    let first = Site::on(Storage::postgres());
    let second = first.twin();
    let table = first.create(json!({"seats": ["human", "human"]}));
    let (ada, ben) = (table.sit("Ada"), table.via(&second).sit("Ben"));
    let (mut stays, goes) = (ada.socket(), ben.connect());
    stays.wait_for("/seats/1/present", true);
    ben.command("react", json!({"emote": "ouch"})).ok();
    stays.wait_for("/reactions/0/emote", "ouch");
    leave(1, goes, &mut stays);

    first.skip(20 * SECOND);
    stays.wait_for("/seats/1/replaceable", true);
    // The clock stands still, so this server can know how long Ben has been gone only by asking.
    let newcomer = first.twin();
    let call = || ada.via(&newcomer).command("stand_in", json!({"seat": 1})).status;
    eventually("a third server agrees", || call() == 200);
}

#[test]
fn servers_recover_from_a_crash_of_postgres_and_catch_up() {
    let mut postgres = Postgres::start();
    let storage = Storage::on(&postgres);
    let (first, second) = (Process::serve(&storage), Process::serve(&storage));
    let ada = first.solo();
    let (before, mut elsewhere) = (ada.state(), ada.via(&second).connect());
    let mv = Seat::choose(&before).unwrap();

    postgres.order("crash");
    thread::scope(|scope| {
        scope.spawn(|| second.get("/healthz").refused(503, "store"));
        ada.answer(&before, &mv).refused(503, "store");
    });
    // Stopped, the second server is sure to miss the notification.
    rustix::process::kill_process(second.pid(), rustix::process::Signal::STOP).unwrap();
    postgres.order("start");
    eventually("the move is taken", || ada.answer(&before, &mv).status == 200);
    rustix::process::kill_process(second.pid(), rustix::process::Signal::CONT).unwrap();

    elsewhere.wait_for("/version", ada.state()["version"].take());
    ada.step();
    elsewhere.wait_for("/version", ada.state()["version"].take());
    second.get("/healthz").ok();
    let password = storage.url.as_ref().unwrap().split([':', '@']).nth(2).unwrap();
    assert!(first.log().contains("the store failed") && !first.log().contains(password));
}
