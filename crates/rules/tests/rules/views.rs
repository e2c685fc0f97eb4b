use bornes_rules::OwnedView;
use serde_json::{Value, json};

use crate::table::table;

fn view(seat: Option<usize>) -> Value {
    let table = table(2).holding(0, "go 100 stop extra_tank 25 gasoline 100 go").holding(1, "25");
    json!(OwnedView::from(table.play("go, discard 25").0.view(seat).unwrap()))
}

#[test]
fn a_view_is_all_that_one_seat_may_know() {
    let side = |car| json!({"score": 0, "km": 0, "two_hundreds": 0, "car": car, "limited": false, "safeties": [], "coups": []});
    assert_eq!(
        view(Some(0)),
        json!({
            "rules": {"players": 2, "teams": false, "trip": 1000, "extension": "none", "short_deck": false,
                      "go_after_remedy": true, "safety_restarts": false, "goal": 5000},
            "seat": 0, "dealer": 1,
            "hand": ["25", "100", "100", "stop", "gasoline", "go", "extra_tank"],
            "hand_sizes": [7, 6], "draw_pile": 91, "target": 1000, "extended_by": null,
            "sides": [side("rolling"), side("stopped")],
            "history": [[0, "play go"], [1, "discard 25"]],
            "legal": ["play 25", "play 100", "play extra_tank", "discard 25", "discard 100", "discard stop",
                      "discard gasoline", "discard go", "discard extra_tank"],
        })
    );
}

#[test]
fn legal_is_empty_when_the_seat_has_nothing_to_decide() {
    assert_eq!(view(Some(1))["legal"], json!([]));
}

#[test]
fn a_spectator_has_no_seat_and_no_cards() {
    let view = view(None);
    assert_eq!(
        [&view["seat"], &view["hand"], &view["legal"]],
        [&Value::Null, &json!([]), &json!([])]
    );
}

#[test]
fn an_impossible_view_is_refused_with_the_field_at_fault() {
    for (field, value) in [
        ("seat", json!(2)),
        ("dealer", json!(7)),
        ("hand_sizes", json!([7])),
        ("draw_pile", json!(200)),
        ("target", json!(700)),
        ("sides", json!([])),
        ("history", json!([[0, "play stop 5"]])),
        ("legal", json!(["play 200"])),
    ] {
        let mut view = view(Some(0));
        view[field] = value;
        let error = serde_json::from_value::<OwnedView>(view).unwrap_err().to_string();
        assert!(error.contains(&format!("\"{field}\"")), "{error}");
    }
}
