use bornes_table::{Action, Command, Refusal, SECOND};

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
