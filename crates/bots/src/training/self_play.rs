//! Games in which the network plays every seat, and learns by temporal differences.

use bornes_rules::{Deck, Game, Move, Rules};
use rand::{Rng, RngExt};

use super::{curriculum, gradient::Backward};
use crate::{
    expert::{
        equity::Prospect,
        intuition::{Glance, Intuition, Situation},
        network::Network,
        tells::Tells,
        weights::Specialty,
    },
    manners,
};

/// How much of a later turn's surprise is passed back to the turn before.
const LAMBDA: f32 = 0.7;
/// The share of moves made at random, since the coach must know what bad moves are worth too.
const EXPLORATION: f32 = 0.01;
/// How much an error in the hand's margin counts beside one in the chance of winning.
const MARGIN_WEIGHT: f32 = 0.4;

/// One of a seat's turns.
#[derive(Clone, Copy)]
struct Turn {
    glance: Option<Glance>,
    chosen: Prospect,
    /// The best move's prospect, which differs when the seat was exploring.
    best: Prospect,
}

/// Plays whole games until it has made this many moves, and adds what they teach to `gradient`.
pub fn practise(
    network: &Network,
    gradient: &mut Network,
    specialty: Specialty,
    moves: usize,
    rng: &mut impl Rng,
) -> usize {
    let backward = Backward::new(network, gradient);
    let mut practice = Practice { network, backward, turns: Default::default(), moves: 0 };
    while practice.moves < moves {
        practice.game(curriculum::rules(specialty, rng), rng);
    }
    practice.backward.finish();
    practice.moves
}

struct Practice<'a> {
    network: &'a Network,
    backward: Backward<'a>,
    turns: [Vec<Turn>; bornes_rules::MAX_PLAYERS],
    moves: usize,
}

impl Practice<'_> {
    fn game(&mut self, rules: Rules, rng: &mut impl Rng) {
        let (mut game, mut standings) = (Game::new(rules), Vec::new());
        // An untrained network may never score.
        while !game.is_over() && standings.len() < 40 {
            standings.push(game.totals().to_vec());
            game.deal(Deck::shuffled(&rules, rng)).expect("the hand before is over");
            self.hand(&mut game, rng);
        }
        if let Some(winner) = game.winner().filter(|_| rules.goal > 0) {
            for totals in &standings {
                self.network.equity.learn(
                    &mut self.backward.gradient.equity,
                    &rules,
                    totals,
                    winner,
                );
            }
        }
    }

    fn hand(&mut self, game: &mut Game, rng: &mut impl Rng) {
        let (rules, mut tells) = (*game.rules(), Tells::NONE);
        let Some(opening) = game.hand().map(|hand| hand.board().opening()) else { return };
        let mut minds = Vec::new();
        for (seat, turns) in self.turns[..rules.players].iter_mut().enumerate() {
            let mut mind = Intuition::new(self.network, &opening, seat);
            let (prospect, glance) = mind.of_deal(&opening, &crate::dealt::dealt(game, seat));
            turns.push(Turn { glance: Some(*glance), chosen: prospect, best: prospect });
            minds.push(mind);
        }
        while let (Some(seat), Some(view)) = (game.turn(), game.view_of_turn()) {
            let situation = Situation { board: view.board(), held: view.held(), tells: &tells };
            let worst = Prospect { win: f32::MIN, margin: 0.0 };
            self.turns[seat].push(Turn { glance: None, chosen: worst, best: worst });
            let (Some(turn), mut choice) = (self.turns[seat].last_mut(), Move::Pass) else {
                return;
            };
            minds[seat].weigh(situation, manners::sensible(&view), |mv, prospect, glance| {
                if prospect.appeal() > turn.best.appeal() {
                    (turn.glance, turn.chosen, turn.best) = (glance.copied(), prospect, prospect);
                    choice = mv;
                }
            });
            if rng.random::<f32>() < EXPLORATION {
                let wild = view.legal().get(rng.random_range(0..view.legal().len()));
                minds[seat].weigh(situation, wild.into_iter().collect(), |mv, prospect, glance| {
                    (turn.glance, turn.chosen, choice) = (glance.copied(), prospect, mv);
                });
            }
            tells.observe(view.board(), seat, choice);
            game.play(choice).expect("the move is one of the legal ones");
            self.moves += 1;
        }
        let Some(end) = game.hand().map(|hand| hand.board()) else { return };
        for (seat, mind) in minds.iter().enumerate() {
            let result = self.network.equity.at_end(end, rules.side_of(seat));
            self.learn(seat, result, mind.odds_per_output);
        }
    }

    /// Goes back through a seat's turns, moving each prospect towards those that followed it.
    fn learn(&mut self, seat: usize, result: Prospect, odds_per_output: f32) {
        let mut target = result;
        for Turn { glance, chosen, best } in self.turns[seat].iter().rev() {
            let (win, margin) = (chosen.win - target.win, chosen.margin - target.margin);
            if let Some(glance) = glance {
                self.backward.add(glance, [odds_per_output * win, MARGIN_WEIGHT * margin]);
            }
            target =
                Prospect { win: best.win - LAMBDA * win, margin: best.margin - LAMBDA * margin };
        }
        self.backward.end_run();
        self.turns[seat].clear();
    }
}
