//! One step of training: games are played in batches, and the network moves by their gradients.

use bytemuck::{Pod, Zeroable};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    adam::{self, Adam},
    checkpoint::Checkpoint,
    curriculum::Stage,
    draw_luck::{WorthErrors, Worths},
    self_play,
};
use crate::expert::network::Network;

pub struct Trainer {
    checkpoint: Checkpoint,
    /// One for each thread.
    gradients: Vec<Box<Gradient>>,
}

/// What a batch teaches.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Gradient {
    pub network: Network,
    pub worths: WorthErrors,
}

impl Gradient {
    fn parameters_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// One thread's share of a step.
pub struct Batch<'a> {
    network: &'a Network,
    worths: &'a Worths,
    gradient: &'a mut Gradient,
    stage: Stage,
    moves: usize,
    seed: u64,
}

impl Batch<'_> {
    /// Plays the batch's games, and says how many moves they had.
    pub fn play(self) -> u64 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        self_play::practise(
            self.network,
            self.worths,
            self.gradient,
            self.stage,
            self.moves,
            &mut rng,
        ) as u64
    }
}

impl Trainer {
    pub fn new(checkpoint: Checkpoint) -> Trainer {
        let threads = checkpoint.progress.training.threads;
        Trainer { checkpoint, gradients: (0..threads).map(|_| bytemuck::zeroed_box()).collect() }
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    /// Takes the next step. `play_all` plays every batch, in any order, and sums their moves.
    pub fn step(&mut self, play_all: impl FnOnce(Vec<Batch>) -> u64) {
        let Checkpoint { progress, networks, adam, worths } = &mut self.checkpoint;
        let (training, step) = (progress.training, progress.steps);
        let (stage, done, steps) = training.stage(step);
        if done == 0 {
            *adam = Adam::new();
        }
        if done == 0 && stage == Stage::Crowd {
            let [crowd, duel] = &mut *networks;
            duel.parameters_mut().copy_from_slice(crowd.parameters());
        }
        let rate = adam::rate(stage.rates(), done, steps);
        let network = &mut *networks[stage.network_kind() as usize];
        let moves = (stage.moves_a_step() / training.threads).max(1);
        let streams = step * training.threads as u64..;
        let batches = streams.zip(&mut self.gradients).map(|(stream, gradient)| {
            let seed = training.seed.rotate_left(32) ^ stream;
            Batch { network, worths, gradient, stage, moves, seed }
        });
        progress.moves += play_all(batches.collect());
        let Some((total, others)) = self.gradients.split_first_mut() else { return };
        for other in others {
            for (sum, part) in total.parameters_mut().iter_mut().zip(other.parameters_mut()) {
                *sum += std::mem::take(part);
            }
        }
        adam.step(network, &mut total.network, rate);
        worths.learn(&mut total.worths);
        progress.steps += 1;
    }
}
