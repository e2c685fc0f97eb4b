use bornes_bots::Level;
use bornes_rules::Preset;
use bornes_table::{
    Command, Deals, Draft, DraftError, FirstDealer, Occupant, Refusal, SECOND, Setup, Start, Status,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::room::{Room, room, seeded_room, setup};

fn lobby(seats: &str, people: &str) -> Room {
    room(Setup { start: Start::Host, ..setup(seats) }, people)
}

fn players(players: usize) -> Command {
    Command::Rules { rules: Preset::Classic.rules(players).unwrap() }
}

#[test]
fn play_starts_when_the_last_human_seat_is_taken() {
    let mut room = room(setup("human easy human"), "Ann");
    assert_eq!((room.table.status(), room.state("Ann").view), (Status::Waiting, None));
    room.sit("Bob").unwrap();
    assert_eq!((room.seating().as_str(), room.state("Ann").turn), ("Ann Gaston Bob", Some(0)));
    assert_eq!(room.sit("Cy"), Err(Refusal::TableFull));
}

#[test]
fn only_the_host_starts_a_lobby_and_computers_take_its_free_seats() {
    let mut room = lobby("human human human", "Ann Bob");
    let start = Command::Start { fill: Some(Level::Hard) };
    assert_eq!(room.command("Bob", start.clone()), Err(Refusal::NotHost));
    assert_eq!(room.command("Cy", start.clone()), Err(Refusal::NotSeated));
    room.command("Ann", start.clone()).unwrap();
    assert_eq!(room.state("Ann").seats[2].level, Some(Level::Hard));
    assert_eq!(room.command("Ann", start), Err(Refusal::AlreadyStarted));
}

#[test]
fn a_guest_may_move_to_a_free_seat_but_not_to_someone_elses() {
    let mut room = lobby("human human human", "Ann Bob");
    assert_eq!(room.command("Bob", Command::Swap { from: 1, to: 0 }), Err(Refusal::NotHost));
    room.command("Bob", Command::Swap { from: 1, to: 2 }).unwrap();
    room.command("Ann", Command::Swap { from: 2, to: 0 }).unwrap();
    assert_eq!((room.seating().as_str(), room.state("Ann").host), ("Bob - Ann", Some(2)));
}

#[test]
fn a_smaller_table_loses_free_seats_then_computers_and_never_people() {
    let mut room = lobby("human human easy human human", "Ann Bob Cy");
    room.command("Ann", players(4)).unwrap();
    assert_eq!(room.seating(), "Ann Bob Colette Cy");
    room.command("Ann", players(3)).unwrap();
    assert_eq!(room.seating(), "Ann Bob Cy");
    assert_eq!(room.command("Ann", players(2)), Err(Refusal::TooFewSeats));
}

#[test]
fn the_last_person_cannot_give_their_seat_to_a_computer() {
    let fill = Command::Fill { seat: 0, with: Occupant::Computer(Level::Easy) };
    assert_eq!(lobby("human human", "Ann").command("Ann", fill), Err(Refusal::NoHuman));
}

#[test]
fn a_guest_who_acts_for_an_absent_host_cannot_remove_them() {
    let mut room = lobby("human human human", "Ann Bob Cy");
    room.leave("Ann");
    room.wait(20 * SECOND);
    for with in [Occupant::Human, Occupant::Computer(Level::Easy)] {
        assert_eq!(room.command("Bob", Command::Fill { seat: 0, with }), Err(Refusal::NotHost));
    }
    room.command("Bob", Command::Start { fill: None }).unwrap();
}

#[test]
fn someone_who_is_removed_is_told_and_someone_who_leaves_is_not() {
    let mut room = lobby("human human human", "Ann Bob Cy");
    room.command("Ann", Command::Fill { seat: 1, with: Occupant::Human }).unwrap();
    room.command("Cy", Command::Leave { seat: 2 }).unwrap();
    assert_eq!(["Bob", "Cy", "Ann"].map(|name| room.state(name).removed), [true, false, false]);
    room.sit("Bob").unwrap();
    room.command("Bob", Command::Leave { seat: 1 }).unwrap();
    assert!(!room.state("Bob").removed);
}

#[test]
fn sitting_down_twice_takes_one_seat_even_the_last() {
    let mut room = room(setup("human human human"), "Ann");
    for name in ["Bob", "Bob", "Cy", "Cy"] {
        room.sit(name).unwrap();
    }
    assert_eq!((room.seating().as_str(), room.rows.len()), ("Ann Bob Cy", 3));
}

#[test]
fn known_deals_are_refused_in_company() {
    let setup = Setup { deals: Deals::Seeded(1), ..setup("human human") };
    let made = Draft::create(setup, &[], 0, &mut ChaCha8Rng::seed_from_u64(0));
    assert!(matches!(made, Err(DraftError::Refused(Refusal::KnownDeals))));
}

fn starters(setup: &Setup) -> Vec<usize> {
    let starter = |seed| seeded_room(setup.clone(), "Ann", seed).state("Ann").turn.unwrap();
    let mut starters: Vec<_> = (0..40).map(starter).collect();
    starters.sort_unstable();
    starters.dedup();
    starters
}

#[test]
fn any_seat_can_start_by_lot_but_not_by_default_or_with_known_deals() {
    let plain = setup("human easy easy");
    let drawn = Setup { first_dealer: FirstDealer::Drawn, ..plain.clone() };
    assert_eq!(starters(&drawn), [0, 1, 2]);
    assert_eq!(starters(&plain), [0]);
    assert_eq!(starters(&Setup { deals: Deals::Seeded(7), ..drawn }), [0]);
}
