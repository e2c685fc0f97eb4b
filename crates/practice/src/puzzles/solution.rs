//! What is said once a puzzle has been answered.

use bornes_bots::coach::Reason;
use bornes_rules::{Card, Move};
use bornes_text::{Locale, Names, t};

use super::{Proof, Puzzle, context, evidence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub right: bool,
    /// "Well played!", or not.
    pub title: String,
    /// The best move, why it beats the answer or the trap, and how that is known.
    pub sentences: Vec<String>,
    /// The cards that bear the reason out, under captions.
    pub evidence: Vec<(String, Vec<Card>)>,
}

impl Solution {
    pub fn of(puzzle: &Puzzle, answer: Move, locale: Locale, names: &Names) -> Solution {
        let (view, right) = (puzzle.view.view(), puzzle.accepts(answer));
        let words = |mv: Move| locale.move_words(names, mv);
        let against = |other: Move| Some((other, Reason::between(&view, puzzle.best, other)?));
        let compared = against(answer).filter(|_| !right).or_else(|| against(puzzle.trap));
        let (other, reason) = compared.unwrap_or((puzzle.trap, Reason::Unexplained));
        let chances = (100.0 * puzzle.lead).round() as u32;
        let proof = match puzzle.proof {
            Proof::Solved => t!(locale, "puzzle-proof.solved", chances = chances),
            Proof::PlayedOut { .. } => t!(locale, "puzzle-proof.played-out", chances = chances),
            Proof::Coach => {
                t!(locale, "puzzle-proof.own", chances = chances, played = words(puzzle.trap))
            }
        };
        let own = if right { "puzzle-yours.as-good" } else { "puzzle-yours" };
        let mut sentences = Vec::from_iter(
            (answer != puzzle.best).then(|| t!(locale, own, played = words(answer))),
        );
        sentences.push(t!(locale, "puzzle-best", best = words(puzzle.best)));
        // The trap is the puzzle's point, even for someone who fell for another move.
        let trap = against(puzzle.trap).filter(|&(_, its)| its != reason);
        for (other, reason) in [(other, reason)].into_iter().chain(trap) {
            sentences.push(t!(
                locale,
                "puzzle-why",
                other = words(other),
                reason = locale.reason(names, reason)
            ));
        }
        let facts = context::of(locale, names, &view, puzzle.best);
        sentences.extend((!facts.is_empty()).then(|| facts.join(" ")).into_iter().chain([proof]));
        Solution {
            right,
            title: t!(locale, if right { "puzzle-right" } else { "puzzle-wrong" }),
            sentences,
            evidence: evidence::of(locale, &view, reason, [puzzle.best, other]),
        }
    }
}
