//! Whether someone's play is improving, judged by what their choices cost and not by their luck.

use bornes_text::{Locale, t};

use crate::{Marks, rating};

const FEWEST_GAMES: usize = 4;
/// How many standard errors make a change more than the ups and downs of single games.
const CLEAR: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// Each game's average loss, oldest first.
    pub losses: Vec<f64>,
    /// How many of them the later ones are compared with.
    pub earlier: usize,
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

impl Trend {
    /// Or else how many more games it needs. `games` has the latest first.
    pub fn of(games: &[&Marks]) -> Result<Trend, usize> {
        let judged = games.iter().filter(|marks| marks.decisions > 0).take(rating::GAMES);
        let mut losses: Vec<_> =
            judged.map(|it| f64::from(it.loss) / f64::from(it.decisions)).collect();
        if losses.len() < FEWEST_GAMES {
            return Err(FEWEST_GAMES - losses.len());
        }
        losses.reverse();
        let (before, lately) = losses.split_at(losses.len() / 2);
        Ok(Trend { earlier: before.len(), direction: Direction::between(before, lately), losses })
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The square of the standard error of the mean.
pub(crate) fn uncertainty(values: &[f64]) -> f64 {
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
