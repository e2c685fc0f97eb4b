//! A share of wins as an Elo rating.

use bornes_bots::Level;
use serde::Serialize;

/// The rating at which a bot would be expected to win as often as it did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub rating: i32,
    /// The ends of its 95% interval. One is none when too few games were won, or lost, to give it.
    pub low: Option<i32>,
    pub high: Option<i32>,
}

impl Rating {
    /// From the share of wins over as many games against each level, and that share's margin.
    pub(super) fn of(win_rate: f64, margin: f64, games: u64, sides: usize) -> Rating {
        // No finite rating wins or loses every game.
        let half_a_game = 0.5 / games as f64;
        let bound = |rate: f64| (rate > 0.0 && rate < 1.0).then(|| rating_for(rate, sides));
        let rate = win_rate.clamp(half_a_game, 1.0 - half_a_game);
        Rating {
            rating: rating_for(rate, sides),
            low: bound(win_rate - margin),
            high: bound(win_rate + margin),
        }
    }
}

fn expected_rate(rating: f64, sides: usize) -> f64 {
    let against =
        |level: f64| 1.0 / (1.0 + (sides - 1) as f64 * 10f64.powf((level - rating) / 400.0));
    Level::RATINGS.map(f64::from).map(against).iter().sum::<f64>() / Level::RATINGS.len() as f64
}

fn rating_for(rate: f64, sides: usize) -> i32 {
    (-5000..8000)
        .find(|&rating| expected_rate(f64::from(rating) + 0.5, sides) > rate)
        .unwrap_or(8000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_gives_back_its_share_of_wins_and_an_end_past_all_or_nothing_is_open() {
        for sides in 2..=6 {
            let rated = Rating::of(expected_rate(1200.0, sides), 0.03, 1000, sides);
            assert_eq!(rated.rating, 1200);
            assert!(rated.low.unwrap() < 1190 && rated.high.unwrap() > 1210, "{rated:?}");
        }
        let (hopeless, perfect) = (Rating::of(0.0, 0.01, 400, 2), Rating::of(1.0, 0.01, 400, 2));
        assert!(hopeless.low.is_none() && hopeless.high > Some(hopeless.rating));
        assert!(perfect.high.is_none() && perfect.low.unwrap() < perfect.rating);
    }
}
