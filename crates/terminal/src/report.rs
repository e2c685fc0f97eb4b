//! The coach's review of a game, in lines.

use bornes_bots::coach::Review;
use bornes_text::{Names, Words, t};

/// The review of the record that has this number in its file.
pub fn report(words: Words, names: &Names, number: usize, review: &Review) -> String {
    let title = t!(words, "replay-game", number = number);
    let gap = if number > 1 { "\n" } else { "" };
    let mut lines = vec![format!("{gap}{title}. {}.", words.rules_summary(names.rules()))];
    lines.extend(review.rough.then(|| words.rough_chances()));
    for (side, summary) in review.sides.iter().enumerate().filter(|(_, it)| it.decisions > 0) {
        lines.push(format!("\n{}", words.luck_and_skill(names, side, summary)));
        lines.push(words.luck_and_skill_figures(summary));
        let mistakes = review.mistakes(side);
        lines.extend(mistakes.is_empty().then(|| format!("  {}", t!(words, "coach-no-mistake"))));
        lines.extend(mistakes.iter().map(|it| {
            let place = t!(words, "coach-place", hand = it.hand + 1, number = it.index + 1);
            format!("  {}", words.labelled(&place, &words.mistake(names, &it.verdict)))
        }));
    }
    lines.join("\n")
}
