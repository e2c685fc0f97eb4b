//! The routes that lead to a seat. Their comments are the OpenAPI description.

use axum::{Json, body::Bytes, http::StatusCode};
use bornes_table::{Avatar, ErrorBody, Guest, Name, Taken, Token};
use serde::Deserialize;
use utoipa::ToSchema;

use super::request::{Call, read_json};
use crate::ApiError;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewSeat {
    /// 1 to 40 code points after trimming, with no control characters.
    name: String,
    /// How the pages draw this player.
    avatar: Option<Avatar>,
    /// 64 random hexadecimal digits, to be the seat's token. The request is then safe to repeat.
    own_token: Option<Token>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewRequest {
    /// A seat that is `requestable`.
    seat: usize,
    /// Needed for a computer's seat. A person's keeps its name.
    name: Option<String>,
    /// As for taking a free seat.
    own_token: Option<Token>,
}

fn token(own: Option<Token>) -> Result<Token, ApiError> {
    match own {
        None => Ok(Token::random(&mut rand::rng())),
        Some(token) if token.is_well_formed() => Ok(token),
        Some(_) => Err(ApiError::BadValue("own_token: it must be 64 hexadecimal digits".into())),
    }
}

/// An unknown table comes before a bad body.
async fn checked<T>(call: &Call, sent: Result<T, ApiError>) -> Result<T, ApiError> {
    if sent.is_err() {
        call.app.hub.state(&call.table, None).await?;
    }
    sent
}

/// Take the lowest free seat
#[utoipa::path(post, path = "/api/tables/{id}/seats", params(("id" = String, Path)), request_body = NewSeat, responses(
    (status = 201, description = "The seat and its token", body = Taken),
    (status = 409, description = "No seat is free", body = ErrorBody),
    (status = 422, description = "A bad name or avatar", body = ErrorBody),
))]
pub(super) async fn sit(call: Call, body: Bytes) -> Result<(StatusCode, Json<Taken>), ApiError> {
    let sent = read_json(&body).and_then(|NewSeat { name, avatar, own_token }| {
        Ok((name.parse::<Name>()?, avatar, token(own_token)?))
    });
    let (name, avatar, token) = checked(&call, sent).await?;
    let guest = Guest { device: token.device(), name, seat: None, avatar };
    let seat = call.app.hub.sit(&call.table, guest).await?;
    Ok((StatusCode::CREATED, Json(Taken { seat, token })))
}

/// Ask the players for a seat that is taken: one's own, or a computer's
#[utoipa::path(post, path = "/api/tables/{id}/requests", params(("id" = String, Path)), request_body = NewRequest, responses(
    (status = 202, description = "The token that will hold the seat. Its state has the request, and then the answer", body = Taken),
    (status = 409, description = "That seat cannot be asked for", body = ErrorBody),
    (status = 422, description = "A bad seat or name", body = ErrorBody),
))]
pub(super) async fn ask(call: Call, body: Bytes) -> Result<(StatusCode, Json<Taken>), ApiError> {
    let sent = read_json(&body).and_then(|NewRequest { seat, name, own_token }| {
        Ok((seat, name.map(|name| name.parse::<Name>()).transpose()?, token(own_token)?))
    });
    let (seat, name, token) = checked(&call, sent).await?;
    call.app.hub.ask_for_seat(&call.table, token.device(), seat, name).await?;
    Ok((StatusCode::ACCEPTED, Json(Taken { seat, token })))
}
