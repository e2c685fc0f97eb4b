//! Seeded mutations of good input: each is read or refused, and none is a fault.

use std::{io::Write, net::Shutdown};

use bornes_client::{ClubInvitation, Invitation};
use bornes_rules::{Preset, Record, RecordReader};
use bornes_table::Action;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

const SPLICES: [&str; 20] = [
    "\"",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\\",
    "\0",
    "\r\n",
    "\u{feff}",
    "é",
    "\\ud800",
    "null",
    "-1",
    "255",
    "1e999",
    "18446744073709551616",
    " 9",
    "coup",
];

fn mutate(rng: &mut ChaCha8Rng, good: &[u8]) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let start = rng.random_range(0..=bytes.len());
        let span = start..bytes.len().min(start + rng.random_range(0..4));
        let with = match rng.random_range(0..8) {
            0 => vec![rng.random()],
            1 => Vec::new(),
            2 => bytes[span.clone()].repeat(rng.random_range(2..200)),
            3 | 4 => vec![rng.random_range(b'0'..=b'9')],
            _ => SPLICES.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(span, with);
    }
    bytes
}

fn mutants(seed: u64, good: &[impl AsRef<[u8]>], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    good.iter().cycle().take(count).map(move |good| mutate(&mut rng, good.as_ref()))
}

#[track_caller]
fn assert_sound(reply: &Reply, sent: &[u8]) {
    let body: Value = serde_json::from_str(&reply.text).unwrap_or_default();
    let explained = reply.status < 500 && body["error"].is_string() && body["message"].is_string();
    assert!(reply.status < 300 || explained, "{} got {reply:?}", sent.escape_ascii());
}

#[test]
fn a_mutated_move_is_refused_or_reads_back_the_same() {
    let good = ["play 100", "play flat_tire 1", "discard go", "coup", "ready", "extend"];
    for bytes in mutants(1, &good, rounds(20_000, 1_000_000)) {
        match String::from_utf8_lossy(&bytes).parse::<Action>() {
            Ok(action) => assert_eq!(action.to_string().parse(), Ok(action)),
            Err(refusal) => assert!(
                !bornes_server::ApiError::from(refusal).to_string().contains(char::is_control)
            ),
        }
    }
}

