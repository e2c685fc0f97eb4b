//! The routes of a table. Their comments are the OpenAPI description.

use axum::{
    Json,
    body::Bytes,
    extract::{self, Path, rejection::PathRejection},
    http::StatusCode,
};
use bornes_rules::{Record, RulesChoice};
use bornes_table::{
    Command, ErrorBody, FirstDealer, Occupant, Refusal, Settings, Setup, Start, State, TableId,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    ignored::ignored,
    request::{Call, read_json},
};
use crate::{ApiError, App, guard::Client};

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct NewTable {
    /// For each seat, `human` or a level. At least one is human.
    #[schema(value_type = Vec<String>, example = json!(["human", "medium"]))]
    seats: Vec<Occupant>,
    /// A preset's name, or an object of the options that differ from `classic`.
    #[schema(value_type = Option<serde_json::Value>, example = "classic")]
    rules: Option<RulesChoice>,
    start: Option<Start>,
    first_dealer: Option<NewDealer>,
    #[serde(flatten)]
    settings: Settings,
}

/// Who deals first: the last seat, so that seat 0 starts, or a seat drawn by lot.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum NewDealer {
    Last,
    Drawn,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TableRef {
    table: TableId,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Created {
    table: TableId,
    /// The names of the fields and options that the server does not know.
    ignored: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Commanded {
    #[serde(flatten)]
    state: State,
    /// The names of the fields and options that the server does not know; left out if it knew all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewMove {
    /// The version of the state that the move answers.
    pub version: i64,
    /// One of the view's `legal`.
    #[serde(rename = "move")]
    #[schema(example = "play go")]
    pub text: String,
}

/// Make a table
#[utoipa::path(post, path = "/api/tables", request_body = NewTable, responses(
    (status = 201, description = "The new table", body = Created),
    (status = 422, description = "Impossible rules, seats or settings", body = ErrorBody),
))]
pub(super) async fn create(
    extract::State(app): extract::State<App>,
    client: Client,
    body: Bytes,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    // Once flattened, a bad setting would be refused without its name.
    read_json::<Settings>(&body)?;
    let asked: NewTable = read_json(&body)?;
    let ignored = ignored(&read_json(&body)?, &asked);
    let NewTable { seats, rules, start, first_dealer, settings } = asked;
    let rules = rules.unwrap_or_default().rules(seats.len()).map_err(Refusal::BadRules)?;
    let first_dealer = match first_dealer {
        Some(NewDealer::Drawn) => FirstDealer::Drawn,
        Some(NewDealer::Last) | None => FirstDealer::Last,
    };
    let setup = Setup {
        start: start.unwrap_or_default(),
        first_dealer,
        settings,
        ..Setup::new(rules, seats)
    };
    app.limits.admit_table(client)?;
    let table = app.hub.create(setup, Vec::new()).await?;
    Ok((StatusCode::CREATED, Json(Created { table, ignored })))
}

/// Find the table that a code leads to
#[utoipa::path(get, path = "/api/codes/{code}", params(("code" = String, Path)), responses(
    (status = 200, description = "The table", body = TableRef),
    (status = 404, description = "No table has that code", body = ErrorBody),
))]
pub(super) async fn find(
    extract::State(app): extract::State<App>,
    client: Client,
    code: Result<Path<String>, PathRejection>,
) -> Result<Json<TableRef>, ApiError> {
    let code = code.or(Err(ApiError::UnknownCode))?;
    Ok(Json(TableRef { table: app.guess_code(client, &code).await? }))
}

/// The state, for the token's seat or for a spectator
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "The state", body = State),
    (status = 401, description = "A wrong token", body = ErrorBody),
))]
pub(super) async fn state(call: Call) -> Result<Json<State>, ApiError> {
    Ok(Json(call.state().await?))
}

/// Make a move, or say `ready`
#[utoipa::path(post, path = "/api/tables/{id}/moves", params(("id" = String, Path)), security(("token" = [])), request_body = NewMove, responses(
    (status = 200, description = "The state just after the move, which is durably stored", body = State),
    (status = 401, description = "No token, or a wrong one", body = ErrorBody),
    (status = 409, description = "The version is not the current one", body = ErrorBody),
    (status = 422, description = "The move is not legal for that seat now", body = ErrorBody),
))]
pub(super) async fn make_move(call: Call, body: Bytes) -> Result<Json<State>, ApiError> {
    let (player, NewMove { version, text }) = call.seated_with(&body).await?;
    let version = u64::try_from(version).unwrap_or(u64::MAX);
    Ok(Json(call.app.hub.act_on_text(&call.table, player, version, &text).await?))
}

/// Arrange the lobby, change settings, call a stand-in, keep a secret, let someone in, or play again
#[utoipa::path(post, path = "/api/tables/{id}/commands", params(("id" = String, Path)), security(("token" = [])), request_body = Command, responses(
    (status = 200, description = "The state just after the command", body = Commanded),
    (status = 401, description = "No token, or a wrong one", body = ErrorBody),
    (status = 403, description = "It is for the host, or for that seat's owner", body = ErrorBody),
    (status = 409, description = "It cannot be done now", body = ErrorBody),
    (status = 422, description = "A bad value", body = ErrorBody),
))]
pub(super) async fn command(call: Call, body: Bytes) -> Result<Json<Commanded>, ApiError> {
    let (player, command): (_, Command) = call.seated_with(&body).await?;
    let ignored = ignored(&read_json(&body)?, &command);
    Ok(Json(Commanded {
        state: call.app.hub.command(&call.table, player, command).await?,
        ignored,
    }))
}

/// The record of the finished hands
#[utoipa::path(get, path = "/api/tables/{id}/record", params(("id" = String, Path)), responses(
    (status = 200, description = "The record", body = Object),
))]
pub(super) async fn record(call: Call) -> Result<Json<Record>, ApiError> {
    Ok(Json(call.app.hub.record(&call.table).await?))
}
