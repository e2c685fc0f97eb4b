//! One hidden layer, and its gradient. Sums are in a fixed order, as in the large networks.

use bytemuck::{Pod, Zeroable};

use super::inputs::{ROWS, RaceInputs};
use crate::expert::{
    equity::{Estimate, chance_of},
    network::{LEAK, NARROW, add_scaled, dot, vectorised},
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct RaceNetwork {
    pub first: [[f32; NARROW]; ROWS],
    /// For the log odds of winning, and for the margin.
    pub heads: [[f32; NARROW]; 2],
}

impl RaceNetwork {
    pub fn zeroed() -> Box<RaceNetwork> {
        bytemuck::zeroed_box()
    }

    pub fn parameters(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn parameters_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    pub fn estimate(&self, inputs: &RaceInputs) -> Estimate {
        let units = units(self, inputs);
        let odds = dot(&units, &self.heads[0]);
        Estimate { win: chance_of(odds), margin: dot(&units, &self.heads[1]) }
    }

    /// Adds to `gradient` that of a position whose estimate was too high by `error`.
    pub fn learn(&self, gradient: &mut RaceNetwork, inputs: &RaceInputs, error: Estimate) {
        let (units, mut errors) = (units(self, inputs), [0.0; NARROW]);
        for (head, error) in [error.win, error.margin].into_iter().enumerate() {
            add_scaled(&mut gradient.heads[head], &units, error);
            add_scaled(&mut errors, &self.heads[head], error);
        }
        for (error, unit) in errors.iter_mut().zip(units) {
            *error *= if unit > 0.0 { 1.0 } else { LEAK };
        }
        for (row, share) in inputs.rows() {
            add_scaled(&mut gradient.first[row], &errors, share);
        }
    }
}

vectorised! {
    fn units(network: &RaceNetwork, inputs: &RaceInputs) -> [f32; NARROW] {
        let mut sums = [0.0; NARROW];
        for (row, share) in inputs.rows() {
            add_scaled(&mut sums, &network.first[row], share);
        }
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { LEAK * *sum };
        }
        sums
    }
}
