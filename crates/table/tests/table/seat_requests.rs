use bornes_table::{Command, Deals, Occupant, Refusal, Request, RequestAnswer, Setup, Start};

use crate::room::{Room, device, room, setup};

/// Returns the request's id.
fn ask(room: &mut Room, name: &str, seat: usize) -> Result<u32, Refusal> {
    room.ask(Request::AskForSeat { device: device(name), seat, name: name.parse().ok() })?;
    Ok(room.state(name).requests[0].id)
}

fn playing() -> Room {
    room(setup("human human easy"), "Ann Bob")
}

#[test]
fn someone_on_a_new_device_sees_their_cards_only_once_a_player_lets_them_in() {
    let mut room = playing();
    let version = room.state("Ann").version;
    let request = ask(&mut room, "Tablet", 0).unwrap();
    assert_eq!(room.state("Tablet").view, room.state("Nobody").view);
    assert_eq!(room.command("Tablet", Command::LetIn { request }), Err(Refusal::NotSeated));
    for player in ["Bob", "Ann"] {
        room.command(player, Command::LetIn { request }).unwrap();
    }
    let (state, own) = (room.state("Tablet"), room.state("Ann"));
    assert_eq!(
        (state.view, state.version, room.seating()),
        (own.view, version, "Ann Bob Colette".into())
    );
    assert_eq!(own.requests[0].answer, Some(RequestAnswer { by: 1, let_in: true }));
}

#[test]
fn a_latecomer_takes_a_computers_seat_and_cards_and_the_next_must_ask_again() {
    let mut room = playing();
    let cards = *room.table.game().hand().unwrap().held(2);
    let [request, late] = ["Cy", "Dee"].map(|name| ask(&mut room, name, 2).unwrap());
    room.command("Ann", Command::LetIn { request }).unwrap();
    assert_eq!((room.seating().as_str(), room.state("Cy").host), ("Ann Bob Cy", Some(0)));
    assert_eq!(*room.state("Cy").view().unwrap().held(), cards);
    assert_eq!(room.command("Ann", Command::LetIn { request: late }), Err(Refusal::NotNow));
    assert!(room.state("Dee").requests.is_empty());
}

#[test]
fn someone_who_is_turned_away_is_told_and_other_spectators_hear_nothing() {
    let mut room = playing();
    let request = ask(&mut room, "Cy", 2).unwrap();
    assert_eq!(ask(&mut room, "Cy", 2), Ok(request), "asking twice is asking once");
    room.command("Bob", Command::TurnAway { request }).unwrap();
    assert_eq!(room.command("Ann", Command::LetIn { request }), Err(Refusal::NotNow));
    assert_eq!(room.state("Cy").requests[0].answer, Some(RequestAnswer { by: 1, let_in: false }));
    assert!(room.state("Cy").you.is_empty() && room.state("Nobody").requests.is_empty());
}

#[test]
fn a_request_can_be_withdrawn() {
    let mut room = playing();
    let request = ask(&mut room, "Cy", 2).unwrap();
    room.ask(Request::WithdrawRequest(device("Cy"))).unwrap();
    assert_eq!(room.command("Ann", Command::LetIn { request }), Err(Refusal::NotNow));
}

#[test]
fn a_player_cannot_ask_for_a_second_hand_nor_anyone_for_known_deals() {
    assert_eq!(ask(&mut playing(), "Bob", 0), Err(Refusal::NotNow));
    assert_eq!(ask(&mut playing(), "Cy", 3), Err(Refusal::NoSuchSeat));
    let mut seeded = room(Setup { deals: Deals::Seeded(1), ..setup("human easy") }, "Ann");
    assert_eq!(ask(&mut seeded, "Cy", 1), Err(Refusal::KnownDeals));
}

#[test]
fn in_a_lobby_a_request_follows_its_person_and_ends_when_they_go() {
    let mut room = room(Setup { start: Start::Host, ..setup("human human human") }, "Ann Bob");
    ask(&mut room, "Tablet", 1).unwrap();
    room.command("Ann", Command::Swap { from: 0, to: 1 }).unwrap();
    assert_eq!(room.state("Ann").requests[0].seat, 0);
    room.command("Ann", Command::Fill { seat: 0, with: Occupant::Human }).unwrap();
    assert!(room.state("Ann").requests.is_empty());
}

#[test]
fn strangers_cannot_fill_a_tables_log_with_requests() {
    let mut room = playing();
    let made =
        (0..).take_while(|number| ask(&mut room, &format!("Guest {number}"), 2).is_ok()).count();
    assert_eq!((made, room.state("Ann").requests.len()), (500, 8));
}
