//! The Adam optimiser, with decoupled weight decay.

use crate::expert::network::{Network, vectorised};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
const DECAY: f32 = 0.05;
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
        let (mean, square) = (self.mean.parameters_mut(), self.square.parameters_mut());
        step(network.parameters_mut(), gradient.parameters_mut(), mean, square, rate);
    }
}

/// The learning rate, which rises briefly and then goes evenly from the first rate to the last.
pub fn rate([first, last]: [f32; 2], done: u64, steps: u64) -> f32 {
    ((done + 1) as f32 / 200.0).min(1.0) * (first + (last - first) * (done as f32 / steps as f32))
}

vectorised! {
    pub fn step(weights: &mut [f32], gradient: &mut [f32], mean: &mut [f32], square: &mut [f32], rate: f32) {
        let moments = mean.iter_mut().zip(square);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // Without the tiny terms, an unused row's moments would sink to slow, subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-20;
            *square = MEMORY * *square + (1.0 - MEMORY) * *gradient * *gradient + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + FLOOR) + DECAY * *weight);
            *gradient = 0.0;
        }
    }
}
