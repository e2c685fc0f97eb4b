use bornes_rules::{Car, Card, Cards, Dealer, Game, Illegal};

use crate::table::{Play, classic, table};

#[test]
fn every_car_starts_stopped_with_nothing_on_the_table() {
    let side = table(2).deal().assert_car(0, Car::Stopped).assert_limited(0, false).side(1);
    assert_eq!(
        (side.km, side.two_hundreds, side.car, side.safeties.len()),
        (0, 0, Car::Stopped, 0)
    );
}

#[test]
fn six_cards_are_dealt_one_at_a_time_from_the_dealers_left_and_that_seat_begins() {
    let deck = Dealer::seeded(1).shuffle(&classic(3));
    let mut game = Game::with_dealer(classic(3), 0);
    game.deal(deck).unwrap();
    let every_third =
        |from: usize, count| deck[from..].iter().step_by(3).take(count).copied().collect::<Cards>();
    let play = Play(game).assert_turn(1);
    assert_eq!(
        [1, 2, 0].map(|seat| play.held(seat)),
        [every_third(0, 7), every_third(1, 6), every_third(2, 6)]
    );
}

#[test]
fn a_turn_begins_with_a_draw_which_is_not_a_move() {
    let play = table(2).holding(1, "25 25 25 25 25 25 200").deal();
    assert_eq!((play.held(1).len(), play.pile()), (6, 93));
    let play = play.play("-");
    assert_eq!((play.held(1).count(Card::Km200), play.pile()), (1, 92));
    assert_eq!(play.0.record().hands()[0].moves.len(), 1);
}

#[test]
fn after_a_play_or_a_discard_the_next_seat_has_its_turn() {
    table(3)
        .holding(0, "go")
        .play("go")
        .assert_turn(1)
        .play("-")
        .assert_turn(2)
        .play("-")
        .assert_turn(0);
}

#[test]
fn any_card_may_be_discarded_even_a_playable_one_or_a_safety() {
    let play =
        table(2).holding(0, "go").holding(1, "extra_tank").play("discard go, discard extra_tank");
    assert!(play.assert_car(0, Car::Stopped).assert_turn(0).side(1).safeties.is_empty());
}

#[test]
fn a_seat_can_only_use_a_card_that_it_holds() {
    let not_held = Illegal::NotHeld(Card::Go);
    table(2).holding(1, "go").deal().refuses("go", not_held).refuses("discard go", not_held);
}

#[test]
fn play_goes_on_without_drawing_while_anyone_holds_a_card_that_could_be_played() {
    let play = table(2).holding(0, "extra_tank").deal().until_pile(0, "extra_tank").assert_turn(1);
    let play = play.play("-").assert_turn(0);
    assert_eq!((play.held(0).len(), play.held(1).len()), (6, 6));
}

#[test]
fn the_hand_is_over_when_the_pile_is_empty_and_no_seat_could_play() {
    let idle = "25 25 25 25 25 25 25 25 25 25 50 50 50 50 50 50 50 50 50 50";
    let mut play = table(2).ending_with(idle).deal();
    while let Some(view) = play.0.view_of_turn() {
        assert!(play.pile() > 0);
        let highest = view.held().distinct().last().unwrap();
        play = play.play(&format!("discard {highest}"));
    }
    assert_eq!((play.pile(), play.held(1).len()), (0, 7));
}

#[test]
fn a_seat_with_no_card_is_passed_over() {
    // Safeties give seat 1 turn after turn, so it runs out first.
    let safeties = "driving_ace extra_tank puncture_proof right_of_way";
    let play = table(2)
        .holding(0, "go")
        .holding(1, safeties)
        .deal()
        .until_pile(0, &format!("go {safeties}"));
    let mut play = play.play("driving_ace, extra_tank, puncture_proof, right_of_way");
    while !play.held(1).is_empty() {
        let spare = play.0.view_of_turn().unwrap().held().distinct().next().unwrap();
        play = play.play(&format!("discard {spare}"));
    }
    play.assert_turn(0).play("-").assert_turn(0);
}
