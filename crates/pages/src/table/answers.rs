//! A table's page, and what its dialogs fetch.

use bornes_client::{TableModel, names_at};
use bornes_table::{Command, DeviceId, Settings, State, TableId};
use bornes_text::t;
use maud::{Markup, html};

use super::{
    deal::whole_deal,
    frame::{self, Frame},
    seated,
};
use crate::{Answer, Backend, Problem, TablePart, Visit};

/// The state of a table that a browser is about to show.
pub async fn open<B: Backend>(backend: &B, id: &TableId) -> Result<State, B::Error> {
    let state = backend.state(id).await?;
    // `bornes play --plain` needs no pace, and leaves its table without one if it is killed.
    if state.pace == 0 && state.may_host && backend.device() == DeviceId::LOCAL {
        let settings = Settings { pace: Some(Settings::STEADY_PACE), ..Settings::default() };
        return backend.command(id, Command::Settings(settings)).await;
    }
    Ok(state)
}

/// None while the table waits for its players.
pub fn page(visit: &Visit, state: &State) -> Option<Markup> {
    let (locale, names) = (visit.locale(), names_at(state).isolated());
    let table = TableModel { locale, state, names: &names };
    let scene = table.scene()?;
    let link = |part: TablePart| visit.links.to(&part.of(&state.table));
    let frame = Frame {
        title: t!(locale, "table-title"),
        script: seated::SCRIPT,
        role: seated::role(&table),
        links: html! {
            #links hidden data-feed=(link(TablePart::Live)) data-probe=(link(TablePart::State))
                data-moves=(link(TablePart::Moves)) data-commands=(link(TablePart::Commands))
                data-claim=(link(TablePart::Claim)) data-link-offer=(link(TablePart::LinkOffer))
                data-release=(visit.links.asset(seated::SCRIPT)) {}
        },
        private_link: (visit.host.shares_tables() && !table.is_spectator())
            .then(|| link(TablePart::PrivateLink)),
    };
    Some(frame::page(visit, frame, &scene, &seated::screen(&table, &scene, &visit.links, 0)))
}

/// `hand` counts from 1.
pub async fn deal<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    hand: usize,
) -> Result<Answer, B::Error> {
    let state = backend.state(id).await?;
    let record = backend.record(id).await?;
    let deal = whole_deal(visit.locale(), &names_at(&state).isolated(), &record, hand);
    Ok(Answer::fragment(deal.ok_or(Problem::NotFound)?))
}
