use std::io::{self, Read};

use bornes_rules::{
    Dealer, Game, MAX_RECORD_BYTES, MAX_RESHUFFLED_RECORD_BYTES, Move, PresetName, ReadError,
    Record, RecordReader,
};
use serde_json::{Value, json};

use crate::{
    random_play::play_game,
    table::{changed, classic, table},
};

fn short() -> Value {
    json!(table(2).holding(0, "go").play("go, -").0.record())
}

fn read(bytes: &[u8]) -> Result<Vec<Record>, String> {
    RecordReader::new(bytes).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

#[track_caller]
fn check(change: impl FnOnce(&mut Value), expected: &str) {
    let mut record = short();
    change(&mut record);
    assert_eq!(record.to_string().parse::<Record>().unwrap_err().to_string(), expected);
}

#[test]
fn a_stand_ins_moves_are_listed_by_their_places_and_survive_a_replay() {
    let mut json = short();
    assert!(json["hands"][0].get("stand_in").is_none());
    json["hands"][0]["stand_in"] = json!([1]);
    let record: Record = json.to_string().parse().unwrap();
    assert_eq!(json!(record.game().record()), json);
    assert!(record.up_to(0, Some(1)).hands()[0].stand_in.is_empty());
    for bad in [json!([2]), json!("1"), json!([-1])] {
        check(
            |record| record["hands"][0]["stand_in"] = bad,
            r#""stand_in" is missing or wrong: in hand 1, it must list places in "moves", from 0"#,
        );
    }
}

#[test]
fn left_out_the_dealer_is_the_last_seat_and_hands_may_be_empty() {
    let record = json!({"format": 1, "rules": short()["rules"], "hands": [], "unknown": true});
    assert_eq!(record.to_string().parse::<Record>().unwrap().dealer(), 1);
}

#[test]
fn a_broken_record_is_refused_with_where_and_why() {
    check(
        |r| r["hands"][0]["moves"][1] = json!("play 200"),
        "hand 1, move 2: \"play 200\" is illegal: the seat does not hold 200",
    );
    check(|r| r["hands"][0]["moves"][0] = json!("play og"), "hand 1, move 1: \"og\" is not a card");
    check(
        |r| r["hands"][0]["deck"][2] = json!("joker"),
        "hand 1, card 3 of the deck: \"joker\" is not a card",
    );
    check(
        |r| r["hands"][0]["deck"][0] = json!(200),
        "hand 1: the deck has 5 of the card 200, and these rules need 4",
    );
    check(
        |r| r["rules"]["short_deck"] = json!(true),
        "hand 1: the deck has 106 cards, and these rules need 101",
    );
    check(
        |r| r["rules"]["teams"] = json!(true),
        "the rules are impossible: teams need 4 or 6 players, not 2",
    );
    check(|r| r["dealer"] = json!(2), "the dealer is seat 2, but seats go from 0 to 1");
    check(
        |r| r["hands"] = json!([r["hands"][0], r["hands"][0]]),
        "hand 2: the hand before it is not finished",
    );
    check(|r| r["hands"] = json!(vec![0; 501]), "the record has 501 hands, and the limit is 500");
    check(
        |r| *r = json!({"format": 3}),
        "the record is in format 3, which needs a newer Bornes; this one reads format 2",
    );
}

#[test]
fn a_file_that_went_through_an_editor_reads_like_a_clean_one() {
    let records: Vec<Record> =
        (0..2).map(|seed| play_game(seed, |_, _| {}).record().clone()).collect();
    let pretty = serde_json::to_string_pretty(&records[1]).unwrap().replace("play go", " Play  GO");
    let text = format!("\u{feff}\n{}\n\n{pretty}\n \n", records[0]).replace('\n', "\r\n");
    let utf16 =
        |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&bytes), Ok(records.clone()));
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let text = short().to_string();
    for end in 1..text.len() {
        let file = format!("{text}\n{}", &text[..end]);
        assert_eq!(
            read(file.as_bytes()),
            Err("record 2 (line 2): the record is cut off before its end".into())
        );
    }
}

#[test]
fn a_record_that_never_ends_is_refused_at_the_limit() {
    let endless = "{\"hands\": \"".as_bytes().chain(io::repeat(b'x'));
    assert!(matches!(
        RecordReader::new(endless).next(),
        Some(Err(ReadError::TooLarge { record: 1, line: 1 }))
    ));
}

