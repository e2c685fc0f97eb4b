//! A page that has followed a whole game shows what a page that has just been opened does.

use std::collections::BTreeMap;

use bornes_rules::PresetName;
use bornes_table::{Draft, Guest, Moment, Presence, Reactions, Request, Setup, State, Token};
use bornes_text::Locale;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::TableFeed;
use crate::Links;

type Page = BTreeMap<String, String>;

fn feed() -> TableFeed {
    TableFeed::new(Locale::default(), Links::paths("/", "/assets/"))
}

/// Does what the script does with a message, and says how many bytes of markup it had.
fn apply(page: &mut Page, message: &str) -> usize {
    let mut message: serde_json::Value = serde_json::from_str(message).unwrap();
    let parts: Page = serde_json::from_value(message["parts"].take()).unwrap();
    for (selector, html) in &parts {
        let Some((id, class)) = selector.split_once(" .") else {
            page.insert(selector.clone(), html.clone());
            continue;
        };
        let whole = page.get_mut(id).unwrap();
        let opening = whole.find(&format!("{class}\"")).unwrap();
        let start = opening + whole[opening..].find('>').unwrap() + 1;
        let length =
            whole[start..].find(if class.starts_with("drivers") { "</div>" } else { "</li>" });
        whole.replace_range(start..start + length.unwrap(), html);
    }
    parts.values().map(String::len).sum()
}

/// What Ann, and then a spectator, are shown after each random move. `people` has their devices.
fn states(preset: PresetName, seats: &str, people: &[&str]) -> Vec<[State; 2]> {
    let (mut rng, mut presence) = (ChaCha8Rng::seed_from_u64(1), Presence::new(0));
    let seats: Vec<_> = seats.split(' ').map(|seat| seat.parse().unwrap()).collect();
    let guest = |name: &&str| Guest {
        device: Token::presented(name).device(),
        name: name.parse().unwrap(),
        seat: None,
        avatar: None,
    };
    let guests: Vec<_> = people.iter().map(guest).collect();
    guests.iter().for_each(|guest| presence.connect(guest.device));
    let mut setup = Setup::new(preset.rules(seats.len()).unwrap(), seats);
    setup.settings.hints = Some(true);
    let mut draft = Draft::create(setup, &guests, 0, &mut rng).unwrap();
    let mut states = Vec::new();
    while states.len() < 120 && !draft.table().game().is_over() {
        let (table, now) = (draft.table().clone(), draft.at());
        let state = |viewer| {
            table.state(viewer, Moment { now, presence: &presence }, &Reactions::default())
        };
        states.push([state(Some(guests[0].device)), state(None)]);
        let request = guests.iter().find_map(|&Guest { device, .. }| {
            let State { version, view, .. } = state(Some(device));
            Some(Request::Act { device, version, action: Ok(view?.actions().choose(&mut rng)?) })
        });
        draft = Draft::new(
            table.clone(),
            if request.is_some() { now } else { table.due_at().unwrap() },
        );
        if let Some(request) = request {
            draft.request(&request, &presence, &mut rng).unwrap();
        }
        draft.settle(&presence, &mut rng).unwrap();
    }
    states
}

#[test]
fn following_a_game_gives_the_page_that_opening_it_does_in_far_less_markup() {
    for (preset, seats, people) in [
        (PresetName::Classic, "human medium", &["Ann"][..]),
        (PresetName::Parker, "human human hard", &["Ann", "Bob"]),
        (PresetName::Family, "human human", &["Ann", "Ann"]),
        (PresetName::RoadTrip, "human easy human hard", &["Ann", "Bob"]),
    ] {
        let states = states(preset, seats, people);
        for viewer in 0..2 {
            let (mut following, mut page, [mut sent, mut whole]) = (feed(), Page::new(), [0; 2]);
            for state in states.iter().map(|it| &it[viewer]) {
                let mut opened = Page::new();
                sent += apply(&mut page, &following.next(state));
                whole += apply(&mut opened, &feed().next(state));
                // The script makes this one, and a browser test checks it.
                for (id, html) in opened.iter().filter(|(id, _)| *id != "recent") {
                    assert_eq!(&page[id], html, "{id} at version {} of {preset}", state.version);
                }
            }
            // On a shared device, each turn is another seat's screen.
            let shared = viewer == 0 && people == ["Ann", "Ann"];
            let most = if shared { whole * 4 / 5 } else { whole * 2 / 3 };
            assert!(sent < most, "{sent} bytes of {whole} under {preset}");
        }
    }
}
