use bornes_bots::Level;
use bornes_rules::RecordReader;
use bornes_table::{Origin, Refusal, SavedGame, SavedNotes, Setup, Status};

use crate::room::{Room, device, room, setup};

/// Through its JSON, as it travels.
fn carried(game: &SavedGame) -> SavedGame {
    let file = serde_json::to_string(game).unwrap();
    let mut reader = RecordReader::new(file.as_bytes());
    let record = reader.next().unwrap().unwrap();
    SavedGame { record, saved: SavedNotes::in_record(reader.text()).unwrap().unwrap() }
}

fn into_the_second_hand(seats: &str, people: &str) -> Room {
    let mut room = room(setup(seats), people);
    room.play_until(people, |state| state.hands.len() == 1 && state.turn.is_some());
    room
}

#[test]
fn a_finished_game_keeps_its_people_its_levels_and_its_date() {
    let mut room = room(setup("human hard human"), "Ann Bob");
    room.play_until("Ann Bob", |state| state.status == Status::Over);
    let saved = carried(&room.table.saved(&room.listed("Bob")));
    let mut brought = room.import(saved.clone(), "Phone");
    let (before, after) = (room.listed("Bob"), brought.listed("Phone"));
    assert_eq!((&after.you, after.updated_at), (&before.you, before.updated_at));
    assert_eq!(
        (&after.summary.names, &after.summary.seats),
        (&before.summary.names, &before.summary.seats)
    );
    assert_eq!(after.summary.totals, before.summary.totals);
    assert_eq!(brought.table.holders(), [vec![], vec![], vec![device("Phone")]]);

    assert!(saved.is_kept_as(&before) && saved.is_kept_as(&after));
    assert!(brought.table.saved(&after).is_kept_as(&before), "it is known when it comes home");
    assert_eq!(brought.rematch("Phone").seating(), "Odile Gaston Bob");
}

#[test]
fn a_hand_in_play_is_saved_only_with_the_secrets() {
    let mut room = into_the_second_hand("human easy human", "Ann Ann");
    let listed = room.listed("Ann");
    assert_eq!(room.table.saved(&listed).record.hands().len(), 1);
    let mut brought = room.import(carried(&room.table.saved_with_secrets(&listed)), "Phone");
    assert_eq!(brought.state("Phone").view, room.state("Ann").view);
    assert_eq!((brought.sit("Cy"), brought.table.code()), (Err(Refusal::TableFull), None));

    brought.play_until("Phone", |state| state.hands.len() == 2);
    assert!(!brought.table.saved(&brought.listed("Phone")).is_kept_as(&listed), "it is further on");
}

#[test]
fn computers_take_the_other_peoples_seats_in_a_game_that_goes_on() {
    let mut room = into_the_second_hand("human human", "Ann Bob");
    let brought = room.import(room.table.saved(&room.listed("Bob")), "Phone");
    let state = brought.state("Phone");
    assert_eq!((state.seats[0].level, state.you), (Some(Level::Medium), vec![1]));
}

#[test]
fn an_upload_keeps_its_players_and_a_computer_that_plays_on_for_one_is_a_stand_in() {
    let record = into_the_second_hand("human human", "Ann Bob").table.record();
    let (origin, from) = (Origin::Upload { played: Some(true) }, Some(record.clone()));
    let mut room = room(Setup { origin, from, ..setup("medium human") }, "Bob");
    room.play_until("Bob", |state| state.hands.len() == 2);
    let further = room.table.record();
    assert_eq!(further.seats(), record.seats());
    assert!(further.hands()[0].stand_in.is_empty() && !further.hands()[1].stand_in.is_empty());
    assert!(room.table.has_played(&record) && !room.table.has_played(&record.up_to(0, None)));
    let other = crate::room::seeded_room(setup("human easy"), "Bob", 9).table.secret_record();
    assert!(!room.table.has_played(&other));
}

#[test]
fn notes_that_do_not_fit_their_record_are_refused() {
    let room = room(setup("human easy"), "Ann");
    let changed = |change: &dyn Fn(&mut SavedNotes)| {
        let mut game = room.table.saved(&room.listed("Ann"));
        change(&mut game.saved);
        game.check()
    };
    assert_eq!(changed(&|_| {}), Ok(()));
    assert_eq!(changed(&|notes| notes.you = vec![7]), Err(Refusal::NoHuman));
    let dare = serde_json::json!({"kind": "same_cards", "table": room.table.id(), "name": "Bob",
        "totals": [5], "winner": 3, "hands": 1});
    let dare: Origin = serde_json::from_value(dare).unwrap();
    assert_eq!(changed(&|notes| notes.origin = dare.clone()), Err(Refusal::SeatCount));
}

#[test]
fn notes_too_long_to_read_in_little_memory_are_refused() {
    let notes = |items: usize| {
        let origin = format!(r#"{{"kind":"new","x":[{}0]}}"#, r#"{"":0},"#.repeat(items));
        let table = room(setup("human easy"), "Ann").table.id().clone();
        SavedNotes::in_record(&format!(
            r#"{{"saved":{{"table":"{table}","you":[0],"at":0,"origin":{origin}}}}}"#
        ))
    };
    assert!(notes(10).unwrap().is_some());
    assert_eq!(notes(100_000).unwrap_err().to_string(), "the notes are too long");
}
