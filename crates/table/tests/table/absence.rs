use bornes_table::{Action, Command, Refusal, SECOND, Settings};

use crate::room::{room, setup};

const FOR_ANN: Command = Command::StandIn { seat: 0 };

#[test]
fn a_computer_may_stand_in_for_someone_who_has_been_gone_twenty_seconds() {
    let mut room = room(setup("human human"), "Ann Bob");
    room.leave("Ann");
    room.wait(20 * SECOND - 1);
    assert_eq!(room.command("Bob", FOR_ANN), Err(Refusal::TooSoon));
    room.wait(1);
    room.command("Bob", FOR_ANN).unwrap();
    assert_eq!(room.history().len(), 1);
}

#[test]
fn the_record_says_who_played_and_which_moves_were_a_stand_ins() {
    let mut room = room(setup("human human hard"), "Ann Bob");
    room.play_until("Ann Bob", |state| state.view().unwrap().history().len() >= 9);
    let before = room.history().len();
    room.command("Ann", FOR_ANN).unwrap();
    room.play_until("Bob", |state| state.hands.len() == 1);
    let record = room.table.record();
    let seats: Vec<_> = record.seats().iter().map(|it| (it.name(), it.level())).collect();
    assert_eq!((seats[0], seats[2].1), (("Ann", None), Some("hard")));
    let moves = record.steps().filter_map(|step| step.played).enumerate().skip(before);
    let for_ann = moves.filter(|(_, it)| it.seat() == 0 && it.mv().to_string() != "coup");
    let for_ann: Vec<_> = for_ann.map(|(at, _)| at).collect();
    assert!(for_ann.len() > 3 && record.hands()[0].stand_in == for_ann);
}

#[test]
fn only_the_real_host_allows_hints_though_whoever_acts_for_them_may_end_them() {
    let hints = |on| Command::Settings(Settings { hints: Some(on), ..Settings::default() });
    let mut room = room(setup("human human"), "Ann Bob");
    room.leave("Ann");
    room.wait(60 * SECOND);
    assert!(room.state("Bob").may_host);
    assert_eq!(room.command("Bob", hints(true)), Err(Refusal::NotHost));
    room.command("Ann", hints(true)).unwrap();
    room.command("Bob", hints(false)).unwrap();
    assert!(!room.state("Bob").hints);
}

#[test]
fn people_who_share_one_device_have_hints_until_they_turn_them_off() {
    let mut room = room(setup("human human"), "Ann Ann");
    assert!(room.state("Ann").hints);
    let off = Settings { hints: Some(false), ..Settings::default() };
    room.command("Ann", Command::Settings(off)).unwrap();
    assert!(!room.state("Ann").hints);
}

#[test]
fn someone_who_is_connected_has_two_minutes() {
    let mut room = room(setup("human human"), "Ann Bob");
    room.wait(120 * SECOND - 1);
    assert!(!room.state("Bob").seats[0].replaceable);
    room.wait(1);
    assert!(room.state("Bob").seats[0].replaceable);
}

#[test]
fn anyone_may_take_a_break_and_end_it() {
    let mut room = room(setup("human human"), "Ann Bob");
    room.command("Ann", FOR_ANN).unwrap();
    assert!(room.state("Bob").seats[0].stand_in);
    room.command("Ann", Command::Return { seat: None }).unwrap();
    room.wait(60 * SECOND);
    assert_eq!((room.history().len(), room.state("Bob").seats[0].stand_in), (0, false));
}

#[test]
fn nobody_stands_in_for_a_person_who_plays_alone() {
    assert_eq!(room(setup("human easy"), "Ann").command("Ann", FOR_ANN), Err(Refusal::NotNow));
}

#[test]
fn coming_back_ends_a_stand_in_but_not_a_break() {
    let mut room = room(setup("human human human"), "Ann Bob Cy");
    room.command("Ann", FOR_ANN).unwrap();
    ["Ann", "Bob"].into_iter().for_each(|name| room.leave(name));
    room.wait(20 * SECOND);
    room.command("Cy", Command::StandIn { seat: 1 }).unwrap();
    ["Ann", "Bob"].into_iter().for_each(|name| room.come_back(name));
    let seats = room.state("Cy").seats;
    assert_eq!([seats[0].stand_in, seats[0].on_break, seats[1].stand_in], [true, true, false]);
}

#[test]
fn on_a_shared_device_a_break_outlasts_the_others_moves_and_their_own_breaks() {
    let mut room = room(setup("human human human"), "Ann Ann Cy");
    room.command("Ann", Command::StandIn { seat: 1 }).unwrap();
    room.act("Ann", room.offer("Ann").unwrap()).unwrap();
    room.command("Ann", FOR_ANN).unwrap();
    assert_eq!(room.command("Cy", Command::Return { seat: Some(1) }), Err(Refusal::NotYourSeat));
    room.command("Ann", Command::Return { seat: Some(0) }).unwrap();
    let seats = room.state("Cy").seats;
    assert_eq!([seats[0].on_break, seats[1].on_break], [false, true]);
}

#[test]
fn being_ready_for_the_next_hand_does_not_end_a_break() {
    let mut room = room(setup("human human"), "Ann Bob");
    room.play_until("Ann Bob", |state| state.turn.is_none());
    room.command("Ann", FOR_ANN).unwrap();
    room.act("Ann", Action::Ready).unwrap();
    assert!(room.state("Bob").seats[0].on_break);
}
