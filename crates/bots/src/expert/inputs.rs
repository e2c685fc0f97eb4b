//! The shape of what the network is shown.

/// How many facts can describe a position.
pub const FACTS: usize = 128;
/// How many rows of weights the facts choose among.
pub const FACT_ROWS: usize = 1800;
/// Where the rows for house rules begin: past those of the bystanders, however many there are.
pub const HOUSE_RULE_ROWS: usize = 1500;
/// Where the rows for more about partners and bystanders begin: past those for house rules.
pub const FIELD_ROWS: usize = 1560;
/// How many inputs are amounts. Their rows follow those of the facts.
pub const AMOUNTS: usize = 6;

/// A position as the network sees it. Each fact picks one row of the first layer, and a move
/// changes few facts, so the layer is updated and not worked out again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inputs {
    pub facts: [u16; FACTS],
    pub amounts: [f32; AMOUNTS],
}

impl Inputs {
    /// Every fact on row 0, which stands for nothing and has no weights.
    pub const BLANK: Inputs = Inputs { facts: [0; FACTS], amounts: [0.0; AMOUNTS] };

    /// The rows that go and come between these inputs and the next.
    #[inline(always)]
    pub fn changes<'a>(&'a self, next: &'a Inputs) -> impl Iterator<Item = (usize, usize)> + 'a {
        let mut changed = 0u128;
        for chunk in 0..FACTS / 32 {
            let differs = |at: usize| self.facts[chunk * 32 + at] != next.facts[chunk * 32 + at];
            let bits = (0..32).fold(0u32, |bits, at| bits | u32::from(differs(at)) << at);
            changed |= u128::from(bits) << (chunk * 32);
        }
        std::iter::from_fn(move || {
            let at = changed.trailing_zeros() as usize;
            changed &= changed.wrapping_sub(1);
            Some((usize::from(*self.facts.get(at)?), usize::from(next.facts[at])))
        })
    }
}

/// The row of a fact made of these parts, and how many rows such facts take.
#[inline(always)]
pub fn row_among<const N: usize>(parts: [(u8, u8); N]) -> (usize, usize) {
    let (mut row, mut rows) = (0, 1);
    for (value, values) in parts {
        row = row * usize::from(values) + usize::from(value.min(values - 1));
        rows *= usize::from(values);
    }
    (row, rows)
}

/// Writes facts one after another, giving each its own range of rows.
pub struct FactWriter<'a> {
    /// Borrowed, so that the counts beside it can be worked out at compile time.
    pub inputs: &'a mut Inputs,
    count: usize,
    next_row: usize,
}

impl FactWriter<'_> {
    #[inline(always)]
    pub fn new(inputs: &mut Inputs) -> FactWriter<'_> {
        FactWriter { inputs, count: 0, next_row: 1 }
    }

    /// One fact made of several parts, each a value and the number of values told apart.
    #[inline(always)]
    pub fn put<const N: usize>(&mut self, parts: [(u8, u8); N]) {
        self.put_if(true, parts);
    }

    #[inline(always)]
    pub fn put_if<const N: usize>(&mut self, applies: bool, parts: [(u8, u8); N]) {
        let (row, rows) = row_among(parts);
        self.inputs.facts[self.count] = (self.next_row + row) as u16 * u16::from(applies);
        self.count += 1;
        self.next_row += rows;
    }

    /// Where the next fact's rows begin, to [`FactWriter::rewind`] to.
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.next_row
    }

    /// Uses the same rows again, so that what is learnt of one thing holds for its like.
    #[inline(always)]
    pub fn rewind(&mut self, mark: usize) {
        self.next_row = mark;
    }

    #[inline(always)]
    pub fn finish(self) {
        assert!(self.next_row <= FACT_ROWS, "the facts need {} rows", self.next_row);
    }
}
