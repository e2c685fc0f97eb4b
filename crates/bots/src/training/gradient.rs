//! Backpropagation through the positions that one seat saw in one hand.

use super::self_play::Learner;
use crate::expert::{
    equity::Estimate,
    evaluator::ForwardPass,
    inputs::{AMOUNTS, FACT_ROWS, Inputs},
    network::{ActiveUnits, LEAK, NARROW, Network, WIDE, add_scaled, vectorised},
};

/// How much an error in the hand's margin counts beside one in the chance of winning.
const MARGIN_WEIGHT: f32 = 0.4;
/// A slight cost on every wide unit that is above zero. The fewer there are, the quicker the network.
const SPARSITY: f32 = 1.5e-5;

/// A narrow layer turned on its side, so that the backward pass also runs along rows.
#[repr(C, align(64))]
struct Transposed<const N: usize>([[f32; N]; NARROW]);

impl<const N: usize> Transposed<N> {
    fn of(weights: &[[f32; NARROW]; N]) -> Box<Self> {
        let column = |unit| std::array::from_fn(|input| weights[input][unit]);
        Box::new(Transposed(std::array::from_fn(column)))
    }

    /// The errors of the layer's inputs, given those of its sums.
    #[inline(always)]
    fn pass_back(&self, errors: &[f32; NARROW]) -> [f32; N] {
        let mut passed = [0.0; N];
        for (row, &error) in self.0.iter().zip(errors) {
            add_scaled(&mut passed, row, error);
        }
        passed
    }
}

/// The errors of a narrow layer's sums, given those of its units.
#[inline(always)]
fn before_leak(mut errors: [f32; NARROW], units: &[f32; NARROW]) -> [f32; NARROW] {
    for (error, &unit) in errors.iter_mut().zip(units) {
        *error *= if unit > 0.0 { 1.0 } else { LEAK };
    }
    errors
}

/// Adds up the gradient of a batch, during which the network does not change.
pub struct Backward<'a> {
    network: &'a Network,
    pub gradient: &'a mut Network,
    second: Box<Transposed<WIDE>>,
    third: Box<Transposed<NARROW>>,
    /// The first layer's errors since the seat's first position. A fact holds for a run of
    /// positions, so its row's share is this sum where the run ends, less where it began.
    running: [f32; WIDE],
    holding: Inputs,
}

impl<'a> Backward<'a> {
    pub fn new(network: &'a Network, gradient: &'a mut Network) -> Backward<'a> {
        let (second, third) = (Transposed::of(&network.second), Transposed::of(&network.third));
        Backward { network, gradient, second, third, running: [0.0; WIDE], holding: Inputs::BLANK }
    }

    pub fn finish(mut self) {
        self.end_run();
        self.gradient.first[0] = [0.0; WIDE];
    }

    #[inline(always)]
    fn hold(&mut self, inputs: &Inputs) {
        let (rows, running) = (&mut self.gradient.first, self.running);
        for (gone, come) in self.holding.changes(inputs) {
            add_scaled(&mut rows[gone], &running, 1.0);
            add_scaled(&mut rows[come], &running, -1.0);
        }
        for at in 0..AMOUNTS {
            let change = self.holding.amounts[at] - inputs.amounts[at];
            if change != 0.0 {
                add_scaled(&mut rows[FACT_ROWS + at], &running, change);
            }
        }
        self.holding = *inputs;
    }
}

impl Learner for Backward<'_> {
    fn add(&mut self, forward: &ForwardPass, error: Estimate, odds_per_output: f32) {
        add(self, forward, [odds_per_output * error.win, MARGIN_WEIGHT * error.margin]);
    }

    fn end_run(&mut self) {
        release(self);
        self.running = [0.0; WIDE];
    }
}

vectorised! {
    fn release(pass: &mut Backward) {
        pass.hold(&Inputs::BLANK);
    }
}

vectorised! {
    fn add(pass: &mut Backward, forward: &ForwardPass, errors: [f32; 2]) {
        let ForwardPass { sums, activations, .. } = forward;
        pass.hold(&sums.inputs);
        let gradient = &mut *pass.gradient;
        let mut third = [0.0; NARROW];
        for (head, error) in errors.into_iter().enumerate() {
            add_scaled(&mut gradient.heads[head], &activations.third, error);
            add_scaled(&mut third, &pass.network.heads[head], error);
        }
        let third = before_leak(third, &activations.third);
        add_scaled(&mut gradient.third_bias, &third, 1.0);
        for (row, &unit) in gradient.third.iter_mut().zip(&activations.second) {
            // Left to itself, the compiler vectorises across the rows, with slow gathers.
            add_scaled(std::hint::black_box(row), &third, unit);
        }
        let second = before_leak(pass.third.pass_back(&third), &activations.second);
        add_scaled(&mut gradient.second_bias, &second, 1.0);
        for &unit in ActiveUnits::of(&sums.values).as_slice() {
            add_scaled(&mut gradient.second[usize::from(unit)], &second, sums.values[usize::from(unit)]);
        }
        let first = pass.second.pass_back(&second);
        for ((running, &value), error) in pass.running.iter_mut().zip(&sums.values).zip(first) {
            *running += if value > 0.0 { error + SPARSITY } else { 0.0 };
        }
    }
}

#[cfg(test)]
mod tests {
    use bornes_rules::{Board, Cards, Dealer, Preset};

    use super::*;
    use crate::{expert::evaluator::Evaluator, training::checkpoint::untrained};

    const ERRORS: [f32; 2] = [1.0, -0.5];

    fn passes(network: &Network) -> Vec<ForwardPass> {
        let rules = Preset::Classic.rules(3).unwrap();
        let (deck, mut passes) = (Dealer::seeded(1).shuffle(&rules), Vec::new());
        for (cards, score) in deck.chunks(6).zip([0, 900, 4000]) {
            let (board, held) = (Board::new(rules, 0, &[score]), Cards::from_iter(cards.to_vec()));
            passes.push(*Evaluator::new(network, &board, 0).of_deal(&board, &held).1);
        }
        passes
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_outputs() {
        let (mut network, mut gradient) = (untrained(1), Network::zeroed());
        let mut backward = Backward::new(&network, &mut gradient);
        passes(&network).iter().for_each(|forward| add(&mut backward, forward, ERRORS));
        backward.finish();
        let height = |network: &Network| -> f32 {
            let outputs = passes(network).into_iter().map(|forward| forward.activations.outputs);
            outputs.map(|outputs| ERRORS[0] * outputs[0] + ERRORS[1] * outputs[1]).sum()
        };
        let steep =
            gradient.parameters().iter().enumerate().filter(|(_, slope)| slope.abs() > 0.02);
        let (steep, mut agreed): (Vec<_>, _) = (steep.step_by(31).collect(), 0);
        for &(at, slope) in &steep {
            let weight = network.parameters()[at];
            let [up, down, _] = [2e-4, -2e-4, 0.0].map(|nudge| {
                network.parameters_mut()[at] = weight + nudge;
                height(&network)
            });
            agreed += usize::from(((up - down) / 4e-4 / slope - 1.0).abs() < 0.05);
        }
        // A few nudges cross the bend of a unit.
        assert!(
            steep.len() > 100 && agreed * 100 > steep.len() * 95,
            "{agreed} of {}",
            steep.len()
        );
    }
}
