//! The expert, with one habit planted in it.

use bornes_bots::Level;
use bornes_practice::{Habit, Marks, habits};
use bornes_rules::{Kind, Move, PresetName, View};
use bornes_text::{Language, Locale};

use crate::games;

type Vice = fn(&View, Move) -> Option<Move>;

fn is_safety(mv: &Move) -> bool {
    matches!(mv, Move::Play(card) if matches!(card.kind(), Kind::Safety(_)))
}

const EARLY_SAFETIES: Vice = |view, _| view.legal().iter().find(is_safety);
const NO_VICE: Vice = |_, _| None;

fn marked(
    preset: PresetName,
    players: usize,
    seeds: std::ops::Range<u64>,
    vice: Vice,
) -> Vec<Marks> {
    let mark = |seed| {
        let game = games::play(preset.rules(players).unwrap(), seed, |view| match view.seat() {
            Some(0) => {
                let best = Level::Expert.bot(0).choose(view);
                vice(view, best).unwrap_or(best)
            }
            _ => Level::Hard.bot(0).choose(view),
        });
        Marks::of(&games::saved(&game), 0)
    };
    seeds.map(mark).collect()
}

fn told(marks: &[Marks]) -> (Vec<Habit>, Vec<Habit>) {
    let habits = habits::of(&marks.iter().collect::<Vec<_>>());
    (habits.costly.iter().map(|it| it.habit).collect(), habits.mended)
}

#[test]
fn a_planted_habit_is_found_and_no_other() {
    let keeps_dead_cards: Vice = |view, best| {
        let is_dead = |mv: &Move| matches!(mv, Move::Discard(card) if view.is_useless(*card));
        let is_live_remedy = |mv: &Move| {
            matches!(mv, Move::Discard(card) if matches!(card.kind(), Kind::Remedy(_)))
                && !is_dead(mv)
        };
        view.legal().iter().find(is_live_remedy).filter(|_| is_dead(&best))
    };
    let never_attacks: Vice = |view, best| {
        let other = |mv: &Move| !matches!(mv, Move::Attack { .. }) && !is_safety(mv);
        view.legal().iter().find(other).filter(|_| matches!(best, Move::Attack { .. }))
    };
    let attacks_the_other: Vice = |view, best| match best {
        Move::Attack { hazard, side } => {
            Some(Move::Attack { hazard, side: 3 - side }).filter(|&it| view.legal().contains(it))
        }
        _ => None,
    };
    for (habit, players, vice) in [
        (Habit::EarlySafety, 2, EARLY_SAFETIES),
        (Habit::KeptDeadCard, 2, keeps_dead_cards),
        (Habit::MissedAttack, 2, never_attacks),
        (Habit::WrongTarget, 3, attacks_the_other),
    ] {
        assert_eq!(told(&marked(PresetName::Classic, players, 0..20, vice)), (vec![habit], vec![]));
    }
}

#[test]
fn the_expert_is_told_of_none() {
    for (preset, players) in
        [(PresetName::Classic, 2), (PresetName::Parker, 4), (PresetName::RoadTrip, 5)]
    {
        assert_eq!(told(&marked(preset, players, 0..15, NO_VICE)), (vec![], vec![]));
    }
}

#[test]
fn it_waits_for_evidence_gives_examples_and_notices_a_mended_habit() {
    let before = marked(PresetName::Classic, 2, 0..20, EARLY_SAFETIES);
    assert_eq!(told(&before[..4]), (vec![], vec![]));
    let found = &habits::of(&before.iter().collect::<Vec<_>>()).costly[0];
    assert!(
        found.examples.len() == 2 && found.examples.iter().all(|(_, it)| is_safety(&it.played))
    );
    assert!(
        found
            .words(Locale::default())
            .starts_with("You play safeties too early. It has cost you about one game in")
    );

    let lately = marked(PresetName::Classic, 2, 20..28, NO_VICE);
    assert_eq!(told(&[&lately[..2], &before].concat()).0, [Habit::EarlySafety]);
    assert_eq!(told(&[&lately[..], &before].concat()), (vec![], vec![Habit::EarlySafety]));
    let never_asked = vec![Marks::default(); 8];
    assert_eq!(
        told(&[&never_asked[..], &before].concat()).1,
        [],
        "games with no safety mend nothing"
    );
}

#[test]
fn every_habit_has_its_words() {
    for (habit, language) in
        Habit::ALL.into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        assert_ne!(
            habit.words(Locale::new(language), false),
            habit.words(Locale::new(language), true)
        );
    }
}
