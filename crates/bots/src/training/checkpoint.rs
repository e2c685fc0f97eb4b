//! A training run as it stands, in memory and in its folder.

use std::{fs, io, path::Path};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use safetensors::Dtype;
use serde::{Deserialize, Serialize};

use super::{Training, adam::Adam};
use crate::expert::{
    network::Network,
    weights::{self, Specialty},
};

const CHECKPOINT: &str = "checkpoint.safetensors";
const WEIGHTS: &str = "expert.safetensors";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Done {
    training: Training,
    pub steps: u64,
    pub moves: u64,
}

pub struct Checkpoint {
    pub done: Done,
    /// One for each [`Specialty`].
    pub networks: [Box<Network>; 2],
    pub adam: Adam,
}

/// A network of small random weights.
pub fn untrained(seed: u64) -> Box<Network> {
    let (mut network, mut rng) = (Network::zeroed(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut scatter = |weights: &mut [f32], size: f32| {
        weights.fill_with(|| rng.random_range(-size..size));
    };
    scatter(network.first[1..].as_flattened_mut(), 0.04);
    scatter(network.second.as_flattened_mut(), 0.15);
    scatter(network.third.as_flattened_mut(), 0.4);
    scatter(network.heads.as_flattened_mut(), 0.1);
    network
}

impl Checkpoint {
    pub fn open(folder: &Path, training: Training) -> io::Result<Checkpoint> {
        fs::create_dir_all(folder)?;
        match fs::read(folder.join(CHECKPOINT)) {
            Ok(file) => Checkpoint::read(&file, training)
                .map_err(|error| io::Error::other(format!("{CHECKPOINT}: {error}"))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Checkpoint {
                done: Done { training, steps: 0, moves: 0 },
                networks: Specialty::ALL.map(|_| untrained(training.seed)),
                adam: Adam::new(),
            }),
            Err(error) => Err(error),
        }
    }

    fn read(file: &[u8], training: Training) -> io::Result<Checkpoint> {
        let done: Done = serde_json::from_str(&weights::note(file)?)?;
        if done.training != training {
            let Training { steps, seed, threads } = done.training;
            return Err(io::Error::other(format!(
                "it is from a run with --steps {steps} --seed {seed} --threads {threads}"
            )));
        }
        let [crowd, duel] = Specialty::ALL.map(|specialty| weights::read(file, specialty.id()));
        let (mean, square) = (weights::read(file, "mean")?, weights::read(file, "square")?);
        Ok(Checkpoint { done, networks: [crowd?, duel?], adam: Adam { mean, square } })
    }

    /// Writes all that a run needs to go on, and the weights so far as the program embeds them.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let note = serde_json::to_string(&self.done)?;
        let networks = Specialty::ALL.map(|which| (which.id(), &*self.networks[which as usize]));
        weights::write(&folder.join(WEIGHTS), &networks, Dtype::F16, note.clone())?;
        let moments = [("mean", &*self.adam.mean), ("square", &*self.adam.square)];
        weights::write(&folder.join(CHECKPOINT), &[networks, moments].concat(), Dtype::F32, note)
    }
}
