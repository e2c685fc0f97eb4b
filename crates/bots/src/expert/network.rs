//! The network, and its arithmetic.
//!
//! Sums are taken lane by lane in a fixed order and never fused, so that every set of vector
//! instructions gives the same bits, and a seeded game is the same on any processor.

use bytemuck::{Pod, Zeroable};

use super::{
    equity::Equity,
    inputs::{AMOUNTS, FACT_ROWS, Inputs},
};

pub const WIDE: usize = 256;
pub const NARROW: usize = 32;
/// The slope of a narrow unit below zero, which keeps it from dying in training.
pub const LEAK: f32 = 0.0625;

/// Compiles a function for each set of vector instructions, and picks one at run time.
/// Only what is inlined into it benefits.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512dq+avx512vl+avx2+bmi1+bmi2+popcnt",
            "x86_64+avx2+bmi1+bmi2+popcnt",
        ))]
        $function
    };
}
pub(crate) use vectorised;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    pub first: [[f32; WIDE]; FACT_ROWS + AMOUNTS],
    pub second: [[f32; NARROW]; WIDE],
    pub second_bias: [f32; NARROW],
    pub third: [[f32; NARROW]; NARROW],
    pub third_bias: [f32; NARROW],
    /// For the chance of winning, and for the margin of the hand.
    pub heads: [[f32; NARROW]; 2],
    pub equity: Equity,
}

/// The first layer's sums, with the inputs that they are the sums of.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Accumulator {
    pub values: [f32; WIDE],
    pub inputs: Inputs,
}

impl Accumulator {
    pub const BLANK: Accumulator = Accumulator { values: [0.0; WIDE], inputs: Inputs::BLANK };
}

/// What the layers after the first made of a position.
#[derive(Clone, Copy, Default)]
pub struct Activations {
    pub second: [f32; NARROW],
    pub third: [f32; NARROW],
    pub outputs: [f32; 2],
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

#[inline(always)]
fn narrow_layer(
    inputs: &[f32; NARROW],
    weights: &[[f32; NARROW]; NARROW],
    bias: &[f32; NARROW],
) -> [f32; NARROW] {
    // Four running sums, so that no addition waits for the one before.
    let [mut a, mut b, mut c, mut d] = [*bias, [0.0; NARROW], [0.0; NARROW], [0.0; NARROW]];
    for (inputs, rows) in inputs.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0) {
        add_scaled(&mut a, &rows[0], inputs[0]);
        add_scaled(&mut b, &rows[1], inputs[1]);
        add_scaled(&mut c, &rows[2], inputs[2]);
        add_scaled(&mut d, &rows[3], inputs[3]);
    }
    for at in 0..NARROW {
        a[at] = leaky((a[at] + b[at]) + (c[at] + d[at]));
    }
    a
}

#[inline(always)]
pub fn leaky(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { LEAK * sum }
}

/// The wide units that are above zero. They are few, and the others count for nothing.
pub struct ActiveUnits {
    units: [u8; WIDE + 8],
    count: usize,
}

/// For each byte, the places of its bits that are set, one to a byte.
static BIT_PLACES: [u64; 256] = {
    let (mut places, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    places
};

impl ActiveUnits {
    #[inline(always)]
    pub fn of(sums: &[f32; WIDE]) -> ActiveUnits {
        let mut active = ActiveUnits { units: [0; WIDE + 8], count: 0 };
        let mut flags = [0u8; WIDE];
        for unit in 0..WIDE {
            flags[unit] = u8::from(sums[unit] > 0.0);
        }
        // Eight at a time, with no branch to guess. The product gathers their flags in one byte.
        for (group, &flags) in flags.as_chunks().0.iter().enumerate() {
            let byte = u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let units = u64::from_le_bytes([8 * group as u8; 8]) + BIT_PLACES[byte as usize];
            active.units[active.count % WIDE..][..8].copy_from_slice(&units.to_le_bytes());
            active.count += byte.count_ones() as usize;
        }
        active
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u8] {
        &self.units[..self.count]
    }
}

#[inline(always)]
pub fn dot(one: &[f32; NARROW], two: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 8];
    for at in 0..NARROW {
        lanes[at % 8] += one[at] * two[at];
    }
    lanes.iter().sum()
}

impl Network {
    pub fn zeroed() -> Box<Network> {
        bytemuck::zeroed_box()
    }

    pub fn parameters(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn parameters_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Brings the sums up to date with other inputs.
    #[inline(always)]
    pub fn accumulate(&self, sums: &mut Accumulator, inputs: &Inputs) {
        for (gone, come) in sums.inputs.changes(inputs) {
            let rows = self.first[come].iter().zip(&self.first[gone]);
            for (sum, (come, gone)) in sums.values.iter_mut().zip(rows) {
                *sum += come - gone;
            }
        }
        for at in 0..AMOUNTS {
            let change = inputs.amounts[at] - sums.inputs.amounts[at];
            if change != 0.0 {
                add_scaled(&mut sums.values, &self.first[FACT_ROWS + at], change);
            }
        }
        sums.inputs = *inputs;
    }

    #[inline(always)]
    fn second_layer(&self, sums: &[f32; WIDE]) -> [f32; NARROW] {
        let active = ActiveUnits::of(sums);
        let add = |to: &mut [f32; NARROW], unit: u8| {
            add_scaled(to, &self.second[usize::from(unit)], sums[usize::from(unit)]);
        };
        let ([mut a, mut b], (pairs, odd)) =
            ([self.second_bias, [0.0; NARROW]], active.as_slice().as_chunks());
        for &[one, two] in pairs {
            add(&mut a, one);
            add(&mut b, two);
        }
        if let &[last] = odd {
            add(&mut a, last);
        }
        for at in 0..NARROW {
            a[at] = leaky(a[at] + b[at]);
        }
        a
    }

    #[inline(always)]
    pub fn activate(&self, sums: &Accumulator) -> Activations {
        let second = self.second_layer(&sums.values);
        let third = narrow_layer(&second, &self.third, &self.third_bias);
        Activations {
            second,
            third,
            outputs: [dot(&third, &self.heads[0]), dot(&third, &self.heads[1])],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_active_units_are_those_above_zero_in_order() {
        for every in [1, 2, 3, 7, 100, 255, 1000] {
            let sums = std::array::from_fn(|unit| 1.0 - ((unit + 1) % every) as f32);
            let active = (0..=u8::MAX).filter(|&unit| sums[usize::from(unit)] > 0.0);
            assert_eq!(ActiveUnits::of(&sums).as_slice(), active.collect::<Vec<_>>());
        }
    }
}
