//! What a seat thinks of the rounds that follow a move.

use crate::expert::equity::Estimate;

/// The most rounds that two moves are compared over. After one, the network's own error in the gap
/// between them is mostly still there; after many, the lines have little luck in common.
const ROUNDS: usize = 6;
/// How much each round counts beside the one before. The last takes what is left.
const FADE: f32 = 0.85;

/// A seat's estimate as it hands the turn on, and the luck of all the draws until then.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub estimate: Estimate,
    /// At stakes of 1.
    pub luck: Estimate,
}

/// The mean of the rounds' estimates, the nearest counting most, without the luck that they had.
/// The last of `rounds` stands for any that are missing, since the hand ended there.
pub fn blend(rounds: impl Iterator<Item = Outlook>, stakes: f32) -> Estimate {
    let (mut sum, mut share, mut last) = (Estimate::default(), 1.0, Estimate::default());
    for Outlook { estimate, luck } in rounds.take(ROUNDS) {
        last = estimate - Estimate { win: stakes * luck.win, ..luck };
        sum = sum + last * (share * (1.0 - FADE));
        share *= FADE;
    }
    sum + last * share
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_that_differ_only_by_their_luck_blend_to_what_they_share() {
        let lucky = |round: usize| {
            let luck = Estimate { win: 0.01 * round as f32, margin: -0.1 * round as f32 };
            let estimate = Estimate { win: 0.4 + 2.0 * luck.win, margin: 0.3 + luck.margin };
            Outlook { estimate, luck }
        };
        for rounds in [1, ROUNDS - 1, 3 * ROUNDS] {
            let Estimate { win, margin } = blend((1..=rounds).map(lucky), 2.0);
            assert!((win - 0.4).abs() < 1e-5 && (margin - 0.3).abs() < 1e-5, "{rounds}");
        }
    }
}
