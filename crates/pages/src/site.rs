//! Which page answers which route.

use crate::{
    Answer, Backend, Fields, Problem, ReviewPart, Route, TablePart, Visit, club, daily, games,
    learn, lobby, preferences, puzzles, rematches, review, rules, same_cards, score_pad, start,
    table,
};

/// What a browser asks for.
pub struct Ask<'a> {
    pub route: Route,
    pub query: Fields,
    /// A form or a file, if one was posted.
    pub posted: Option<&'a [u8]>,
}

pub async fn answer<B: Backend>(
    backend: &B,
    visit: &Visit,
    Ask { route, query, posted }: Ask<'_>,
) -> Result<Answer, B::Error> {
    match (route, posted) {
        (Route::Upload, Some(file)) => games::upload(backend, visit, &query, file).await,
        (Route::Table(id, TablePart::Claim), Some(body)) => table::claim(backend, &id, body).await,
        (Route::Table(id, TablePart::LinkOffer), Some(body)) if B::SEVERAL_DEVICES => {
            table::link_offer(backend, visit, &id, body).await
        }
        (route, Some(form)) => post(backend, visit, route, &Fields::read(form)).await,
        (route, None) => get(backend, visit, route, &query).await,
    }
}

async fn get<B: Backend>(
    backend: &B,
    visit: &Visit,
    route: Route,
    query: &Fields,
) -> Result<Answer, B::Error> {
    match route {
        Route::Start => start::show(backend, visit).await,
        Route::Learn => Ok(learn::show(visit, query)?),
        Route::LessonStep(index) => Ok(learn::step(visit, index, query)?),
        Route::Rules => rules::show(backend, visit, query).await,
        Route::ScorePad => score_pad::show(backend, visit).await,
        Route::Challenge => same_cards::show_carried(backend, visit, query).await,
        Route::Club(link) => club::show(backend, visit, &link, query).await,
        Route::Table(id, TablePart::Club) => club::offer(backend, visit, &id).await,
        Route::Daily => daily::show(backend, visit, query).await,
        Route::Puzzles => puzzles::show(backend, visit, query).await,
        Route::Export => games::export(backend).await,
        Route::Games => games::show(backend, visit, query).await,
        Route::Table(id, TablePart::Page) => {
            let state = table::open(backend, &id).await?;
            match table::page(visit, &state) {
                Some(page) => Ok(Answer::page(page)),
                None => lobby::show(backend, visit, &state).await,
            }
        }
        Route::Rematches if B::SEVERAL_DEVICES => rematches::show(backend, visit).await,
        Route::Table(id, TablePart::Invitation) if B::SEVERAL_DEVICES => {
            Ok(table::invitation(visit, &backend.state(&id).await?))
        }
        Route::Table(id, TablePart::Hint) => table::hint(backend, visit, &id, query).await,
        Route::Table(id, TablePart::Tutor) => table::tutor(backend, visit, &id, query).await,
        Route::Table(id, TablePart::Deal(hand)) => table::deal(backend, visit, &id, hand).await,
        Route::Review(id, ReviewPart::Page) => review::show(backend, visit, &id, query).await,
        Route::Review(id, ReviewPart::Position) => {
            review::position(backend, visit, &id, query).await
        }
        Route::Review(id, ReviewPart::SameCards) => same_cards::show(backend, visit, &id).await,
        _ => Err(Problem::WrongMethod.into()),
    }
}

async fn post<B: Backend>(
    backend: &B,
    visit: &Visit,
    route: Route,
    form: &Fields,
) -> Result<Answer, B::Error> {
    match route {
        Route::Start => start::change(backend, visit, form).await,
        Route::Play => start::play(backend, visit, form).await,
        Route::Friends => start::invite(backend, visit, form).await,
        Route::Club(link) => club::act(backend, visit, &link, form).await,
        Route::Table(id, TablePart::Club) => club::found(backend, visit, &id, form).await,
        Route::Join => start::join(backend, visit, form).await,
        Route::Rules => rules::change(backend, visit, form).await,
        Route::ScorePad => score_pad::change(backend, visit, form).await,
        Route::Challenge => same_cards::play_carried(backend, visit, form).await,
        Route::Daily => daily::play(backend, visit, form).await,
        Route::Puzzles => puzzles::answer(backend, visit, form).await,
        Route::Games => games::change(backend, visit, form).await,
        Route::Preferences => Ok(preferences::choose(visit.locale(), form)?),
        Route::Table(id, TablePart::Lobby) if B::SEVERAL_DEVICES => {
            lobby::act(backend, visit, &id, form).await
        }
        Route::Table(id, TablePart::PrivateLink) => table::private_link(backend, visit, &id).await,
        Route::Review(id, ReviewPart::Page) => review::show_report(backend, visit, &id, form).await,
        Route::Review(id, ReviewPart::PlayOut) => review::play_out(backend, visit, &id, form).await,
        Route::Review(id, ReviewPart::Retry) => review::retry(backend, visit, &id, form).await,
        Route::Review(id, ReviewPart::SameCards) => {
            same_cards::play(backend, visit, &id, form).await
        }
        Route::Review(id, ReviewPart::Sign) => same_cards::sign(backend, visit, &id, form).await,
        _ => Err(Problem::WrongMethod.into()),
    }
}
