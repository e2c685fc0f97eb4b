//! Going over the finished hands of a game. Everything here starts from `Backend::record`, which
//! holds nothing of a hand in play.

mod chart;
mod comment;
mod context;
mod findings;
mod page;
mod stepper;
mod timeline;

use std::sync::Arc;

use bornes_table::{Occupant, Origin, Refusal, Setup, TableId};
use context::ReviewContext;

use crate::{Answer, Backend, Content, Fields, Problem, Visit, Work, seating::Seating};

/// The page at once. If the coach has yet to go over the game, its script asks for [`show_report`].
pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let review = ReviewContext::load(backend, visit, id, query).await?;
    Ok(Answer::page(page::render(backend, visit, &review).await))
}

pub async fn show_report<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let review = ReviewContext::load(backend, visit, id, fields).await?;
    let review = review.with_report(backend).await?;
    Ok(Answer::page(page::render(backend, visit, &review).await))
}

/// Plays out one of the listed mistakes, and answers with nothing once none is left. One at a time,
/// so that other requests get their turn.
pub async fn play_out<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let review = ReviewContext::load(backend, visit, id, fields).await?;
    let ReviewContext { report, record, seat, .. } = review.with_report(backend).await?;
    let Some(mut report) = report.filter(|report| report.next_to_play_out(seat).is_some()) else {
        return Ok(Content::Nothing.into());
    };
    let deepen = move || {
        Arc::make_mut(&mut report).play_out_next(&record, seat);
        (record, report)
    };
    let (record, report) = backend.compute(Work::PlayOut, deepen).await?;
    backend.keep_report(id, &record, report);
    Ok(Content::Fragment("more".into()).into())
}

/// The part of the page that changes from one step to the next.
pub async fn position<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let mut review = ReviewContext::load(backend, visit, id, query).await?;
    // The page may have had its report from another server, or long ago.
    if query.has("coached") {
        review = review.with_report(backend).await?;
    }
    Ok(Answer::fragment(stepper::position(&review).ok_or(Problem::NotFound)?))
}

/// Plays on from a position, with computers in every other seat.
pub async fn retry<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let review = ReviewContext::load(backend, visit, id, fields).await?;
    let mut from = review.timeline().up_to(review.timeline().place(review.step));
    let is_others = review.state.origin == Origin::Upload { played: Some(false) };
    if is_others || !review.state.you.contains(&review.seat) {
        from = timeline::played_by_another(&from, review.seat);
    }
    if from.hands().is_empty() || from.game().is_over() {
        return Err(Problem::Refused(Refusal::NotNow).into());
    }
    let seats =
        review.state.seats.iter().map(|seat| Occupant::Computer(seat.level.unwrap_or_default()));
    let mut seats: Vec<_> = seats.collect();
    seats[review.seat] = Occupant::Human;
    let guest =
        Seating::remembered(visit).own_guest(review.locale, backend.device(), review.seat)?;
    let setup = Setup::new(*from.rules(), seats);
    let setup = Setup { origin: Origin::Retry, from: Some(from), ..setup };
    let table = backend.create(setup, vec![guest]).await?;
    Ok(Answer::go_to_table(&visit.links, &table))
}
