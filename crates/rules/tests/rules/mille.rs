//! Games that BSD `mille` dealt, refereed and scored, with its own totals for each hand.

use bornes_rules::Record;
use serde_json::{Value, json};

#[test]
fn every_hand_scores_what_mille_scored() {
    let games: Vec<&str> = include_str!("mille.jsonl").lines().collect();
    assert!(games.len() >= 19);
    for line in games {
        let game = line.parse::<Record>().unwrap().game();
        let totals = game
            .sheets()
            .iter()
            .map(|sheet| sheet.iter().map(|row| row.total()).collect::<Vec<_>>());
        assert_eq!(
            json!(totals.collect::<Vec<_>>()),
            line.parse::<Value>().unwrap()["mille_totals"]
        );
        assert!(game.winner().is_some());
    }
}
