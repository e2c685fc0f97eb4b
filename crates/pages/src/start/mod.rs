//! The start page: one big Play, and everything else a step behind it.

mod page;

use bornes_client::{ClubInvitation, Invitation, NoInvitation, RulesForm, games::can_resume};
use bornes_table::{ErrorCode, FirstDealer, Guest, Occupant, Setup, Start};
use page::StartPage;

use crate::{
    Answer, Backend, Content, Fields, Problem, Route, TablePart, Visit,
    rules_picker::{self, RulesPicker},
    seating::Seating,
};

async fn render<B: Backend>(
    backend: &B,
    visit: &Visit,
    form: RulesForm,
    seating: &Seating,
) -> Result<Answer, B::Error> {
    // The page must open even when the list of games cannot be read.
    let mut unfinished = backend.games().await.unwrap_or_default();
    unfinished.retain(can_resume);
    let clubs = backend.clubs().await.unwrap_or_default();
    let (rules, now) = (form.rules(), backend.now());
    let picker = RulesPicker::new(backend, visit.locale(), form, seating.people(&rules)).await?;
    Ok(Answer::page(StartPage { visit, rules, picker, seating, unfinished, clubs, now }.render()))
}

pub async fn show<B: Backend>(backend: &B, visit: &Visit) -> Result<Answer, B::Error> {
    render(backend, visit, visit.remembered_rules(), &Seating::remembered(visit)).await
}

fn read(visit: &Visit, fields: &Fields) -> Result<(RulesForm, Seating), Problem> {
    let mut seating = Seating::remembered(visit);
    seating.change(visit.locale(), fields)?;
    Ok((fields.rules(visit.locale())?, seating))
}

pub async fn change<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let (form, seating) = read(visit, fields)?;
    let page = render(backend, visit, form, &seating).await?;
    Ok(page.remembering(rules_picker::stored(&form)).remembering(seating.stored()))
}

/// Deals a game on this device.
pub async fn play<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let (form, seating) = read(visit, fields)?;
    let rules = form.rules();
    let guests = seating.guests(visit.locale(), backend.device(), &rules)?;
    let setup = Setup::new(rules, seating.occupants(&rules).to_vec());
    let table = backend.create(Setup { first_dealer: FirstDealer::Drawn, ..setup }, guests).await?;
    let answer = Answer::go_to_table(&visit.links, &table);
    Ok(answer.remembering(rules_picker::stored(&form)).remembering(seating.stored()))
}

/// Opens a lobby, with this person as its host.
pub async fn invite<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let locale = visit.locale();
    let name = fields.name(locale, "host")?;
    let players = fields.parsed("players").unwrap_or(page::PARTY);
    let form = visit.remembered_rules().for_players(players);
    let rules =
        form.map_err(|error| Problem::new(locale.rules_error(error)))?.for_friends().rules();
    let setup = Setup::new(rules, vec![Occupant::Human; players]);
    let setup = Setup { start: Start::Host, first_dealer: FirstDealer::Drawn, ..setup };
    let seating = Seating::remembered(visit).with_own_name(name.clone());
    let host = Guest { device: backend.device(), name, seat: None, avatar: seating.own_avatar() };
    let table = backend.create(setup, vec![host]).await?;
    Ok(Answer::go_to_table(&visit.links, &table).remembering(seating.stored()))
}

/// Follows a code, or a link, in whatever was pasted.
pub async fn join<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    if let Some(club) = ClubInvitation::find(fields.text("code")).filter(|_| B::SEVERAL_DEVICES) {
        let link = match club {
            ClubInvitation::Link(link) => Ok(link),
            ClubInvitation::Code(code) => backend.find_club(&code).await,
        };
        let link =
            link.map_err(|error| Problem::at("code", B::code(&error).sentence(visit.locale())))?;
        return Ok(Content::GoTo(visit.links.to(&Route::Club(link))).into());
    }
    let found = match Invitation::find(fields.text("code")) {
        Ok(Invitation::Link(link)) => Ok((link.table, link.seat_key)),
        Ok(Invitation::Code(code)) => backend
            .find(code.as_str())
            .await
            .map(|table| (table, None))
            .map_err(|error| B::code(&error)),
        Err(NoInvitation::DamagedLink) => Err(ErrorCode::UnknownTable),
        Err(NoInvitation::Nothing) => Err(ErrorCode::UnknownCode),
    };
    let (table, key) = found.map_err(|code| Problem::at("code", code.sentence(visit.locale())))?;
    let mut address = visit.links.to(&TablePart::Page.of(&table));
    // It was typed, so it goes in an address only if it could be one of ours.
    if let Some(key) = key.filter(|key| key.reveal().bytes().all(|it| it.is_ascii_hexdigit())) {
        address = format!("{address}#seat={}", key.reveal());
    }
    Ok(Content::GoTo(address).into())
}
