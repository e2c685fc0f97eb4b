//! What the store keeps, and what it lets go.

use std::{fs, thread};

use crate::support::*;

on_both_stores!(
    an_idle_table_leaves_memory_and_comes_back,
    only_a_lobby_that_never_started_expires,
    a_game_is_deleted_once_it_is_on_nobodys_list,
    a_damaged_table_takes_no_other_down,
    many_tables_commit_together_and_none_is_mixed_up,
    a_database_from_a_newer_release_is_refused_untouched,
);

fn rows_about(storage: &Storage, table: &str) -> usize {
    let of =
        |(from, id)| storage.sql(&format!("SELECT {id} FROM {from} WHERE {id} = '{table}'")).len();
    let others = ["events", "deadlines", "holdings"].map(|from| (from, "table_id"));
    others.into_iter().chain([("tables", "id")]).map(of).sum()
}

fn an_idle_table_leaves_memory_and_comes_back(storage: Storage) {
    let site = Site::on(storage);
    let (idle, watched) = (site.solo(), site.solo());
    idle.step();
    let (before, _socket) = (idle.state(), watched.connect());
    assert_eq!(site.hub().live_tables(), 2);
    site.skip(45 * SECOND);
    eventually("one table is left", || site.hub().live_tables() == 1);
    assert_eq!(idle.state(), before);
}

fn only_a_lobby_that_never_started_expires(storage: Storage) {
    let mut site = Site::on(storage);
    let lobby = || site.create(json!({"seats": ["human", "human"]})).sit("Ada");
    let (old, game) = (lobby(), lobby());
    game.sit("Ben");
    site.skip(2 * DAY);
    let recent = lobby();
    site.skip(5 * DAY + 1);
    site.start();
    eventually("the old lobby is gone", || rows_about(&site.storage, &old.table) == 0);
    site.get(&old.path("")).refused(404, "unknown_table");
    assert_eq!(recent.state()["status"], "waiting");
    assert_eq!(game.state()["status"], "playing");
}

fn a_game_is_deleted_once_it_is_on_nobodys_list(storage: Storage) {
    let site = Site::on(storage);
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"], "turn_clock": 30}));
    let listed = |seat: &Seat| seat.browser().get("/games").text.contains(&seat.table);
    let delete = |seat: &Seat| seat.browser().send("/games", format!("delete={}", ada.table)).ok();
    delete(&site.solo());
    delete(&ada);
    assert!(!listed(&ada) && listed(&ben));
    let mut socket = ben.connect();
    delete(&ben);
    socket.closed();
    site.get(&ben.path("")).refused(404, "unknown_table");
    assert_eq!(rows_about(&site.storage, &ben.table), 0);
}

fn a_damaged_table_takes_no_other_down(storage: Storage) {
    let mut site = Site::on(storage);
    let (sound, damaged) = (site.solo(), [(); 3].map(|()| site.solo()));
    site.stop();
    let bodies = ["not JSON", r#"[{"moved": "extend"}]"#, r#"[{"stood_in": 99}]"#];
    for (Seat { table, .. }, body) in damaged.iter().zip(bodies) {
        site.storage.sql(&format!("INSERT INTO events VALUES ('{table}', 2, 0, '{body}')"));
        site.storage.sql(&format!("INSERT INTO deadlines VALUES ('{table}', 0)"));
    }
    site.start();
    for seat in &damaged {
        site.get(&seat.path("")).refused(500, "fault");
        sound.step();
    }
    site.get("/healthz").ok();
    let later = || site.storage.sql("SELECT table_id FROM deadlines WHERE due_at > 0");
    eventually("the server puts them off", || later().len() == damaged.len());
}

fn many_tables_commit_together_and_none_is_mixed_up(storage: Storage) {
    let mut site = Site::on(storage);
    let play = || {
        let seat = site.solo();
        (0..10).for_each(|_| drop(seat.step()));
        (the_game(&seat.state()), seat)
    };
    let games =
        thread::scope(|scope| [(); 24].map(|()| scope.spawn(play)).map(|it| it.join().unwrap()));
    site.start();
    games.iter().for_each(|(game, seat)| assert_eq!(the_game(&seat.state()), *game));
}

fn a_database_from_a_newer_release_is_refused_untouched(storage: Storage) {
    Site::on(storage.clone()).solo();
    storage.sql("INSERT INTO bornes_schema VALUES (1000)");
    let contents = || (storage.sql("SELECT body FROM events"), fs::read(storage.file()).ok());
    let (before, copy) = (contents(), storage.folder().join("copy.db"));
    for args in [&["serve", "--listen", "127.0.0.1:0"][..], &["backup", copy.to_str().unwrap()]] {
        let said = run(args, &storage, 1);
        assert!(said.contains("schema 1000, from a newer Bornes"), "{said}");
    }
    assert!(contents() == before && !copy.exists());
}