fn towed() -> Value {
    json!(table(2).with(|options| options.tow = 1).play("-, -").0.record())
}

#[test]
fn the_format_is_2_exactly_when_a_house_rule_is_on() {
    assert_eq!([&short()["format"], &towed()["format"]], [1, 2]);
    check(|r| r["rules"]["tow"] = json!(1), "the house rule \"tow\" needs \"format\": 2");
}

#[test]
fn an_unknown_option_is_ignored_in_format_1_and_named_in_format_2() {
    let with_turbo = |mut record: Value| {
        record["rules"]["turbo"] = json!(true);
        read(record.to_string().as_bytes())
    };
    assert!(with_turbo(short()).is_ok());
    assert!(with_turbo(towed()).unwrap_err().ends_with("does not know: \"turbo\""));
}

#[test]
fn an_option_that_is_missing_or_of_the_wrong_type_is_named() {
    let wrong = "\"rules\" is missing or wrong:";
    check(
        |r| _ = r["rules"].as_object_mut().unwrap().remove("goal"),
        &format!("{wrong} missing field `goal`"),
    );
    check(
        |r| r["rules"]["trip"] = json!("far"),
        &format!("{wrong} trip: invalid type: string \"far\", expected u16"),
    );
}

#[test]
fn rules_may_be_a_presets_name_for_two_players_unless_the_record_says() {
    let rules = |record: Value| *serde_json::from_value::<Record>(record).unwrap().rules();
    let parker = json!({"format": 1, "rules": "Parker", "hands": []});
    assert_eq!(Ok(rules(parker)), PresetName::Parker.rules(2));
    let road_trip = json!({"format": 2, "rules": "road_trip", "players": 5, "hands": []});
    assert_eq!(Ok(rules(road_trip)), PresetName::RoadTrip.rules(5));
}

#[test]
fn seats_are_kept_and_their_names_made_safe_to_show() {
    let mut json = short();
    json["seats"] = json!([{"name": "Zoé\u{1b}"}, {"name": "x".repeat(41), "level": "hard"}]);
    let record: Record = json.to_string().parse().unwrap();
    assert_eq!(
        json!(record.game().finished_record())["seats"],
        json!([{"name": "Zoé\u{fffd}", "level": null}, {"name": "x".repeat(39) + "…", "level": "hard"}])
    );
    check(
        |r| r["seats"] = json!([{"name": "Zoé"}]),
        "\"seats\" is missing or wrong: it must list each seat once, with a \"name\" and a \"level\"",
    );
}

#[test]
fn an_array_of_records_reads_like_one_a_line() {
    let lines = read(format!("{}\n{}", short(), towed()).as_bytes());
    assert_eq!(read(format!("{:#}", json!([short(), towed()])).as_bytes()), lines);
    assert_eq!(read(format!("[{}]\n[]\n{}", short(), towed()).as_bytes()), lines);
    for (file, message) in [
        ("[ ]".to_owned(), "there is no record in it"),
        (format!("[{},", short()), "record 2 (line 1): the record is cut off before its end"),
        (format!("[{0}\n{0}]", short()), "line 2: this is not a record"),
        (format!("[{}, 7]", short()), "line 1: this is not a record"),
    ] {
        assert!(read(file.as_bytes()).unwrap_err().starts_with(message), "{message}");
    }
}

/// Nobody scores, so it lasts 500 hands, and each goes through ten piles.
#[test]
fn the_longest_game_is_read_back() {
    let rules = changed(classic(2), |options| options.reshuffles = 9);
    let (mut game, mut dealer) = (Game::new(rules), Dealer::seeded(1));
    while game.deal(dealer.shuffle(&rules)).is_ok() {
        while let Some(view) = game.view_of_turn() {
            game.play(Move::Discard(view.held().iter().last().unwrap())).unwrap();
        }
    }
    let text = game.record().to_string();
    assert!(text.len() > MAX_RECORD_BYTES && text.len() < MAX_RESHUFFLED_RECORD_BYTES * 3 / 5);
    assert!(read(text.as_bytes()).unwrap() == [game.record().clone()]);
}
