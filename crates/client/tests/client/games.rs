use bornes_bots::Level;
use bornes_client::games::{self, WinCount};
use bornes_rules::Preset;
use bornes_table::{Listed, Occupant, Origin, Status, Summary};

/// A finished game in seat 0, against `other`.
fn game(other: &str, origin: Origin, won: bool) -> Listed {
    let summary = Summary {
        imported: None,
        expected: Vec::new(),
        rules: Preset::Classic.rules(2).unwrap(),
        seats: vec![Occupant::Human, other.parse().unwrap()],
        names: vec![None, None],
        origin,
        status: Status::Over,
        hands: 4,
        totals: vec![0, 0],
        winner: Some(usize::from(!won)),
    };
    let table = "abcdefgh23456789".parse().unwrap();
    Listed { table, summary, you: vec![0], updated_at: 0 }
}

#[test]
fn uploads_retries_and_games_on_a_shared_device_are_nobodys_wins() {
    let played = [
        game("hard", Origin::New, true),
        game("hard", Origin::New, false),
        game("human", Origin::New, true),
        game("hard", Origin::Upload { played: Some(true) }, true),
        game("hard", Origin::Retry, true),
        Listed { you: vec![0, 1], ..game("human", Origin::New, true) },
    ];
    let counts: Vec<_> = games::wins(&played).into_iter().filter(|it| it.games > 0).collect();
    let hard = WinCount { against: Some(Level::Hard), wins: 1, games: 2 };
    assert_eq!(counts, [hard, WinCount { against: None, wins: 1, games: 1 }]);
    assert_eq!(games::against_computers(&played), WinCount { against: None, ..hard });
}
