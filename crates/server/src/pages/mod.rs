//! The pages over HTTP. `bornes_pages` draws them.

mod backend;
mod forms;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Path, State, WebSocketUpgrade},
    http::{
        HeaderMap, Method, StatusCode, Uri,
        header::{CONTENT_LOCATION, CONTENT_TYPE, LOCATION, SET_COOKIE},
    },
    response::{AppendHeaders, Html, IntoResponse, Response},
    routing::get,
};
use backend::{HubBackend, PageError};
use bornes_pages::{Answer, Ask, Content, Problem, TableFeed, Visit, error_page, lobby_news};
use bornes_table::Token;
use bornes_text::t;
use serde_json::json;

use crate::{
    ApiError, App, Visitor,
    assets::{self, LINKS},
    audience::Audience,
    browser,
    packing::Packer,
};

/// Every page, and the error page for any other address.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/t/{id}/live", get(follow_table))
        .route("/t/{id}/lobby/socket", get(follow_lobby))
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/manifest.webmanifest", get(assets::manifest))
        .fallback(page)
}

async fn follow_table(
    State(app): State<App>,
    Path(id): Path<String>,
    visitor: Visitor,
    headers: HeaderMap,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    let mut feed = TableFeed::new(browser::preferences(&headers).locale, LINKS.clone());
    // A page from an earlier release does not ask, and must read that it is out of date.
    let mut packer = (uri.query() == Some("packed")).then(Packer::new);
    let render = move |state: &_| match &mut packer {
        Some(packer) => packer.messages(&feed.next(state)),
        None => vec![feed.next(state)],
    };
    app.live_page(upgrade, &visitor, &id.parse()?, render).await
}

async fn follow_lobby(
    State(app): State<App>,
    Path(id): Path<String>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    app.live_page(upgrade, &visitor, &id.parse()?, |state| vec![lobby_news(state)]).await
}

async fn page(
    State(app): State<App>,
    visitor: Visitor,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let asked = LINKS.read(uri.path(), uri.query().unwrap_or_default());
    let form = asked.as_ref().ok().filter(|_| method == Method::POST).map(|it| it.0.clone());
    let new_table = form.as_ref().and_then(|route| forms::new_table(visitor.player, route, &body));
    let backend = HubBackend { app: &app, visitor: &visitor, headers: &headers, new_table };
    let stored = |key: bornes_pages::Stored| browser::cookie(&headers, key.key());
    let mut visit = Visit::new(LINKS.clone(), backend.host(), browser::language(&headers), stored);
    visit.form_key = Some(Token::random(&mut rand::rng()).reveal().to_owned());
    if asked == Err(Problem::NotFound) {
        return dead_end(&visit, StatusCode::NOT_FOUND, &t!(visit.locale(), "site-not-found"));
    }
    let answered = async {
        let (route, query) = asked?;
        let posted = match method {
            Method::GET | Method::HEAD => None,
            Method::POST => Some(&body[..]),
            _ => return Err(Problem::WrongMethod.into()),
        };
        bornes_pages::answer(&backend, &visit, Ask { route, query, posted }).await
    };
    let is_for_a_person = matches!(Audience::of(uri.path(), &headers), Audience::Page(_));
    let bad_input = StatusCode::UNPROCESSABLE_ENTITY;
    match (answered.await, form.filter(|_| is_for_a_person)) {
        (Ok(Answer { content, remember }), unscripted) => {
            let cookies = remember.into_iter().map(|(stored, value)| {
                (SET_COOKIE, browser::lasting_cookie(stored.key(), &value).to_string())
            });
            let redirect = unscripted.and_then(|route| forms::redirect(&visit, &route, &content));
            (AppendHeaders(cookies), redirect.unwrap_or_else(|| deliver(content))).into_response()
        }
        (Err(PageError::Api(error @ ApiError::Refused(_))), Some(route)) => {
            forms::refusal(&visit, &route, error.status(), &error.code().sentence(visit.locale()))
        }
        (Err(PageError::Api(error)), _) => error.into_response(),
        (Err(PageError::Input { message, .. }), Some(route)) => {
            forms::refusal(&visit, &route, bad_input, &message)
        }
        (Err(PageError::Input { message, .. }), _) if is_for_a_person => {
            dead_end(&visit, bad_input, &message)
        }
        (Err(PageError::Input { message, field }), _) => {
            (bad_input, Json(json!({"message": message, "field": field}))).into_response()
        }
    }
}

fn dead_end(visit: &Visit, status: StatusCode, message: &str) -> Response {
    (status, Html(error_page(visit.preferences, &visit.links, status.as_u16(), message)))
        .into_response()
}

fn deliver(content: Content) -> Response {
    match content {
        Content::Page { html, address } => {
            (address.map(|address| [(CONTENT_LOCATION, address)]), Html(html)).into_response()
        }
        Content::Fragment(html) => Html(html).into_response(),
        Content::Json(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        // A redirect would have the script fetch that page for nothing.
        Content::GoTo(address) => {
            (StatusCode::CREATED, [(LOCATION, address)], Html("")).into_response()
        }
        Content::Nothing => StatusCode::NO_CONTENT.into_response(),
    }
}
