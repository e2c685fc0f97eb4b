//! The Adam optimiser, with decoupled weight decay.

use crate::expert::network::{Network, vectorised};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
const DECAY: f32 = 0.3;
/// Small beside the gradient of a whole batch; it keeps rare facts from taking wild steps.
const FLOOR: f32 = 1e-3;

pub struct Adam {
    pub mean: Box<Network>,
    pub square: Box<Network>,
}

impl Adam {
    pub fn new() -> Adam {
        Adam { mean: Network::zeroed(), square: Network::zeroed() }
    }

    /// Moves the network against the gradient, and clears the gradient.
    pub fn step(&mut self, network: &mut Network, gradient: &mut Network, rate: f32) {
        let equity_start = std::mem::offset_of!(Network, equity) / size_of::<f32>();
        let [weights, gradient, mean, square] =
            [network, gradient, &mut self.mean, &mut self.square]
                .map(|it| it.parameters_mut().split_at_mut(equity_start));
        step(weights.0, gradient.0, mean.0, square.0, rate, DECAY);
        // Few games teach the equity, so decay would outweigh them.
        step(weights.1, gradient.1, mean.1, square.1, rate, 0.0);
    }
}

/// The learning rate, which rises briefly and then goes evenly from the first rate to the last.
pub fn rate([first, last]: [f32; 2], done: u64, steps: u64) -> f32 {
    ((done + 1) as f32 / 200.0).min(1.0) * (first + (last - first) * (done as f32 / steps as f32))
}

vectorised! {
    pub fn step(weights: &mut [f32], gradient: &mut [f32], mean: &mut [f32], square: &mut [f32], rate: f32, decay: f32) {
        let moments = mean.iter_mut().zip(square);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // Without the tiny terms, an unused row's moments would sink to slow, subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-20;
            *square = MEMORY * *square + (1.0 - MEMORY) * *gradient * *gradient + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + FLOOR) + decay * *weight);
            *gradient = 0.0;
        }
    }
}
