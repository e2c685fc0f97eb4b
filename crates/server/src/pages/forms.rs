//! Forms that are sent twice, or by the browser itself because the scripts had not loaded.

use axum::{
    http::StatusCode,
    response::{Html, IntoResponse, Redirect, Response},
};
use bornes_pages::{Content, Fields, Route, Visit, refused_form_page};
use bornes_table::{DeviceId, TableId, Token};

/// The id of the table that a form makes, which is the same each time that it is sent.
pub fn new_table(player: DeviceId, route: &Route, body: &[u8]) -> Option<TableId> {
    // An upload is a file, and may make several tables.
    let key = (*route != Route::Upload).then(|| Fields::read(body).remove(Visit::FORM_KEY))??;
    let form = [route.to_string().as_bytes(), b"?", body].concat();
    Token::presented(&key).is_well_formed().then(|| TableId::of_form(player, &form))
}

/// Leads the browser on to a page of its own, so that a reload does not send the form again.
pub fn redirect(visit: &Visit, route: &Route, content: &Content) -> Option<Response> {
    let address = match content {
        Content::GoTo(address) | Content::Page { address: Some(address), .. } => address.clone(),
        Content::Page { .. } => visit.links.to(&route.form_page()),
        _ => return None,
    };
    Some(Redirect::to(&address).into_response())
}

pub fn refusal(visit: &Visit, route: &Route, status: StatusCode, message: &str) -> Response {
    (status, Html(refused_form_page(visit, status.as_u16(), message, route))).into_response()
}
