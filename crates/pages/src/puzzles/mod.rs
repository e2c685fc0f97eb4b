//! The puzzles' page.

mod position;
mod themes;

use bornes_practice::{
    Journal, progress,
    puzzles::{self, Difficulty, Puzzle, PuzzleId, Standing, Theme, Wanted},
};
use bornes_rules::Move;
use bornes_table::Refusal;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Answer, Backend, Content, Fields, Problem, Route, Visit, Work, document::Page, table::board,
    widgets::icon,
};

fn wanted(fields: &Fields) -> Wanted {
    let (theme, difficulty) = (fields.text("theme"), fields.text("difficulty"));
    Wanted {
        theme: Theme::from_id(theme),
        difficulty: Difficulty::from_id(difficulty),
        own: fields.has("own"),
    }
}

fn fields_of(wanted: Wanted) -> Vec<(&'static str, &'static str)> {
    let theme = wanted.theme.map(|it| ("theme", it.id()));
    let difficulty = wanted.difficulty.map(|it| ("difficulty", it.id()));
    [theme, difficulty, wanted.own.then_some(("own", ""))].into_iter().flatten().collect()
}

/// The address of the next puzzle of some kind.
pub fn link(visit: &Visit, wanted: Wanted) -> String {
    link_with(visit, wanted, Fields::default())
}

fn link_with(visit: &Visit, wanted: Wanted, mut query: Fields) -> String {
    fields_of(wanted).into_iter().for_each(|(name, value)| query.set(name, value));
    if query.is_empty() {
        visit.links.to(&Route::Puzzles)
    } else {
        visit.links.with(&Route::Puzzles, query)
    }
}

/// The puzzle that the fields name, or else the next one.
async fn load<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<(Journal, Option<Puzzle>), B::Error> {
    // A browser fetches them with the weights.
    backend.compute(Work::Advice, || _ = puzzles::shipped()).await?;
    let journal = Journal::read(backend).await?;
    let id = match fields.has("puzzle") {
        true => fields.parsed::<PuzzleId>("puzzle"),
        false => puzzles::next(&journal, wanted(fields)),
    };
    let puzzle = match id {
        Some(id) => Puzzle::find(backend, &journal, &id).await?,
        None => None,
    };
    if puzzle.is_none() && fields.has("puzzle") {
        return Err(Problem::new(t!(visit.locale(), "puzzle-unknown")).into());
    }
    Ok((journal, puzzle))
}

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let (journal, puzzle) = load(backend, visit, query).await?;
    Ok(Answer::page(page(visit, &journal, puzzle.as_ref(), query)))
}

/// Takes an answer. With `mark`, the coach marks a game, and says whether there is more to do.
pub async fn answer<B: Backend>(
    backend: &B,
    visit: &Visit,
    form: &Fields,
) -> Result<Answer, B::Error> {
    if form.has("mark") {
        let mut journal = Journal::read(backend).await?;
        progress::mark_next(backend, &mut journal).await?;
        let more = progress::is_pending(&journal).then(|| Content::Fragment("more".into()));
        return Ok(more.unwrap_or(Content::Nothing).into());
    }
    let (mut journal, puzzle) = load(backend, visit, form).await?;
    let answer = puzzle.zip(form.parsed::<Move>("move")).zip(form.parsed("try"));
    let Some(((puzzle, mv), number)) =
        answer.filter(|((it, mv), _)| it.view.view().legal().contains(*mv))
    else {
        return Err(Problem::Refused(Refusal::NotNow).into());
    };
    puzzle.answer(backend, &mut journal, number, mv).await?;
    let mut query = Fields::default();
    query.set("puzzle", &puzzle.id);
    query.set("try", number);
    let html = page(visit, &journal, Some(&puzzle), form).into_string();
    Ok(Content::Page { html, address: Some(link_with(visit, wanted(form), query)) }.into())
}

fn page(visit: &Visit, journal: &Journal, puzzle: Option<&Puzzle>, fields: &Fields) -> Markup {
    let (locale, wanted, title) = (visit.locale(), wanted(fields), t!(visit.locale(), "puzzles"));
    let page = board::STYLES.into_iter().fold(Page::new(visit, &title).illustrated(), Page::style);
    let pending = progress::is_pending(journal).then(|| visit.links.to(&Route::Puzzles));
    page.style("css/practice.css").script("js/puzzles.js").framed(html! {
        .stack data-pending=[pending] {
            .heading {
                div { h1 { (title) } p #standing .soft { (Standing::of(journal, Wanted::default()).words(locale)) } }
                a.button.wide-only href=(visit.links.to(&Route::Daily)) { (icon(mdi::MdiCalendarStar)) (t!(locale, "daily")) }
            }
            .practice {
                @match puzzle {
                    Some(puzzle) => (position::panel(visit, journal, puzzle, fields.parsed("try"), wanted)),
                    None => section #puzzle .panel.stack {
                        p { (t!(locale, "puzzle-none")) }
                        a.button.primary.large href=(link(visit, Wanted::default())) { (t!(locale, "puzzle-next")) }
                    },
                }
                (themes::panel(visit, journal, wanted))
            }
        }
    })
}
