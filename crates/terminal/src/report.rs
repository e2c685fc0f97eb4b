//! The coach's review of a game, in lines.

use bornes_bots::coach::Review;
use bornes_rules::Record;
use bornes_text::{Locale, Names, t};

/// The review of the record that has this number in its file.
pub fn report(locale: Locale, record: &Record, number: usize, review: &Review) -> String {
    let (names, winner) = (&Names::recorded(record), record.game().winner());
    let title = t!(locale, "replay-game", number = number);
    let gap = if number > 1 { "\n" } else { "" };
    let mut lines = vec![format!("{gap}{title}. {}.", locale.rules_summary(names.rules()))];
    lines.extend(review.rough.then(|| locale.rough_chances()));
    for (side, figures) in review.sides.iter().enumerate().filter(|_| !review.decisions.is_empty())
    {
        lines.push(format!("\n{}", locale.luck_or_skill(names, side, figures, winner)));
        lines.push(locale.review_figures(figures));
        for seat in record.rules().seats_of(side) {
            lines.push(locale.grade(names, seat, &review.seats[seat]));
            let mistakes = review.mistakes(seat);
            let none = mistakes.is_empty().then(|| t!(locale, "coach-no-mistake"));
            let mistakes = mistakes.iter().map(|it| {
                let place = t!(locale, "coach-place", hand = it.hand + 1, number = it.index + 1);
                locale.labelled(&place, &locale.mistake(names, &it.verdict))
            });
            lines.extend(mistakes.chain(none).map(|line| format!("  {line}")));
        }
    }
    lines.join("\n")
}
