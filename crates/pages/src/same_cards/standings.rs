//! Everyone's first try, side by side.

use bornes_rules::Rules;
use bornes_table::Name;
use bornes_text::{Locale, Names, t};
use maud::{Markup, html};

use super::{attempt::Attempt, contest::Contest};

/// A name, safe in a sentence.
pub fn in_sentence(locale: Locale, rules: &Rules, name: &Name) -> String {
    locale.player(&Names::new(rules, [name.as_str()], None).isolated(), 0)
}

/// The best comes first. Each hand's score would tell of its cards, so only someone who has
/// finished is shown them.
pub fn standings(locale: Locale, contest: &Contest) -> Markup {
    let (rules, own) = (contest.challenge.rules(), contest.own.map(|at| &contest.attempts[at]));
    let mut ranked = Vec::<&Attempt>::new();
    for attempt in &contest.attempts {
        ranked.insert(ranked.partition_point(|it| it.merit() >= attempt.merit()), attempt);
    }
    let name = |attempt: &Attempt| in_sentence(locale, rules, &attempt.name);
    let label = |attempt: &Attempt| match own == Some(attempt) {
        true => t!(locale, "same-you", name = name(attempt)),
        false => name(attempt),
    };
    let figure = |figure: u32| match rules.is_single_race() {
        true => locale.distance(figure),
        false => figure.to_string(),
    };
    let finished: Vec<_> = ranked.iter().filter(|it| it.won.is_some()).collect();
    let verdict = match finished[..] {
        [best, next, ..] if best.won == next.won && next.scores.is_empty() => None,
        [best, next, ..] if best.merit() == next.merit() => Some(t!(locale, "same-tie")),
        [best, _, ..] => Some(t!(locale, "same-better", name = name(best))),
        _ => None,
    };
    let hands = finished.iter().map(|it| it.scores.len().saturating_sub(1)).max().unwrap_or(0);
    html! {
        ol.attempts {
            @for attempt in &ranked {
                li.attempt {
                    b { (label(attempt)) } " "
                    @if let Some(won) = attempt.won {
                        @if let Some(&[own, other]) = attempt.scores.first() {
                            span.attempt-score { (figure(own)) " – " (figure(other)) } " "
                        }
                        span { (t!(locale, if won { "same-won" } else { "same-lost" }, hands = attempt.hands)) }
                    } @else {
                        span { (t!(locale, "same-unfinished")) }
                    }
                }
            }
        }
        @if let Some(verdict) = verdict { p.attempt-verdict { (verdict) } }
        @if hands > 1 && finished.len() > 1 && own.is_some_and(|it| it.won.is_some()) {
            .scrolls tabindex="0" role="region" aria-label=(t!(locale, "same-standings")) {
                table.figures {
                    thead { tr { td {} @for attempt in &finished { th scope="col" { (name(attempt)) } } } }
                    tbody {
                        @for number in 1..=hands {
                            tr {
                                th scope="row" { (t!(locale, "hand-number", number = number)) }
                                @for attempt in &finished {
                                    td { (attempt.scores.get(number).map_or("–".into(), |&[own, _]| figure(own))) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
