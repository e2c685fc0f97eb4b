//! A table that is waiting for its players.

mod avatars;
mod forms;
pub mod invitation;
mod page;
mod phones;
mod seats;

use bornes_client::{RulesForm, TableModel};
use bornes_table::{Command, ErrorCode, Guest, Refusal, Settings, State, Status, TableId};
use bornes_text::Locale;
pub use forms::Lobby;

use crate::{
    Answer, Backend, Fields, Problem, Visit,
    rules_picker::{self, RulesPicker},
    seating::Seating,
};

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    state: &State,
) -> Result<Answer, B::Error> {
    render(backend, visit, state, visit.remembered_rules()).await
}

/// `last` is what this browser last chose: the table knows its rules, but not which preset was meant.
async fn render<B: Backend>(
    backend: &B,
    visit: &Visit,
    state: &State,
    last: RulesForm,
) -> Result<Answer, B::Error> {
    let form = last.matching(state.rules);
    let people = state.seats.iter().filter(|seat| seat.level.is_none()).count();
    let picker = RulesPicker::new(backend, visit.locale(), form, people).await?;
    // Only after the last await does this leave the drawing out of the build.
    if !B::SEVERAL_DEVICES {
        return Err(Problem::NotFound.into());
    }
    let names = state.names(None).isolated();
    let table = TableModel { locale: visit.locale(), state, names: &names };
    Ok(Answer::page(page::render(visit, &table, &picker)))
}

/// What a lobby is told of each change. The page then fetches itself, in turn with its own forms,
/// so that it never shows an older table after a newer one.
pub fn lobby_news(state: &State) -> String {
    if state.status == Status::Waiting { "changed" } else { "started" }.to_owned()
}

/// Whether a form was sent before, or has been overtaken by someone else's.
fn is_spent(state: &State, fields: &Fields) -> bool {
    let has_moved = |seat| fields.has("who") && fields.text("who") != forms::person_at(state, seat);
    match fields.text("do") {
        "sit" => !state.you.is_empty() || state.status != Status::Waiting,
        "ask" => !state.you.is_empty(),
        "swap" | "fill" | "leave" => fields.parsed("seat").is_some_and(has_moved),
        _ => false,
    }
}

/// Does what one of the lobby's forms asks. The table decides who may. Each is safe to send twice.
pub async fn act<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let locale = visit.locale();
    let (mut remember, mut form) = (Vec::new(), visit.remembered_rules());
    let before = backend.state(id).await?;
    let state = match fields.text("do") {
        _ if is_spent(&before, fields) => before,
        "ask" => {
            let seat = fields.parsed("seat").ok_or(Problem::Refused(Refusal::NoSuchSeat))?;
            let name =
                fields.has("newcomer").then(|| fields.name(locale, "newcomer")).transpose()?;
            let seating = |name| Seating::remembered(visit).with_own_name(name).stored();
            remember.extend(name.clone().map(seating));
            backend.ask_for_seat(id, seat, name).await?
        }
        "withdraw" => backend.withdraw_request(id).await?,
        verb @ ("sit" | "add") => {
            let name = fields.name(locale, verb)?;
            let own =
                (verb == "sit").then(|| Seating::remembered(visit).with_own_name(name.clone()));
            remember.extend(own.as_ref().map(Seating::stored));
            let avatar = own.and_then(|seating| seating.own_avatar());
            let guest =
                Guest { device: backend.device(), name, seat: fields.parsed("seat"), avatar };
            backend.sit(id, guest).await?;
            backend.state(id).await?
        }
        verb @ ("phones_in" | "phones_out") => {
            let mut visit = visit.clone();
            visit.host = backend.let_phones_in(verb == "phones_in", fields.text("address")).await?;
            return show(backend, &visit, &before).await;
        }
        "avatar" => return avatars::choose(backend, visit, id, fields).await,
        "rules" => {
            form = fields.rules(locale)?;
            remember.push(rules_picker::stored(&form));
            send(backend, id, Command::Rules { rules: form.rules() }).await?
        }
        _ => send(backend, id, command(locale, fields)?).await?,
    };
    let answer = match state.status {
        Status::Waiting => render(backend, visit, &state, form).await?,
        _ => Answer::go_to_table(&visit.links, id),
    };
    Ok(Answer { remember, ..answer })
}

/// A command that comes just after the start leads to the table, and not to an error.
async fn send<B: Backend>(backend: &B, id: &TableId, command: Command) -> Result<State, B::Error> {
    match backend.command(id, command).await {
        Err(error) if B::code(&error) == ErrorCode::AlreadyStarted => {}
        outcome => return outcome,
    }
    backend.state(id).await
}

fn command(locale: Locale, fields: &Fields) -> Result<Command, Problem> {
    let seat = |field: &str| fields.parsed(field).ok_or(Refusal::NoSuchSeat);
    Ok(match fields.text("do") {
        "rename" => {
            let seat = seat("seat")?;
            Command::Rename { seat, name: fields.name(locale, &format!("name{seat}"))? }
        }
        "swap" => Command::Swap { from: seat("seat")?, to: seat("to")? },
        "fill" => {
            let seat = seat("seat")?;
            Command::Fill { seat, with: fields.text(&format!("with{seat}")).parse()? }
        }
        "leave" => Command::Leave { seat: seat("seat")? },
        "settings" => Command::Settings(Settings {
            turn_clock: fields.parsed("turn_clock"),
            hints: Some(fields.has("hints")),
            ..Settings::default()
        }),
        "answer" if let Some(request) = fields.parsed("let_in") => Command::LetIn { request },
        "answer" if let Some(request) = fields.parsed("turn_away") => Command::TurnAway { request },
        "start" => Command::Start { fill: None },
        _ => return Err(Refusal::NotNow.into()),
    })
}
