use bornes_rules::{Deck, Game, Preset};
use bornes_text::Language;

use super::*;

/// Three players; the first holds a Speed Limit, and the second Right of Way if `guarded`.
fn game(guarded: bool) -> Game {
    let mut game = Game::new(Preset::Classic.rules(3).unwrap());
    let second = if guarded { Card::RightOfWay } else { Card::Go };
    game.deal(Deck::starting_with(game.rules(), &[Card::SpeedLimit, second]).unwrap()).unwrap();
    game
}

fn meaning(game: &Game, line: &str) -> Typed {
    let names = Names::new(game.rules(), ["Ann", "Zoé", "Zorro"], game.turn());
    read(line, Locale::default(), &names, game.view_of_turn())
}

fn mv(text: &str) -> Typed {
    Typed::Action(text.parse().unwrap())
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let game = game(false);
    for (line, meant) in [
        ("play go", "play go"),
        ("GO", "play go"),
        ("feu vert", "play go"),
        ("Roll!", "play go"),
        ("PLAY   100", "play 100"),
        ("100km", "play 100"),
        ("25 miles", "play 25"),
        ("lievre", "play 100"),
        ("discard out_of_gas", "discard out_of_gas"),
        ("jeter Panne d'essence", "discard out_of_gas"),
        ("défausser essence", "discard gasoline"),
        ("d 50", "discard 50"),
        ("fin de limite", "play end_of_limit"),
        ("play speed_limit 2", "play speed_limit 2"),
        ("speed limit on zoe", "play speed_limit 1"),
        ("jouer limite de vitesse sur Zor", "play speed_limit 2"),
        ("Coup fourré !", "coup"),
    ] {
        assert_eq!(meaning(&game, line), mv(meant), "{line}");
    }
}

#[test]
fn every_move_is_read_as_records_write_it_and_as_it_is_listed() {
    let game = game(false);
    let names = Names::new(game.rules(), ["Ann", "Zoé", "Zorro"], Some(0));
    for card in Card::ALL {
        let play = match card.kind() {
            Kind::Hazard(hazard) => Move::Attack { hazard, side: 2 },
            _ => Move::Play(card),
        };
        for one in [play, Move::Discard(card)] {
            let labels = Language::all().map(|it| Locale::new(it).move_label(&names, one));
            for line in labels.chain([one.to_string()]) {
                assert_eq!(meaning(&game, &line), Typed::Action(Action::Move(one)), "{line}");
            }
        }
    }
}

#[test]
fn a_bare_number_is_never_a_card() {
    let game = game(false);
    assert_eq!(meaning(&game, "25"), Typed::Number(25));
    assert_eq!(meaning(&game, "3."), Typed::Number(3));
    assert_eq!(meaning(&game, &"9".repeat(40)), Typed::Number(usize::MAX));
    for line in ["-25", "+100", "1.5", "1 2"] {
        assert_eq!(meaning(&game, line), Typed::Unknown { nearest: None }, "{line}");
    }
}

#[test]
fn a_target_is_never_guessed() {
    for line in ["speed limit", "speed limit zo", "speed limit on Gaston"] {
        assert_eq!(meaning(&game(false), line), Typed::NoTarget(Hazard::SpeedLimit), "{line}");
    }
}

#[test]
fn a_coup_fourre_takes_yes_no_or_the_safety() {
    let mut game = game(true);
    game.play("play speed_limit 1".parse().unwrap()).unwrap();
    for (line, meant) in
        [("y", "coup"), ("right of way", "coup"), ("non", "pass"), ("Keep it for later", "pass")]
    {
        assert_eq!(meaning(&game, line), mv(meant), "{line}");
    }
}

#[test]
fn a_slip_is_pointed_out_and_not_played() {
    assert_eq!(
        meaning(&game(false), "play gasolin"),
        Typed::Unknown { nearest: Some(Card::Gasoline) }
    );
}

#[test]
fn a_mutated_line_is_never_taken_for_a_card_that_it_does_not_name() {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
    let (game, mut rng) = (game(false), StdRng::seed_from_u64(1));
    let splices =
        ["", " ", "é", "\u{301}", "İ", "\0", "-", "99999999999999999999", "on", "\u{202e}"];
    for _ in 0..1000 {
        let mut line = "discard gasoline".to_owned();
        let start = rng.random_range(0..=line.len());
        line.replace_range(
            start..line.len().min(start + rng.random_range(0..3)),
            splices.choose(&mut rng).unwrap(),
        );
        if let Typed::Action(Action::Move(mv)) = meaning(&game, &line) {
            assert_eq!(mv.card(), Some(Card::Gasoline), "{line:?}");
        }
    }
}
