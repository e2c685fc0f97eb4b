//! Finding puzzles in simulated games. The same weights always give the same puzzles.

use std::{cmp::Reverse, collections::BTreeMap, iter::repeat_n};

use bornes_bots::{
    Level,
    coach::{self, Reason},
};
use bornes_practice::{
    Habit,
    puzzles::{Difficulty, Puzzle, PuzzleId, Theme},
};
use bornes_rules::{Card, Move, OwnedView, PresetName, View};
use rayon::prelude::*;

use crate::{games, proof};

/// The tables take turns, each for so many games. Single races are many, as they are short and every
/// move there matters more.
const TABLES: [(PresetName, usize, usize); 9] = [
    (PresetName::Family, 2, 16),
    (PresetName::Family, 3, 10),
    (PresetName::Family, 4, 6),
    (PresetName::RoadTrip, 2, 4),
    (PresetName::RoadTrip, 3, 8),
    (PresetName::Classic, 2, 1),
    (PresetName::Parker, 2, 1),
    (PresetName::Parker, 3, 2),
    (PresetName::Classic, 4, 2),
];
const GAMES_AT_ONCE: u64 = 200;
/// A puzzle's number is its game's times this, plus its move's.
const MOVES: u64 = 1000;
/// For each kind of trap, the most puzzles in all, and at each difficulty.
const QUOTA: (usize, [usize; 3]) = (40, [12, 20, 20]);
/// Of those, the most that may come from the last cards of a hand, where gaps are widest.
const LATE: usize = 18;

/// The least lead, by the coach's first look, that is worth trying to prove. It falls as the games
/// go on, so that the common kinds are filled with the clearest puzzles.
fn promising(game: u64, view: &View) -> f32 {
    // Two discards lead to nearly the same game, so a small lead can be proved.
    if matches!(view.legal().get(0), Some(Move::Discard(_))) {
        return 0.018;
    }
    (0.07 - game as f32 / 400_000.0).max(if view.rules().is_single_race() { 0.04 } else { 0.025 })
}

struct Candidate {
    number: u32,
    view: OwnedView,
    best: Move,
    trap: Move,
    /// The nearest rival first.
    others: Vec<Move>,
    kind: Kind,
}

#[derive(Clone, Copy)]
struct Kind {
    habit: Habit,
    theme: Theme,
    difficulty: Difficulty,
    is_late: bool,
}

