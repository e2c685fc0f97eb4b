use bornes_table::{Refusal, Request};
use serde_json::json;

use crate::room::{Room, device, room, setup};

fn with_links(people: &str, links: &[&str]) -> Room {
    let mut room = room(setup("human human"), people);
    for link in links {
        room.ask(Request::Invite { device: device("Ann"), key: device(link) }).unwrap();
    }
    room
}

fn claim(room: &mut Room, link: &str, name: &str) -> Result<Vec<usize>, Refusal> {
    room.ask(Request::Claim { key: device(link), device: device(name) })?;
    Ok(room.state(name).you)
}

#[test]
fn a_private_link_gives_a_seat_to_one_more_device_once() {
    let mut room = with_links("Ann Bob", &["link"]);
    assert_eq!(claim(&mut room, "link", "Tablet"), Ok(vec![0]));
    assert_eq!(room.state("Ann").you, [0]);
    assert_eq!(claim(&mut room, "link", "Cy"), Err(Refusal::UsedLink));
}

#[test]
fn a_link_says_which_seats_it_carries() {
    let room = with_links("Ann Ann", &["link"]);
    assert_eq!(room.table.linked_seats(device("link"), device("Tablet")), Ok(vec![0, 1]));
    assert_eq!(room.table.linked_seats(device("other"), device("Tablet")), Err(Refusal::UsedLink));
}

#[test]
fn a_device_that_has_the_seat_neither_spends_a_link_nor_is_refused() {
    let mut room = with_links("Ann Bob", &["link"]);
    for name in ["Ann", "Tablet", "Tablet", "Ann"] {
        assert_eq!(claim(&mut room, "link", name), Ok(vec![0]), "{name}");
    }
}

#[test]
fn a_new_link_leaves_the_earlier_ones_working() {
    let mut room = with_links("Ann Bob", &["first", "second"]);
    assert_eq!(claim(&mut room, "first", "Tablet"), Ok(vec![0]));
    assert_eq!(claim(&mut room, "second", "Laptop"), Ok(vec![0]));
}

#[test]
fn a_link_that_the_first_release_replaced_stays_dead() {
    let invited = |link| json!({"invited": {"player": device("Ann"), "key": device(link)}});
    let table = with_links("Ann Bob", &[])
        .replayed_with(&json!(["first", "second"].map(invited)).to_string());
    let seats = ["first", "second"].map(|link| table.linked_seats(device(link), device("Tablet")));
    assert_eq!(seats, [Err(Refusal::UsedLink), Ok(vec![0])]);
}
