use bornes_rules::{DealError, Dealer, Game, MAX_HANDS};

use crate::table::{Play, classic, table};

/// Deals a hand in which the seat that begins holds `first`, and the other `second`.
fn next_hand(Play(mut game): Play, first: &str, second: &str) -> Play {
    game.deal(table(2).holding(0, first).holding(1, second).deck()).unwrap();
    Play(game)
}

fn sprint(goal: u32) -> Play {
    let table = table(2).with(|o| (o.trip, o.goal) = (100, goal)).holding(0, "go 100");
    table.play("go, -, 100")
}

#[test]
fn the_deal_moves_one_seat_to_the_left_for_each_hand() {
    let mut play = Play(Game::new(classic(3)));
    for dealer in [2, 0, 1, 2] {
        play.0.deal(table(3).deck()).unwrap();
        assert_eq!(play.0.hand().unwrap().board().dealer(), dealer);
        play = play.assert_turn((dealer + 1) % 3).discard_all();
    }
}

#[test]
fn a_side_wins_when_its_total_is_at_least_the_goal_and_the_highest() {
    assert_eq!(sprint(1300).0.totals(), [1300, 0]);
    assert_eq!((sprint(1300).0.winner(), sprint(1301).0.winner()), (Some(0), None));
}

#[test]
fn a_tie_at_the_top_means_another_hand() {
    let tie =
        table(2).with(|o| o.goal = 500).holding(0, "go 200 200 100").holding(1, "go 200 200 100");
    let tie = tie.play("go, go, 200, 200, 200, 200, 100, 100").discard_all();
    assert_eq!((tie.0.totals(), tie.0.is_over()), (&[500, 500][..], false));
    assert_eq!(next_hand(tie, "go 25", "").play("go, -, 25").discard_all().0.winner(), Some(1));
}

#[test]
fn with_goal_0_the_side_that_went_furthest_in_the_hand_wins_whatever_the_points() {
    let race = table(2).with(|o| o.goal = 0).holding(0, "go 50").holding(1, "right_of_way 25");
    let game = race.play("go, right_of_way, 25, 50").discard_all().0;
    assert_eq!((game.totals(), game.winner()), (&[50, 125][..], Some(0)));
}

#[test]
fn with_goal_0_a_dead_heat_means_another_race() {
    let race = table(2).with(|o| o.goal = 0).holding(0, "go 25").holding(1, "right_of_way 25");
    assert!(!race.play("go, right_of_way, 25, 25").discard_all().0.is_over());
}

#[test]
fn a_view_shows_the_score_before_the_hand() {
    let play = next_hand(sprint(5000), "go 100", "").play("go, -, 100");
    assert_eq!(
        (play.side(0).score, play.side(1).score, play.0.totals()),
        (1300, 0, &[1300, 1300][..])
    );
}

#[test]
fn no_hand_follows_a_won_game_or_interrupts_another() {
    assert_eq!(sprint(500).0.deal(table(2).deck()), Err(DealError::GameOver));
    assert_eq!(table(2).deal().0.deal(table(2).deck()), Err(DealError::HandInPlay));
}

#[test]
fn a_game_with_no_winner_after_500_hands_is_drawn() {
    let (mut play, mut dealer) = (Play(Game::new(classic(2))), Dealer::seeded(1));
    while play.0.deal(dealer.shuffle(&classic(2))).is_ok() {
        play = play.discard_all();
    }
    assert_eq!((play.0.sheets().len(), play.0.is_over(), play.0.winner()), (MAX_HANDS, true, None));
    assert_eq!(MAX_HANDS, 500);
}
