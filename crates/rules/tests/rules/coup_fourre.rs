use bornes_rules::{Car, Illegal, Safety};

use crate::table::{Play, table};

/// Seat 0 has just given a flat tire to seat 2, which holds Puncture-Proof.
fn threatened() -> Play {
    let table = table(3).holding(0, "flat_tire").holding(2, "go puncture_proof");
    table.play("-, -, go, flat_tire 2")
}

#[test]
fn the_holder_of_the_safety_decides_at_once_before_anyone_draws() {
    let play = threatened().assert_turn(2).refuses("puncture_proof", Illegal::CoupPending);
    assert_eq!(play.legal(), ["coup", "pass"]);
    assert_eq!([0, 1, 2].map(|seat| play.held(seat).len()), [6, 6, 6]);
}

#[test]
fn there_is_no_coup_fourre_without_the_guarding_safety() {
    let play = table(2).holding(0, "go extra_tank").holding(1, "flat_tire").play("go, flat_tire 0");
    play.refuses("coup", Illegal::NoCoup).refuses("pass", Illegal::NoCoup);
}

#[test]
fn a_safety_drawn_after_the_hazard_comes_too_late() {
    let table = table(2).holding(0, "go 25 25 25 25 25 25 puncture_proof").holding(1, "flat_tire");
    let play =
        table.play("go, flat_tire 0").refuses("coup", Illegal::NoCoup).play("puncture_proof");
    assert!(play.side(0).coups.is_empty());
}

#[test]
fn a_coup_fourre_plays_the_safety_and_the_car_that_it_frees_is_rolling() {
    let side = threatened().play("coup").assert_car(2, Car::Rolling).side(2);
    assert!(
        side.safeties.contains(Safety::PunctureProof) && side.coups.contains(Safety::PunctureProof)
    );
}

#[test]
fn the_caller_draws_a_replacement_and_then_its_usual_card() {
    let (before, after) = (threatened(), threatened().play("coup"));
    assert_eq!((after.held(2).len(), after.pile()), (7, before.pile() - 2));
}

#[test]
fn a_coup_fourre_skips_the_players_in_between() {
    threatened().play("coup").assert_turn(2).play("-").assert_turn(0);
}

#[test]
fn either_partner_may_call_it() {
    let table = table(4).holding(0, "speed_limit").holding(3, "right_of_way");
    table
        .play("speed_limit 1")
        .assert_turn(3)
        .play("coup")
        .assert_turn(3)
        .assert_limited(1, false)
        .assert_car(1, Car::Rolling);
}

#[test]
fn a_coup_fourre_on_a_limit_does_not_mend_a_broken_car() {
    let table = table(2).holding(0, "go right_of_way").holding(1, "accident speed_limit");
    table
        .play("go, accident 0, -, speed_limit 0, coup")
        .assert_limited(0, false)
        .assert_car(0, Car::Accident);
}

#[test]
fn after_a_pass_the_hazard_stands_and_the_seat_after_the_attacker_plays() {
    let play = threatened().play("pass").assert_car(2, Car::FlatTire).assert_turn(1);
    assert!(play.side(2).safeties.is_empty());
}

#[test]
fn a_pass_is_recorded_but_not_announced() {
    let (before, after) = (threatened().0, threatened().play("pass").0);
    assert_eq!(after.view(Some(0)).unwrap().history(), before.view(Some(0)).unwrap().history());
    assert_eq!(after.record().hands()[0].moves.last().unwrap().to_string(), "pass");
}

#[test]
fn there_is_no_replacement_once_the_pile_is_empty() {
    let table = table(2).holding(0, "right_of_way extra_tank").holding(1, "speed_limit");
    let play = table
        .deal()
        .until_pile(0, "right_of_way extra_tank speed_limit")
        .play("speed_limit 0, coup");
    assert_eq!(play.assert_turn(0).held(0).len(), 5);
}
