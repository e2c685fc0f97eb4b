//! `bornes backup`, `restore` and `move`.

use std::{fs, os::unix::fs::PermissionsExt, thread};

use crate::support::*;

on_both_stores!(
    a_backup_made_during_play_is_restored_and_played_on,
    a_restore_never_overwrites_games,
    a_restore_that_stops_halfway_leaves_a_store_that_says_so,
);

fn file_in(storage: &Storage, name: &str) -> String {
    storage.folder().join(name).to_str().unwrap().to_owned()
}

fn a_backup_made_during_play_is_restored_and_played_on(storage: Storage) {
    let site = Site::on(storage.clone());
    let (still, busy) = (site.solo(), site.solo());
    let [host] = site.seat(json!({"seats": ["human", "human"]}));
    let shelf = Storage::sqlite();
    let file = file_in(&shelf, "backup.db");
    let before = busy.step()["version"].as_u64();
    thread::scope(|scope| {
        let backup = scope.spawn(|| run(&["backup", &file], &storage, 0));
        while !backup.is_finished() {
            busy.step();
        }
        assert!(backup.join().unwrap().starts_with("Copied 3 games"));
    });
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    let saved = fs::read(&file).unwrap();

    for fresh in [Storage::sqlite(), Storage::postgres()] {
        run(&["restore", &file], &fresh, 0);
        let restored = Site::on(fresh);
        assert_eq!(still.via(&restored).state(), still.state());
        assert!(still.via(&restored).browser().get("/games").text.contains(&still.table));
        restored.get(&format!("/api/codes/{}", host.state()["code"].as_str().unwrap())).ok();
        assert!(busy.via(&restored).step()["version"].as_u64() >= before);
    }
    assert!(
        fs::read(&file).unwrap() == saved && fs::read_dir(shelf.folder()).unwrap().count() == 1
    );
}

fn a_restore_never_overwrites_games(storage: Storage) {
    let site = Site::on(storage.clone());
    let (ada, file) = (site.solo(), file_in(&storage, "backup.db"));
    run(&["backup", &file], &storage, 0);
    ada.step();
    let later = ada.state();
    assert!(run(&["backup", &file], &storage, 1).contains("already exists"));
    assert!(run(&["restore", &file], &storage, 1).contains("already holds games"));
    assert_eq!(ada.state(), later);
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_its_cause() {
    let (shelf, source) = (Storage::sqlite(), Site::new());
    let (file, whole) = (file_in(&shelf, "backup.db"), file_in(&shelf, "whole.db"));
    let restore = || run(&["restore", &file], &shelf, 1);
    assert!(restore().contains("no such file"));
    assert!(run(&["backup", &file], &shelf, 1).contains("no such file"));
    source.solo();
    run(&["backup", &whole], &source.storage, 0);
    let whole = fs::read(whole).unwrap();
    let mut renamed = whole.clone();
    renamed[whole.windows(3).position(|bytes| bytes == b"Ada").unwrap()] = b'I';
    for (contents, cause) in [
        (&b""[..], "not a Bornes database"),
        (&[b'x'; 5000], "not a database"),
        (&whole[..whole.len() / 2], "damaged"),
        (&whole[..whole.len() - 1], "damaged"),
        (&renamed, "damaged"),
    ] {
        fs::write(&file, contents).unwrap();
        assert!(restore().contains(cause), "{}", restore());
    }
    assert!(run(&["restore", &file, "--allow-damaged"], &shelf, 0).starts_with("Copied 1 game"));
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    let refusal = run(&["restore", &file, "--allow-damaged"], &Storage::sqlite(), 1);
    assert!(refusal.contains("too damaged to read"), "{refusal}");
}

#[test]
fn a_backup_with_no_checksum_is_played_through() {
    let (source, released) = (Storage::sqlite(), include_bytes!("fixtures/0.1.0.db"));
    let restore =
        |code| run(&["restore", source.file().to_str().unwrap()], &Storage::sqlite(), code);
    fs::write(source.file(), &released[..released.len() - 1]).unwrap();
    assert!(restore(1).contains("cut short"));
    fs::write(source.file(), released).unwrap();
    restore(0);
    source.sql("UPDATE events SET body = replace(body, 'discard', 'discord')");
    assert!(restore(1).contains("cannot be played through"));
}

#[test]
fn a_mistyped_folder_is_not_made() {
    let shelf = Storage::sqlite();
    let (typo, file) = (file_in(&shelf, "typo"), file_in(&shelf, "backup.db"));
    let said = bornes(&["backup", &file, "--data", &typo]).output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("there is no folder"));
    assert_eq!(fs::read_dir(shelf.folder()).unwrap().count(), 0);
}

fn a_restore_that_stops_halfway_leaves_a_store_that_says_so(storage: Storage) {
    let (source, file) = (Site::new(), file_in(&storage, "backup.db"));
    let ada = source.solo();
    run(&["backup", &file], &source.storage, 0);
    // This row collides with one of the backup's, well into the copy.
    drop(Site::on(storage.clone()));
    storage.sql(&format!("INSERT INTO events VALUES ('{}', 1, 0, '')", ada.table));
    assert!(run(&["restore", &file], &storage, 1).contains("cannot write to"));
    assert!(run(&["serve", "--listen", "127.0.0.1:0"], &storage, 1).contains("did not finish"));
    storage.sql("DELETE FROM events");
    run(&["restore", &file], &storage, 0);
    assert_eq!(ada.via(&Site::on(storage)).state(), ada.state());
}

#[test]
fn one_command_moves_the_games_to_postgres_once_the_server_has_stopped() {
    let (old, new) = (Storage::sqlite(), Storage::postgres());
    let mut server = Process::serve(&old);
    let (ada, command) = (server.solo(), ["move", "--to", new.url.as_ref().unwrap()]);
    let end = ada.finish();
    assert!(run(&command, &old, 1).contains("stop the server first"));
    let mut second = Process::serve(&old);
    server.kill();
    assert!(run(&command, &old, 1).contains("stop the server first"));
    second.kill();
    assert!(run(&command, &old, 0).starts_with("Copied 1 game to PostgreSQL"));
    for storage in [new, old] {
        let state = ada.via(&Site::on(storage)).state();
        assert_eq!((&state["status"], &state["hands"]), (&end["status"], &end["hands"]));
    }
}
