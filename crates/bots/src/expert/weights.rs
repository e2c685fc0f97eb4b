//! The trained networks, as they are kept in a file and in the program.

use std::{fs, io, path::Path, sync::OnceLock};

use bornes_rules::Rules;
use half::f16;
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

use super::network::Network;

const EMBEDDED: &[u8] = include_bytes!("../../weights/expert.safetensors");

/// The two networks, which have one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specialty {
    /// Three to six players, alone or in teams.
    Crowd,
    /// Two players.
    Duel,
}

impl Specialty {
    pub const ALL: [Specialty; 2] = [Self::Crowd, Self::Duel];

    pub fn of(rules: &Rules) -> Specialty {
        if rules.players == 2 { Self::Duel } else { Self::Crowd }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Crowd => "crowd",
            Self::Duel => "duel",
        }
    }

    /// The embedded network, unpacked when it is first needed.
    pub fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Box<Network>>; 2] = [OnceLock::new(), OnceLock::new()];
        NETWORKS[self as usize].get_or_init(|| {
            read(EMBEDDED, self.id()).expect("the embedded weights have the network's shape")
        })
    }
}

/// The network of this name in a safetensors file.
pub fn read(file: &[u8], name: &str) -> io::Result<Box<Network>> {
    let tensor = SafeTensors::deserialize(file).and_then(|tensors| tensors.tensor(name));
    let (tensor, mut network) = (tensor.map_err(io::Error::other)?, Network::zeroed());
    let parameters = network.parameters_mut();
    match tensor.dtype() {
        _ if tensor.shape() != [parameters.len()] => {
            return Err(io::Error::other("it holds a network of another shape"));
        }
        Dtype::F16 => (parameters.iter_mut().zip(tensor.data().as_chunks().0))
            .for_each(|(parameter, &bytes)| *parameter = f16::from_le_bytes(bytes).to_f32()),
        Dtype::F32 => (parameters.iter_mut().zip(tensor.data().as_chunks().0))
            .for_each(|(parameter, &bytes)| *parameter = f32::from_le_bytes(bytes)),
        _ => return Err(io::Error::other("its weights are not floating-point numbers")),
    }
    Ok(network)
}

/// Writes networks in half or full precision, with a note. The file is replaced whole or not at all.
pub fn write(
    path: &Path,
    networks: &[(&str, &Network)],
    precision: Dtype,
    note: String,
) -> io::Result<()> {
    let pack = |network: &Network| -> Vec<u8> {
        let parameters = network.parameters().iter();
        match precision {
            Dtype::F16 => {
                parameters.flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect()
            }
            _ => parameters.flat_map(|value| value.to_le_bytes()).collect(),
        }
    };
    let packed: Vec<_> = networks.iter().map(|(_, network)| pack(network)).collect();
    let tensors = networks.iter().zip(&packed).map(|((name, network), bytes)| {
        Ok((*name, TensorView::new(precision, vec![network.parameters().len()], bytes)?))
    });
    let file = (tensors.collect::<Result<Vec<_>, _>>())
        .and_then(|tensors| safetensors::serialize(tensors, Some([("note".into(), note)].into())));
    let partial = path.with_extension("partial");
    fs::write(&partial, file.map_err(io::Error::other)?)?;
    fs::rename(partial, path)
}

/// The note that a file was written with.
pub fn note(file: &[u8]) -> io::Result<String> {
    let (_, header) = SafeTensors::read_metadata(file).map_err(io::Error::other)?;
    let note = header.metadata().as_ref().and_then(|notes| notes.get("note"));
    note.cloned().ok_or_else(|| io::Error::other("it was not written by Bornes"))
}
