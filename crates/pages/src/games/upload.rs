//! Bringing games in from a file.

use bornes_bots::Level;
use bornes_rules::Record;
use bornes_table::{Guest, Occupant, Origin, Setup, TableId};
use bornes_text::{Locale, printable, t};
use maud::{Markup, html};

use super::file;
use crate::{Answer, Backend, Content, Fields, Problem, ReviewPart, Route, Visit, Work};

const MAX_FILE_NAME: usize = 80;

/// Nothing is kept unless all of the file can be read.
pub async fn upload<B: Backend>(
    backend: &B,
    visit: &Visit,
    query: &Fields,
    file: &[u8],
) -> Result<Answer, B::Error> {
    let (locale, links, file) = (visit.locale(), &visit.links, file.to_vec());
    let name: String = printable(query.text("name")).chars().take(MAX_FILE_NAME).collect();
    let mut brought =
        backend.compute(Work::Upload, move || file::read(locale, &name, &file)).await??;

    let mut tables = Vec::new();
    for record in brought.records {
        tables.push(add_record(backend, locale, record).await?);
    }
    let address = match (&tables[..], brought.saved.len()) {
        ([alone], 0) => links.to(&ReviewPart::Page.of(alone)),
        (_, 0) => links.to(&Route::Games),
        (_, all) => {
            let kept = backend.games().await?;
            brought.saved.retain(|game| !kept.iter().any(|kept| game.is_kept_as(kept)));
            let new = brought.saved.len();
            for game in brought.saved {
                backend.import(game).await?;
            }
            links.with(&Route::Games, format!("added={}&known={}", tables.len() + new, all - new))
        }
    };
    Ok(Content::GoTo(address).into())
}

/// The first seat is the uploader's, should they want to play an unfinished game on.
async fn add_record<B: Backend>(
    backend: &B,
    locale: Locale,
    record: Record,
) -> Result<TableId, B::Error> {
    let mut seats = vec![Occupant::Computer(Level::default()); record.rules().players];
    seats[0] = Occupant::Human;
    let name = t!(locale, "name-unknown", number = 1).parse().map_err(Problem::Refused)?;
    let guest = Guest { device: backend.device(), name, seat: None, avatar: None };
    let setup = Setup::new(*record.rules(), seats);
    backend.create(Setup { origin: Origin::Upload, from: Some(record), ..setup }, vec![guest]).await
}

/// What came of importing an export.
pub fn outcome(locale: Locale, query: &Fields) -> Markup {
    html! {
        @if let (Some::<usize>(added), Some::<usize>(known)) = (query.parsed("added"), query.parsed("known")) {
            p #imported .notice role="status" {
                (t!(locale, "games-imported", count = added))
                @if known > 0 { " " (t!(locale, "games-imported.known", count = known)) }
            }
        }
    }
}
