//! Which kinds of mistake someone makes often enough to be told of.

use bornes_text::{Locale, t};

use crate::{
    Habit, Marks,
    marks::{Example, Tally},
    trend::{mean, uncertainty},
};

/// With fewer, one bad evening would be a habit.
pub const FEWEST_GAMES: usize = 5;
const FEWEST_LAPSES: u32 = 5;
const FEWEST_GAMES_WITH_ONE: usize = 3;
/// The least cost, in games won for each game played, and the standard errors by which the mean
/// must clear it.
const LEAST_COST: (f64, f64) = (0.005, 1.65);
const MOST_TOLD: usize = 3;
const EXAMPLES: usize = 2;
/// A habit is mended once its lapses are under this share of what they were, by this many standard
/// errors.
const MENDED: (f64, f64) = (1.0 / 3.0, 2.5);

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub habit: Habit,
    /// In games won, for each game played.
    pub cost: f64,
    /// The costliest, each with its game's place in the list.
    pub examples: Vec<(usize, Example)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    /// The costliest first.
    pub costly: Vec<Finding>,
    pub mended: Vec<Habit>,
}

impl Finding {
    /// "You play safeties too early. It has cost you about one game in 10."
    pub fn words(&self, locale: Locale) -> String {
        let games = (1.0 / self.cost).round().max(2.0) as u32;
        let step = if games > 50 {
            10
        } else if games > 15 {
            5
        } else {
            1
        };
        let cost = t!(locale, "habits-cost", games = (games + step / 2) / step * step);
        format!("{} {cost}", self.habit.words(locale, false))
    }
}

fn sum(tallies: &[Tally], count: fn(&Tally) -> u32) -> u32 {
    tallies.iter().map(count).sum()
}

/// The cost for each game, if the evidence is enough.
fn proven_cost(tallies: &[Tally]) -> Option<f64> {
    let costs: Vec<_> = tallies.iter().map(|it| f64::from(it.cost)).collect();
    let is_enough = tallies.len() >= FEWEST_GAMES
        && sum(tallies, |it| it.lapses) >= FEWEST_LAPSES
        && tallies.iter().filter(|it| it.lapses > 0).count() >= FEWEST_GAMES_WITH_ONE
        && mean(&costs) - LEAST_COST.1 * uncertainty(&costs).sqrt() >= LEAST_COST.0;
    is_enough.then(|| mean(&costs))
}

/// It goes by occasions, so that games which never pose the question mend nothing; and by games,
/// as one safety that is rightly kept is an occasion on every turn.
fn is_mended(lately: &[Tally], before: &[Tally]) -> bool {
    let counts = |tallies| [sum(tallies, |it| it.lapses), sum(tallies, |it| it.occasions)];
    let ([now, now_of], [was, was_of]) =
        (counts(lately).map(f64::from), counts(before).map(f64::from));
    let pooled = (now + was) / (now_of + was_of);
    let error = (pooled * (1.0 - pooled) * (1.0 / now_of + 1.0 / was_of)).sqrt();
    proven_cost(before).is_some()
        && proven_cost(lately).is_none()
        && now / now_of <= MENDED.0 * was / was_of
        && now / lately.len() as f64 <= MENDED.0 * was / before.len() as f64
        && was / was_of - now / now_of >= MENDED.1 * error
}

/// `games` has the latest first.
pub fn of(games: &[&Marks]) -> Habits {
    let mut habits = Habits::default();
    for habit in Habit::ALL {
        let tally = |marks: &&Marks| marks.habits.get(&habit).copied().unwrap_or_default();
        let tallies: Vec<_> = games.iter().map(tally).collect();
        let mended_since = |at: usize| is_mended(&tallies[..at], &tallies[at..]);
        let splits = FEWEST_GAMES..=tallies.len().saturating_sub(FEWEST_GAMES);
        if splits.into_iter().any(mended_since) {
            habits.mended.push(habit);
        } else if let Some(cost) = proven_cost(&tallies) {
            let worst = tallies.iter().enumerate().filter_map(|(at, it)| Some((at, it.worst?)));
            let mut examples: Vec<_> = worst.collect();
            examples.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
            examples.truncate(EXAMPLES);
            habits.costly.push(Finding { habit, cost, examples });
        }
    }
    habits.costly.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    habits.costly.truncate(MOST_TOLD);
    habits
}
