//! A whole game gone over: each decision, who earned what, and how the chances moved.

use bornes_rules::{MAX_PLAYERS, Record};
use serde::Serialize;

use super::{Grade, Slips, Verdict, corrections::Correction};

/// How many mistakes or turning points a reader wants to see.
const FEW: usize = 5;
/// A mistake that is played out may leave the list, and let another in. This is where that ends.
const MOST_PLAYED_OUT: usize = 3 * FEW;
/// The least change in the chance of winning that turns a game.
const TURN: f32 = 0.05;
/// The least part of a result that is worth a mention.
const NOTICEABLE: f64 = 0.1;

/// A move that had an alternative. `hand` and `index` count from 0 into the record.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Decision {
    pub hand: usize,
    pub index: usize,
    pub seat: usize,
    #[serde(skip)]
    pub side: usize,
    /// Whether someone else made it in the place of the seat's player.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// How its loss is shared among the other sides.
    #[serde(skip)]
    pub(super) shares: [f32; MAX_PLAYERS],
}

/// Chances of winning. `end` is `start + luck - loss + gain`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct SideReview {
    pub start: f64,
    /// What the cards gave it or took, as they were dealt, drawn and shown.
    pub luck: f64,
    /// What its moves gave up.
    pub loss: f64,
    /// What the others' moves gave it.
    pub gain: f64,
    pub end: f64,
}

/// What made a side win, or lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The cards, against what the choices deserved.
    LuckDespiteChoices,
    Luck,
    /// Mostly the cards, and the choices too.
    Both,
    Choices,
}

impl SideReview {
    /// Of the way from `start` to `end`.
    pub fn cause(&self) -> Cause {
        let direction = (self.end - self.start).signum();
        match (direction * (self.gain - self.loss), direction * self.luck) {
            (choices, luck) if choices > luck => Cause::Choices,
            (NOTICEABLE.., _) => Cause::Both,
            (choices, _) if choices <= -NOTICEABLE => Cause::LuckDespiteChoices,
            _ => Cause::Luck,
        }
    }

    /// Whether the cards were with it or against it, if it is enough to notice.
    pub fn was_lucky(&self) -> Option<bool> {
        (self.luck.abs() >= NOTICEABLE).then_some(self.luck > 0.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct SeatReview {
    /// What the moves made in this seat gave up, a stand-in's too.
    pub loss: f64,
    /// Of the player's own decisions.
    pub grade: Grade,
    /// How many decisions were the player's own.
    pub decisions: usize,
    /// How many were a stand-in's.
    pub stand_in: usize,
}

/// The position so many moves into a hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub hand: usize,
    pub moves: usize,
    /// Each seat's chance of winning, where there is one to give: during a hand only that of the
    /// seat to move, from what it knows, and after a hand everyone's.
    pub chances: [Option<f32>; MAX_PLAYERS],
}

/// A swing between two moments at which a seat had a chance, as places in `moments`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub from: usize,
    pub to: usize,
    pub before: f32,
    pub after: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    pub decisions: Vec<Decision>,
    pub sides: Vec<SideReview>,
    pub seats: Vec<SeatReview>,
    /// Whether the chances are only rough: see [`is_rough`](super::is_rough).
    pub rough: bool,
    /// One after each of the [`Record::steps`].
    #[serde(skip)]
    pub moments: Vec<Moment>,
}

impl Review {
    /// The few mistakes of a seat's own player that cost the most, the worst first.
    pub fn mistakes(&self, seat: usize) -> Vec<&Decision> {
        let own = self.own_decisions(seat).filter(|it| it.verdict.is_mistake());
        let mut mistakes: Vec<_> = own.collect();
        let cost = |it: &Decision| it.verdict.loss + f32::from(it.verdict.threw_the_game);
        mistakes.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
        mistakes.truncate(FEW);
        mistakes
    }

    /// The decisions of a seat, without a stand-in's.
    pub fn own_decisions(&self, seat: usize) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(move |it| it.seat == seat && !it.stand_in)
    }

