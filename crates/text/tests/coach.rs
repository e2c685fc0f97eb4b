//! What the coach says. A missing message or argument panics in a debug build.

use std::collections::HashMap;

use bornes_bots::{
    Level,
    coach::{Advice, Grade, Reason, SeatReview, SideReview},
};
use bornes_rules::{Card, Dealer, Game, Hazard, Move, Preset, PresetName};
use bornes_text::{Language, Locale, Names};

fn in_both(say: impl Fn(Locale, &Names) -> String) -> [String; 2] {
    let names = Names::new(&Preset::Classic.rules(2).unwrap(), ["Ada", "Colette"], Some(0));
    ["en", "fr"].map(|code| {
        say(Locale::new(Language::from_code(code).unwrap()), &names).replace('\u{a0}', " ")
    })
}

#[test]
fn a_hint_is_a_move_and_one_sentence() {
    let reason = Reason::KeepRemedy { hazard: Hazard::FlatTire, hazards: 2 };
    let advice = Advice { best: Move::Discard(Card::Km25), reason };
    assert_eq!(
        in_both(|locale, names| locale.advice(names, &advice)),
        [
            "Discard 25 km. Keep the Spare Tire: 2 Flat Tires are still out.",
            "Jeter 25 km. Gardez la Roue de secours : il reste 2 Crevaisons en jeu."
        ]
    );
}

#[test]
fn luck_and_skill_are_told_apart() {
    let says = |luck: f64, loss: f64, gain: f64, side: usize| {
        let end = (0.5 + luck - loss + gain).round();
        let (review, winner) = (
            SideReview { start: 0.5, luck, loss, gain, end },
            if end > 0.5 { side } else { 1 - side },
        );
        in_both(|locale, names| locale.luck_or_skill(names, side, &review, Some(winner)))
    };
    assert_eq!(
        says(-0.8, 0.0, 0.3, 0),
        [
            "Luck: the cards lost this game for you, in spite of better choices.",
            "La chance : pour vous, la défaite vient des cartes, malgré de meilleurs choix."
        ]
    );
    assert_eq!(says(0.1, 0.1, 0.5, 1)[0], "Skill: better choices won this game for Colette.");
    assert_eq!(says(0.5, 0.2, 0.2, 0)[0], "Luck: the cards won this game for you.");
    assert!(says(-0.3, 0.3, 0.1, 0)[0].starts_with("A bit of both"));
}

#[test]
fn a_grade_is_the_seats_own_and_figures_add_up_once_rounded() {
    let seat = SeatReview { loss: 0.3, grade: Grade::Good, decisions: 40, stand_in: 12 };
    assert_eq!(
        in_both(|locale, names| locale.grade(names, 1, &seat)),
        [
            "Colette played well. 12 moves by a stand-in are left out.",
            "Colette a bien joué. 12 coups joués par un remplaçant ne comptent pas."
        ]
    );
    let side = SideReview { start: 0.334, luck: 0.564, loss: 0.102, gain: 0.204, end: 1.0 };
    assert_eq!(
        in_both(|locale, _| locale.review_figures(&side))[0],
        "Chances in 100: 33 at the start, +57 from the cards, −10 from own choices, +20 from the others’, 100 at the end."
    );
}

#[test]
fn every_reason_has_its_own_sentence_in_every_language() {
    const WITHOUT_FACT: [Reason; 4] =
        [Reason::Close, Reason::PlayedOut { deals: 64 }, Reason::Searched, Reason::Unexplained];
    let mut reasons = HashMap::new();
    for seed in 0..16 {
        let preset = if seed < 12 { PresetName::Parker } else { PresetName::RoadTrip };
        let mut game = Game::new(preset.rules(2 + seed as usize % 2).unwrap());
        let (mut dealer, mut bot) = (Dealer::seeded(seed), Level::Hard.bot(seed));
        while !game.is_over() {
            let Some(view) = game.view_of_turn() else {
                game.deal(dealer.shuffle(game.rules())).unwrap();
                continue;
            };
            let both = |mv| Reason::against(&view, mv).into_iter().chain([Reason::of(&view, mv)]);
            let played = bot.choose(&view);
            let compared =
                |mv| [(mv, played), (played, mv)].map(|(a, b)| Reason::between(&view, a, b));
            let compared = view.legal().iter().flat_map(compared).flatten();
            let kept = view.held().iter().filter_map(|card| Reason::for_keeping(&view, card));
            let all = view.legal().iter().flat_map(both).chain(compared).chain(kept);
            let all = all.chain(WITHOUT_FACT);
            reasons.extend(all.map(|it| (std::mem::discriminant(&it), it)));
            game.play(played).unwrap();
        }
    }
    assert_eq!(reasons.len(), 56);
    let names = Names::unknown(&Preset::Parker.rules(3).unwrap());
    for locale in Language::all().map(Locale::new) {
        let mut sentences: Vec<_> = reasons.values().map(|&it| locale.reason(&names, it)).collect();
        assert!(
            sentences.iter().all(|it| it.ends_with(['.', '!']) && !it.contains(['\n', '{'])),
            "{sentences:#?}"
        );
        sentences.sort();
        sentences.dedup();
        assert_eq!(sentences.len(), reasons.len());
    }
}
