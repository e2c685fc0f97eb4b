use bornes_rules::{Car, Illegal, Safety};

use crate::table::table;

#[test]
fn a_hazard_becomes_the_state_of_another_sides_rolling_car() {
    for car in [Car::Accident, Car::OutOfGas, Car::FlatTire, Car::Stop] {
        table(2)
            .holding(0, "go")
            .holding(1, car.id())
            .play(&format!("go, {car} 0"))
            .assert_car(0, car);
    }
}

#[test]
fn a_car_that_is_not_rolling_cannot_be_hit() {
    let play = table(2).holding(0, "stop accident").holding(1, "go").deal();
    let play = play.refuses("stop 1", Illegal::TargetNotRolling).play("-, go, stop 1, -");
    play.refuses("accident 1", Illegal::TargetNotRolling);
}

#[test]
fn a_speed_limit_may_be_played_whatever_the_car() {
    table(2)
        .holding(0, "speed_limit")
        .play("speed_limit 1")
        .assert_limited(1, true)
        .assert_car(1, Car::Stopped);
    let play = table(2)
        .holding(0, "go")
        .holding(1, "accident speed_limit")
        .play("go, accident 0, -, speed_limit 0");
    play.assert_limited(0, true).assert_car(0, Car::Accident);
}

#[test]
fn a_side_has_one_limit_at_most() {
    let play = table(2).holding(0, "speed_limit speed_limit").play("speed_limit 1, -");
    play.refuses("speed_limit 1", Illegal::AlreadyLimited);
}

#[test]
fn a_hazard_is_played_on_another_side_and_never_on_ones_own() {
    let play = table(4).holding(0, "go").holding(2, "stop speed_limit").play("go, -");
    play.refuses("stop 0", Illegal::OwnSide)
        .refuses("speed_limit 0", Illegal::OwnSide)
        .refuses("speed_limit 2", Illegal::NoSuchSide(2))
        .refuses("speed_limit", Illegal::NeedsTarget);
}

#[test]
fn a_safety_guards_its_side_for_the_rest_of_the_hand() {
    for (safety, hazard) in [
        (Safety::DrivingAce, "accident"),
        (Safety::ExtraTank, "out_of_gas"),
        (Safety::PunctureProof, "flat_tire"),
        (Safety::RightOfWay, "stop"),
        (Safety::RightOfWay, "speed_limit"),
    ] {
        let play = table(2).holding(0, &format!("go {}", safety.card())).holding(1, hazard);
        let play = play.play(&format!("go, -, {}, -", safety.card())).until_pile(11, hazard);
        play.assert_turn(1).refuses(&format!("{hazard} 0"), Illegal::Guarded(safety));
    }
}
