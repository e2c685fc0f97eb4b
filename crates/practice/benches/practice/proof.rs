//! Proving that one move beats every other.

use bornes_bots::coach::{self, PlayOut};
use bornes_practice::puzzles::{self, Proof, Puzzle};
use bornes_rules::{Move, View};
use rayon::prelude::*;

/// The least chance of winning that the best move must add to any other.
pub const LEAD: f32 = 0.015;
/// The standard errors by which it must be ahead. With a look at each doubling of the deals, a move
/// that is no better passes less than once in a hundred.
const SURE: f32 = 3.0;
const FEWEST_DEALS: u32 = 64;
const MOST_DEALS: u32 = 1024;

/// The proof, and the least lead. `others` has the nearest rival first, to fail early.
pub fn prove(view: &View, best: Move, others: &[Move]) -> Option<(Proof, f32)> {
    if let Some(solved) = coach::solve(view) {
        let win = |mv: Move| solved.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.win);
        let lead = others.iter().map(|&mv| win(best) - win(mv)).fold(1.0, f32::min);
        return (lead >= LEAD).then_some((Proof::Solved, lead));
    }
    let is_proved = |it: PlayOut| it.lead >= LEAD.max(SURE * it.variance.sqrt());
    let is_hopeless = |it: PlayOut| {
        let (error, last_error) =
            (it.variance.sqrt(), (it.variance * it.deals as f32 / MOST_DEALS as f32).sqrt());
        it.lead + error / 2.0 < LEAD.max(SURE * last_error) || it.deals == MOST_DEALS
    };
    let (mut deals, mut lead) = (0, 1.0_f32);
    for &other in others {
        let found = PlayOut::until(view, [best, other], 1, |it| {
            it.deals >= FEWEST_DEALS
                && it.deals.is_power_of_two()
                && (is_proved(it) || is_hopeless(it))
        });
        let found = found.filter(|&it| is_proved(it))?;
        deals += found.deals;
        // Stopping at a lucky moment flatters a lead, so only its lower bound is claimed.
        lead = lead.min(found.lead - 2.0 * found.variance.sqrt());
    }
    Some((Proof::PlayedOut { deals }, lead.max(0.01)))
}

/// Plays every puzzle's best move out against its trap, on deals that the mining never saw.
pub fn check_again() -> bool {
    let again = |puzzle: &Puzzle| {
        let found = PlayOut::until(&puzzle.view.view(), [puzzle.best, puzzle.trap], 2, |it| {
            it.deals == 400
        });
        (puzzle.lead, found.unwrap().lead)
    };
    let played_out = puzzles::shipped().par_iter().filter(|it| it.proof != Proof::Solved);
    let leads: Vec<_> = played_out.map(again).collect();
    let ahead = leads.iter().filter(|(_, found)| *found > 0.0).count();
    let as_claimed = leads.iter().filter(|(claimed, found)| found >= claimed).count();
    println!(
        "of {} puzzles played out again, {ahead} are ahead, {as_claimed} by their claim or more",
        leads.len()
    );
    ahead * 100 >= leads.len() * 98
}
