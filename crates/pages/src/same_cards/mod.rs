//! "Same cards, your turn": friends play the deals of a finished solo game, and compare.

mod attempt;
mod challenge;
mod contest;
mod page;
mod standings;

use attempt::Attempt;
use bornes_table::{Command, Origin, Refusal, State, TableId};
use bornes_text::t;
pub use challenge::challenger;
use contest::{Carried, Contest};
use maud::Markup;

use crate::{Answer, Backend, Content, Fields, Problem, Visit, seating::Seating};

async fn contest_of<B: Backend>(backend: &B, state: &State) -> Option<Contest> {
    let is_entered =
        challenger(state).is_some() || matches!(state.origin, Origin::SameCards { .. });
    if is_entered { Contest::load(backend, &state.table, None).await.ok() } else { None }
}

/// For a game's review: the standings of its challenge, and the panel from which it is passed on.
pub async fn panels<B: Backend>(
    backend: &B,
    visit: &Visit,
    state: &State,
) -> Option<(Markup, Markup)> {
    let contest = contest_of(backend, state).await?;
    Some((page::comparison(visit, &contest), page::offer(visit, state, &contest)))
}

/// Keeps the result of a game that is about to be deleted, if it is in a challenge.
pub async fn keep_result<B: Backend>(backend: &B, table: &TableId) {
    if let Ok(state) = backend.state(table).await {
        contest_of(backend, &state).await;
    }
}

async fn load_carried<B: Backend>(
    backend: &B,
    visit: &Visit,
    link: &Fields,
) -> Result<Contest, B::Error> {
    let carried = Carried::read::<B>(link);
    let carried = carried.ok_or_else(|| Problem::new(t!(visit.locale(), "same-damaged")))?;
    Contest::load(backend, &carried.challenge.table.clone(), Some(carried)).await
}

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
) -> Result<Answer, B::Error> {
    Ok(page::page(visit, &Contest::load(backend, id, None).await?, None))
}

pub async fn show_carried<B: Backend>(
    backend: &B,
    visit: &Visit,
    query: &Fields,
) -> Result<Answer, B::Error> {
    Ok(page::page(visit, &load_carried(backend, visit, query).await?, Some(query)))
}

pub async fn play<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    take_up(backend, visit, Contest::load(backend, id, None).await?, fields).await
}

pub async fn play_carried<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let contest = load_carried(backend, visit, &Fields::read(fields.text("challenge"))).await?;
    take_up(backend, visit, contest, fields).await
}

async fn take_up<B: Backend>(
    backend: &B,
    visit: &Visit,
    contest: Contest,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    if let Some(table) = &contest.to_resume {
        return Ok(Answer::go_to_table(&visit.links, table));
    }
    let (name, is_first) = (fields.name(visit.locale(), "name")?, contest.is_open());
    let (seating, challenge) =
        (Seating::remembered(visit).with_own_name(name.clone()), contest.challenge);
    let guest = seating.own_guest(visit.locale(), backend.device(), challenge.seat)?;
    let mut table = backend.create(challenge.setup(is_first), vec![guest]).await?;
    if is_first {
        let (id, attempt) = (challenge.table.clone(), Attempt::begun(table.clone(), name));
        backend.enter(&id, &String::from(backend.device()), &table, &attempt.to_string()).await?;
        let entered = Contest::load(backend, &id, Some(challenge.into())).await?.to_resume;
        // Another tab was quicker, and there is only one first try.
        if let Some(first) = entered.filter(|first| *first != table) {
            backend.forget(&std::mem::replace(&mut table, first)).await?;
        }
    }
    Ok(Answer::go_to_table(&visit.links, &table).remembering(seating.stored()))
}

/// Changes the name that a game's challenge bears.
pub async fn sign<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let name = fields.name(visit.locale(), "signature")?;
    let state = backend.state(id).await?;
    let seat = *state.you.first().ok_or(Problem::Refused(Refusal::NotSeated))?;
    backend.command(id, Command::Rename { seat, name: name.clone() }).await?;
    Ok(Answer::from(Content::Nothing)
        .remembering(Seating::remembered(visit).with_own_name(name).stored()))
}
