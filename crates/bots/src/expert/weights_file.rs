//! Networks as the bytes of a safetensors file.
//!
//! A network is either one tensor of all its parameters, or three that take half the room:
//! `NAME.first`, the first layer in 8 bits; `NAME.scales`, what a step is worth in each of its rows;
//! and `NAME.rest`.

use half::f16;
use safetensors::{Dtype, SafeTensorError, SafeTensors, tensor::TensorView};

use super::{
    inputs::{FACT_ROWS, HOUSE_RULE_ROWS},
    network::{Network, WIDE},
};

/// The least step of a row, so that one that never learnt anything is written as zeros.
const LEAST_SCALE: f32 = 1e-5;

/// Why some bytes give no network.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a safetensors file of Bornes's networks: {0}")]
    Format(SafeTensorError),
    #[error("it holds a network of another shape")]
    Shape,
    #[error("its weights are not all finite floating-point numbers")]
    NotNumbers,
    #[error("other weights are already in use")]
    AlreadyInstalled,
}

/// The network of this name.
pub fn read_network(file: &[u8], name: &str) -> Result<Box<Network>, WeightsError> {
    let mut network = Network::zeroed();
    let first_name = format!("{name}.first");
    if !holds(file, &first_name) {
        read_parameters(file, name, network.parameters_mut())?;
        // Release 0.1.0's weights, in half precision, are noise in the rows that it had no facts for.
        if precision(file, name) == Some(Dtype::F16) {
            network.first[HOUSE_RULE_ROWS..FACT_ROWS].fill([0.0; WIDE]);
        }
        return Ok(network);
    }
    let mut scales = vec![0.0; network.first.len()];
    let (first, rest) = network.parameters_mut().split_at_mut(scales.len() * WIDE);
    read_parameters(file, &first_name, first)?;
    read_parameters(file, &format!("{name}.scales"), &mut scales)?;
    read_parameters(file, &format!("{name}.rest"), rest)?;
    for (row, scale) in first.chunks_mut(WIDE).zip(scales) {
        row.iter_mut().for_each(|weight| *weight *= scale);
    }
    Ok(network)
}

/// Whether the file has a tensor of this name.
pub fn holds(file: &[u8], name: &str) -> bool {
    precision(file, name).is_some()
}

fn precision(file: &[u8], name: &str) -> Option<Dtype> {
    Some(SafeTensors::deserialize(file).ok()?.tensor(name).ok()?.dtype())
}

/// Fills a network's parameters from the tensor of this name.
pub fn read_parameters(
    file: &[u8],
    name: &str,
    parameters: &mut [f32],
) -> Result<(), WeightsError> {
    let tensor = SafeTensors::deserialize(file).and_then(|tensors| tensors.tensor(name));
    let tensor = tensor.map_err(WeightsError::Format)?;
    match tensor.dtype() {
        _ if tensor.shape() != [parameters.len()] => return Err(WeightsError::Shape),
        Dtype::I8 => (parameters.iter_mut().zip(tensor.data()))
            .for_each(|(parameter, &byte)| *parameter = byte.cast_signed().into()),
        Dtype::F16 => (parameters.iter_mut().zip(tensor.data().as_chunks().0))
            .for_each(|(parameter, &bytes)| *parameter = f16::from_le_bytes(bytes).to_f32()),
        Dtype::F32 => (parameters.iter_mut().zip(tensor.data().as_chunks().0))
            .for_each(|(parameter, &bytes)| *parameter = f32::from_le_bytes(bytes)),
        _ => return Err(WeightsError::NotNumbers),
    }
    let finite = parameters.iter().all(|parameter| parameter.is_finite());
    finite.then_some(()).ok_or(WeightsError::NotNumbers)
}

/// The note that a file was written with.
pub fn read_note(file: &[u8]) -> Result<Option<String>, WeightsError> {
    let (_, header) = SafeTensors::read_metadata(file).map_err(WeightsError::Format)?;
    Ok(header.metadata().as_ref().and_then(|notes| notes.get("note")).cloned())
}

/// A file of named networks' parameters in half or full precision, with a note.
pub fn write(networks: &[(&str, &[f32])], precision: Dtype, note: String) -> Vec<u8> {
    let tensor = |&(name, values): &(&str, &[f32])| Tensor::new(name.into(), values, precision);
    serialize(&networks.iter().map(tensor).collect::<Vec<_>>(), note)
}

/// A file of named networks with their first layers in 8 bits, with a note.
pub fn write_compact(networks: &[(&str, &Network)], note: String) -> Vec<u8> {
    let tensors = networks.iter().flat_map(|(name, network)| {
        let scales = network.first.each_ref().map(|row| {
            row.iter().fold(LEAST_SCALE, |scale, weight| scale.max(weight.abs() / 127.0))
        });
        let rows = network.first.iter().zip(scales);
        let first: Vec<_> = rows.flat_map(|(row, scale)| row.map(|it| it / scale)).collect();
        [
            Tensor::new(format!("{name}.first"), &first, Dtype::I8),
            Tensor::new(format!("{name}.scales"), &scales, Dtype::F32),
            Tensor::new(format!("{name}.rest"), &network.parameters()[first.len()..], Dtype::F16),
        ]
    });
    serialize(&tensors.collect::<Vec<_>>(), note)
}

struct Tensor {
    name: String,
    precision: Dtype,
    length: usize,
    bytes: Vec<u8>,
}

impl Tensor {
    fn new(name: String, values: &[f32], precision: Dtype) -> Tensor {
        let (length, values) = (values.len(), values.iter());
        let bytes = match precision {
            Dtype::I8 => values.map(|value| (value.round() as i8).cast_unsigned()).collect(),
            Dtype::F16 => values.flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect(),
            _ => values.flat_map(|value| value.to_le_bytes()).collect(),
        };
        Tensor { name, precision, length, bytes }
    }
}

fn serialize(tensors: &[Tensor], note: String) -> Vec<u8> {
    let views = tensors.iter().map(|Tensor { name, precision, length, bytes }| {
        Ok((name, TensorView::new(*precision, vec![*length], bytes)?))
    });
    (views.collect::<Result<Vec<_>, _>>())
        .and_then(|views| safetensors::serialize(views, Some([("note".into(), note)].into())))
        .expect("each tensor has as many bytes as its shape needs")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_weights_ignore_the_facts_added_since() {
        let ones = vec![1.0; Network::zeroed().parameters().len()];
        for (precision, later_rows) in [(Dtype::F16, 0.0), (Dtype::F32, 1.0)] {
            let file = write(&[("it", &ones)], precision, String::new());
            let first = &read_network(&file, "it").unwrap().first;
            let rows = [HOUSE_RULE_ROWS - 1, HOUSE_RULE_ROWS, FACT_ROWS - 1, FACT_ROWS];
            assert_eq!(rows.map(|row| first[row][0]), [1.0, later_rows, later_rows, 1.0]);
        }
    }

    #[test]
    fn eight_bits_keep_each_weight_to_half_a_step_of_its_row() {
        let mut network = Network::zeroed();
        for (at, weight) in network.parameters_mut().iter_mut().enumerate().skip(WIDE) {
            *weight = (at as f32).sin() * (1 + at / WIDE % 5) as f32;
        }
        let read = read_network(&write_compact(&[("it", &network)], String::new()), "it").unwrap();
        assert_eq!(read.first[0], [0.0; WIDE]);
        for (at, (read, weight)) in read.parameters().iter().zip(network.parameters()).enumerate() {
            assert!((read - weight).abs() <= (1 + at / WIDE % 5) as f32 / 253.0, "{at}");
        }
    }
}
