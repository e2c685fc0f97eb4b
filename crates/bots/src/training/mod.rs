//! Training the expert's networks from scratch, by self-play.

mod adam;
mod checkpoint;
mod curriculum;
mod gradient;
mod self_play;
mod table;

use std::{io, path::Path};

use adam::Adam;
use checkpoint::Checkpoint;
use curriculum::Stage;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::expert::network::Network;

const STEPS_BETWEEN_CHECKPOINTS: u64 = 2000;

/// All that decides the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    /// How many batches of games to learn from, over all the stages.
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

    /// The stage of a step, and how far into how many steps of that stage it is.
    fn stage(self, step: u64) -> (Stage, u64, u64) {
        let special = self.steps.saturating_mul(3) / 11;
        let basics = self.steps - 2 * special;
        match step.checked_sub(basics) {
            None => (Stage::Basics, step, basics),
            Some(step) if step < special => (Stage::Crowd, step, special),
            Some(step) => (Stage::Duel, step - special, special),
        }
    }

    fn step(self, state: &mut Checkpoint, gradients: &mut [Box<Network>]) {
        let step = state.done.steps;
        let (stage, done, steps) = self.stage(step);
        if done == 0 {
            state.adam = Adam::new();
        }
        if done == 0 && stage == Stage::Crowd {
            let [crowd, duel] = &mut state.networks;
            duel.parameters_mut().copy_from_slice(crowd.parameters());
        }
        // The learning rate rises briefly, then falls to nothing.
        let warmth = ((done + 1) as f32 / 200.0).min(1.0);
        let rate = stage.peak_rate() * warmth * (1.0 - done as f32 / steps as f32).powf(1.5);
        let network = &mut *state.networks[stage.specialty() as usize];
        let share = stage.moves_a_step() / self.threads;
        let practise = |(thread, gradient): (usize, &mut Box<Network>)| {
            let stream = step * self.threads as u64 + thread as u64;
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ stream);
            self_play::practise(network, gradient, stage, share.max(1), &mut rng) as u64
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_run_that_goes_on_from_a_checkpoint_ends_as_one_that_never_stopped() {
        let training = Training { steps: 8, seed: 1, threads: 1 };
        let [whole, resumed] = [0, 5].map(|stop| {
            let folder = tempfile::tempdir().unwrap();
            let mut state = Checkpoint::open(folder.path(), training).unwrap();
            (0..stop).for_each(|_| training.step(&mut state, &mut [Network::zeroed()]));
            state.save(folder.path()).unwrap();
            let mut last_step = 0;
            training.run(folder.path(), |step, _| last_step = step).unwrap();
            assert_eq!(last_step, 8);
            fs::read(folder.path().join("expert.safetensors")).unwrap()
        });
        assert!(whole == resumed);
    }
}
