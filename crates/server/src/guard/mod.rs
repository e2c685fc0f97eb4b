//! What every request passes through, on its way in and out.

mod body;
mod capacity;
mod client;
mod limits;
mod origin;

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
pub(crate) use body::MAX_BODY;
pub(crate) use capacity::{Capacity, Overflow};
pub(crate) use client::{Client, Peer};
pub(crate) use limits::Limits;

use ipnet::IpNet;
use tokio::sync::OwnedSemaphorePermit;

use crate::{ApiError, audience::Audience};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Set on every response that does not have its own.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A table's link is its invitation, and must not leak to other sites.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// What a request is checked against.
pub(crate) struct Guard {
    pub limits: Arc<Limits>,
    pub capacity: Arc<Capacity>,
    pub trusted_proxies: Vec<IpNet>,
    pub public_url: Option<String>,
}

pub(crate) async fn guard(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let audience = Audience::of(request.uri().path(), request.headers());
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match admit(&guard, request).await {
        Ok((request, _upload)) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if let Some(refused) = response.extensions_mut().remove::<ApiError>() {
        response = audience.answer(refused);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The route's pattern, and never its path: paths hold invitations and one-time links.
    let (route, status) =
        (route.as_ref().map_or("other", MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(%method, route, status, ms = began.elapsed().as_secs_f64() * 1e3, "request");
    let class = ["1xx", "2xx", "3xx", "4xx", "5xx"][usize::from(status / 100).clamp(1, 5) - 1];
    metrics::histogram!("bornes_request_seconds", "status" => class).record(began.elapsed());
    response
}

/// The request with its body read, and an upload's turn.
async fn admit(
    guard: &Guard,
    mut request: Request,
) -> Result<(Request, Option<OwnedSemaphorePermit>), ApiError> {
    let Peer(peer) = *request.extensions().get().ok_or(ApiError::Fault)?;
    let client = Client::behind(peer, request.headers(), &guard.trusted_proxies);
    request.extensions_mut().insert(client);
    match ["/assets/", "/app/"].iter().any(|folder| request.uri().path().starts_with(folder)) {
        true => guard.limits.admit_asset(client)?,
        false => guard.limits.admit_request(client)?,
    }
    origin::check(&request, guard.public_url.as_deref())?;
    capacity::check(&request)?;
    let turn = match request.uri().path() == body::UPLOAD_PATH {
        true => Some(guard.capacity.admit_upload().await?),
        false => None,
    };
    Ok((body::read(request).await?, turn))
}
