//! Training the expert's networks from scratch, by self-play.
//!
//! The crowd's network is trained first. The duel's starts as a copy of it.

mod adam;
mod checkpoint;
mod curriculum;
mod gradient;
mod self_play;

use std::{io, path::Path};

use checkpoint::Checkpoint;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::expert::{network::Network, weights::Specialty};

const MOVES_A_STEP: usize = 4096;
const PEAK_RATE: f32 = 0.001;
const STEPS_BETWEEN_CHECKPOINTS: u64 = 2000;

/// All that decides the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    /// How many batches of games to learn from, over both networks.
    pub steps: u64,
    pub seed: u64,
    pub threads: usize,
}

impl Training {
    /// Trains in a folder, going on from its checkpoint if it has one. `progress` is told the steps
    /// done and the moves played.
    pub fn run(self, folder: &Path, mut progress: impl FnMut(u64, u64)) -> io::Result<()> {
        let mut state = Checkpoint::open(folder, self)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(io::Error::other)?;
        let mut gradients: Vec<_> = (0..self.threads).map(|_| Network::zeroed()).collect();
        while state.done.steps < self.steps {
            // Inside the pool, so that one thread does it all without handing anything over.
            pool.install(|| {
                let until = self.steps.min(state.done.steps + 20);
                while state.done.steps < until {
                    self.step(&mut state, &mut gradients);
                }
            });
            if state.done.steps % STEPS_BETWEEN_CHECKPOINTS == 0 {
                state.save(folder)?;
            }
            progress(state.done.steps, state.done.moves);
        }
        state.save(folder)
    }

    fn crowd_steps(self) -> u64 {
        self.steps / 3
    }

    /// The network that a step trains, and its learning rate: up briefly, then down to nothing.
    fn schedule(self, step: u64) -> (Specialty, f32) {
        let (specialty, step, steps) = match step.checked_sub(self.crowd_steps()) {
            None => (Specialty::Crowd, step, self.crowd_steps()),
            Some(step) => (Specialty::Duel, step, self.steps - self.crowd_steps()),
        };
        let warmth = ((step + 1) as f32 / 200.0).min(1.0);
        (specialty, PEAK_RATE * warmth * (1.0 - step as f32 / steps as f32).powf(1.5))
    }

    fn step(self, state: &mut Checkpoint, gradients: &mut [Box<Network>]) {
        let step = state.done.steps;
        let (specialty, rate) = self.schedule(step);
        if step == self.crowd_steps() {
            let [crowd, duel] = &mut state.networks;
            duel.parameters_mut().copy_from_slice(crowd.parameters());
        }
        let network = &mut *state.networks[specialty as usize];
        let share = MOVES_A_STEP / self.threads;
        let practise = |(thread, gradient): (usize, &mut Box<Network>)| {
            let stream = step * self.threads as u64 + thread as u64;
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ stream);
            self_play::practise(network, gradient, specialty, share.max(1), &mut rng) as u64
        };
        state.done.moves += gradients.par_iter_mut().enumerate().map(practise).sum::<u64>();
        let Some((total, others)) = gradients.split_first_mut() else { return };
        for other in others {
            for (sum, part) in total.parameters_mut().iter_mut().zip(other.parameters_mut()) {
                *sum += std::mem::take(part);
            }
        }
        state.adam.step(network, total, rate);
        state.done.steps += 1;
    }
}
