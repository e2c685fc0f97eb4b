use bornes_table::{Avatar, Command, Guest, Refusal, Request};

use crate::room::{Room, guest, room, setup};

fn avatars(room: &Room) -> Vec<Option<Avatar>> {
    room.state("Nobody").seats.iter().map(|seat| seat.avatar).collect()
}

#[test]
fn a_car_comes_with_its_person_and_stays_through_a_rematch_and_an_export() {
    let (van, racer) = ("van.fox".parse().ok(), "racer.cap".parse().ok());
    let mut room = room(setup("human easy human"), "Ann");
    room.ask(Request::Sit(Guest { avatar: van, ..guest("Bob") })).unwrap();
    assert_eq!(avatars(&room), [None, None, van]);

    let (version, choice) =
        (room.state("Ann").version, Command::Avatar { seat: 0, avatar: racer.unwrap() });
    assert_eq!(room.command("Bob", choice.clone()), Err(Refusal::NotYourSeat));
    room.command("Ann", choice).unwrap();
    assert_eq!(room.state("Ann").version, version);
    assert_eq!(avatars(&room.rematch("Ann")), [racer, None, van]);

    let saved = room.table.saved(&room.listed("Ann"));
    assert_eq!(avatars(&room.import(saved, "Ann")), [racer, None, None]);
}
