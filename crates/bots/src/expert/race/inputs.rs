//! The shape of what the race network is shown.

/// How many rows of weights the inputs choose among.
pub const ROWS: usize = 512;
const MOST_INPUTS: usize = 88;

/// Rows of the first layer, each with how much of it is taken.
#[derive(Clone, Copy)]
pub struct RaceInputs {
    taken: [(u16, f32); MOST_INPUTS],
    count: usize,
    /// Where the next input's rows begin. Setting it back shares rows between inputs.
    pub(super) next_row: usize,
}

impl RaceInputs {
    pub const NONE: RaceInputs =
        RaceInputs { taken: [(0, 0.0); MOST_INPUTS], count: 0, next_row: 0 };

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = (usize, f32)> {
        self.taken[..self.count].iter().map(|&(row, share)| (row.into(), share))
    }

    /// A fact made of several parts, each a value and the number of values told apart.
    #[inline(always)]
    pub(super) fn fact<const N: usize>(&mut self, applies: bool, parts: [(u8, u8); N]) {
        let (row, rows) = crate::expert::inputs::row_among(parts);
        if applies {
            self.take(row, 1.0);
        }
        self.next_row += rows;
    }

    /// An amount, shared between the two nearest knots, so that a little more never looks unlike it.
    #[inline(always)]
    pub(super) fn amount<const N: usize>(&mut self, applies: bool, value: i32, knots: [i32; N]) {
        if applies {
            let value = value.clamp(knots[0], knots[N - 1]);
            let below = knots[1..N - 1].iter().filter(|&&knot| knot <= value).count();
            let past = (value - knots[below]) as f32 / (knots[below + 1] - knots[below]) as f32;
            self.take(below, 1.0 - past);
            self.take(below + 1, past);
        }
        self.next_row += N;
    }

    #[inline(always)]
    fn take(&mut self, row: usize, share: f32) {
        self.taken[self.count] = ((self.next_row + row) as u16, share);
        self.count += 1;
    }
}