#[test]
fn a_mutated_record_is_refused_or_reads_back_the_same() {
    let mille = include_bytes!("../../crates/rules/tests/rules/mille.jsonl");
    let game = RecordReader::new(&mille[..]).next().unwrap().unwrap();
    let [short, empty] = [Some(20), None].map(|moves| game.up_to(0, moves).to_string());
    let wide = format!("\u{feff}{short}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let good = [game.up_to(2, None).to_string().into_bytes(), short.into(), empty.into(), wide];
    for bytes in mutants(2, &good, rounds(3000, 200_000)) {
        for read in RecordReader::new(&bytes[..]) {
            match read {
                Ok(record) => assert_eq!(record.to_string().parse::<Record>(), Ok(record)),
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            }
        }
    }
}

#[test]
fn a_mutated_invitation_gives_nothing_or_what_it_holds() {
    let good = [
        "Viens ! https://bornes.example.org/t/k7m2xq9fwd4hnp3c?fbclid=a%20b.",
        "https://l.example.org/?u=https%3A%2F%2Fh%2Ft%2Fk7m2xq9fwd4hnp3c%23seat%3Dab",
        "(http://192.168.1.4:8106/c/k7m2xq9fwd4hnp3c)",
        "Code: XTPXWK",
    ];
    for bytes in mutants(5, &good, rounds(20_000, 1_000_000)) {
        let text = String::from_utf8_lossy(&bytes);
        let id = match (Invitation::find(&text), ClubInvitation::find(&text)) {
            (Ok(Invitation::Link(link)), _) => link.table.to_string(),
            (_, Some(ClubInvitation::Link(link))) => link.to_string(),
            _ => continue,
        };
        assert!(text.contains('%') || text.to_lowercase().contains(&id), "{text}");
    }
}

#[test]
fn a_mutated_export_is_refused_or_leaves_pages_that_open() {
    let site = Site::new();
    let [ada] = site
        .seat(json!({"seats": ["human", "easy"], "rules": {"trip": 100, "goal": 0}, "pace": 0}));
    ada.finish();
    ada.browser().send("/daily", "today=2027-03-01");
    let file = ada.browser().get("/games/export").text;
    // The records' reader has its own test, so the mutations go to what follows the first record.
    let (record, notes) = file.split_at(file.find("\"saved\"").unwrap());
    let (notes, rest) = notes.split_at(notes.find('\n').unwrap());
    for notes in mutants(6, &[notes], rounds(150, 5000)) {
        let browser = site.browser(bornes_table::Token::random(&mut rand::rng()).reveal());
        let upload =
            browser.send("/games/upload", [record.as_bytes(), &notes, rest.as_bytes()].concat());
        let pages = ["/games", "/daily?today=2027-03-01", "/games/export"].into_iter();
        let worst =
            pages.filter(|_| upload.status < 400).map(|page| browser.get(page).status).max();
        assert!(upload.status < 500 && worst <= Some(200), "{}", notes.escape_ascii());
    }
}

#[test]
fn a_mutated_request_is_answered_or_refused_with_a_sentence() {
    let site = Site::new();
    let [host] = site.seat(json!({"seats": vec!["human"; 6], "start": "host"}));
    let ada = site.solo();
    let rules = Preset::Parker.rules(4).unwrap();
    let seats = ["human", "easy", "hard", "random"];
    let requests = [
        (&ada, "/api/tables".into(), json!({"seats": seats, "rules": rules, "pace": 10})),
        (
            &ada,
            ada.path("/moves"),
            json!({"version": ada.state()["version"], "move": "play stop 1"}),
        ),
        (&host, host.path("/seats"), json!({"name": "Zoé"})),
        (&host, host.path("/commands"), json!({"command": "rules", "rules": rules})),
        (&host, host.path("/commands"), json!({"command": "swap", "from": 0, "to": 1})),
        (&host, host.path("/commands"), json!({"command": "settings", "turn_clock": 30})),
    ];
    for (seed, (seat, path, good)) in (10..).zip(requests) {
        for body in mutants(seed, &[good.to_string()], rounds(200, 5000)) {
            assert_sound(&seat.caller().send(&path, &body), &body);
        }
    }
    ada.finish();
}

#[test]
fn a_mutated_greeting_or_frame_harms_only_its_own_socket() {
    let server = Process::serve(&Storage::sqlite());
    let ada = server.solo();
    let (mut bystander, greeting) = (ada.connect(), json!({"token": ada.token}).to_string());
    for bytes in mutants(3, &[&greeting], rounds(150, 3000)) {
        let mut socket = server.socket(&ada.path("/socket")).unwrap();
        socket.send(bytes);
        bystander.send("still here");
        assert!(matches!(socket.read(), Ok(_) | Err((1008, _))));
    }
    // A text frame and a ping, each masked with zeros.
    let frames = [&b"\x81\x8e\0\0\0\0{\"token\":null}"[..], b"\x89\x82\0\0\0\0hi"];
    for bytes in mutants(4, &frames, rounds(150, 3000)) {
        let mut socket = server.socket(&ada.path("/socket")).unwrap();
        socket.inner.get_mut().write_all(&bytes).unwrap();
        let _ = socket.inner.get_mut().shutdown(Shutdown::Write);
        let _ = socket.inner.read();
        bystander.send("still here");
    }
    let version = ada.step()["version"].as_u64();
    while bystander.state()["version"].as_u64() < version {}
    assert!(!server.log().contains("panicked"), "{}", server.log());
}

fn any_command(rng: &mut ChaCha8Rng) -> (&'static str, Value) {
    let names = ["rename", "swap", "fill", "leave", "rules", "settings", "next", "stand_in"];
    let mut rules = json!(Preset::Parker.rules(rng.random_range(2..=6)).unwrap());
    (rules["trip"], rules["goal"]) = (json!(100), json!(1500));
    let [seat, to] = [(); 2].map(|()| rng.random_range(0..5));
    let fields = json!({
        "seat": seat, "from": seat, "to": to, "name": "Zoé", "rules": rules,
        "with": (["human", "easy"].choose(rng)), "pace": ([0, 500].choose(rng)),
        "turn_clock": ([0, 5].choose(rng)), "wait_for_me": rng.random::<bool>(),
        "safety": (["right_of_way", "extra_tank", "go"].choose(rng)), "keep": rng.random::<bool>(),
    });
    let all =
        [&names[..], &["return", "deal", "rematch", "decline", "start", "keep_secret"]].concat();
    (all.choose(rng).unwrap(), fields)
}

#[test]
fn whatever_people_ask_in_whatever_order_the_log_gives_the_same_table_back() {
    let mut site = Site::new();
    for seed in 0..rounds(6, 200) as u64 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let setup = json!({"seats": vec!["human"; 4], "start": "host", "rules": {"trip": 100}});
        let people: [Seat; 3] = site.seat(setup);
        for _ in 0..120 {
            let someone = people.choose(&mut rng).unwrap();
            match rng.random_range(0..8) {
                0 => site.skip(rng.random_range(0..40 * SECOND)),
                1..4 => {
                    let (name, fields) = any_command(&mut rng);
                    assert_sound(&someone.command(name, fields), name.as_bytes());
                }
                _ => {
                    let state = serde_json::from_str(&someone.caller().get(&someone.path("")).text);
                    let state: Value = state.unwrap();
                    let mv = Seat::choose(&state).unwrap_or("ready".into());
                    assert_sound(&someone.answer(&state, &mv), mv.as_bytes());
                }
            }
        }
        let table = people[0].spectator();
        let before = [(); 2].map(|()| the_game(&table.state()));
        site.start();
        assert_eq!(the_game(&table.state()), before[1], "seed {seed}");
    }
}
