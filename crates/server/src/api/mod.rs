//! The JSON API.

mod clubs;
mod ignored;
mod openapi;
mod request;
mod seats;
mod socket;
mod tables;

use axum::{
    Router,
    extract::State,
    routing::{any, get, post},
};
use bornes_table::ErrorBody;
pub(crate) use tables::NewMove;

use crate::{ApiError, App};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/tables", post(tables::create))
        .route("/api/tables/{id}", get(tables::state))
        .route("/api/tables/{id}/seats", post(seats::sit))
        .route("/api/tables/{id}/requests", post(seats::ask))
        .route("/api/tables/{id}/moves", post(tables::make_move))
        .route("/api/tables/{id}/commands", post(tables::command))
        .route("/api/tables/{id}/record", get(tables::record))
        .route("/api/tables/{id}/socket", get(socket::follow))
        .route("/api/codes/{code}", get(tables::find))
        .route("/api/clubs", get(clubs::list_clubs).post(clubs::create_club))
        .route("/api/clubs/{club}", get(clubs::club_state))
        .route("/api/clubs/{club}/commands", post(clubs::club_command))
        .route("/api/openapi.json", get(openapi::document))
        .route("/api/{*unknown}", any(async || ApiError::NotFound))
        .route("/healthz", get(health))
}

/// Whether the store can be read and written
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can"),
    (status = 503, description = "It cannot", body = ErrorBody),
))]
async fn health(State(app): State<App>) -> Result<axum::Json<serde_json::Value>, ApiError> {
    app.hub.ping().await?;
    Ok(axum::Json(serde_json::json!({"status": "ok"})))
}
