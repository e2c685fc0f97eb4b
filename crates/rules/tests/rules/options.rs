use bornes_rules::{Options, Preset, Rules, RulesError};

use crate::table::{changed, classic};

fn check(change: impl FnOnce(&mut Options)) -> Result<(), RulesError> {
    let mut options = classic(2).options();
    change(&mut options);
    Rules::new(options).map(drop)
}

#[test]
fn two_to_six_may_play() {
    let allowed: Vec<_> =
        (0..9).filter(|&players| check(|o| o.players = players).is_ok()).collect();
    assert_eq!(allowed, [2, 3, 4, 5, 6]);
}

#[test]
fn teams_need_four_or_six_players() {
    let allowed: Vec<_> =
        (2..=6).filter(|&n| check(|o| (o.players, o.teams) = (n, true)).is_ok()).collect();
    assert_eq!(allowed, [4, 6]);
}

#[test]
fn the_trip_is_a_multiple_of_25_from_100_to_2000() {
    let allowed: Vec<_> = (0..3000).filter(|&trip| check(|o| o.trip = trip).is_ok()).collect();
    assert_eq!(allowed, (100..=2000).step_by(25).collect::<Vec<_>>());
}

#[test]
fn the_goal_is_0_or_500_to_20000() {
    let allowed = [0, 1, 499, 500, 20_000, 20_001].map(|goal| check(|o| o.goal = goal).is_ok());
    assert_eq!(allowed, [true, false, false, true, true, false]);
}

#[test]
fn each_preset_has_its_options_and_teams_with_four_or_six() {
    let presets = [
        (Preset::Classic, &[2, 3, 4, 5, 6][..], "1000 none false true false 5000"),
        (Preset::Parker, &[4], "1000 none false true false 5000"),
        (Preset::Parker, &[2, 3], "700 wager true true false 5000"),
        (Preset::Parker, &[5, 6], "700 wager false true false 5000"),
        (Preset::Bsd, &[2, 3, 4, 5, 6], "700 finisher true true true 5000"),
        (Preset::Family, &[2, 3], "1000 none true false true 0"),
        (Preset::Family, &[4, 5, 6], "1000 none false false true 0"),
    ];
    for (preset, counts, expected) in presets {
        for &players in counts {
            let Options {
                teams,
                trip,
                extension,
                short_deck,
                go_after_remedy,
                safety_restarts,
                goal,
                ..
            } = preset.rules(players).unwrap().options();
            let options = format!(
                "{trip} {extension} {short_deck} {go_after_remedy} {safety_restarts} {goal}"
            );
            assert_eq!((options.as_str(), teams), (expected, players == 4 || players == 6));
        }
    }
}

#[test]
fn a_seat_belongs_to_the_side_of_its_number_modulo_the_sides() {
    let sides =
        |rules: Rules| (0..rules.players).map(|seat| rules.side_of(seat)).collect::<Vec<_>>();
    assert_eq!(sides(classic(4)), [0, 1, 0, 1]);
    assert_eq!(sides(classic(6)), [0, 1, 2, 0, 1, 2]);
    assert_eq!(sides(classic(5)), [0, 1, 2, 3, 4]);
    assert_eq!(sides(changed(classic(4), |options| options.teams = false)), [0, 1, 2, 3]);
}
