//! One request, client or row must not hurt the rest, and what is wrong must be told.

use std::{fs, os::unix::fs::PermissionsExt, process::Command, thread};

use crate::support::*;

on_both_stores!(a_row_that_is_refused_fails_no_other, a_change_of_settings_renews_a_lobby);

fn unhealthy(client: &Client) {
    eventually("it says so", || client.get("/healthz").status == 503);
}

fn a_row_that_is_refused_fails_no_other(storage: Storage) {
    let site = Site::on(storage.clone());
    storage.sql(match storage.url {
        Some(_) => "ALTER TABLE events ADD CHECK (body NOT LIKE '%Mallory%')",
        None => {
            "CREATE TRIGGER picky BEFORE INSERT ON events WHEN NEW.body LIKE '%Mallory%'
            BEGIN SELECT RAISE(ABORT, 'no'); END"
        }
    });
    thread::scope(|scope| {
        let games = [(); 4].map(|()| scope.spawn(|| site.solo().finish()));
        while !games.iter().all(|game| game.is_finished()) {
            let lobby = site.create(json!({"seats": ["human", "human"]}));
            site.post(&lobby.path("/seats"), json!({"name": "Mallory"})).refused(503, "store");
        }
    });
}

fn a_change_of_settings_renews_a_lobby(storage: Storage) {
    let site = Site::on(storage);
    let [[renewed], [left]] = [(); 2].map(|()| site.seat(json!({"seats": ["human", "human"]})));
    site.skip(6 * DAY);
    renewed.command("settings", json!({"turn_clock": 30})).ok();
    site.skip(2 * DAY);
    eventually("the other lobby has gone", || site.get(&left.path("")).status == 404);
    assert_eq!(renewed.state()["turn_clock"], 30);
}

#[test]
fn a_move_is_not_acknowledged_while_another_server_deletes_its_table() {
    let site = Site::on(Storage::postgres());
    let [host] = site.seat(json!({"seats": ["human", "human"], "start": "host"}));
    let slowly = format!(
        "BEGIN; DELETE FROM tables; DELETE FROM events; SELECT '' FROM pg_sleep(2); COMMIT -- {}",
        host.table
    );
    let asleep = format!(
        "SELECT '' FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query LIKE '%{}'",
        host.table
    );
    thread::scope(|scope| {
        let deleting = scope.spawn(|| site.storage.sql(&slowly));
        eventually("the deletion is under way", || {
            deleting.is_finished() || !site.storage.sql(&asleep).is_empty()
        });
        host.command("start", json!({})).refused(404, "unknown_table");
    });
    assert!(site.storage.sql("SELECT table_id FROM events").is_empty());
}

#[test]
fn a_database_that_cannot_hold_every_name_is_refused_at_the_start() {
    let mut storage = Storage::postgres();
    let name = format!("latin_{}", rand::random::<u64>());
    storage.sql(&format!("CREATE DATABASE {name} ENCODING 'LATIN1' TEMPLATE template0"));
    storage.url =
        storage.url.take().map(|url| format!("{}/{name}", url.rsplit_once('/').unwrap().0));
    assert!(run(&["serve", "--listen", "127.0.0.1:0"], &storage, 1).contains("LATIN1"));
}

#[test]
fn a_read_only_postgres_is_not_healthy() {
    let mut site = Site::on(Storage::postgres());
    site.get("/healthz").ok();
    let name = site.storage.sql("SELECT current_database()::text").remove(0);
    site.storage.sql(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    site.start();
    unhealthy(&site);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_not_healthy_and_is_logged_sparingly() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let server = Process::serve(&Storage::sqlite());
    let allow =
        |current| prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None });
    allow(Some(20_000)).unwrap();
    unhealthy(&server);
    for _ in 0..100 {
        server.post("/api/tables", json!({"seats": ["human", "easy"]})).refused(503, "store");
    }
    assert!(
        (1..10).contains(&server.log().matches("the store failed").count()),
        "{}",
        server.log()
    );
    allow(None).unwrap();
    server.get("/healthz").ok();
}

#[test]
fn no_move_is_acknowledged_once_the_data_folder_is_gone() {
    let site = Site::new();
    let ada = site.solo();
    let state = ada.state();
    fs::remove_dir_all(site.storage.folder()).unwrap();
    ada.answer(&state, &Seat::choose(&state).unwrap()).refused(503, "store");
    unhealthy(&site);
}

#[test]
fn a_database_is_private_and_one_that_was_emptied_is_not_taken_for_new() {
    let mut site = Site::new();
    let mode = || fs::metadata(site.storage.file()).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);
    let (file, storage) = (site.storage.file(), site.storage.clone());
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    site.start();
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    site.stop();
    fs::write(&file, "").unwrap();
    assert!(run(&["serve", "--listen", "127.0.0.1:0"], &storage, 1).contains("has no bytes"));
}

#[test]
fn computers_do_not_wait_for_a_clock_that_was_set_back() {
    let site = Site::new();
    let [ada] = site.seat(json!({"seats": ["medium", "human"], "pace": 1000}));
    site.skip(-3600 * SECOND);
    let before = ada.state()["version"].as_u64();
    eventually("the computer moves", || {
        site.skip(SECOND / 10);
        ada.state()["version"].as_u64() > before
    });
    assert!(site.clock.now() < bornes_hub::Clock::default().now() - 3000 * SECOND);
}

#[test]
fn a_full_server_turns_newcomers_away_and_goes_on_serving_its_players() {
    let storage = Storage::sqlite();
    let (serving, mut command) = (Process::serving(&storage), Command::new("sh"));
    command.args(["-c", "ulimit -n 128 && exec \"$@\"", "sh"]).arg(serving.get_program());
    command.args(serving.get_args());
    let server = Process::start(command);
    let ada = server.solo();
    let crowd: Vec<_> = (0..200).map_while(|_| server.socket(&ada.page("/live")).ok()).collect();
    assert!((20..100).contains(&crowd.len()), "{}", crowd.len());
    let silent: Vec<_> = (0..10).map(|_| server.stream()).collect();

    // The refused socket gives its place back late, and whoever takes it stays connected.
    let newcomers = [(); 3].map(|()| Client::at(&server.address()));
    let asked = |it: &Client| it.post("/api/tables", json!({"seats": ["human", "easy"]}));
    let mut answers = newcomers.iter().map(|newcomer| (newcomer, asked(newcomer)));
    let (newcomer, refusal) = answers.find(|(_, answer)| answer.status != 201).unwrap();
    refusal.refused(503, "busy");
    assert_eq!(refusal.header("retry-after"), "1");
    assert_eq!(ada.via(newcomer).finish()["status"], "over");
    drop((crowd, silent));
    eventually("there is room again", || newcomer.get("/rules").status == 200);
}
