use bornes_rules::Record;
use serde_json::{Value, json};

use crate::{arena, bornes, command, run_with};

fn record() -> String {
    arena(&mut command("arena easy hard --games 1 --seed 4 --rules bsd")).1
}

#[test]
fn there_is_a_decision_for_each_move_that_had_an_alternative() {
    let text = record();
    let (record, mut expected): (Record, _) = (text.parse().unwrap(), Vec::new());
    record.replay(|game| {
        let Some(view) = game.view_of_turn().filter(|view| view.legal().len() > 1) else { return };
        let hand = game.sheets().len();
        let index = game.record().hands()[hand].moves.len();
        let legal: Vec<_> = view.legal().iter().collect();
        expected.push(json!([hand, index, view.seat(), record.hands()[hand].moves[index], legal]));
    });
    let review = run_with(&mut command("review - --json"), &text).json();
    let (mut found, mut losses) = (Vec::new(), [0.0; 2]);
    for it in review["decisions"].as_array().unwrap() {
        let options = it["options"].as_array().unwrap();
        let chance = |option: &Value| option["win"].as_f64().unwrap();
        let win = |mv: &Value| chance(options.iter().find(|option| option["move"] == *mv).unwrap());
        assert!(options.iter().all(|option| (0.0..=win(&it["best"])).contains(&chance(option))));
        let loss = it["loss"].as_f64().unwrap();
        assert!((loss - (win(&it["best"]) - win(&it["move"]))).abs() < 1e-6);
        losses[it["seat"].as_u64().unwrap() as usize] += loss;
        let moves: Vec<_> = options.iter().map(|option| &option["move"]).collect();
        found.push(json!([it["hand"], it["index"], it["seat"], it["move"], moves]));
    }
    assert_eq!(found, expected);
    let figure = |side: usize, name: &str| review["sides"][side][name].as_f64().unwrap();
    assert!((0..2).all(|side| (figure(side, "loss") - losses[side]).abs() < 1e-4));
    assert!(figure(0, "luck") != 0.0 && (figure(0, "luck") + figure(1, "luck")).abs() < 1e-6);
}

#[test]
fn the_report_is_in_the_language_of_the_user() {
    for (language, words) in
        [("en", ["this game for", "Better:"]), ("fr", ["la victoire vient", "Mieux"])]
    {
        let report = run_with(&mut bornes(language, &["review", "-"]), &record()).out;
        assert!(words.iter().all(|words| report.contains(words)), "{report}");
    }
}

#[test]
fn a_broken_record_gets_the_message_of_replay() {
    let broken = record().replacen("\"moves\":[", "\"moves\":[\"finish\",", 1);
    let message = run_with(&mut command("replay -"), &broken).err;
    assert!(message.contains("move 1"), "{message}");
    run_with(&mut command("review -"), &broken).assert_failed(1, &message);
}

#[test]
fn a_game_that_has_not_begun_has_an_empty_review() {
    let empty = record().parse::<Record>().unwrap().up_to(0, None).to_string();
    let review = run_with(&mut command("review - --json"), &empty).json();
    assert_eq!(review["decisions"], json!([]));
    let even = json!({"start": 0.5, "luck": 0.0, "loss": 0.0, "gain": 0.0, "end": 0.5});
    assert_eq!(review["sides"], json!([even, even]));
}

#[test]
fn deep_plays_the_doubtful_moves_out_and_both_reviews_add_up() {
    let race = arena(&mut command("arena random hard --games 1 --seed 4 --rules road_trip")).1;
    let [quick, deep] = ["--json", "--json --deep"]
        .map(|flag| run_with(&mut command(&format!("review - {flag}")), &race).json());
    let played_out = |review: &Value| {
        review["decisions"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["played_out"].is_u64())
            .count()
    };
    assert!(played_out(&quick) == 0 && played_out(&deep) > 0);
    assert_ne!(quick["sides"][0]["loss"], deep["sides"][0]["loss"]);
    for review in [quick, deep] {
        let [start, luck, loss, gain, end] = ["start", "luck", "loss", "gain", "end"]
            .map(|name| review["sides"][0][name].as_f64().unwrap());
        assert!((start + luck - loss + gain - end).abs() < 1e-9 && end.fract() == 0.0);
        assert_eq!(
            (&review["seats"][0]["loss"], &review["seats"][0]["grade"]),
            (&json!(loss), &json!("poor"))
        );
    }
}

#[test]
fn it_reads_an_array_of_records_with_a_presets_name_and_calls_players_by_theirs() {
    let mut record: Value = serde_json::from_str(&record()).unwrap();
    record["rules"] = json!("bsd");
    record["seats"] = json!([{"name": "Ann", "level": null}, {"name": "Gaston", "level": "hard"}]);
    let report = run_with(&mut command("review -"), &json!([record, record]).to_string()).out;
    assert_eq!(
        ["this game for Ann", "\nGaston "].map(|words| report.matches(words).count()),
        [2, 2]
    );
}
