//! A training run as it stands, in memory and as the bytes of a file.

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use safetensors::Dtype;
use serde::{Deserialize, Serialize};

use super::{adam::Adam, draw_luck::Worths, settings::Training};
use crate::{
    expert::{
        inputs::{FACT_ROWS, HOUSE_RULE_ROWS},
        network::Network,
        weights_file::{self, WeightsError, read_network, read_note, read_parameters},
    },
    weights::NetworkKind,
};

const WORTHS: &str = "worths";

/// The note of a checkpoint's file.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Progress {
    pub training: Training,
    pub steps: u64,
    pub moves: u64,
}

pub struct Checkpoint {
    pub(super) progress: Progress,
    /// One for each [`NetworkKind`].
    pub(super) networks: [Box<Network>; 2],
    pub(super) adam: Adam,
    pub(super) worths: Box<Worths>,
}

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error(transparent)]
    Weights(#[from] WeightsError),
    #[error("it was not written by Bornes")]
    NoProgress,
    #[error("it is from a run with --steps {} --seed {} --threads {}", .0.steps, .0.seed, .0.threads)]
    OtherRun(Training),
}

/// A network of small random weights.
pub fn untrained(seed: u64) -> Box<Network> {
    let (mut network, mut rng) = (Network::zeroed(), Xoshiro256PlusPlus::seed_from_u64(seed));
    scatter(network.first[1..HOUSE_RULE_ROWS].as_flattened_mut(), 0.035, &mut rng);
    scatter(network.first[FACT_ROWS..].as_flattened_mut(), 0.035, &mut rng);
    scatter(network.second.as_flattened_mut(), 0.15, &mut rng);
    scatter(network.third.as_flattened_mut(), 0.4, &mut rng);
    scatter(network.heads.as_flattened_mut(), 0.1, &mut rng);
    network
}

pub(super) fn scatter(weights: &mut [f32], size: f32, rng: &mut impl Rng) {
    weights.fill_with(|| rng.random_range(-size..size));
}

impl Checkpoint {
    /// A run that has not begun.
    pub fn new(training: Training) -> Checkpoint {
        Checkpoint {
            progress: Progress { training, steps: 0, moves: 0 },
            networks: NetworkKind::ALL.map(|_| untrained(training.seed)),
            adam: Adam::new(),
            worths: bytemuck::zeroed_box(),
        }
    }

    /// The checkpoint in a file, which must be from a run with these settings.
    pub fn read(file: &[u8], training: Training) -> Result<Checkpoint, CheckpointError> {
        let progress = read_note(file)?.and_then(|note| serde_json::from_str(&note).ok());
        let progress: Progress = progress.ok_or(CheckpointError::NoProgress)?;
        if progress.training != training {
            return Err(CheckpointError::OtherRun(progress.training));
        }
        let [crowd, duel] = NetworkKind::ALL.map(|kind| read_network(file, kind.id()));
        let (mean, square) = (read_network(file, "mean")?, read_network(file, "square")?);
        // Release 0.1.0 wrote none. They are soon learnt.
        let mut worths: Box<Worths> = bytemuck::zeroed_box();
        if weights_file::holds(file, WORTHS) {
            read_parameters(file, WORTHS, worths.parameters_mut())?;
        }
        Ok(Checkpoint { progress, networks: [crowd?, duel?], adam: Adam { mean, square }, worths })
    }

    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    pub fn moves(&self) -> u64 {
        self.progress.moves
    }

    /// All that a run needs to go on.
    pub fn to_file(&self) -> Vec<u8> {
        let networks = self.named_networks().map(|(name, network)| (name, network.parameters()));
        let aids = [
            ("mean", self.adam.mean.parameters()),
            ("square", self.adam.square.parameters()),
            (WORTHS, self.worths.parameters()),
        ];
        weights_file::write(&[&networks[..], &aids].concat(), Dtype::F32, self.note())
    }

    /// The weights so far, as the expert takes them.
    pub fn weights_file(&self) -> Vec<u8> {
        weights_file::write_compact(&self.named_networks(), self.note())
    }

    fn named_networks(&self) -> [(&str, &Network); 2] {
        NetworkKind::ALL.map(|kind| (kind.id(), &*self.networks[kind as usize]))
    }

    fn note(&self) -> String {
        serde_json::to_string(&self.progress).expect("numbers can be written as JSON")
    }
}
