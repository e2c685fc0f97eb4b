//! The routes of a club. Their comments are the OpenAPI description.

use axum::{
    Json,
    body::Bytes,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode},
};
use bornes_club::{ClubCommand, ClubRef, ClubState};
use bornes_table::{ClubLink, ErrorBody, Name, Refusal, TableId, Token};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    ignored::ignored,
    request::{caller, read_json},
};
use crate::{ApiError, App, guard::Client};

type Key = Result<Path<String>, PathRejection>;

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct NewClub {
    name: Name,
    /// A finished game in which the caller has a seat.
    table: TableId,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ClubAnswer {
    #[serde(flatten)]
    club: ClubState,
    /// A new token, for a caller who sent none with `join` or `ask`. It is shown only this once.
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<Token>,
    /// The names of the fields that the server does not know; left out if it knew all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

async fn link(app: &App, client: Client, key: Key) -> Result<ClubLink, ApiError> {
    let Path(key) = key.or(Err(Refusal::UnknownClub))?;
    match key.parse() {
        Ok(link) => Ok(link),
        Err(_) => app.guess_club(client, &key.parse()?).await,
    }
}

/// Make a club of the people at a finished table
#[utoipa::path(post, path = "/api/clubs", security(("token" = [])), request_body = NewClub, responses(
    (status = 201, description = "The club; if the table had one already, that one", body = ClubAnswer),
    (status = 401, description = "The token has no seat at the table", body = ErrorBody),
    (status = 409, description = "The game is not over, or the caller has too many clubs", body = ErrorBody),
))]
pub(super) async fn create_club(
    State(app): State<App>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<ClubAnswer>), ApiError> {
    let device = caller(&app, &headers).await?.ok_or(Refusal::NotSeated)?;
    let asked: NewClub = read_json(&body)?;
    let ignored = ignored(&read_json(&body)?, &asked);
    let link = app.hub.found_club(&asked.table, device, asked.name).await?;
    let club = app.hub.club(&link, Some(device), None).await?;
    Ok((StatusCode::CREATED, Json(ClubAnswer { club, token: None, ignored })))
}

/// The token's clubs
#[utoipa::path(get, path = "/api/clubs", security(("token" = [])), responses(
    (status = 200, description = "The clubs, the one that was read last first", body = Vec<ClubRef>),
))]
pub(super) async fn list_clubs(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<Json<Vec<ClubRef>>, ApiError> {
    Ok(Json(app.hub.clubs(caller(&app, &headers).await?.ok_or(Refusal::NotMember)?).await?))
}

/// A club, by the last part of its link or by its code
#[utoipa::path(get, path = "/api/clubs/{club}", params(("club" = String, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "The club. A member who reads it is here for 20 seconds", body = ClubState),
    (status = 404, description = "There is no such club", body = ErrorBody),
))]
pub(super) async fn club_state(
    State(app): State<App>,
    client: Client,
    key: Key,
    headers: HeaderMap,
) -> Result<Json<ClubState>, ApiError> {
    let link = link(&app, client, key).await?;
    Ok(Json(app.hub.club(&link, caller(&app, &headers).await?, None).await?))
}

/// Join or leave a club, look after it, or start its next game
#[utoipa::path(post, path = "/api/clubs/{club}/commands", params(("club" = String, Path)), security((), ("token" = [])), request_body = ClubCommand, responses(
    (status = 200, description = "The club just after the command", body = ClubAnswer),
    (status = 403, description = "It is for a member, or for the founder", body = ErrorBody),
    (status = 409, description = "The club is full, or the caller has too many clubs", body = ErrorBody),
    (status = 422, description = "A bad value", body = ErrorBody),
))]
pub(super) async fn club_command(
    State(app): State<App>,
    client: Client,
    key: Key,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Json<ClubAnswer>, ApiError> {
    let link = link(&app, client, key).await?;
    let command: ClubCommand = read_json(&body)?;
    let ignored = ignored(&read_json(&body)?, &command);
    let (device, token) = match (caller(&app, &headers).await?, &command) {
        (Some(device), _) => (device, None),
        (None, ClubCommand::Join { .. } | ClubCommand::Ask { .. }) => {
            let token = Token::random(&mut rand::rng());
            (token.device(), Some(token))
        }
        (None, _) => return Err(Refusal::NotMember.into()),
    };
    let club = app.club_command(client, &link, device, &command).await?;
    Ok(Json(ClubAnswer { club, token, ignored }))
}
