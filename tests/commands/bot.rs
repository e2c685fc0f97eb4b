use bornes_bots::Level;
use bornes_rules::{OwnedView, Record};

use crate::{arena, command, run_with};

#[test]
fn every_level_answers_views_in_any_order_with_legal_moves() {
    let mut views = Vec::new();
    for bots in ["random hard --rules bsd", "easy hard hard --teams --rules family"] {
        let (_, records) = arena(&mut command(&format!("arena {bots} --games 1 --seed 2")));
        let record: Record = records.parse().unwrap();
        record.replay(|game| views.extend(game.view_of_turn().map(OwnedView::from)));
    }
    views.sort_by_key(|view| view.view().board().draw_pile());
    let lines: String =
        views.iter().map(|view| serde_json::to_string(view).unwrap() + "\r\n\n").collect();
    for level in Level::ALL {
        let answers = || run_with(&mut command(&format!("bot {level} --seed 1")), &lines).out;
        assert_eq!(answers().lines().count(), views.len());
        assert!(answers() == answers());
        for (answer, view) in answers().lines().zip(&views) {
            assert_eq!(view.view().check(answer.parse().unwrap()), Ok(()), "{level}");
        }
    }
}

#[test]
fn a_line_that_is_no_view_is_named() {
    run_with(&mut command("bot hard"), "\n{}\n").assert_failed(1, "line 2 is not a view");
    run_with(&mut command("bot hard"), &" ".repeat(70_000)).assert_failed(1, "64 KiB");
}
