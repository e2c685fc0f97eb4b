use bornes_rules::{Car, Safety};

use crate::table::{Play, Table, table};

/// Seat 0 was hit while it held the safety, and passed.
fn hit(table: Table, hazard: &str, safety: &str) -> Play {
    table
        .holding(0, &format!("go {safety}"))
        .holding(1, hazard)
        .play(&format!("go, {hazard} 0, pass"))
}

#[test]
fn a_safety_may_always_be_played_and_the_same_seat_begins_another_turn() {
    let play = table(3)
        .holding(0, "extra_tank")
        .play("extra_tank")
        .assert_turn(0)
        .assert_car(0, Car::Stopped);
    assert_eq!((play.held(0).len(), play.pile()), (7, 106 - 18 - 2));
    assert!(play.side(0).safeties.contains(Safety::ExtraTank) && play.side(0).coups.is_empty());
}

#[test]
fn a_safety_mends_the_hazard_that_it_guards_against_and_the_car_is_stopped() {
    hit(table(2), "accident", "driving_ace").play("driving_ace").assert_car(0, Car::Stopped);
}

#[test]
fn the_car_rolls_instead_when_safety_restarts_is_on() {
    let table = table(2).with(|o| o.safety_restarts = true);
    hit(table, "accident", "driving_ace").play("driving_ace").assert_car(0, Car::Rolling);
}

#[test]
fn a_safety_does_not_start_a_car_that_it_did_not_mend() {
    let table = table(2).with(|o| o.safety_restarts = true);
    table.holding(0, "driving_ace").play("driving_ace").assert_car(0, Car::Stopped);
}

#[test]
fn a_safety_leaves_other_hazards_as_they_are() {
    let play = hit(table(2), "accident", "driving_ace extra_tank right_of_way");
    play.play("extra_tank, right_of_way").assert_car(0, Car::Accident);
}

#[test]
fn right_of_way_lifts_a_limit() {
    hit(table(2), "speed_limit", "right_of_way")
        .assert_limited(0, true)
        .play("right_of_way")
        .assert_limited(0, false);
}

#[test]
fn a_side_with_right_of_way_is_never_stopped() {
    table(2).holding(0, "right_of_way").play("right_of_way").assert_car(0, Car::Rolling);
    hit(table(2), "stop", "right_of_way").play("right_of_way").assert_car(0, Car::Rolling);
    let play = hit(table(2), "accident", "driving_ace right_of_way");
    play.play("right_of_way, driving_ace").assert_car(0, Car::Rolling);
}
