use bornes_bots::{Level, coach::corrections::Correction};
use bornes_practice::{
    Marks,
    rating::Rating,
    trend::{Direction, Trend},
};
use bornes_rules::PresetName;

use crate::games;

fn marked(level: Level, games: u64) -> Vec<Marks> {
    let mark = |seed| {
        let mut bots = [Level::Hard.bot(seed), level.bot(seed)];
        let rules = PresetName::Classic.rules(2).unwrap();
        let game =
            games::play(rules, seed, |view| bots[usize::from(view.seat() == Some(0))].choose(view));
        Marks::of(&games::saved(&game), 0)
    };
    (5_000_000..5_000_000 + games).map(mark).collect()
}

fn rated(marks: &[Marks]) -> Option<Rating> {
    Rating::of(&marks.iter().collect::<Vec<_>>())
}

#[test]
fn ten_games_place_a_level_nearest_to_itself_and_narrow_the_doubt() {
    for level in Level::OFFERED {
        let marks = marked(level, 10);
        assert_eq!(rated(&marks).unwrap().nearest(), level);
        let alone = marks.chunks(1).map(|game| rated(game).unwrap().margin).sum::<u32>() / 10;
        assert!(rated(&marks).unwrap().margin <= (alone / 2).max(10), "{level:?}: {alone}");
    }
    assert!(rated(&marked(Level::Random, 5)).unwrap().points < 900);
    assert_eq!(rated(&[]), None);
}

#[test]
fn every_preset_and_seating_has_its_landmarks() {
    for (preset, players) in
        PresetName::ALL.iter().copied().flat_map(|it| (2..=6).map(move |players| (it, players)))
    {
        let game_kind = Correction::name(&preset.rules(players).unwrap());
        let flawless = Marks { game_kind, slips: [100.0, 0.0, 0.0], ..Marks::default() };
        assert_eq!(rated(&[flawless]).unwrap().nearest(), Level::Expert);
    }
}

#[test]
fn a_trend_needs_four_games() {
    let games = [0.1, 0.2, 2.0, 2.1].map(|loss| Marks { loss, decisions: 50, ..Marks::default() });
    let games = games.each_ref();
    assert_eq!(Trend::of(&games[..3]), Err(1));
    assert_eq!(Trend::of(&games).unwrap().direction, Direction::Better);
}
