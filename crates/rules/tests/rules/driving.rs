use bornes_rules::{Car, Hazard, Illegal};

use crate::table::table;

#[test]
fn distance_needs_a_rolling_car_and_adds_its_kilometres() {
    let play = table(2).holding(0, "go 75 100").deal().refuses("75", Illegal::NeedsGo);
    assert_eq!(play.play("go, -, 75, -, 100").side(0).km, 175);
}

#[test]
fn a_car_under_a_hazard_cannot_travel() {
    let start = |hazard: &str| {
        table(2).holding(0, "go 25").holding(1, hazard).play(&format!("go, {hazard} 0"))
    };
    start("flat_tire").refuses("25", Illegal::NeedsRemedy(Hazard::FlatTire));
    start("stop").refuses("25", Illegal::NeedsGo);
}

#[test]
fn the_total_stays_at_or_under_the_target() {
    let play = table(2).with(|o| o.trip = 100).holding(0, "go 75 50 25").play("go, -, 75, -");
    play.refuses("50", Illegal::Overshoot { left: 25 }).play("25");
}

#[test]
fn only_25_or_50_may_be_played_under_a_limit() {
    let play = table(2)
        .holding(0, "go 25 50 75 100 200")
        .holding(1, "speed_limit")
        .play("go, speed_limit 0");
    let play =
        ["75", "100", "200"].iter().fold(play, |play, card| play.refuses(card, Illegal::OverLimit));
    assert_eq!(play.play("25, -, 50").side(0).km, 75);
}

#[test]
fn a_side_plays_at_most_two_200s_in_a_hand() {
    table(2)
        .holding(0, "go 200 200 200")
        .play("go, -, 200, -, 200, -")
        .refuses("200", Illegal::ThirdTwoHundred);
}

#[test]
fn partners_share_one_car_and_its_two_200s() {
    let play = table(4).holding(0, "go 200").holding(2, "200 200").play("go, -, 200, -, 200, -");
    assert_eq!(play.refuses("200", Illegal::ThirdTwoHundred).side(0).km, 400);
}

#[test]
fn go_starts_a_car_that_is_stopped_or_at_a_red_light() {
    let play =
        table(2).holding(0, "go go").holding(1, "stop").play("go").assert_car(0, Car::Rolling);
    play.play("stop 0").assert_car(0, Car::Stop).play("go").assert_car(0, Car::Rolling);
}

#[test]
fn go_does_nothing_for_a_car_that_is_rolling_or_broken() {
    let play = table(2).holding(0, "go go").holding(1, "accident").play("go, -");
    let play = play.refuses("go", Illegal::AlreadyRolling).play("-, accident 0");
    play.refuses("go", Illegal::NeedsRemedy(Hazard::Accident));
}

#[test]
fn end_of_limit_lifts_a_limit_and_needs_one() {
    let play = table(2).holding(0, "end_of_limit").holding(1, "speed_limit").deal();
    let play = play.refuses("end_of_limit", Illegal::NothingToCure(Hazard::SpeedLimit));
    play.play("-, speed_limit 0, end_of_limit")
        .assert_limited(0, false)
        .assert_car(0, Car::Stopped);
}

#[test]
fn a_remedy_cures_only_its_own_hazard_and_leaves_the_car_stopped() {
    for (hazard, other) in [
        (Hazard::Accident, Hazard::OutOfGas),
        (Hazard::OutOfGas, Hazard::FlatTire),
        (Hazard::FlatTire, Hazard::Accident),
    ] {
        let play =
            table(2).holding(0, "go repairs gasoline spare_tire").holding(1, hazard.card().id());
        let play = play.play(&format!("go, {} 0", hazard.card()));
        let play = play.refuses(other.remedy().id(), Illegal::NothingToCure(other));
        play.play(hazard.remedy().id()).assert_car(0, Car::Stopped);
    }
}

#[test]
fn a_mended_car_rolls_at_once_when_go_after_remedy_is_off() {
    let table = table(2)
        .with(|o| o.go_after_remedy = false)
        .holding(0, "go repairs")
        .holding(1, "accident");
    table.play("go, accident 0, repairs").assert_car(0, Car::Rolling);
}

#[test]
fn a_mended_car_rolls_at_once_with_right_of_way() {
    let table = table(2).holding(0, "right_of_way gasoline gasoline").holding(1, "out_of_gas");
    table
        .play("right_of_way, discard gasoline, out_of_gas 0, gasoline")
        .assert_car(0, Car::Rolling);
}
