use bornes_rules::{Card, Move};
use bornes_table::{Command, Refusal, SECOND};

use crate::room::{Room, before_an_attack, coup_for_bob};

fn keep(seat: usize, keep: bool) -> Command {
    Command::KeepSecret { seat, safety: Card::RightOfWay, keep }
}

fn three() -> Room {
    before_an_attack("human human human", "Ann Bob Cy")
}

fn attack(room: &mut Room) {
    room.act("Ann", "play speed_limit 2".parse().unwrap()).unwrap();
}

#[test]
fn keeping_a_secret_changes_only_its_holders_state() {
    let mut room = three();
    let others = |room: &Room| ["Ann", "Bob", "Nobody"].map(|name| room.state(name));
    let (before, events) = (others(&room), room.table.public_events());
    room.command("Cy", keep(2, true)).unwrap();
    assert_eq!((others(&room), room.table.public_events()), (before, events));
    assert_eq!(room.state("Cy").kept_secret, [Card::RightOfWay]);
}

#[test]
fn the_table_passes_with_the_attack_and_makes_no_version_for_it() {
    let mut room = three();
    room.command("Cy", keep(2, true)).unwrap();
    let version = room.state("Ann").version;
    attack(&mut room);
    let state = room.state("Ann");
    assert_eq!((state.version, state.turn, state.time_left), (version + 1, Some(1), None));
    assert_eq!(room.history().last(), Some(&Move::Pass), "the record has it");
    assert_eq!(room.state_of(&room.replayed_with("[]"), "Cy"), room.state("Cy"));
}

#[test]
fn a_secret_can_be_given_up_and_ends_with_the_hand() {
    let mut room = three();
    for kept in [true, false] {
        room.command("Cy", keep(2, kept)).unwrap();
    }
    attack(&mut room);
    room.wait(5 * SECOND);
    assert_eq!(room.history().last(), Some(&Move::Coup));

    room.command("Cy", keep(2, true)).unwrap();
    room.play_until("Ann Bob Cy", |state| state.turn.is_none());
    assert_eq!(room.command("Cy", keep(2, true)), Err(Refusal::NotNow));
    room.play_until("Ann Bob Cy", |state| state.turn.is_some());
    assert!(room.state("Cy").kept_secret.is_empty());
}

#[test]
fn a_secret_that_comes_while_the_table_waits_is_an_ordinary_pass() {
    let mut room = coup_for_bob();
    let version = room.state("Ann").version;
    room.command("Bob", keep(1, true)).unwrap();
    assert_eq!(
        (room.history().last(), room.state("Ann").version),
        (Some(&Move::Pass), version + 1)
    );
}

#[test]
fn on_a_shared_device_a_secret_is_kept_from_the_next_player() {
    let mut room = before_an_attack("human human human", "Ann Ann Ann");
    room.command("Ann", keep(2, true)).unwrap();
    attack(&mut room);
    let state = room.state("Ann");
    assert_eq!((state.turn, state.kept_secret), (Some(1), Vec::new()));
}

#[test]
fn only_ones_own_safeties_can_be_kept_secret() {
    let mut room = three();
    assert_eq!(room.command("Ann", keep(2, true)), Err(Refusal::NotYourSeat));
    let go = Command::KeepSecret { seat: 2, safety: Card::Go, keep: true };
    assert_eq!(room.command("Cy", go), Err(Refusal::NotASafety));
}
