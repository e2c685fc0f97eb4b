use bornes_rules::{Card, Hazard, Kind, Move, ParseError};

use crate::table::{cards, changed, classic, table};

#[test]
fn the_deck_has_106_cards_in_card_order() {
    let listed: Vec<String> =
        Card::ALL.iter().map(|card| format!("{card}×{}", card.copies())).collect();
    assert_eq!(
        listed.join(" "),
        "25×10 50×10 75×10 100×12 200×4 accident×3 out_of_gas×3 flat_tire×3 speed_limit×4 stop×5 \
         repairs×6 gasoline×6 spare_tire×6 end_of_limit×6 go×14 \
         driving_ace×1 extra_tank×1 puncture_proof×1 right_of_way×1"
    );
    assert_eq!(classic(2).cards().len(), 106);
}

#[test]
fn a_short_deck_leaves_out_one_of_each_hazard() {
    let short = changed(classic(2), |options| options.short_deck = true);
    let left_out: Vec<Card> = classic(2).cards().without(short.cards()).iter().collect();
    assert_eq!(left_out, cards("accident out_of_gas flat_tire speed_limit stop"));
    assert_eq!(short.cards().len(), 101);
}

#[test]
fn the_nth_remedy_cures_the_nth_hazard() {
    let remedies = cards("repairs gasoline spare_tire end_of_limit go");
    for (hazard, remedy) in Hazard::ALL.into_iter().zip(remedies) {
        assert_eq!((hazard.remedy(), remedy.kind()), (remedy, Kind::Remedy(hazard)));
    }
}

#[test]
fn three_safeties_guard_against_one_hazard_each_and_right_of_way_against_two() {
    let guards = Hazard::ALL.map(|hazard| hazard.safety().card());
    assert_eq!(
        guards[..],
        cards("driving_ace extra_tank puncture_proof right_of_way right_of_way")
    );
}

#[test]
fn legal_moves_are_listed_once_each_plays_then_discards_in_card_order() {
    let play = table(3).holding(0, "right_of_way speed_limit go go 25 speed_limit 25").deal();
    assert_eq!(
        play.legal().join(", "),
        "play speed_limit 1, play speed_limit 2, play go, play right_of_way, \
         discard 25, discard speed_limit, discard go, discard right_of_way"
    );
}

#[test]
fn moves_are_read_without_regard_to_letter_case_or_extra_spaces() {
    for (typed, written) in
        [(" Play  GO ", "play go"), ("PLAY\tStop 1", "play stop 1"), ("Coup\r", "coup")]
    {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
    }
}

#[test]
fn anything_else_is_not_a_move() {
    for text in [
        "",
        "play",
        "go",
        "play go 1",
        "discard stop 1",
        "coup now",
        "play stop -1",
        "play stop 1 2",
    ] {
        assert_eq!(text.parse::<Move>(), Err(ParseError::Move(text.into())));
    }
    assert_eq!("play \u{1b}[2J".parse::<Move>(), Err(ParseError::Card("\u{fffd}[2J".into())));
}
