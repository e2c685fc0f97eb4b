use bornes_bots::Level::{self, *};
use bornes_rules::{Game, Hazard, Kind, Move};

use crate::{arranged, classic, decisions, every_table, game, redealt};

fn choice(level: Level, seed: u64, game: &Game) -> Move {
    level.bot(seed).choose(&game.view_of_turn().unwrap())
}

#[test]
fn redealing_the_unseen_cards_never_changes_a_seeded_move() {
    let (mut seen, mut compared) = (0, 0);
    decisions(1, |game| {
        seen += 1;
        let Some(other) = (seen % 11 == 0).then(|| redealt(game)).flatten() else { return };
        for level in Level::ALL {
            assert_eq!(choice(level, seen, game), choice(level, seen, &other), "{level}");
        }
        compared += 1;
    });
    assert!(compared > 500, "{compared}");
}

#[test]
fn no_level_throws_away_a_safety_a_finish_or_a_coup_fourre() {
    let (mut coups, mut finishes) = (0, 0);
    decisions(2, |game| {
        let view = game.view_of_turn().unwrap();
        let left = view.board().left(view.side().unwrap());
        let finishes_with = |card: bornes_rules::Card| {
            card.km() >= left.max(1) && view.legal().contains(Move::Play(card))
        };
        coups += usize::from(view.legal().contains(Move::Coup));
        finishes += usize::from(view.held().distinct().any(finishes_with));
        for level in Level::OFFERED {
            match choice(level, view.history().len() as u64, game) {
                Move::Discard(card) => {
                    assert!(
                        !matches!(card.kind(), Kind::Safety(_)) && !finishes_with(card),
                        "{level}"
                    );
                }
                mv => assert_ne!(mv, Move::Pass, "{level}"),
            }
        }
    });
    assert!(coups > 30 && finishes > 30, "{coups} {finishes}");
}

#[test]
fn the_expert_keeps_a_safety_for_a_coup_fourre_early_in_a_hand() {
    for safety in ["extra_tank", "driving_ace", "puncture_proof"] {
        let top = format!("{safety} 25 100 25 100 25 200 25 75 25 stop 25 50");
        let game = arranged(classic(2, |_| ()), &top, &[]);
        assert!(game.view_of_turn().unwrap().legal().contains(Move::Play(safety.parse().unwrap())));
        assert!(matches!(choice(Expert, 1, &game), Move::Discard(_)), "{safety}");
    }
}

#[test]
fn every_level_lays_its_safety_and_then_wins_the_game() {
    let rules = classic(2, |options| (options.trip, options.goal) = (100, 500));
    for level in Level::OFFERED {
        let top = "go go 100 25 stop 25 extra_tank 25";
        let mut game = arranged(rules, top, &["play go", "play go"]);
        for expected in ["play extra_tank", "play 100"] {
            assert_eq!(choice(level, 1, &game).to_string(), expected, "{level}");
            game.play(expected.parse().unwrap()).unwrap();
        }
        assert_eq!(game.winner(), Some(0));
    }
}

#[test]
fn the_leader_is_attacked_in_whichever_seat() {
    let top = "accident go go  repairs 200 200  repairs 200 200  repairs 25 25  gasoline 25 25  gasoline 50 50";
    for (leader, [one, two]) in [(1, ["play 200", "play 25"]), (2, ["play 25", "play 200"])] {
        let (wait, go) = ("discard repairs", "play go");
        let game =
            arranged(classic(3, |_| ()), top, &[wait, go, go, wait, one, two, wait, one, two]);
        for level in Level::OFFERED {
            assert_eq!(
                choice(level, 1, &game),
                Move::Attack { hazard: Hazard::Accident, side: leader },
                "{level}"
            );
        }
    }
}

#[test]
fn the_expert_finishes_a_game_at_every_table() {
    assert!(every_table().all(|rules| game(rules, &[Expert], 3).winner().is_some()));
}
