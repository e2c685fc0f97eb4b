//! Games that the network plays against itself or a sparring partner, and what it learns from them.
//!
//! Each estimate is moved towards those that followed it, by TD(λ), with the luck of the draws taken
//! out. But one move is seldom better than another by more than a tenth of a turn's luck. So at each
//! turn a second move is also played for a few rounds, with the same cards to come, and the network
//! learns the gap between the two.

use bornes_rules::{Board, Deck, HAND_SIZE, Hand, MAX_PLAYERS, Move, Rules};
use rand::{Rng, RngExt};

use super::{
    curriculum::{Stage, sparring_partners},
    draw_luck::{Luck, WorthErrors, Worths},
    gradient::Backward,
    line::Line,
    outlook::{Outlook, blend},
    practice_table::{EvaluatedMove, Partners, PracticeTable, Turn},
    trainer::Gradient,
};
use crate::{
    distances::without,
    expert::{
        clues::Clues, equity::Estimate, evaluator::ForwardPass, network::Network, race::RaceNetwork,
    },
    move_filter,
};

/// How much of a later turn's surprise is passed back to the turn before.
const LAMBDA: f32 = 0.7;

/// How much an error in the gap between two moves counts beside one in a move's own estimate. The
/// less the moves differ, the more luck their lines share, and the surer their gap is.
fn gap_weight(one: Move, two: Move) -> f32 {
    let weight = |mv| match mv {
        Move::Discard(_) => 7.0,
        Move::Play(card) if card.km() > 0 => 4.0,
        _ => 1.8,
    };
    f32::min(weight(one), weight(two))
}

/// Plays whole games until it has made this many moves, and adds what they teach to `gradient`.
pub fn practise(
    network: &Network,
    worths: &Worths,
    gradient: &mut Gradient,
    stage: Stage,
    moves: usize,
    rng: &mut impl Rng,
) -> usize {
    let backward = Backward::new(network, &mut gradient.network);
    let mut practice = Practice::new(network, None, worths, &mut gradient.worths, backward);
    while practice.moves < moves {
        let rules = stage.rules(rng);
        practice.game(rules, sparring_partners(&rules, rng), rng);
    }
    practice.learner.finish();
    practice.moves
}

/// What adds up the gradient of a network.
pub trait Learner {
    /// Adds one position, whose estimate was too high by `error`.
    fn add(&mut self, forward: &ForwardPass, error: Estimate, odds_per_output: f32);

    /// Ends the positions that one seat saw in one hand.
    fn end_run(&mut self) {}
}

/// What one seat went through in the hand being played.
#[derive(Default)]
struct Experience {
    turns: Vec<Lesson>,
    /// Every draw's luck, with the number of turns that the seat had had.
    draws: Vec<(usize, Luck)>,
    /// The luck of all those draws, at stakes of 1.
    luck: Estimate,
    /// One for each time that it handed the turn on.
    rounds: Vec<Outlook>,
}

/// A turn, with what is needed to judge its two moves once the hand is over.
struct Lesson {
    turn: Turn,
    /// How much the game still hangs on the hand.
    stakes: f32,
    /// The first of the seat's rounds that follow it.
    next_round: usize,
    /// What came of the other move.
    other_result: Estimate,
}

pub struct Practice<'a, L> {
    network: &'a Network,
    race: Option<&'a RaceNetwork>,
    worths: &'a Worths,
    worth_errors: &'a mut WorthErrors,
    learner: L,
    seats: [Experience; MAX_PLAYERS],
    /// How many moves it has learnt from.
    pub moves: usize,
}

impl Practice<'_, Backward<'_>> {
    fn game(&mut self, rules: Rules, partners: Partners, rng: &mut impl Rng) -> Option<()> {
        let (mut standings, sides) = (vec![[0; MAX_PLAYERS]], rules.sides());
        let winner = loop {
            // An untrained network may never score.
            let totals = standings.last().filter(|_| standings.len() <= 40)?;
            let opening = Board::new(rules, rng.random_range(0..rules.players), &totals[..sides]);
            let end = self.hand(&opening, partners, rng)?;
            match move_filter::result(&end, &end.sheet()) {
                (_, Some(winner)) => break winner,
                (totals, None) => standings.push(totals),
            }
        };
        if !rules.is_single_race() && partners.iter().all(Option::is_none) {
            let (equity, gradient) = (&self.network.equity, &mut self.learner.gradient.equity);
            standings.iter().for_each(|at| equity.learn(gradient, &rules, &at[..sides], winner));
        }
        Some(())
    }
}

impl<'a, L: Learner> Practice<'a, L> {
    pub fn new(
        network: &'a Network,
        race: Option<&'a RaceNetwork>,
        worths: &'a Worths,
        worth_errors: &'a mut WorthErrors,
        learner: L,
    ) -> Self {
        let seats = Default::default();
        Practice { network, race, worths, worth_errors, learner, seats, moves: 0 }
    }

