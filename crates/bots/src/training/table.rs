//! The players of one practice hand, and the choices that they make.

use bornes_rules::{Board, Bot, Cards, Hand, Move};
use rand::{Rng, RngExt};

use super::curriculum::Stage;
use crate::expert::{
    candidates,
    equity::Prospect,
    favourite,
    intuition::{Glance, Intuition, Situation},
    network::Network,
    tells::Tells,
};

/// How often the other move is any legal one, since the coach must know what bad moves are worth.
const WILD: f32 = 0.1;
/// Otherwise it is one within about this chance of the best of the rest.
const CLOSE: f32 = 0.015;

/// A move as the network saw it. One that ends the hand has no glance, and nothing to learn.
#[derive(Clone, Copy)]
pub struct Weighed {
    pub mv: Move,
    pub prospect: Prospect,
    pub glance: Option<Glance>,
}

/// One of a seat's turns.
pub struct Turn {
    pub made: Weighed,
    /// The best move's prospect, which differs when the seat was exploring.
    pub best: Prospect,
    /// Another move, and the seat's prospect one round after it.
    pub other: Option<(Weighed, Prospect)>,
}

/// For each side, the bot that plays it in the network's place.
pub type Partners = [Option<Box<dyn Bot + Send>>];

pub struct Table<'a> {
    network: &'a Network,
    minds: Vec<Intuition<'a>>,
    partners: &'a mut Partners,
    weighed: Vec<Weighed>,
}

impl<'a> Table<'a> {
    pub fn new(network: &'a Network, opening: &Board, partners: &'a mut Partners) -> Table<'a> {
        let minds = (0..opening.rules().players).map(|seat| Intuition::new(network, opening, seat));
        Table { network, minds: minds.collect(), partners, weighed: Vec::new() }
    }

    pub fn odds_per_output(&self, seat: usize) -> f32 {
        self.minds[seat].odds_per_output
    }

    /// The deal, as a turn with nothing to decide.
    pub fn deal(&mut self, opening: &Board, seat: usize, held: &Cards) -> Turn {
        let (prospect, &glance) = self.minds[seat].of_deal(opening, held);
        let made = Weighed { mv: Move::Pass, prospect, glance: Some(glance) };
        Turn { made, best: prospect, other: None }
    }

    /// A seat's best move, with its prospect if the network plays the seat.
    pub fn choice(&mut self, hand: &Hand, seat: usize, tells: &Tells) -> Option<(Move, Prospect)> {
        let (view, mut best) = (hand.view(Some(seat), &[]), None::<(Move, Prospect)>);
        if let Some(partner) = &mut self.partners[view.side()?] {
            return Some((partner.choose(&view), Prospect::default()));
        }
        let situation = Situation { board: view.board(), held: view.held(), tells };
        self.minds[seat].weigh(situation, candidates(&view), |mv, prospect, _| {
            best = favourite(best.into_iter().chain([(mv, prospect)]));
        });
        best
    }

    pub fn turn(
        &mut self,
        hand: &Hand,
        seat: usize,
        tells: &Tells,
        stage: Stage,
        rng: &mut impl Rng,
    ) -> Option<Turn> {
        let view = hand.view(Some(seat), &[]);
        let (candidates, situation) =
            (candidates(&view), Situation { board: view.board(), held: view.held(), tells });
        let dice: f32 = rng.random();
        let wild =
            view.legal().get(rng.random_range(0..view.legal().len())).filter(|_| dice < WILD);
        self.weighed.clear();
        self.minds[seat].weigh(
            situation,
            candidates.iter().chain(wild).collect(),
            |mv, prospect, glance| {
                self.weighed.push(Weighed { mv, prospect, glance: glance.copied() });
            },
        );
        let place_of = |mv: Move| self.weighed.iter().position(|it| it.mv == mv);
        let prospects = self.weighed.iter().map(|it| (it.mv, it.prospect));
        let (chosen, best) = favourite(prospects.clone().filter(|it| candidates.contains(it.0)))?;
        let made = wild.filter(|_| dice < stage.exploration()).unwrap_or(chosen);
        let blurred = prospects.filter(|it| it.0 != made).map(|(mv, prospect)| {
            (mv, Prospect { win: prospect.win + CLOSE * rng.random::<f32>(), ..prospect })
        });
        let close = favourite(blurred).map(|it| it.0);
        let other = wild.filter(|&wild| wild != made).or(close).filter(|_| stage.compares_moves());
        let (made, other) =
            (self.weighed[place_of(made)?], other.and_then(place_of).map(|at| self.weighed[at]));
        let other =
            other.and_then(|other| Some((other, self.round_after(*hand, seat, *tells, other.mv)?)));
        Some(Turn { made, best, other })
    }

    /// A seat's prospect when it next decides, or when the hand ends, if it makes this move.
    fn round_after(
        &mut self,
        mut hand: Hand,
        seat: usize,
        mut tells: Tells,
        mut mv: Move,
    ) -> Option<Prospect> {
        let mut mover = seat;
        loop {
            tells.observe(hand.board(), mover, mv);
            hand.play_unchecked(mv);
            let Some(next) = hand.turn() else {
                return Some(
                    self.network.equity.at_end(hand.board(), hand.board().rules().side_of(seat)),
                );
            };
            let (choice, prospect) = self.choice(&hand, next, &tells)?;
            if next == seat {
                return Some(prospect);
            }
            (mover, mv) = (next, choice);
        }
    }
}
