//! Someone's rating and habits, and whether their play is improving.

use bornes_bots::Level;
use bornes_practice::{
    Journal,
    progress::{self, Progress},
    puzzles::Wanted,
    rating::Rating,
    trend::Trend,
};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{ReviewPart, Visit, puzzles, widgets::icon};

pub fn panels(visit: &Visit, journal: &Journal) -> Markup {
    let locale = visit.locale();
    let progress = (!progress::is_pending(journal)).then(|| Progress::of(journal));
    html! {
        section #rating .panel.stack.tight {
            h2 { (t!(locale, "rating")) }
            .stack.tight role="status" {
                @match progress.as_ref().map(|it| it.rating) {
                    None => p.soft data-pending { (t!(locale, "games-trend.pending")) },
                    Some(None) => p.soft { (t!(locale, "rating.too-soon")) },
                    Some(Some(known)) => (rating(locale, known)),
                }
            }
            p.hint { (t!(locale, "rating.about")) }
        }
        @if let Some(progress) = &progress {
            (habits(visit, progress))
            section #trend .panel.stack.tight {
                h2 { (t!(locale, "games-trend")) }
                @match &progress.trend {
                    Ok(known) => (trend(locale, known)),
                    Err(games) => p.soft { (t!(locale, "games-trend.too-soon", games = *games)) },
                }
            }
        }
    }
}

fn rating(locale: Locale, rating: Rating) -> Markup {
    let (low, high) = (rating.points.saturating_sub(rating.margin), rating.points + rating.margin);
    let [easy, .., expert] = Level::RATINGS.map(u32::from);
    let (start, end) = (low.min(easy - 80), expert + 20);
    let along = |points: u32| 100 * (points.min(end) - start) / (end - start);
    let percent = |part: u32| format!("{part}%");
    html! {
        p { b #points { (rating.points) } " " span.hint { (rating.doubt(locale)) } }
        svg.scale role="img" aria-label=(Rating::landmarks(locale)) {
            rect y="29" width="100%" height="8" rx="4" {}
            rect.doubt x=(percent(along(low))) y="25" width=(percent(along(high) - along(low))) height="16" rx="4" {}
            // Above and below by turns, since the strong levels stand close together.
            @for (at, (level, points)) in Level::OFFERED.into_iter().zip(Level::RATINGS).enumerate() {
                @let x = percent(along(points.into()));
                rect.landmark x=(x) y=(19 + at % 2 * 6) width="2" height="22" {}
                text x=(x) y=(14 + at % 2 * 48) text-anchor=(["middle", "middle", "middle", "end"][at]) dx=[(at == 3).then_some(8)] {
                    (locale.level(level)) " " (points)
                }
            }
            circle cx=(percent(along(rating.points))) cy="33" r="7" {}
        }
        p { (rating.likeness(locale)) }
    }
}

fn habits(visit: &Visit, progress: &Progress) -> Markup {
    let locale = visit.locale();
    html! {
        section #habits .panel.stack.tight {
            h2 { (t!(locale, "habits")) }
            @for habit in &progress.habits.mended { p.mended { (icon(mdi::MdiCheckCircle)) " " (habit.words(locale, true)) } }
            @if let Some(why) = progress.no_habit(locale) { p.soft { (why) } }
            @for finding in &progress.habits.costly {
                @let theme = finding.habit.theme();
                .habit.stack.tight {
                    p { b { (finding.words(locale)) } }
                    @for example in &finding.examples {
                        @let (review, (hand, index)) = (ReviewPart::Page.of(&progress.games[example.0].table), example.1.place);
                        a.small href={ (visit.links.with(&review, format!("hand={}&move={}", hand + 1, index + 1))) "#stepper" } {
                            (progress.example(locale, example))
                        }
                    }
                    a.button href=(puzzles::link(visit, Wanted { theme: Some(theme), ..Wanted::default() })) {
                        (icon(mdi::MdiPuzzle)) (locale.labelled(&t!(locale, "puzzles"), &theme.words(locale)))
                    }
                }
            }
        }
    }
}

fn trend(locale: Locale, trend @ Trend { losses, .. }: &Trend) -> Markup {
    let worst = losses.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    html! {
        p { b { (trend.direction.sentence(locale)) } }
        figure {
            svg.trend viewBox={ "0 0 " (losses.len()) " 100" } preserveAspectRatio="none" aria-hidden="true" {
                @for (place, loss) in losses.iter().enumerate() {
                    @let height = (100.0 * loss / worst).round().max(1.0);
                    rect x={ (place) ".15" } y=(100.0 - height) width=".7" height=(height)
                        data-earlier[place < trend.earlier] {}
                }
            }
            figcaption.hint { (t!(locale, "games-trend.caption")) }
        }
    }
}
