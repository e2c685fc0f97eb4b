//! Players that search on top of the network, to measure how much room the expert has left.
//!
//! They are handed the whole hand, and know that their rivals are `hard`. No table seats them.

use bornes_rules::{Bot, Card, Game, Hand, Move, View};
use rand::{Rng, RngExt};

use super::{line::Line, practice_table::PracticeTable};
use crate::{
    expert::{
        Expert, best_move, candidates, clues::Clues, equity::Estimate, evaluate_moves,
        network::Network,
    },
    heuristic::Habits,
    weights,
};

/// Moves that the network puts further than this behind the best are not searched.
const CLOSE: f32 = 0.01;
const MOST_MOVES: usize = 3;
const WORLDS: usize = 32;

/// What a searching player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Its view. It plays close moves for a round, in hands imagined to fit the clues.
    View,
    /// Every seat's cards, but not the order of the pile. It plays each move for a round.
    Hands,
    /// The pile too. It plays each move to the end of the hand.
    Everything,
}

/// The move of the seat whose turn it is.
pub fn choose(game: &Game, sight: Sight, rng: &mut impl Rng) -> Option<Move> {
    let (view, real, seat) = (game.view_of_turn()?, game.hand()?, game.turn()?);
    let (rules, clues) = (view.rules(), Clues::of(&view));
    let network = weights::network(rules)?;
    let mut moves = evaluate_moves(network, &view, candidates(&view));
    moves.sort_by(|one, two| two.1.utility().total_cmp(&one.1.utility()));
    if sight == Sight::View {
        let least = moves.first()?.1.utility() - CLOSE;
        moves.truncate(MOST_MOVES);
        moves.retain(|(_, estimate)| estimate.utility() >= least);
    }
    if moves.len() == 1 || (sight == Sight::View && view.board().draw_pile() <= 2) {
        return Some(Expert.choose(&view));
    }
    let rivals = std::array::from_fn(|side| (side != rules.side_of(seat)).then_some(Habits::HARD));
    let mut table =
        PracticeTable::new(network, weights::race_network(rules), view.board(), rivals, 0);
    moves.iter_mut().for_each(|(_, estimate)| *estimate = Estimate::default());
    for _ in 0..if sight == Sight::Everything { 1 } else { WORLDS } {
        let world = match sight {
            Sight::View => imagined(&view, &clues, rng)?,
            Sight::Hands => with_pile_shuffled(&view, real, rng)?,
            Sight::Everything => *real,
        };
        let turns = if sight == Sight::Everything { usize::MAX } else { 1 };
        for (mv, sum) in &mut moves {
            *sum = *sum + play_on(&mut table, network, Line::new(world, clues), *mv, turns)?;
        }
    }
    best_move(moves).map(|(mv, _)| mv)
}

/// The mover's estimate after so many of its turns, or when the hand ends, if it makes this move.
fn play_on(
    table: &mut PracticeTable,
    network: &Network,
    mut line: Line,
    mut mv: Move,
    mut turns: usize,
) -> Option<Estimate> {
    let seat = line.hand.turn()?;
    let mut mover = seat;
    loop {
        // Not `Line::play`, which would change the order of a pile that the player may know.
        line.clues.observe(line.hand.board(), mover, mv);
        line.hand.play_unchecked(mv);
        let Some(next) = line.hand.turn() else {
            let board = line.hand.board();
            return Some(network.equity.at_end(board, board.rules().side_of(seat)));
        };
        let (choice, estimate) = table.choice(&line, next)?;
        turns -= usize::from(next == seat);
        if turns == 0 {
            return Some(estimate);
        }
        (mover, mv) = (next, choice);
    }
}

/// A hand in which a seat seldom holds a card that it has just been seen to lack.
fn imagined(view: &View, clues: &Clues, rng: &mut impl Rng) -> Option<Hand> {
    let (mut unseen, mut order): (Vec<Card>, _) = (view.unseen().iter().collect(), Vec::new());
    let sizes = view.board().hand_sizes().iter().enumerate();
    for (seat, &size) in sizes.filter(|&(seat, _)| Some(seat) != view.seat()) {
        let end = order.len() + usize::from(size);
        while order.len() < end {
            let at = rng.random_range(0..unseen.len());
            if rng.random::<f32>() * 1.05 < clues.seat(seat).may_hold(unseen[at]) {
                order.push(unseen.swap_remove(at));
            }
        }
    }
    with_pile(view, order, unseen, rng)
}

fn with_pile_shuffled(view: &View, real: &Hand, rng: &mut impl Rng) -> Option<Hand> {
    let others = (0..view.rules().players).filter(|&seat| Some(seat) != view.seat());
    let held = others.flat_map(|seat| real.held(seat).iter()).collect();
    with_pile(view, held, real.pile().to_vec(), rng)
}

fn with_pile(
    view: &View,
    held: Vec<Card>,
    mut pile: Vec<Card>,
    rng: &mut impl Rng,
) -> Option<Hand> {
    rand::seq::SliceRandom::shuffle(&mut pile[..], rng);
    view.imagine_with(&[held, pile].concat())
}
