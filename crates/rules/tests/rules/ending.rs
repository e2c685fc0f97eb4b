use bornes_rules::{Extension, Illegal, Line};

use crate::table::{Play, Table, table};

const TO_1000: &str = "200, -, 200, -, 100, -, 100, -, 100, -, 100, -, 100";

/// Seat 0 has reached a trip of 100 km.
fn arrived(table: Table, extension: Extension) -> Play {
    table.with(|o| (o.trip, o.extension) = (100, extension)).play("go, -, 100")
}

fn racer(players: usize) -> Table {
    table(players).holding(0, "go 100 200 200 100 100 100 100 100")
}

/// Seat 0 of three has extended, and seat 1 then reaches 1000 km.
fn overtaken(extension: Extension) -> Play {
    let table = table(3).with(|o| (o.trip, o.extension) = (100, extension)).holding(0, "go 100");
    let table = table.holding(1, "go 100 200 200 100 100 100 100 100");
    let play = table.play("go, go, -, 100, extend, 100, -, -");
    play.play(&TO_1000.replace('-', "-, -")).assert_over()
}

#[test]
fn a_side_that_reaches_the_target_exactly_has_completed_the_trip_and_the_hand_is_over() {
    arrived(racer(2), Extension::None)
        .assert_over()
        .assert_line(Line::Trip, &[400, 0])
        .refuses("go", Illegal::HandOver);
}

#[test]
fn with_an_extension_the_seat_that_arrives_chooses() {
    let play = arrived(racer(2), Extension::Wager)
        .assert_turn(0)
        .refuses("200", Illegal::ExtensionPending);
    assert_eq!(play.legal(), ["extend", "finish"]);
    racer(2).deal().refuses("extend", Illegal::NoExtension);
}

#[test]
fn finish_completes_the_trip_with_no_extension_bonus() {
    let play = arrived(racer(2), Extension::Wager).play("finish").assert_over();
    play.assert_line(Line::Trip, &[400, 0]).assert_line(Line::Extension, &[0, 0]);
}

#[test]
fn extend_makes_the_target_1000_for_everyone_and_the_next_seat_plays() {
    let play = arrived(racer(2), Extension::Finisher).play("extend").assert_turn(1);
    let board = play.0.hand().unwrap().board();
    assert_eq!((board.target(), board.left(1), board.extended_by()), (1000, 1000, Some(0)));
}

#[test]
fn there_is_no_extension_of_a_trip_of_1000_or_more() {
    let table = racer(2).with(|o| o.extension = Extension::Wager);
    table.play("go, -, 100, -").play(TO_1000).assert_over().assert_line(Line::Extension, &[0, 0]);
}

#[test]
fn the_extender_who_completes_the_trip_scores_the_extension() {
    for extension in [Extension::Wager, Extension::Finisher] {
        let play = arrived(racer(2), extension).play("extend, -").play(TO_1000).assert_over();
        play.assert_line(Line::Trip, &[400, 0]).assert_line(Line::Extension, &[200, 0]);
    }
}

#[test]
fn a_wager_lost_to_another_finisher_goes_to_each_other_side() {
    overtaken(Extension::Wager).assert_line(Line::Extension, &[0, 200, 200]);
}

#[test]
fn under_finisher_the_extension_goes_to_whoever_completes_the_trip() {
    overtaken(Extension::Finisher)
        .assert_line(Line::Extension, &[0, 200, 0])
        .assert_line(Line::Trip, &[0, 400, 0]);
}

#[test]
fn if_nobody_reaches_1000_the_shorter_trip_counts_for_nothing_and_a_wager_is_lost() {
    for (extension, bonus) in [(Extension::Wager, 200), (Extension::Finisher, 0)] {
        let play = arrived(racer(2), extension).play("extend").discard_all();
        play.assert_line(Line::Trip, &[0, 0]).assert_line(Line::Extension, &[0, bonus]);
    }
}
