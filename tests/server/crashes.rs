//! Servers that are killed, and disks that are full.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

on_both_stores!(no_kill_loses_an_acknowledged_move, computers_and_clocks_carry_on_after_a_kill);

/// Plays through every outage, and returns each state that it was ever shown.
fn play_on(seat: &Seat, moves: &AtomicUsize, stop: &AtomicBool) -> Vec<Value> {
    let (caller, mut shown) = (seat.caller(), Vec::<Value>::new());
    while !stop.load(SeqCst) {
        let state = caller.attempt("GET", &seat.path(""), &[]).map(|reply| reply.ok());
        let after = state.as_ref().and_then(|state| {
            let body = json!({"version": state["version"], "move": Seat::choose(state)?});
            caller.attempt("POST", &seat.path("/moves"), body.to_string().as_bytes())
        });
        // A move that was under way at the kill may have been stored since the state was read.
        let after = after.filter(|reply| reply.status != 409).map(|reply| reply.ok());
        moves.fetch_add(usize::from(after.is_some()), SeqCst);
        thread::sleep(Duration::from_millis(if after.is_some() { 0 } else { 10 }));
        shown.extend(state.into_iter().chain(after));
    }
    shown
}

/// Checks that the game as it is stored passed through every one of these states.
fn assert_all_happened(site: &Site, seat: &Seat, shown: &[Value]) {
    let record = block_on(site.hub().secret_record(&seat.table.parse().unwrap())).unwrap();
    let mut views = Vec::new();
    record.replay(|game| views.push(bornes_rules::OwnedView::from(game.view(Some(0)).unwrap())));
    // Sitting down, the start and the first deal are the first three versions.
    for state in shown {
        let stored = views.get(state["version"].as_u64().unwrap() as usize - 3);
        let mut stored = json!(stored.expect("the move is still there"));
        if state["view"]["legal"] == json!(["ready"]) {
            stored["legal"] = json!(["ready"]);
        }
        assert_eq!(state["view"], stored);
    }
    assert!(shown.is_sorted_by_key(|state| state["version"].as_u64()));
}

/// A thousand kills would outlast any game, so each hundred has tables of its own.
fn no_kill_loses_an_acknowledged_move(storage: Storage) {
    (0..rounds(1, 10)).for_each(|round| kill_again_and_again(storage.clone(), round as u64));
}

fn kill_again_and_again(storage: Storage, seed: u64) {
    let mut server = Process::serve(&storage);
    let setup =
        |pace| json!({"seats": ["human", "medium"], "pace": pace, "rules": {"goal": 20_000}});
    let seats = [0, 0, 1, 20].map(|pace| server.create(setup(pace)).sit("Ada"));
    let (moves, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let shown = thread::scope(|scope| {
        let players = seats.each_ref().map(|seat| scope.spawn(|| play_on(seat, &moves, &stop)));
        let killer = scope.spawn(|| {
            for _ in 0..rounds(8, 100) {
                let enough = moves.load(SeqCst) + rng.random_range(1..8);
                eventually("play goes on", || moves.load(SeqCst) >= enough);
                server.restart();
            }
        });
        let killed = killer.join();
        stop.store(true, SeqCst);
        killed.unwrap();
        players.map(|player| player.join().unwrap())
    });
    server.kill();
    let site = Site::on(storage);
    seats.iter().zip(&shown).for_each(|(seat, shown)| assert_all_happened(&site, seat, shown));
}

fn computers_and_clocks_carry_on_after_a_kill(storage: Storage) {
    let mut site = Site::on(storage.clone());
    let setup = json!({"seats": ["human", "human"]});
    let [ada, _] = site.rigged(setup, &["speed_limit", "right_of_way"]);
    let [ben] = site.rigged(json!({"seats": ["human", "easy"], "pace": 5000}), &[]);
    site.stop();

    let mut server = Process::serve(&storage);
    ada.via(&server).play("play speed_limit 1");
    ben.via(&server).play("discard 25");
    server.restart();
    // Nobody asks for either table, so only the stored deadlines can wake them.
    let last = |seat: &Seat| storage.events(&seat.table).pop().unwrap();
    eventually("the coup is called", || last(&ada) == json!({"moved_for": "coup"}));
    eventually("the computer moves", || storage.events(&ben.table).len() == 6);
    assert!(last(&ben)["moved"].is_string());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_the_move_and_leaves_the_game_intact() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let mut server = Process::serve(&Storage::sqlite());
    let ada = server.solo();
    let allow =
        |current| prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None });
    ada.step();
    let before = ada.state();
    let mv = Seat::choose(&before).unwrap();

    allow(Some(4096)).unwrap();
    for _ in 0..3 {
        let refusal = ada.answer(&before, &mv);
        assert!(refusal.refused(503, "store").contains("nothing has changed"));
        assert_eq!(refusal.header("retry-after"), "1");
    }
    let in_a_page = ada.spectator().via(&ada.browser().with("accept-language", "fr"));
    assert!(in_a_page.answer(&before, &mv).refused(503, "store").contains("disque"));
    server.post("/api/tables", json!({"seats": ["human", "easy"]})).refused(503, "store");
    assert_eq!(the_game(&ada.state()), the_game(&before));

    allow(None).unwrap();
    ada.answer(&before, &mv).ok();
    let after = the_game(&ada.state());
    server.restart();
    assert_eq!(the_game(&ada.state()), after);
}
