use bornes_table::{Command, FirstDealer, Refusal, Request, SECOND, Settings, Setup, Status};

use crate::room::{Room, device, room, setup};

#[test]
fn a_rematch_keeps_the_seats_the_host_and_the_settings() {
    let settings = Settings { pace: Some(350), ..Settings::default() };
    let mut room = room(Setup { settings, ..setup("human easy human") }, "Ann Bob");
    assert_eq!(room.command("Bob", Command::Rematch), Err(Refusal::NotNow));
    room.play_until("Ann Bob", |state| state.status == Status::Over);
    let again = room.rematch("Bob");
    let state = again.state("Bob");
    assert_eq!(again.seating(), "Ann Gaston Bob");
    assert_eq!((state.you, state.host, state.pace), (vec![2], Some(0), 350));
    assert_ne!(again.table.id(), room.table.id());
    assert!(state.hands.is_empty());
}

#[test]
fn a_rematch_moves_the_first_deal_on_unless_the_table_was_a_programs() {
    let starters = |first_dealer| {
        let mut first = room(Setup { first_dealer, ..setup("human easy easy") }, "Ann");
        let mut second = first.rematch("Ann");
        let third = second.rematch("Ann");
        [first, second, third].map(|room| room.state("Ann").turn.unwrap())
    };
    let [first, second, third] = starters(FirstDealer::Drawn);
    assert_eq!([second, third], [(first + 1) % 3, (first + 2) % 3]);
    assert_eq!(starters(FirstDealer::Last), [0, 0, 0]);
}

/// The rematch that Bob has asked for, at a table with a turn clock.
fn asked_by_bob() -> Room {
    let settings = Settings { turn_clock: Some(15), ..Settings::default() };
    let mut again =
        room(Setup { settings, ..setup("human human human") }, "Ann Bob Cy").rematch("Bob");
    again.come_back("Bob");
    again
}

fn expected(room: &Room) -> Vec<bool> {
    room.state("Nobody").seats.iter().map(|seat| seat.expected).collect()
}

#[test]
fn a_rematch_is_dealt_when_the_last_person_comes_and_no_clock_runs_before() {
    let mut again = asked_by_bob();
    again.come_back("Ann");
    again.wait(3600 * SECOND);
    assert_eq!(
        (again.table.status(), expected(&again)),
        (Status::Waiting, vec![false, false, true])
    );
    assert_eq!(again.listed("Cy").summary.expected, [2]);
    again.come_back("Cy");
    assert_eq!((again.history().len(), again.state("Cy").time_left), (0, Some(15_000)));
}

#[test]
fn someone_who_declines_frees_their_seat_and_the_others_are_told() {
    let mut again = asked_by_bob();
    again.command("Ann", Command::Decline).unwrap();
    again.come_back("Cy");
    let state = again.state("Bob");
    assert_eq!((again.seating().as_str(), state.status), ("- Bob Cy", Status::Waiting));
    assert_eq!((state.declined[0].as_str(), state.may_host), ("Ann", true));
    again.sit("Ann").unwrap();
    assert_eq!(again.table.status(), Status::Playing, "she has changed her mind");
}

#[test]
fn a_rematch_that_starts_without_someone_keeps_their_seat() {
    let mut again = asked_by_bob();
    again.come_back("Ann");
    again.command("Ann", Command::Start { fill: None }).unwrap();
    assert!(again.state("Ann").seats[2].stand_in);
    again.come_back("Cy");
    assert_eq!((again.state("Ann").seats[2].stand_in, expected(&again)), (false, vec![false; 3]));
}

#[test]
fn a_rematch_does_not_wait_on_one_device_or_among_programs() {
    assert_eq!(
        room(setup("human human"), "Ann Ann").rematch("Ann").table.status(),
        Status::Playing
    );
    let settings = Settings { pace: Some(0), ..Settings::default() };
    let mut programs = room(Setup { settings, ..setup("human human") }, "Ann Bob");
    assert_eq!(programs.rematch("Ann").table.status(), Status::Playing);
}

#[test]
fn a_new_device_follows_its_person_into_the_rematch_wherever_they_now_sit() {
    let mut again = asked_by_bob();
    again.command("Ann", Command::Swap { from: 1, to: 2 }).unwrap();
    let holders =
        vec![vec![device("Ann")], vec![device("Bob"), device("Tablet")], vec![device("Cy")]];
    let follow = Request::Follow { device: device("Tablet"), holders };
    again.ask(follow.clone()).unwrap();
    assert_eq!(again.state("Tablet").you, [2]);

    let mut again = asked_by_bob();
    again.command("Bob", Command::Decline).unwrap();
    again.sit("Dee").unwrap();
    again.ask(follow).unwrap();
    assert!(again.state("Tablet").you.is_empty(), "the seat is someone else's now");
}
