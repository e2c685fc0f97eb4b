//! Each side's chance of winning the game between two hands, from the totals alone.
//!
//! Odds grow exponentially with points, and the faster the less of the game is left. How fast is
//! learnt from the results of self-play, for each seating and length of trip.

use std::ops::{Add, Mul, Sub};

use bornes_rules::{Board, Line, MAX_PLAYERS, Rules};
use bytemuck::{Pod, Zeroable};

use super::features::{SEATINGS, seating};
use crate::move_filter;

const KNOTS: usize = 16;
const POINTS_BETWEEN_KNOTS: f32 = 400.0;
/// No preset has more to go once a hand has been scored.
const LONGEST_CURVE: f32 = 4400.0;
const TRIPS: usize = 3;

/// Corrections to a random walk's rate, by how many points the leader still needs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Equity([[f32; KNOTS]; SEATINGS * TRIPS]);

/// Where a game stands among the corrections.
struct CurvePoint {
    curve: usize,
    knot: usize,
    past_knot: f32,
    /// The log odds that a point would be worth in a random walk.
    plain_rate: f32,
}

impl CurvePoint {
    fn of(rules: &Rules, totals: &[u32]) -> CurvePoint {
        let needed = rules.goal.saturating_sub(totals.iter().copied().max().unwrap_or(0)) as f32;
        let place = needed.min(LONGEST_CURVE) / POINTS_BETWEEN_KNOTS;
        let trip = [1000, 700].iter().position(|&trip| trip == rules.trip).unwrap_or(TRIPS - 1);
        CurvePoint {
            curve: seating(rules) * TRIPS + trip,
            knot: place as usize,
            past_knot: place.fract(),
            plain_rate: 0.06 / (needed + 1000.0).sqrt(),
        }
    }
}

/// How a hand looks to one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// Its chance of winning the game.
    pub win: f32,
    /// What it will score in this hand beyond the others' average, in thousands.
    pub margin: f32,
}

impl Estimate {
    /// What the expert plays for. The margin is learnt with less noise, so a little of it wins
    /// more games. It also keeps the expert racing once a game is as good as decided.
    #[inline(always)]
    pub fn utility(self) -> f32 {
        self.win + 0.06 * self.margin
    }
}

/// The chance that has these log odds.
#[inline(always)]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

impl Add for Estimate {
    type Output = Estimate;

    fn add(self, other: Estimate) -> Estimate {
        Estimate { win: self.win + other.win, margin: self.margin + other.margin }
    }
}

impl Sub for Estimate {
    type Output = Estimate;

    fn sub(self, other: Estimate) -> Estimate {
        Estimate { win: self.win - other.win, margin: self.margin - other.margin }
    }
}

impl Mul<f32> for Estimate {
    type Output = Estimate;

    fn mul(self, factor: f32) -> Estimate {
        Estimate { win: self.win * factor, margin: self.margin * factor }
    }
}

impl Equity {
    /// The log odds that a point is worth.
    pub fn rate(&self, rules: &Rules, totals: &[u32]) -> f32 {
        let CurvePoint { curve, knot, past_knot, plain_rate } = CurvePoint::of(rules, totals);
        let curve = &self.0[curve];
        plain_rate * (1.0 + curve[knot] * (1.0 - past_knot) + curve[knot + 1] * past_knot)
    }

    /// Each side's chance in a game that goes on from these totals.
    pub fn chances(&self, rules: &Rules, totals: &[u32]) -> [f32; MAX_PLAYERS] {
        let rate = if rules.is_single_race() { 0.0 } else { self.rate(rules, totals) };
        let best = totals.iter().copied().max().unwrap_or(0);
        let mut odds = [0.0; MAX_PLAYERS];
        for (odds, &total) in odds.iter_mut().zip(totals) {
            *odds = libm::expf(-rate * (best - total) as f32);
        }
        let sum: f32 = odds.iter().sum();
        odds.map(|odds| odds / sum)
    }

    /// A side's estimate if the hand ended on this board.
    pub fn at_end(&self, board: &Board, side: usize) -> Estimate {
        let (rules, sheet) = (board.rules(), board.sheet());
        let win = match move_filter::result(board, &sheet) {
            (_, Some(winner)) => f32::from(winner == side),
            (totals, None) => self.chances(rules, &totals[..rules.sides()])[side],
        };
        let points = |side: usize| match rules.is_single_race() {
            true => sheet[side][Line::Distance] as f32,
            false => sheet[side].total() as f32,
        };
        let others = (0..rules.sides()).map(points).sum::<f32>() - points(side);
        Estimate { win, margin: (points(side) - others / (rules.sides() - 1) as f32) / 1000.0 }
    }

    /// Adds to `gradient` the error of the chances given at these totals, now the winner is known.
    pub fn learn(&self, gradient: &mut Equity, rules: &Rules, totals: &[u32], winner: usize) {
        let chances = self.chances(rules, totals);
        let expected: f32 = totals.iter().zip(chances).map(|(&total, p)| total as f32 * p).sum();
        let CurvePoint { curve, knot, past_knot, plain_rate } = CurvePoint::of(rules, totals);
        let error = plain_rate * (expected - totals[winner] as f32);
        gradient.0[curve][knot] += error * (1.0 - past_knot);
        gradient.0[curve][knot + 1] += error * past_knot;
    }
}
