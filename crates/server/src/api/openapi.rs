use axum::Json;
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};

use super::{clubs, seats, socket, tables};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Bornes",
        description = "Tables of Mille Bornes. Any route can also answer with an Error: 400 for a \
            body that cannot be read, 404 for an unknown table, 413 for a body over 64 KiB, 429 for \
            too many requests, and 503 while the store fails. An error changes nothing.",
    ),
    paths(
        tables::create,
        tables::find,
        seats::sit,
        seats::ask,
        tables::state,
        tables::make_move,
        tables::command,
        tables::record,
        socket::follow,
        clubs::create_club,
        clubs::list_clubs,
        clubs::club_state,
        clubs::club_command,
        super::health,
    )
)]
struct Api;

pub(super) async fn document() -> Json<utoipa::openapi::OpenApi> {
    let mut document = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    Json(document)
}
