//! Bringing games in from a file.

use bornes_bots::Level;
use bornes_practice::Journal;
use bornes_rules::Record;
use bornes_table::{Listed, Occupant, Origin, Setup, TableId};
use bornes_text::{Locale, printable, t};
use maud::{Markup, html};

use super::{file, uploader::Answers};
use crate::{Answer, Backend, Content, Fields, ReviewPart, Route, Visit, Work, seating::Seating};

const MAX_FILE_NAME: usize = 80;
/// How many games that look like a record are read to see whether one is it.
const MAX_COMPARED: usize = 100;

/// Nothing is kept unless all of the file can be read. If it must ask who the uploader was, the
/// script sends the file again with the answers so far.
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

    let seating = Seating::remembered(visit);
    let (mut answers, mut seats) = (Answers::read(query, seating.own_name()), Vec::new());
    for (number, record) in (1..).zip(&brought.records) {
        let is_repeated = brought.records[..number - 1].contains(record);
        let is_here = is_repeated || already_here(backend, record).await?.is_some();
        match if is_here { Some(None) } else { answers.seat(record) } {
            Some(seat) => seats.push(seat),
            None => {
                let question = answers.question(locale, record, number, brought.records.len());
                return super::page(backend, visit, query, question).await;
            }
        }
    }
    let (own_name, mut tables, mut known) = (answers.own_name, Vec::new(), 0);
    for (record, seat) in brought.records.into_iter().zip(seats) {
        let here = already_here(backend, &record).await?;
        known += usize::from(here.is_some());
        tables.push(match here {
            Some(table) => table,
            None => add_record(backend, visit, record, seat).await?,
        });
    }
    Journal::import(backend, &brought.practice).await?;
    let address = match (&tables[..], brought.saved.len()) {
        ([alone], 0) => links.to(&ReviewPart::Page.of(alone)),
        (_, 0) if known == 0 && brought.practice.is_empty() => links.to(&Route::Games),
        (_, all) => {
            let kept = backend.games().await?;
            brought.saved.retain(|game| !kept.iter().any(|kept| game.is_kept_as(kept)));
            let new = brought.saved.len();
            for game in brought.saved {
                backend.import(game).await?;
            }
            let (added, known) = (tables.len() - known + new, known + all - new);
            let practice = if brought.practice.is_empty() { "" } else { "&practice" };
            links.with(&Route::Games, format!("added={added}&known={known}{practice}"))
        }
    };
    let answer = Answer::from(Content::GoTo(address));
    Ok(match own_name.filter(|_| seating.own_name().is_none()) {
        Some(name) => answer.remembering(seating.with_own_name(name).stored()),
        None => answer,
    })
}

/// The visitor's table that has this game, or has played on from it.
async fn already_here<B: Backend>(
    backend: &B,
    record: &Record,
) -> Result<Option<TableId>, B::Error> {
    let game = record.game();
    let is_like = |Listed { summary, .. }: &Listed| {
        summary.rules == *record.rules()
            && summary.hands >= game.sheets().len()
            && (summary.totals == game.totals() || !game.is_over())
    };
    for Listed { table, .. } in
        backend.games().await?.into_iter().filter(is_like).take(MAX_COMPARED)
    {
        // A damaged game must not keep its own record from being brought back.
        if backend.has_played(&table, record).await.unwrap_or(false) {
            return Ok(Some(table));
        }
    }
    Ok(None)
}

/// `played` is the uploader's seat. One who had none gets the first, to play an unfinished game on.
async fn add_record<B: Backend>(
    backend: &B,
    visit: &Visit,
    record: Record,
    played: Option<usize>,
) -> Result<TableId, B::Error> {
    let own = played.unwrap_or(0);
    let level = |seat: usize| record.seats().get(seat)?.level()?.parse::<Level>().ok();
    let occupant = |seat: usize| match seat == own {
        true => Occupant::Human,
        false => Occupant::Computer(level(seat).unwrap_or_default()),
    };
    let mut guest = Seating::remembered(visit).own_guest(visit.locale(), backend.device(), own)?;
    if let Some(name) = played.and_then(|seat| record.seats().get(seat)?.name().parse().ok()) {
        guest.name = name;
    }
    let setup = Setup::new(*record.rules(), (0..record.rules().players).map(occupant).collect());
    let origin = Origin::Upload { played: Some(played.is_some()) };
    backend.create(Setup { origin, from: Some(record), ..setup }, vec![guest]).await
}

/// What came of importing an export. The list's form carries it, so it outlasts the coach's marking.
pub fn outcome(locale: Locale, query: &Fields) -> Markup {
    html! {
        @if let (Some::<usize>(added), Some::<usize>(known)) = (query.parsed("added"), query.parsed("known")) {
            p #imported .notice role="status" {
                (t!(locale, "games-imported", count = added))
                @if known > 0 { " " (t!(locale, "games-imported.known", count = known)) }
                @if query.has("practice") { " " (t!(locale, "games-imported.practice")) }
                @for name in ["added", "known", "practice"].into_iter().filter(|name| query.has(name)) {
                    input type="hidden" form="games" name=(name) value=(query.text(name));
                }
            }
        }
    }
}