fn candidate(view: &View, number: u32, kept: &[(Kind, Puzzle)]) -> Option<Candidate> {
    // Nobody is asked whether to call a coup fourré, and two moves are a coin toss.
    let is_open = view.legal().len() > 2 || view.legal().contains(Move::Extend);
    // With a card or two left to draw, playing out is cruder than the expert's search, which is no proof.
    let is_open =
        is_open && !(view.rules().players == 2 && matches!(view.board().draw_pile(), 1 | 2));
    let verdict = coach::judge(view, view.legal().get(0).filter(|_| is_open)?)?;
    let (best, mut others) = (verdict.best, verdict.options.clone());
    others.retain(|it| it.mv != best);
    others.sort_by(|a, b| b.win.total_cmp(&a.win));
    (verdict.chance() - others[0].win >= promising(u64::from(number) / MOVES, view)
        && verdict.chance() < 0.97)
        .then_some(())?;

    // The obvious move is the one that the plainer levels make.
    let choices = |level: Level| (0..8).map(move |seed| level.bot(seed).choose(view));
    let found_by = |level| choices(level).filter(|&mv| mv == best).count();
    let difficulty = match (found_by(Level::Medium), found_by(Level::Hard)) {
        (5.., _) => Difficulty::Easy,
        (_, 1..) => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let all: Vec<_> =
        [Level::Easy, Level::Medium, Level::Hard].into_iter().flat_map(choices).collect();
    let others: Vec<_> = others.iter().map(|it| it.mv).collect();
    let is_late = view.board().draw_pile() <= 2 && view.board().reshuffles_left() == 0;
    // A trap is a move that some level makes, the next best, or the same attack on another car.
    let made = |mv: &Move| all.iter().filter(|&it| it == mv).count();
    let is_same_attack = |mv: &Move| matches!(mv, Move::Attack { .. }) && mv.card() == best.card();
    let mut traps = others.clone();
    traps.retain(|mv| made(mv) > 0 || *mv == others[0] || is_same_attack(mv));
    traps.sort_by_key(|mv| Reverse(made(mv)));
    let (trap, kind) = traps.into_iter().find_map(|trap| {
        let (habit, reason) = (Habit::of(view, best, trap)?, Reason::between(view, best, trap)?);
        let rests_on_cards_gone =
            matches!(reason, Reason::ScarceRemedy { remedies: 0, .. } | Reason::NoCoupLeft(_));
        let theme = if rests_on_cards_gone { Theme::Dead } else { habit.theme() };
        let kind = Kind { habit, theme, difficulty, is_late };
        has_room(kept, kind).then_some((trap, kind))
    })?;
    Some(Candidate { number, view: (*view).into(), best, trap, others, kind })
}

/// A game's first candidate: the next move often poses the same question.
fn candidate_in_game(seed: u64, kept: &[(Kind, Puzzle)]) -> Option<Candidate> {
    let tables =
        TABLES.iter().flat_map(|&(preset, players, games)| repeat_n((preset, players), games));
    let (preset, players) = tables.clone().nth(seed as usize % tables.count())?;
    let (mut bots, mut found, mut moves) =
        ([Level::Hard.bot(seed), Level::Medium.bot(seed)], None, 0);
    games::play(preset.rules(players).unwrap(), seed, |view| {
        if moves < MOVES && found.is_none() {
            found = candidate(view, (seed * MOVES + moves) as u32, kept);
        }
        moves += 1;
        bots[view.side().unwrap() % 2].choose(view)
    });
    found
}

fn has_room(kept: &[(Kind, Puzzle)], kind: Kind) -> bool {
    let alike = || {
        kept.iter().map(|(it, _)| it).filter(|it| (it.habit, it.theme) == (kind.habit, kind.theme))
    };
    alike().count() < if kind.theme == kind.habit.theme() { QUOTA.0 } else { QUOTA.0 / 4 }
        && alike().filter(|it| it.difficulty == kind.difficulty).count()
            < QUOTA.1[kind.difficulty as usize]
        && (!kind.is_late || alike().filter(|it| it.is_late).count() < LATE)
}

fn proved(
    Candidate { number, view, best, trap, others, kind }: Candidate,
) -> Option<(Kind, Puzzle)> {
    let (proof, lead) = proof::prove(&view.view(), best, &others)?;
    let (id, theme, difficulty) = (PuzzleId::Shipped(number), kind.theme, Some(kind.difficulty));
    let lead = (lead * 100.0).floor().max(1.0) / 100.0;
    Some((
        kind,
        Puzzle { id, theme, difficulty, best, trap, as_good: Vec::new(), proof, lead, view },
    ))
}

pub fn puzzles(games: u64) -> Vec<Puzzle> {
    let (mut kept, mut tried) = (Vec::<(Kind, Puzzle)>::new(), 0);
    for first in (0..games).step_by(GAMES_AT_ONCE as usize) {
        let of_game = |seed| candidate_in_game(seed, &kept);
        let batch: Vec<_> =
            (first..first + GAMES_AT_ONCE).into_par_iter().filter_map(of_game).collect();
        tried += batch.len();
        for (kind, puzzle) in batch.into_par_iter().filter_map(proved).collect::<Vec<_>>() {
            if has_room(&kept, kind) {
                kept.push((kind, puzzle));
            }
        }
        if first.is_multiple_of(4000) {
            println!("{} games, {tried} candidates: {:?}", first + GAMES_AT_ONCE, counts(&kept));
        }
    }
    // So near the finish a limit is no hindrance, and the reason for lifting it would be untrue.
    kept.retain(|(_, it)| {
        let view = it.view.view();
        it.best != Move::Play(Card::EndOfLimit) || view.board().left(view.side().unwrap()) > 50
    });
    println!("{} puzzles: {:?}", kept.len(), counts(&kept));
    kept.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// By their trap, and by difficulty.
fn counts(kept: &[(Kind, Puzzle)]) -> BTreeMap<Habit, [usize; 3]> {
    let mut counts = BTreeMap::<_, [usize; 3]>::new();
    kept.iter()
        .for_each(|(it, _)| counts.entry(it.habit).or_default()[it.difficulty as usize] += 1);
    counts
}
