use std::sync::atomic::AtomicBool;

use bornes_bots::Level::{self, *};
use bornes_lab::arena::{AnswerTimes, Entrant, Match};
use bornes_rules::{Preset, PresetName, Rules, Setting};

fn win_rate(rules: Rules, levels: &[Level], games: u64) -> f64 {
    let entrants: Vec<_> = levels.iter().copied().map(Entrant::BuiltIn).collect();
    let (stop, progress) = (&AtomicBool::new(false), &|| ());
    let times = AnswerTimes::default();
    let played =
        Match { rules, entrants: &entrants, games, seed: 1, threads: 2, times, stop, progress };
    played.play(None).unwrap().bots[0].win_rate
}

#[test]
fn each_level_beats_the_one_below() {
    for (levels, games) in [
        ([Easy, Random], 200),
        ([Medium, Easy], 1000),
        ([Hard, Medium], 1000),
        ([Expert, Hard], 1000),
    ] {
        let rate = win_rate(Preset::Classic.rules(2).unwrap(), &levels, games);
        assert!(rate > 0.54, "{levels:?}: {rate}");
    }
}

#[test]
fn each_level_beats_the_one_below_on_a_road_trip() {
    for (levels, games) in [
        ([Easy, Random], 200),
        ([Medium, Easy], 6000),
        ([Hard, Medium], 6000),
        ([Expert, Hard], 6000),
    ] {
        let rate = win_rate(PresetName::RoadTrip.rules(2).unwrap(), &levels, games);
        assert!(rate > 0.505, "{levels:?}: {rate}");
    }
}

#[test]
fn the_expert_holds_its_own_under_each_house_rule() {
    for (setting, value) in [
        (Setting::RollingStart, "yes"),
        (Setting::Overshoot, "yes"),
        (Setting::HeadStart, "400,400"),
        (Setting::Tow, "3"),
        (Setting::Reshuffles, "2"),
    ] {
        let mut options = Preset::Classic.rules(2).unwrap().options();
        setting.set(&mut options, setting.parse(value).unwrap()).unwrap();
        let rate = win_rate(Rules::new(options).unwrap(), &[Expert, Medium], 200);
        assert!(rate > 0.5, "{setting}: {rate}");
    }
}

#[test]
fn the_expert_matches_hard_when_a_road_trip_is_played_for_points() {
    let mut options = PresetName::RoadTrip.rules(2).unwrap().options();
    options.goal = 5000;
    let rate = win_rate(Rules::new(options).unwrap(), &[Expert, Hard], 1000);
    assert!(rate > 0.48, "{rate}");
}

#[test]
fn the_expert_holds_its_own_under_options_that_it_hardly_met() {
    for (trip, goal) in [(100, 500), (2000, 0), (400, 20_000)] {
        let mut options = Preset::Classic.rules(2).unwrap().options();
        (options.trip, options.goal) = (trip, goal);
        let rules = Rules::new(options).unwrap();
        let rate = win_rate(rules, &[Expert, Medium], 200);
        assert!(rate > 0.5, "{trip} km to {goal}: {rate}");
    }
}
