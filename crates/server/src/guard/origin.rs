use axum::{extract::Request, http::header};

use crate::ApiError;

/// Refuses whatever could act in a player's name if a browser says that another site sent it.
/// A program names no origin, and has no one's cookie to abuse.
pub(super) fn check(request: &Request, public_url: Option<&str>) -> Result<(), ApiError> {
    let text =
        |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    let own = match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => matches!(site, "same-origin" | "none"),
        // Browsers send `Sec-Fetch-Site` over HTTPS and to localhost only.
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_, host)| host);
            Some(origin) == public_url
                || host.zip(text("host")).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        }
        (None, None) => true,
    };
    if !acts || own {
        return Ok(());
    }
    let name = text("origin").and_then(|origin| origin.split_once("://")?.1.rsplit_once(':'));
    let port_dropped = text("sec-fetch-site").is_none()
        && name.is_some_and(|(name, _)| Some(name) == text("host"));
    Err(if port_dropped { ApiError::PortDropped } else { ApiError::ForeignSite })
}
