//! Which puzzle comes next, by how someone has done.

use bornes_text::{Locale, t};

use super::{Attempt, Difficulty, Puzzle, PuzzleId, Theme, shipped};
use crate::{Journal, progress};

/// So many right answers in a row go up a difficulty, and each wrong one goes down.
const TO_GO_UP: usize = 3;
/// One puzzle in so many is the person's own mistake, while there is one.
const OWN_EVERY: usize = 4;
/// A puzzle that was missed comes back after so many others.
const COMES_BACK: usize = 12;

/// What the person has asked for. The default leaves it all to [`next`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    /// Their own mistakes alone.
    pub own: bool,
}

/// How many of some puzzles have been solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub solved: usize,
    pub all: usize,
}

impl Standing {
    pub fn of(journal: &Journal, wanted: Wanted) -> Standing {
        let ids: Vec<_> = match wanted.own {
            true => own(journal, wanted).collect(),
            false => offered(wanted).map(|puzzle| puzzle.id.clone()).collect(),
        };
        Standing { solved: ids.iter().filter(|id| is_solved(journal, id)).count(), all: ids.len() }
    }

    pub fn words(self, locale: Locale) -> String {
        t!(locale, "puzzle-solved", solved = self.solved, all = self.all)
    }
}

fn offered(wanted: Wanted) -> impl Iterator<Item = &'static Puzzle> {
    shipped().iter().filter(move |puzzle| {
        wanted.theme.is_none_or(|theme| theme == puzzle.theme)
            && (wanted.difficulty.is_none() || wanted.difficulty == puzzle.difficulty)
    })
}

/// The costliest first.
fn own(journal: &Journal, wanted: Wanted) -> impl Iterator<Item = PuzzleId> {
    let mistakes =
        progress::marked(journal).filter_map(|(game, it)| Some((game, it.puzzle.as_ref()?)));
    let is_wanted =
        |theme| wanted.theme.is_none_or(|it| it == theme) && wanted.difficulty.is_none();
    let mut mistakes: Vec<_> = mistakes.filter(|(_, it)| is_wanted(it.habit.theme())).collect();
    mistakes.sort_by(|a, b| b.1.example.loss.total_cmp(&a.1.example.loss));
    mistakes.into_iter().map(|(game, _)| PuzzleId::Own(game.began_at().clone()))
}

fn is_solved(journal: &Journal, id: &PuzzleId) -> bool {
    journal.attempts_at(id).any(|attempt| attempt.right)
}

/// 0 for a puzzle that is new or due again, and otherwise more, the later it was answered.
fn staleness(journal: &Journal, id: &PuzzleId) -> usize {
    match journal.attempts.iter().rposition(|attempt| attempt.puzzle == *id) {
        Some(last) if is_solved(journal, id) || journal.attempts.len() - last <= COMES_BACK => {
            last + 1
        }
        _ => 0,
    }
}

fn difficulty(answered: &[(&Attempt, &Puzzle)]) -> usize {
    let (mut level, mut in_a_row) = (0_usize, 0);
    for (attempt, _) in answered.iter().filter(|(attempt, _)| attempt.number == 0) {
        (level, in_a_row) = match attempt.right {
            true if in_a_row + 1 == TO_GO_UP => ((level + 1).min(Difficulty::ALL.len() - 1), 0),
            true => (level, in_a_row + 1),
            false => (level.saturating_sub(1), 0),
        };
    }
    level
}

/// An order that mixes the puzzles, whose file has the commonest kinds first.
fn mixed(id: &PuzzleId) -> u32 {
    if let PuzzleId::Shipped(number) = id { number.wrapping_mul(0x9e37_79b9) } else { 0 }
}

/// None if nothing is left of what is wanted.
pub fn next(journal: &Journal, wanted: Wanted) -> Option<PuzzleId> {
    let unsolved = own(journal, wanted).filter(|id| !is_solved(journal, id));
    let own = unsolved.min_by_key(|id| staleness(journal, id));
    let is_own_turn = (journal.attempts.len() + 1).is_multiple_of(OWN_EVERY);
    if wanted.own || (is_own_turn && own.as_ref().is_some_and(|id| staleness(journal, id) == 0)) {
        return own;
    }
    let puzzle = |attempt: &Attempt| shipped().iter().find(|puzzle| puzzle.id == attempt.puzzle);
    let answered: Vec<_> =
        journal.attempts.iter().filter_map(|it| Some((it, puzzle(it)?))).collect();
    let (level, last_theme) = (difficulty(&answered), answered.last().map(|(_, it)| it.theme));
    // A theme comes up more often, the more of it has been missed.
    let mastery = Theme::ALL.map(|theme| {
        let of_theme = answered.iter().filter(|(_, puzzle)| puzzle.theme == theme);
        of_theme.map(|(attempt, _)| if attempt.right { 3 } else { 1 }).sum::<usize>()
    });
    let fit = |puzzle: &&Puzzle| {
        let off_level = puzzle.difficulty.map_or(0, |it| level.abs_diff(it as usize));
        let theme = (Some(puzzle.theme) == last_theme, mastery[puzzle.theme as usize]);
        let is_new = journal.attempts_at(&puzzle.id).next().is_none();
        (staleness(journal, &puzzle.id), is_new, off_level, theme, mixed(&puzzle.id))
    };
    offered(wanted).min_by_key(fit).map(|puzzle| puzzle.id.clone())
}