    /// Deals and plays a hand, learns from it, and gives the board that it ended on.
    pub fn hand(
        &mut self,
        opening: &Board,
        partners: Partners,
        rng: &mut impl Rng,
    ) -> Option<Board> {
        let rules = *opening.rules();
        let deck = Deck::shuffled(&rules, rng);
        let totals: Vec<_> = opening.sides().iter().map(|side| side.score).collect();
        let mut line =
            Line::new(Hand::deal(rules, &deck, opening.dealer(), &totals).ok()?, Clues::NONE);
        let learns = |seat: &usize| partners[rules.side_of(*seat)].is_none();
        let learners: Vec<_> = (0..rules.players).filter(learns).collect();
        let mut table =
            PracticeTable::new(self.network, self.race, opening, partners, rng.random());
        for &seat in &learners {
            let dealt = match line.hand.turn() == Some(seat) {
                true => without(line.hand.held(seat), deck[HAND_SIZE * rules.players]),
                false => *line.hand.held(seat),
            };
            let turn = table.deal(opening, seat, &dealt);
            self.note(turn, &mut table, &line, seat);
        }
        while let Some(seat) = line.hand.turn() {
            let (mv, best) = match learners.contains(&seat) {
                true => {
                    self.moves += 1;
                    let turn = table.turn(&line, seat, rng)?;
                    let choice = (turn.made.mv, turn.best);
                    self.note(turn, &mut table, &line, seat);
                    choice
                }
                false => table.choice(&line, seat)?,
            };
            let draw = line.play(seat, mv);
            if line.hand.turn() != Some(seat) {
                let experience = &mut self.seats[seat];
                experience.rounds.push(Outlook { estimate: best, luck: experience.luck });
            }
            for (draw, &learner) in draw.iter().cycle().zip(&learners) {
                let luck = self.worths.luck(draw, line.hand.board(), learner);
                let experience = &mut self.seats[learner];
                experience.draws.push((experience.turns.len(), luck));
                experience.luck = experience.luck + luck.estimate(1.0);
            }
        }
        for seat in learners {
            let result = self.network.equity.at_end(line.hand.board(), rules.side_of(seat));
            self.learn(seat, result, table.odds_per_output(seat));
        }
        for Experience { turns, draws, luck, rounds } in &mut self.seats {
            turns.clear();
            draws.clear();
            rounds.clear();
            *luck = Estimate::default();
        }
        Some(*line.hand.board())
    }

    /// Keeps a turn that is about to be played, and tries its other move.
    fn note(&mut self, turn: Turn, table: &mut PracticeTable, line: &Line, seat: usize) {
        let win = turn.made.estimate.win;
        let stakes = 4.0 * win * (1.0 - win) * table.odds_per_output(seat);
        let other_result = turn.other.as_ref().map_or(Estimate::default(), |other| {
            blend(self.rounds_after(table, *line, seat, other.mv), stakes)
        });
        let experience = &mut self.seats[seat];
        let next_round = experience.rounds.len() + 1;
        experience.turns.push(Lesson { turn, stakes, next_round, other_result });
    }

    /// A seat's rounds after the one in which it makes this move, and then the end of the hand.
    fn rounds_after(
        &self,
        table: &mut PracticeTable,
        mut line: Line,
        seat: usize,
        first: Move,
    ) -> impl Iterator<Item = Outlook> {
        let (mut first, mut luck) = (Some(first), self.seats[seat].luck);
        let (this_round, mut is_over) = (line.rounds[seat], false);
        std::iter::from_fn(move || {
            while let Some(mover) = line.hand.turn() {
                let (mv, estimate) = match first.take() {
                    Some(mv) => (mv, Estimate::default()),
                    None => table.choice(&line, mover)?,
                };
                let (round, outlook) = (line.rounds[seat], Outlook { estimate, luck });
                if let Some(draw) = line.play(mover, mv) {
                    luck = luck + self.worths.luck(&draw, line.hand.board(), seat).estimate(1.0);
                }
                if round > this_round && line.rounds[seat] > round {
                    return Some(outlook);
                }
            }
            let board = line.hand.board();
            let estimate = self.network.equity.at_end(board, board.rules().side_of(seat));
            (!std::mem::replace(&mut is_over, true)).then_some(Outlook { estimate, luck })
        })
    }

    /// Goes back through a seat's turns, from the result of the hand.
    fn learn(&mut self, seat: usize, result: Estimate, odds_per_output: f32) {
        let Experience { turns, draws, luck, rounds } = &self.seats[seat];
        let (mut target, mut draws) = (result, &draws[..]);
        let end = Outlook { estimate: result, luck: *luck };
        let mut teach = |evaluated: &EvaluatedMove, error: Estimate| {
            if let Some(forward) = &evaluated.forward {
                self.learner.add(forward, error, odds_per_output);
            }
        };
        for (at, lesson) in turns.iter().enumerate().rev() {
            let (Turn { made, best, other }, stakes) = (&lesson.turn, lesson.stakes);
            let since;
            (draws, since) = draws.split_at(draws.partition_point(|&(turns, _)| turns <= at));
            let luck = since
                .iter()
                .fold(Estimate::default(), |sum, (_, luck)| sum + luck.estimate(stakes));
            let error = made.estimate + luck - target;
            since.iter().for_each(|(_, luck)| self.worth_errors.add(luck, stakes, error));
            let gap_error = other.as_ref().map_or(Estimate::default(), |other| {
                let later = rounds.iter().copied().skip(lesson.next_round).chain([end]);
                let error =
                    (other.estimate - lesson.other_result) - (made.estimate - blend(later, stakes));
                let error = error * gap_weight(made.mv, other.mv);
                teach(other, error);
                error
            });
            teach(made, error - gap_error);
            target = *best - error * LAMBDA;
        }
        self.learner.end_run();
    }
}
