//! A server's HTTP API.

use std::time::Duration;

use bornes_rules::{MAX_RECORD_BYTES, Record};
use bornes_table::{Setup, State, TableId, Taken, Token};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::ClientRequestBuilder;
use ureq::{
    Agent,
    http::{self, header},
    tls::{RootCerts, TlsConfig},
};

use super::{ClientError, Request, SavedSeat, ServerUrl};

pub(super) const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Server {
    base: String,
    credentials: Option<String>,
    agent: Agent,
}

/// The state, if its parts agree. The drawing code relies on that, and any host can be joined.
pub(super) fn consistent(state: State) -> Option<State> {
    let (players, sides) = (state.rules.players, state.rules.sides());
    let reacting = state.reactions.iter().map(|reaction| &reaction.seat);
    let answering = state.requests.iter().filter_map(|request| Some(&request.answer.as_ref()?.by));
    let requests = state.requests.iter().map(|request| &request.seat).chain(answering);
    let seats = state.turn.iter().chain(&state.host).chain(&state.rematch_by).chain(&state.you);
    let mut seats = seats.chain(reacting).chain(requests);
    let agrees = state.seats.len() == players
        && seats.all(|&seat| seat < players)
        && state.totals.len() == sides
        && state.hands.iter().all(|sheet| sheet.len() == sides)
        && state.winner.is_none_or(|side| side < sides)
        && state.view().is_none_or(|view| *view.rules() == state.rules);
    agrees.then_some(state)
}

impl Server {
    pub fn at(url: &ServerUrl) -> Server {
        // It fails only if there is one already.
        #[allow(deprecated, reason = "the store's TLS uses ring too, and one provider is enough")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            // The socket could not follow through one.
            .proxy(None)
            .timeout_global(Some(TIMEOUT))
            .user_agent(concat!("bornes/", env!("CARGO_PKG_VERSION")))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
        Server {
            base: url.base.clone(),
            credentials: url.credentials.clone(),
            agent: config.build().into(),
        }
    }

    pub(super) fn socket_request(&self, table: &TableId) -> Option<ClientRequestBuilder> {
        let url = format!("{}/api/tables/{table}/socket", self.base.replacen("http", "ws", 1));
        let add =
            |request: ClientRequestBuilder, login| request.with_header("Authorization", login);
        Some(self.credentials.iter().fold(ClientRequestBuilder::new(url.parse().ok()?), add))
    }

    pub async fn state(
        &self,
        table: &TableId,
        token: Option<&Token>,
    ) -> Result<State, ClientError> {
        consistent(self.call(&format!("/{table}"), token, None).await?)
            .ok_or(ClientError::NotBornes)
    }

    pub async fn create(&self, setup: &Setup) -> Result<TableId, ClientError> {
        #[derive(Deserialize)]
        struct Created {
            table: TableId,
        }
        let Setup { rules, seats, start, first_dealer, settings, .. } = setup;
        let body = json!({
            "rules": rules, "seats": seats, "start": start, "first_dealer": first_dealer,
            "turn_clock": settings.turn_clock, "hints": settings.hints,
        });
        self.call::<Created>("", None, Some(body)).await.map(|created| created.table)
    }

    /// Takes a free seat, or asks the players for `wanted`. An older server gives another token.
    pub async fn sit(
        &self,
        table: &TableId,
        SavedSeat { name, token }: &SavedSeat,
        wanted: Option<usize>,
    ) -> Result<Token, ClientError> {
        let route = if wanted.is_some() { "requests" } else { "seats" };
        let body = json!({"name": name, "own_token": token, "seat": wanted});
        self.call::<Taken>(&format!("/{table}/{route}"), None, Some(body)).await.map(|it| it.token)
    }

    pub(super) async fn record(&self, table: &TableId) -> Result<Record, ClientError> {
        self.call(&format!("/{table}/record"), None, None).await
    }

    pub(super) async fn deliver(
        &self,
        table: &TableId,
        token: Option<&Token>,
        request: &Request,
    ) -> Result<(), ClientError> {
        let (route, body) = match request {
            Request::Act { version, action } => {
                ("/moves", json!({"version": version, "move": action.to_string()}))
            }
            Request::Command(command) => ("/commands", json!(command)),
        };
        self.call::<IgnoredAny>(&format!("/{table}{route}"), token, Some(body)).await.map(drop)
    }

    async fn call<T: DeserializeOwned>(
        &self,
        route: &str,
        token: Option<&Token>,
        body: Option<Value>,
    ) -> Result<T, ClientError> {
        let mut request = http::Request::get(format!("{}/api/tables{route}", self.base));
        let bearer = token.map(|token| format!("Bearer {}", token.reveal()));
        if let Some(authorization) = self.credentials.clone().or(bearer) {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        // The proxy's password has taken the token's header.
        if let Some(token) = token.filter(|_| self.credentials.is_some()) {
            request = request.header(header::COOKIE, format!("bornes_player={}", token.reveal()));
        }
        let agent = self.agent.clone();
        let exchange = move || -> Result<_, ureq::Error> {
            let mut response = match body {
                None => agent.run(request.body(())?)?,
                Some(body) => {
                    let post =
                        request.method("POST").header(header::CONTENT_TYPE, "application/json");
                    agent.run(post.body(body.to_string())?)?
                }
            };
            let bytes =
                response.body_mut().with_config().limit(MAX_RECORD_BYTES as u64).read_to_vec()?;
            Ok((response.status(), bytes))
        };
        let unreachable =
            |cause: String| ClientError::Unreachable { server: self.base.clone(), cause };
        let answer = tokio::task::spawn_blocking(exchange).await.or(Err(ClientError::NotBornes))?;
        let (status, bytes) = answer.map_err(|error| match error {
            ureq::Error::Io(cause) => unreachable(cause.to_string()),
            other => unreachable(other.to_string()),
        })?;
        if status.is_success() {
            return serde_json::from_slice(&bytes).or(Err(ClientError::NotBornes));
        }
        Err(match serde_json::from_slice(&bytes) {
            Ok(refusal) => ClientError::Refused(refusal),
            // A proxy answers so while the server behind it restarts.
            Err(_) if status == http::StatusCode::UNAUTHORIZED => ClientError::Password,
            Err(_) if status.is_server_error() => unreachable(status.to_string()),
            Err(_) => ClientError::NotBornes,
        })
    }
}
