//! Finding puzzles in simulated games. The same weights always give the same puzzles.

use std::collections::BTreeMap;

use bornes_bots::{
    Level,
    coach::{self, Reason},
};
use bornes_practice::{
    Habit,
    puzzles::{Difficulty, Puzzle, PuzzleId},
};
use bornes_rules::{Move, OwnedView, PresetName, Rules, View};
use rayon::prelude::*;

use crate::{games, proof};

/// The tables take turns. Single races come often, as every move there matters more.
const TABLES: [(PresetName, usize); 10] = [
    (PresetName::Classic, 2),
    (PresetName::Family, 2),
    (PresetName::Parker, 2),
    (PresetName::Family, 3),
    (PresetName::Parker, 3),
    (PresetName::Family, 2),
    (PresetName::Classic, 3),
    (PresetName::RoadTrip, 3),
    (PresetName::Classic, 4),
    (PresetName::Bsd, 2),
];
const GAMES_AT_ONCE: u64 = 50;
/// A puzzle's number is its game's times this, plus its move's.
const MOVES: u64 = 1000;
/// For each kind of mistake, the most puzzles in all and at one difficulty.
const QUOTA: (usize, usize) = (40, 16);
/// Of those, the most that may come from the last cards of a hand, where gaps are widest.
const LATE: usize = 14;

/// The least lead, by the coach's first look, that is worth trying to prove. It falls as the games
/// go on, so that the common kinds are filled with the clearest puzzles.
fn promising(game: u64) -> f32 {
    (0.05 - game as f32 / 100_000.0).max(0.018)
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
    difficulty: Difficulty,
    is_late: bool,
}

fn candidate(view: &View, number: u32) -> Option<Candidate> {
    // Nobody is asked whether to call a coup fourré, and two moves are a coin toss.
    let is_open = view.legal().len() > 2 || view.legal().contains(Move::Extend);
    // With a card or two left to draw, playing out is cruder than the expert's search, which is no proof.
    let is_open =
        is_open && !(view.rules().players == 2 && matches!(view.board().draw_pile(), 1 | 2));
    let verdict = coach::judge(view, view.legal().get(0).filter(|_| is_open)?)?;
    let (best, mut others) = (verdict.best, verdict.options.clone());
    others.retain(|it| it.mv != best);
    others.sort_by(|a, b| b.win.total_cmp(&a.win));
    (verdict.chance() - others[0].win >= promising(u64::from(number) / MOVES)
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
    let trap = *others.iter().rev().max_by_key(|&mv| all.iter().filter(|&it| it == mv).count())?;
    // One that every level solves every time teaches nothing.
    (all.contains(&trap) && Reason::between(view, best, trap).is_some()).then_some(())?;
    let is_late = view.board().draw_pile() <= 2 && view.board().reshuffles_left() == 0;
    let kind = Kind { habit: Habit::of(view, best, trap)?, difficulty, is_late };
    Some(Candidate { number, view: (*view).into(), best, trap, others, kind })
}

fn candidates(seed: u64) -> Vec<Candidate> {
    let (preset, players) = TABLES[seed as usize % TABLES.len()];
    let rules: Rules = preset.rules(players).unwrap();
    let (mut bots, mut found, mut moves) =
        ([Level::Hard.bot(seed), Level::Medium.bot(seed)], Vec::new(), 0);
    games::play(rules, seed, |view| {
        if moves < MOVES {
            found.extend(candidate(view, (seed * MOVES + moves) as u32));
        }
        moves += 1;
        bots[view.side().unwrap() % 2].choose(view)
    });
    found
}

fn has_room(kept: &[(Kind, Puzzle)], kind: Kind) -> bool {
    let alike = || kept.iter().map(|(it, _)| it).filter(|it| it.habit == kind.habit);
    alike().count() < QUOTA.0
        && alike().filter(|it| it.difficulty == kind.difficulty).count() < QUOTA.1
        && (!kind.is_late || alike().filter(|it| it.is_late).count() < LATE)
}

fn proved(
    Candidate { number, view, best, trap, others, kind }: Candidate,
) -> Option<(Kind, Puzzle)> {
    let (proof, lead) = proof::prove(&view.view(), best, &others)?;
    let (id, theme, difficulty) =
        (PuzzleId::Shipped(number), kind.habit.theme(), Some(kind.difficulty));
    let lead = (lead * 100.0).floor().max(1.0) / 100.0;
    Some((
        kind,
        Puzzle { id, theme, difficulty, best, trap, as_good: Vec::new(), proof, lead, view },
    ))
}

pub fn puzzles(games: u64) -> Vec<Puzzle> {
    let (mut kept, mut tried) = (Vec::<(Kind, Puzzle)>::new(), 0);
    for first in (0..games).step_by(GAMES_AT_ONCE as usize) {
        // One from a game at most, since the next move often poses the same question.
        let of_game = |seed| candidates(seed).into_iter().find(|it| has_room(&kept, it.kind));
        let batch: Vec<_> =
            (first..first + GAMES_AT_ONCE).into_par_iter().filter_map(of_game).collect();
        tried += batch.len();
        for (kind, puzzle) in batch.into_par_iter().filter_map(proved).collect::<Vec<_>>() {
            if has_room(&kept, kind) {
                kept.push((kind, puzzle));
            }
        }
        if first.is_multiple_of(500) {
            println!("{} games, {tried} candidates: {:?}", first + GAMES_AT_ONCE, counts(&kept));
        }
    }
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
