//! Who is behind a browser: an anonymous player, known by a cookie.

use axum::{
    extract::{FromRequestParts, Path, Request, State},
    http::{HeaderValue, header, request::Parts},
    middleware::Next,
    response::{Redirect, Response},
};
use bornes_club::{ClubCommand, ClubState};
use bornes_hub::HubError;
use bornes_table::{ClubCode, ClubLink, Code, DeviceId, Guest, Refusal, Setup, TableId, Token};

use crate::{ApiError, App, browser, guard::Client};

pub(crate) const HANDOVER_ROUTE: &str = "/hello/{link}";

/// The path of a one-time link that makes a browser the local player.
pub fn handover_path(link: &Token) -> String {
    HANDOVER_ROUTE.replace("{link}", link.reveal())
}

/// Gives a new browser its cookie, and renews it with each page so that it never runs out.
pub(crate) async fn keep_cookie(
    State(app): State<App>,
    mut request: Request,
    next: Next,
) -> Response {
    let known = browser::token(request.headers());
    let (is_new, token) =
        (known.is_none(), known.unwrap_or_else(|| Token::random(&mut rand::rng())));
    let secure = app.config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
    let posted = !request.method().is_safe();
    request.extensions_mut().insert(token.clone());
    let mut response = next.run(request).await;
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_page = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    // Never with an asset, which a cache may hand to someone else.
    let leads_on = posted || response.headers().contains_key(header::LOCATION);
    let mut cookie = browser::lasting_cookie(browser::TOKEN_COOKIE, token.reveal());
    cookie.set_secure(secure);
    if let Ok(line) = HeaderValue::try_from(cookie.to_string())
        && (is_page || (is_new && leads_on))
    {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
    response
}

pub(crate) async fn hand_over(
    State(app): State<App>,
    Path(link): Path<String>,
    axum::Extension(cookie): axum::Extension<Token>,
) -> Result<Redirect, ApiError> {
    match app.hub.become_local_player(&Token::presented(&link), &cookie).await {
        // A used link, opened again from the browser's history, still leads to the game.
        Ok(()) | Err(HubError::Refused(Refusal::UsedLink)) => Ok(Redirect::to("/")),
        Err(refusal) => Err(refusal.into()),
    }
}

/// Whoever asked for a page.
#[derive(Clone)]
pub struct Visitor {
    pub player: DeviceId,
    pub(crate) client: Client,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visitor, ApiError> {
        let token = parts.extensions.get::<Token>().ok_or(ApiError::Fault)?;
        let player = app.hub.device_of(token).await?;
        let client = Client::from_request_parts(parts, app).await?;
        Ok(Visitor { player, client })
    }
}

/// What is rationed for each address.
impl App {
    pub async fn create_table(
        &self,
        visitor: &Visitor,
        setup: Setup,
        guests: Vec<Guest>,
    ) -> Result<TableId, ApiError> {
        self.limits.admit_table(visitor.client)?;
        Ok(self.hub.create(setup, guests).await?)
    }

    /// The table that a code leads to, however it was typed.
    pub async fn find_table(&self, visitor: &Visitor, code: &str) -> Result<TableId, ApiError> {
        self.guess_code(visitor.client, code).await
    }

    pub(crate) async fn guess_club(
        &self,
        client: Client,
        code: &ClubCode,
    ) -> Result<ClubLink, ApiError> {
        self.limits.admit_guess(client)?;
        Ok(self.hub.find_club(code).await?)
    }

    pub(crate) async fn club_command(
        &self,
        client: Client,
        link: &ClubLink,
        device: DeviceId,
        command: &ClubCommand,
    ) -> Result<ClubState, ApiError> {
        if matches!(command, ClubCommand::Start { .. }) {
            self.limits.admit_table(client)?;
        }
        Ok(self.hub.club_command(link, device, command).await?)
    }

    pub(crate) async fn guess_code(&self, client: Client, code: &str) -> Result<TableId, ApiError> {
        let code: Code = code.parse()?;
        self.limits.admit_guess(client)?;
        Ok(self.hub.find(&code).await?)
    }
}
