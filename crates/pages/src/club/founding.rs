//! From a finished table to its club, which may have to be made first.

use bornes_table::{ClubLink, Name, Refusal, Status, TableId};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::html;

use crate::{
    Answer, Backend, Content, Fields, Problem, Route, TablePart, Visit,
    document::Page,
    widgets::{icon, name_field},
};

pub(super) const CLUB_NAME: &str = "club_name";

pub(super) fn name(locale: Locale, fields: &Fields) -> Result<Name, Problem> {
    match fields.text(CLUB_NAME) {
        "" => Err(Problem::at(CLUB_NAME, t!(locale, "club-name.needed"))),
        _ => fields.name(locale, CLUB_NAME),
    }
}

fn go_to(visit: &Visit, club: ClubLink) -> Answer {
    Content::GoTo(visit.links.to(&Route::Club(club))).into()
}

pub async fn offer<B: Backend>(
    backend: &B,
    visit: &Visit,
    table: &TableId,
) -> Result<Answer, B::Error> {
    if let Some(club) = backend.club_of(table).await? {
        return Ok(go_to(visit, club));
    }
    let (state, locale) = (backend.state(table).await?, visit.locale());
    let Some(&own) = state.you.first().filter(|_| B::SEVERAL_DEVICES) else {
        return Err(Problem::from(Refusal::NotSeated).into());
    };
    if state.status != Status::Over {
        return Ok(Answer::go_to_table(&visit.links, table));
    }
    let own = state.seats[own].name.as_ref().map_or("", Name::as_str);
    let suggested = t!(locale, "club-name.suggested", name = own);
    let names = state.names(None).isolated();
    let people = (0..state.seats.len()).filter(|&seat| state.seats[seat].level.is_none());
    let people = locale.list(people.map(|seat| locale.player(&names, seat)));
    let title = t!(locale, "club-found");
    let page = Page::new(visit, &title).style("css/club.css").script("js/forms.js");
    Ok(Answer::page(page.framed(html! {
        form.founding.panel.stack method="post" action=(visit.links.to(&TablePart::Club.of(table))) novalidate {
            h1 { (title) }
            ul.club-promises {
                li { (icon(mdi::MdiLinkVariant)) span { (t!(locale, "club-found.link")) } }
                li { (icon(mdi::MdiGestureTap)) span { (t!(locale, "club-found.next")) } }
                li { (icon(mdi::MdiTrophy)) span { (t!(locale, "club-found.standings")) } }
            }
            (name_field(CLUB_NAME, &t!(locale, "club-name"), suggested.parse().ok().as_ref(), false))
            p.hint { (t!(locale, "club-found.members", names = people)) }
            button.button.primary.large { (t!(locale, "club-found.confirm")) }
            a.button.quiet href=(visit.links.to(&TablePart::Page.of(table))) { (t!(locale, "club-found.back")) }
        }
    })))
}

pub async fn found<B: Backend>(
    backend: &B,
    visit: &Visit,
    table: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    Ok(go_to(visit, backend.found_club(table, name(visit.locale(), fields)?).await?))
}
