//! The kinds of puzzle to choose from, and how many of each are solved.

use bornes_practice::{
    Journal,
    puzzles::{Difficulty, Standing, Theme, Wanted},
};
use bornes_text::t;
use maud::{Markup, html};

use crate::Visit;

pub fn panel(visit: &Visit, journal: &Journal, current: Wanted) -> Markup {
    let (locale, any) = (visit.locale(), Wanted::default());
    let row = |label: String, wanted: Wanted| {
        let standing = Standing::of(journal, wanted);
        html! {
            li { a href=(super::link(visit, wanted)) aria-current=[(wanted == current).then_some("true")] {
                span { (label) } " "
                span.soft aria-hidden="true" { (standing.solved) "/" (standing.all) }
                span.visually-hidden { (standing.words(locale)) }
            } }
        }
    };
    html! {
        nav #themes .panel.stack.tight aria-labelledby="themes-title" {
            h2 #themes-title { (t!(locale, "puzzle-choose")) }
            ul {
                (row(t!(locale, "puzzle-any"), any))
                (row(t!(locale, "puzzle-own"), Wanted { own: true, ..any }))
            }
            h3 { (t!(locale, "puzzle-theme")) }
            ul { @for theme in Theme::ALL { (row(theme.words(locale), Wanted { theme: Some(theme), ..any })) } }
            h3 { (t!(locale, "puzzle-difficulty")) }
            ul { @for it in Difficulty::ALL { (row(it.words(locale), Wanted { difficulty: Some(it), ..any })) } }
        }
    }
}