    /// The worst of a seat's [`mistakes`](Review::mistakes) that has yet to be played out.
    pub fn next_to_play_out(&self, seat: usize) -> Option<&Decision> {
        let done = self.own_decisions(seat).filter(|it| it.verdict.played_out.is_some()).count();
        let next = self.mistakes(seat).into_iter().find(|it| it.verdict.is_doubtful());
        next.filter(|_| done < MOST_PLAYED_OUT)
    }

    /// Plays out the doubtful decisions that are `wanted`, and works every figure out again.
    /// `record` is the one that was reviewed.
    pub fn play_out(&mut self, record: &Record, wanted: &dyn Fn(&Decision) -> bool) {
        for decision in &mut self.decisions {
            if decision.verdict.is_doubtful() && wanted(decision) {
                let game = record.up_to(decision.hand, Some(decision.index)).game();
                game.view_of_turn().inspect(|view| decision.verdict.play_out(view));
            }
        }
        self.add_up(record);
    }

    /// Plays out the [next](Review::next_to_play_out) of a seat's mistakes; false if none is left.
    pub fn play_out_next(&mut self, record: &Record, seat: usize) -> bool {
        let place = |it: &Decision| (it.hand, it.index);
        let next = self.next_to_play_out(seat).map(place);
        self.play_out(record, &|it| Some(place(it)) == next);
        next.is_some()
    }

    /// Works out the sides' and the seats' figures from the decisions, `start` and `end`.
    pub(super) fn add_up(&mut self, record: &Record) {
        let usual = Correction::of(record.rules()).usual_slip;
        let mut slips = [Slips::default(); MAX_PLAYERS];
        self.seats = vec![SeatReview::default(); record.rules().players];
        self.sides.iter_mut().for_each(|side| (side.loss, side.gain) = (0.0, 0.0));
        for Decision { seat, side, stand_in, verdict, shares, .. } in &self.decisions {
            let (loss, own) = (f64::from(verdict.loss), &mut self.seats[*seat]);
            own.loss += loss;
            self.sides[*side].loss += loss;
            for (other, &share) in self.sides.iter_mut().zip(shares) {
                other.gain += loss * f64::from(share);
            }
            if *stand_in {
                own.stand_in += 1;
            } else {
                own.decisions += 1;
                slips[*seat].add(verdict.chance(), verdict.loss);
            }
        }
        self.seats.iter_mut().zip(slips).for_each(|(seat, slips)| seat.grade = slips.grade(usual));
        // A chance moves only by a choice or by a card that comes to light.
        for side in &mut self.sides {
            side.luck = side.end - side.start + side.loss - side.gain;
        }
    }

    /// A seat's chance at each moment where it has one, with that moment's place.
    pub fn chances(&self, seat: usize) -> impl Iterator<Item = (usize, f32)> + Clone {
        self.moments.iter().enumerate().filter_map(move |(at, it)| Some((at, it.chances[seat]?)))
    }

    /// The few largest swings in a seat's chance, in order.
    pub fn turning_points(&self, seat: usize) -> Vec<TurningPoint> {
        let swing = |((from, before), (to, after))| TurningPoint { from, to, before, after };
        let mut swings: Vec<_> =
            self.chances(seat).zip(self.chances(seat).skip(1)).map(swing).collect();
        let size = |it: &TurningPoint| (it.after - it.before).abs();
        // Marks that would touch on a chart are one turning point.
        let (mut points, apart) = (Vec::<TurningPoint>::new(), (self.moments.len() / 12).max(3));
        swings.retain(|it| size(it) >= TURN);
        while let Some(&largest) = swings.iter().max_by(|a, b| size(a).total_cmp(&size(b)))
            && points.len() < FEW
        {
            swings.retain(|it| it.from.abs_diff(largest.from) >= apart);
            points.insert(points.partition_point(|it| it.from < largest.from), largest);
        }
        points
    }
}
