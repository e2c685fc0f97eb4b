//! What the coach says to a player. It thinks for milliseconds, which a shell may spend on another
//! thread. Whether a hint is allowed is [`TableModel::may_hint`](crate::TableModel::may_hint).

use bornes_bots::coach::{self, Decision, Reason, Review};
use bornes_rules::{Move, Record, View};
use bornes_text::{Locale, Names, t};

/// The longest game that the coach goes over while someone waits.
pub const MOST_HANDS: usize = 100;
/// How many mistakes the review of a hand has room for.
const MISTAKES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The move to point at.
    pub mv: Option<Move>,
    pub sentence: Option<String>,
}

/// The best move, and why.
pub fn hint(locale: Locale, names: &Names, view: &View) -> Remark {
    match coach::hint(view) {
        Some(advice) => {
            Remark { mv: Some(advice.best), sentence: Some(locale.advice(names, &advice)) }
        }
        None => Remark { mv: None, sentence: Some(t!(locale, "table-hint.wait")) },
    }
}

/// What is wrong with a move that is about to be made, if it is costly.
pub fn tutor(locale: Locale, names: &Names, view: &View, mv: Move) -> Remark {
    let mut verdict = coach::judge(view, mv);
    for verdict in verdict.iter_mut().filter(|verdict| verdict.reason == Reason::Unexplained) {
        verdict.play_out(view);
    }
    let costly = verdict.filter(|verdict| verdict.is_costly());
    Remark { mv: None, sentence: costly.map(|verdict| locale.mistake(names, &verdict)) }
}

/// Plays out those of a seat's listed mistakes that would otherwise be given no reason.
pub fn explain_mistakes(review: &mut Review, record: &Record, seat: usize) {
    let place = |it: &Decision| (it.hand, it.index);
    let lacks_reason =
        |it: &&Decision| it.verdict.reason == Reason::Unexplained && it.verdict.is_doubtful();
    while let Some(next) = review.mistakes(seat).into_iter().find(lacks_reason).map(place) {
        review.play_out(record, &|it| place(it) == next);
    }
}

/// A seat's luck, its play and its worst mistakes in the record's last hand.
pub fn review_hand(locale: Locale, names: &Names, record: &Record, seat: usize) -> Vec<String> {
    let (mut review, side) = (coach::review_last_hand(record), record.rules().side_of(seat));
    explain_mistakes(&mut review, record, seat);
    let luck = locale.luck_or_skill(names, side, &review.sides[side], None);
    let summary = format!("{luck} {}", locale.grade(names, seat, &review.seats[seat]));
    let mistakes = review.mistakes(seat).into_iter().take(MISTAKES).map(|decision| {
        let place = t!(locale, "terminal-move-number", number = decision.index + 1);
        locale.labelled(&place, &locale.mistake(names, &decision.verdict))
    });
    let mut lines: Vec<_> = [summary].into_iter().chain(mistakes).collect();
    lines.extend((review.rough && lines.len() > 1).then(|| locale.rough_chances()));
    lines
}
