//! The hint and the tutor. Both start from the asker's own view, and so know no secret.

use bornes_client::{
    NoHint, TableModel,
    coaching::{self, Remark},
    names_at,
};
use bornes_rules::{Card, Move, View};
use bornes_table::{Command, Refusal, TableId};
use bornes_text::{Locale, Names};
use serde::Serialize;

use crate::{Answer, Backend, Fields, Problem, Visit, Work};

/// A remark, with the parts of the page to point at. `assets/table/hand.js` reads it.
#[derive(Serialize)]
struct Advice {
    #[serde(rename = "move")]
    mv: Option<Move>,
    card: Option<Card>,
    discard: bool,
    target: Option<u8>,
    sentence: Option<String>,
}

impl From<Remark> for Advice {
    fn from(Remark { mv, sentence }: Remark) -> Advice {
        let target = if let Some(Move::Attack { side, .. }) = mv { Some(side) } else { None };
        let (card, discard) = (mv.and_then(Move::card), matches!(mv, Some(Move::Discard(_))));
        Advice { mv, card, discard, target, sentence }
    }
}

async fn consult<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    query: &Fields,
    think: impl FnOnce(Locale, &Names, &View) -> Remark + Send + 'static,
) -> Result<Answer, B::Error> {
    let (locale, state) = (visit.locale(), backend.state(id).await?);
    let names = names_at(&state).isolated();
    TableModel { locale, state: &state, names: &names }.may_hint().map_err(|why| match why {
        NoHint::NotSeated => Problem::Refused(Refusal::NotSeated),
        _ => Problem::new(why.sentence(locale)),
    })?;
    // On a shared device, a later version may be another person's turn, and their cards.
    if query.parsed("version").is_some_and(|seen: u64| seen != state.version) {
        return Err(Problem::Refused(Refusal::StaleVersion).into());
    }
    backend.command(id, Command::Hinted).await?;
    let work = move || Some(think(locale, &names, &state.view()?));
    let remark = backend.compute(Work::Advice, work).await?;
    Ok(Answer::json(&Advice::from(remark.ok_or(Problem::Refused(Refusal::NotNow))?)))
}

pub async fn hint<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    query: &Fields,
) -> Result<Answer, B::Error> {
    consult(backend, visit, id, query, coaching::hint).await
}

pub async fn tutor<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let mv =
        query.text("move").parse().map_err(|why| Problem::Refused(Refusal::UnknownMove(why)))?;
    consult(backend, visit, id, query, move |locale, names, view| {
        coaching::tutor(locale, names, view, mv)
    })
    .await
}
