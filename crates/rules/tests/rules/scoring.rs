use bornes_rules::Line;

use crate::table::{Play, Table, table};

const SAFETIES: &str = "driving_ace extra_tank puncture_proof right_of_way";

fn short(trip: u16) -> Table {
    table(2).with(|options| options.trip = trip)
}

#[track_caller]
fn assert_total(play: Play, total: u32) {
    assert_eq!(play.assert_over().0.totals()[0], total);
}

#[test]
fn every_side_scores_a_point_for_each_kilometre() {
    let play = short(100)
        .holding(0, "go 100")
        .holding(1, "right_of_way 75")
        .play("go, right_of_way, 75, 100");
    play.assert_line(Line::Distance, &[100, 75]);
}

#[test]
fn each_safety_played_scores_100_and_one_that_is_held_nothing() {
    let play = short(100).holding(0, "extra_tank right_of_way 100").holding(1, "driving_ace");
    let play = play.play("extra_tank, right_of_way, 100");
    play.assert_line(Line::Safeties, &[200, 0]).assert_line(Line::AllSafeties, &[0, 0]);
}

#[test]
fn all_four_safeties_score_300_more() {
    let play = short(100)
        .holding(0, &format!("{SAFETIES} 100"))
        .play(&SAFETIES.replace(' ', ","))
        .play("100");
    play.assert_line(Line::Safeties, &[400, 0]).assert_line(Line::AllSafeties, &[300, 0]);
}

#[test]
fn a_coup_fourre_scores_300_more_than_its_safety() {
    let play = short(100)
        .holding(0, "go extra_tank 100")
        .holding(1, "out_of_gas")
        .play("go, out_of_gas 0, coup, 100");
    play.assert_line(Line::Safeties, &[100, 0]).assert_line(Line::Coups, &[300, 0]);
}

#[test]
fn delayed_action_scores_300_even_on_the_turn_that_emptied_the_pile() {
    let finish_with = |left| {
        let play = short(100).holding(1, "go 100").play("-, go").until_pile(left, "100");
        play.assert_turn(1).play("100")
    };
    finish_with(0).assert_line(Line::DelayedAction, &[0, 300]);
    finish_with(2).assert_line(Line::DelayedAction, &[0, 0]);
}

#[test]
fn a_safe_trip_is_one_with_no_200() {
    short(200)
        .holding(0, "go 100 100")
        .play("go, -, 100, -, 100")
        .assert_line(Line::SafeTrip, &[300, 0]);
    short(200).holding(0, "go 200").play("go, -, 200").assert_line(Line::SafeTrip, &[0, 0]);
}

#[test]
fn a_shut_out_needs_every_other_side_at_0_km() {
    let start =
        || table(3).with(|o| o.trip = 100).holding(0, "go 100").holding(2, "right_of_way 25");
    start().play("go, -, -, 100").assert_line(Line::ShutOut, &[500, 0, 0]);
    start().play("go, -, right_of_way, 25, 100").assert_line(Line::ShutOut, &[0, 0, 0]);
}

#[test]
fn a_side_that_does_not_complete_the_trip_scores_none_of_its_bonuses() {
    assert_total(table(2).holding(0, "go 100").play("go, -, 100").discard_all(), 100);
}

#[test]
fn the_total_is_the_sum_of_the_lines() {
    assert_total(
        short(100).holding(0, "right_of_way 100").play("right_of_way, 100"),
        100 + 100 + 400 + 300 + 500,
    );
}

// The publisher's worked examples, played out by two teams.

#[test]
fn example_350_km_with_two_safeties_one_a_coup_fourre_is_850() {
    let table = table(4)
        .holding(0, "go extra_tank driving_ace 200 50")
        .holding(1, "accident")
        .holding(2, "100");
    assert_total(
        table.play("go, accident 0, coup, extra_tank, 200, -, 100, -, 50").discard_all(),
        850,
    );
}

#[test]
fn example_825_km_and_one_safety_is_925() {
    let table = table(4).holding(0, "right_of_way 200 100 100 25").holding(2, "200 100 100");
    let play = table.play("right_of_way, 200, -, 200, -, 100, -, 100, -, 100, -, 100, -, 25");
    assert_total(play.discard_all(), 925);
}

#[test]
fn example_1000_km_with_two_coups_fourres_using_a_200_is_2200() {
    let table = table(4).holding(0, "go driving_ace 200 100 100 100").holding(1, "speed_limit go");
    let table = table.holding(2, "right_of_way 200 100 100 100").holding(3, "accident 25");
    let play = table.play("go, speed_limit 0, coup, 200, accident 0, coup, 200, go, 100, 25");
    assert_total(play.play("100, -, 100, -, 100, -, 100, -, 100"), 2200);
}

#[test]
fn example_1000_km_with_three_safeties_and_no_200_after_the_pile_ran_out_is_2300() {
    let kept = "100 extra_tank driving_ace puncture_proof";
    let table = table(4).holding(0, &format!("go 100 100 100 100 {kept}")).holding(1, "go 25");
    let play = table.holding(2, "100 100 100 100 100").play("go, go, 100, -, 100, 25");
    let play = play.play("100, -, 100, -, 100, -, 100, -, 100, -, 100, -, 100").until_pile(1, kept);
    assert_total(play.play("extra_tank, driving_ace, puncture_proof, 100"), 2300);
}

#[test]
fn example_all_four_safeties_with_two_coups_fourres_and_no_distance_is_1300() {
    let table = table(4).holding(0, SAFETIES).holding(1, "speed_limit accident");
    let play =
        table.play("-, speed_limit 0, coup, extra_tank, puncture_proof, -, accident 0, coup");
    assert_total(play.discard_all(), 1300);
}
