//! Whether someone's play is improving, judged by what their choices cost and not by their luck.

use bornes_bots::coach::Review;
use bornes_table::Listed;
use bornes_text::{Locale, t};

use crate::games;

/// The longest game that the coach goes over while someone waits.
pub const MOST_HANDS: usize = 100;
const FEWEST_GAMES: usize = 4;
const MOST_GAMES: usize = 20;
/// How many standard errors make a change more than the ups and downs of single games.
const CLEAR: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// This many more games must be finished.
    TooSoon {
        games: usize,
    },
    /// The coach has yet to mark [`next_to_mark`].
    Pending,
    Trend(Trend),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// Each game's average loss, oldest first.
    pub losses: Vec<f64>,
    /// How many of them make `before`; the others make `lately`.
    pub earlier: usize,
    pub before: f64,
    pub lately: f64,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Better,
    Steady,
    Worse,
}

impl Direction {
    fn between(before: &[f64], lately: &[f64]) -> Direction {
        let margin = CLEAR * (uncertainty(before) + uncertainty(lately)).sqrt();
        match mean(lately) - mean(before) {
            change if change < -margin => Self::Better,
            change if change > margin => Self::Worse,
            _ => Self::Steady,
        }
    }

    pub fn sentence(self, locale: Locale) -> String {
        match self {
            Self::Better => t!(locale, "games-trend.better"),
            Self::Steady => t!(locale, "games-trend.steady"),
            Self::Worse => t!(locale, "games-trend.worse"),
        }
    }
}

/// The games that progress is judged by, the latest first.
fn judged(games: &[Listed]) -> Vec<&Listed> {
    let whole = games.iter().filter(|game| games::counts(game));
    whole.filter(|game| game.summary.hands <= MOST_HANDS).take(MOST_GAMES).collect()
}

pub fn next_to_mark(games: &[Listed]) -> Option<&Listed> {
    judged(games).into_iter().find(|game| game.average_loss.is_none())
}

/// A game's mark, from the choices made in these seats: a partner's or a stand-in's are not the
/// player's.
pub fn average_loss(review: &Review, seats: &[usize]) -> f64 {
    let own = seats.iter().flat_map(|&seat| review.own_decisions(seat));
    mean(&own.map(|decision| decision.verdict.loss.into()).collect::<Vec<_>>())
}

/// `games` has the latest first.
pub fn of(games: &[Listed]) -> Progress {
    let games = judged(games);
    if games.len() < FEWEST_GAMES {
        return Progress::TooSoon { games: FEWEST_GAMES - games.len() };
    }
    let losses: Option<Vec<f64>> = games.iter().rev().map(|game| game.average_loss).collect();
    let Some(losses) = losses else { return Progress::Pending };
    let (before, lately) = losses.split_at(losses.len() / 2);
    Progress::Trend(Trend {
        earlier: before.len(),
        before: mean(before),
        lately: mean(lately),
        direction: Direction::between(before, lately),
        losses,
    })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The square of the standard error of the mean.
fn uncertainty(values: &[f64]) -> f64 {
    let middle = mean(values);
    let squares: f64 = values.iter().map(|value| (value - middle).powi(2)).sum();
    squares / (values.len() * (values.len() - 1)) as f64
}

#[cfg(test)]
mod tests {
    use super::Direction::{self, Better, Steady, Worse};

    #[test]
    fn only_a_change_beyond_the_ups_and_downs_of_single_games_is_called_one() {
        assert_eq!(Direction::between(&[0.9, 1.1, 1.0], &[0.5, 0.4, 0.6]), Better);
        assert_eq!(Direction::between(&[0.5, 0.4, 0.6], &[0.9, 1.1, 1.0]), Worse);
        assert_eq!(Direction::between(&[0.2, 1.8, 1.0], &[0.1, 0.9, 0.5]), Steady);
        assert_eq!(Direction::between(&[0.0, 0.0], &[0.0, 0.0]), Steady);
    }
}
