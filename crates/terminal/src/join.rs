//! A seat at a server's table.

use std::{io, path::Path, time::Duration};

use bornes_client::{OwnRequest, RulesForm, TableModel};
use bornes_table::{ErrorCode, Name, SeatState, State, Token};
use bornes_text::{Locale, t};

use crate::{
    Address, Capabilities,
    connection::{Backend, ClientError, SavedSeat, SeatFile, Server},
    frontend::Frontend,
    session::Session,
};

/// How often someone who has asked for a seat looks for the answer.
const POLL: Duration = Duration::from_millis(500);

pub struct JoinOptions {
    pub address: Address,
    /// Who sits down. Left out, it is whoever last sat there from this folder, or the login name.
    pub name: Option<Name>,
    /// Whether to look on without a seat.
    pub watch: bool,
    /// Whether to ask the players for the seat that bears the name, or else for a computer's.
    pub ask: bool,
}

/// Plays until the person leaves. Their seat's token is kept in `folder`.
pub async fn join(
    options: JoinOptions,
    folder: &Path,
    capabilities: Capabilities,
) -> io::Result<()> {
    let JoinOptions { address, name, watch, ask } = options;
    let server = Server::at(&address.server);
    let seat = match watch {
        true => None,
        false => Some(take_seat(&server, &address, folder, name, ask, capabilities).await?),
    };
    attend_remote(server, address, seat, folder, None, capabilities).await
}

/// Follows a server's table and its rematches. Without a seat, the person looks on. `hosted` has
/// the rules with which they have just opened it.
pub(crate) async fn attend_remote(
    server: Server,
    address: Address,
    seat: Option<SavedSeat>,
    folder: &Path,
    hosted: Option<RulesForm>,
    capabilities: Capabilities,
) -> io::Result<()> {
    let (locale, token) = (capabilities.locale, seat.as_ref().map(|seat| seat.token.clone()));
    let backend = Backend::Remote(server, token);
    let state = backend.state(&address.table).await.map_err(|it| it.into_error(locale))?;
    let mut session = Session::new(backend.clone(), state, locale, Some(address));
    (session.is_hosting, session.chosen_rules) = (hosted.is_some(), hosted.unwrap_or_default());
    let mut frontend = Frontend::open(capabilities)?;
    let keep =
        |next: &Address| seat.iter().try_for_each(|it| SeatFile::open(folder, next)?.keep(it));
    let session = frontend.sit_with_rematches(session, backend, keep).await?;
    let kept = session.address.as_ref().filter(|_| seat.is_some() && !session.is_over());
    frontend.close(kept.map(|url| t!(locale, "terminal-seat-kept", url = url.to_string())));
    Ok(())
}

pub(crate) async fn take_seat(
    server: &Server,
    address: &Address,
    folder: &Path,
    name: Option<Name>,
    ask: bool,
    capabilities: Capabilities,
) -> io::Result<SavedSeat> {
    let locale = capabilities.locale;
    let failed = |error: ClientError| error.into_error(locale);
    // Before any seat is taken: one whose token could not be kept would be lost to everybody.
    let mut seats = SeatFile::open(folder, address)?;
    let mut held = Vec::new();
    for seat in seats.latest_first()? {
        if still_held(server, address, &seat.token).await.map_err(failed)?.is_some() {
            held.push(seat);
        }
    }
    let theirs = |seat: &&SavedSeat| {
        name.as_ref().is_none_or(|name| is_same(name.as_str(), seat.name.as_str()))
    };
    if let Some(seat) = held.iter().find(theirs) {
        return Ok(seat.clone());
    }
    let name = name_or_login(name, locale)?;
    let wanted = match ask {
        true => {
            let state = server.state(&address.table, None).await.map_err(failed)?;
            seat_to_ask_for(&state, &name, locale)?
        }
        false => None,
    };
    // Kept before it is sent: if the answer is lost, running the command again finds the seat.
    let mut seat = SavedSeat { name, token: Token::random(&mut rand::rng()) };
    seats.keep(&seat)?;
    match server.sit(&address.table, &seat, wanted).await {
        Ok(token) if token == seat.token => {}
        Ok(token) => {
            seat.token = token;
            seats.keep(&seat)?;
        }
        Err(error) if error.is(ErrorCode::TableFull) => {
            return held
                .into_iter()
                .next()
                .ok_or_else(|| io::Error::other(t!(locale, "terminal-full")));
        }
        Err(error) => return Err(failed(error)),
    }
    if wanted.is_some() {
        crate::plain::print(capabilities, [t!(locale, "seat-request.waiting")])?;
        await_answer(server, address, &seat.token, locale).await?;
    }
    Ok(seat)
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The seat of the person so called, or else a computer's. None if one is free for the taking.
fn seat_to_ask_for(state: &State, name: &Name, locale: Locale) -> io::Result<Option<usize>> {
    let find = |fits: &dyn Fn(&SeatState) -> bool| {
        state.seats.iter().position(|seat| seat.requestable && fits(seat))
    };
    let is_theirs = |seat: &SeatState| {
        let mut called =
            seat.label.as_deref().into_iter().chain(seat.name.as_ref().map(Name::as_str));
        seat.level.is_none() && called.any(|called| is_same(called, name.as_str()))
    };
    match find(&is_theirs) {
        None if state.seats.iter().any(|seat| seat.name.is_none()) => Ok(None),
        own => match own.or_else(|| find(&|seat| seat.level.is_some())) {
            None => Err(io::Error::other(t!(locale, "terminal-nothing-to-ask"))),
            seat => Ok(seat),
        },
    }
}

async fn await_answer(
    server: &Server,
    address: &Address,
    token: &Token,
    locale: Locale,
) -> io::Result<()> {
    loop {
        match server.state(&address.table, Some(token)).await {
            Ok(state) if !state.you.is_empty() => return Ok(()),
            Ok(state) => {
                let table = TableModel { locale, state: &state, names: &state.names(None) };
                if let Some(OwnRequest::TurnedAway(sentence)) = table.own_request() {
                    return Err(io::Error::other(sentence));
                }
            }
            Err(error) if error.is_temporary() => {}
            Err(error) => return Err(error.into_error(locale)),
        }
        tokio::time::sleep(POLL).await;
    }
}

/// The state for a token; none if the host has since removed its person.
async fn still_held(
    server: &Server,
    address: &Address,
    token: &Token,
) -> Result<Option<State>, ClientError> {
    match server.state(&address.table, Some(token)).await {
        Err(error) if error.is(ErrorCode::NotSeated) => Ok(None),
        other => other.map(|state| Some(state).filter(|it| !it.you.is_empty())),
    }
}

pub(crate) fn name_or_login(name: Option<Name>, locale: Locale) -> io::Result<Name> {
    let login =
        || ["USER", "USERNAME"].into_iter().find_map(|it| std::env::var(it).ok()?.parse().ok());
    let name = name.or_else(login).map_or_else(|| t!(locale, "terminal-guest").parse(), Ok);
    name.map_err(|refusal| ClientError::from(refusal).into_error(locale))
}
