//! Games that the network plays against itself or a sparring partner, and what it learns from them.
//!
//! Each estimate is moved towards those that followed it, by TD(λ), with the luck of the draws taken
//! out. But one move is seldom better than another by more than a tenth of a turn's luck. So at each
//! turn a second move is also played for one round, with the same cards to come, and the network
//! learns the gap between the two.

use bornes_rules::{Cards, Deck, Game, MAX_PLAYERS, Move, Rules};
use rand::Rng;

use super::{
    curriculum::{Stage, sparring_partners},
    draw_luck::{Draw, Luck, WorthErrors, Worths},
    gradient::Backward,
    practice_table::{EvaluatedMove, Partners, PracticeTable, Turn},
    trainer::Gradient,
};
use crate::{
    distances::without,
    expert::{
        clues::Clues, equity::Estimate, evaluator::ForwardPass, network::Network, race::RaceNetwork,
    },
};

/// How much of a later turn's surprise is passed back to the turn before.
const LAMBDA: f32 = 0.7;

/// How much an error in the gap between two moves counts beside one in a move's own estimate. The
/// less the moves differ, the more of the round's luck they share, and the surer their gap is.
fn gap_weight(one: Move, two: Move) -> f32 {
    let weight = |mv| match mv {
        Move::Discard(_) => 14.0,
        Move::Play(card) if card.km() > 0 => 8.0,
        _ => 3.5,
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
        practice.game(rules, &mut sparring_partners(&rules, rng), rng);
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

pub struct Practice<'a, L> {
    network: &'a Network,
    race: Option<&'a RaceNetwork>,
    worths: &'a Worths,
    worth_errors: &'a mut WorthErrors,
    learner: L,
    turns: [Vec<Turn>; MAX_PLAYERS],
    /// For each seat, every draw's luck, with the number of turns that the seat had had.
    draws: [Vec<(usize, Luck)>; MAX_PLAYERS],
    /// How many moves it has learnt from.
    pub moves: usize,
}

impl Practice<'_, Backward<'_>> {
    fn game(&mut self, rules: Rules, partners: &mut Partners, rng: &mut impl Rng) {
        let (mut game, mut standings) = (Game::new(rules), Vec::new());
        // An untrained network may never score.
        while !game.is_over() && standings.len() < 40 {
            standings.push(game.totals().to_vec());
            self.hand(&mut game, partners, rng);
        }
        let among_equals = !rules.is_single_race() && partners.iter().all(Option::is_none);
        if let Some(winner) = game.winner().filter(|_| among_equals) {
            let gradient = &mut self.learner.gradient.equity;
            standings.iter().for_each(|at| self.network.equity.learn(gradient, &rules, at, winner));
        }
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
        let (turns, draws) = Default::default();
        Practice { network, race, worths, worth_errors, learner, turns, draws, moves: 0 }
    }

    /// Deals and plays the game's next hand, and learns from it.
    pub fn hand(
        &mut self,
        game: &mut Game,
        partners: &mut Partners,
        rng: &mut impl Rng,
    ) -> Option<()> {
        game.deal(Deck::shuffled(game.rules(), rng)).expect("the hand before is over");
        let (rules, opening, mut clues) =
            (*game.rules(), game.hand()?.board().opening(), Clues::NONE);
        let learns = |seat: &usize| partners[rules.side_of(*seat)].is_none();
        let learners: Vec<_> = (0..rules.players).filter(learns).collect();
        let mut table = PracticeTable::new(self.network, self.race, &opening, partners);
        for &seat in &learners {
            let dealt = game.record().dealt(game.sheets().len(), seat).collect();
            self.turns[seat].push(table.deal(&opening, seat, &dealt));
        }
        let mut pile: Cards = game.hand()?.pile().iter().copied().collect();
        while let Some((seat, hand)) = game.turn().zip(game.hand()) {
            let mv = match learners.contains(&seat) {
                true => {
                    self.moves += 1;
                    self.turns[seat].push_mut(table.turn(hand, seat, &clues, rng)?).made.mv
                }
                false => table.choice(hand, seat, &clues)?.0,
            };
            clues.observe(hand.board(), seat, mv);
            let top = hand.pile().first().copied();
            game.play(mv).expect("the move is one of the legal ones");
            let hand = game.hand()?;
            match top.zip(hand.turn()).filter(|_| hand.pile().len() + 1 == pile.len()) {
                Some((card, seat)) => {
                    let draw =
                        Draw::new(hand.board(), seat, &without(hand.held(seat), card), pile, card);
                    for &learner in &learners {
                        let luck = self.worths.luck(&draw, hand.board(), learner);
                        self.draws[learner].push((self.turns[learner].len(), luck));
                    }
                    pile.remove(card);
                }
                None => pile = hand.pile().iter().copied().collect(),
            }
        }
        for seat in learners {
            let result = self.network.equity.at_end(game.hand()?.board(), rules.side_of(seat));
            self.learn(seat, result, table.odds_per_output(seat));
        }
        Some(())
    }

    /// Goes back through a seat's turns, from the result of the hand.
    fn learn(&mut self, seat: usize, result: Estimate, odds_per_output: f32) {
        let (mut target, mut next) = (result, result);
        let mut teach = |evaluated: &EvaluatedMove, error: Estimate| {
            if let Some(forward) = &evaluated.forward {
                self.learner.add(forward, error, odds_per_output);
            }
        };
        let mut draws = &self.draws[seat][..];
        for (at, Turn { made, best, other }) in self.turns[seat].iter().enumerate().rev() {
            let since;
            (draws, since) = draws.split_at(draws.partition_point(|&(turns, _)| turns <= at));
            let stakes = 4.0 * made.estimate.win * (1.0 - made.estimate.win) * odds_per_output;
            let luck = since
                .iter()
                .fold(Estimate::default(), |sum, (_, luck)| sum + luck.estimate(stakes));
            let error = made.estimate + luck - target;
            since.iter().for_each(|(_, luck)| self.worth_errors.add(luck, stakes, error));
            let gap_error = other.as_ref().map_or(Estimate::default(), |(other, later)| {
                let error = (other.estimate - *later) - (made.estimate - next);
                let error = error * gap_weight(made.mv, other.mv);
                teach(other, error);
                error
            });
            teach(made, error - gap_error);
            (target, next) = (*best - error * LAMBDA, *best);
        }
        self.draws[seat].clear();
        self.learner.end_run();
        self.turns[seat].clear();
    }
}
