//! The pages. They are rendered here; the scripts in `assets/` only animate and send choices.

mod assets;
pub mod error;
pub mod preferences;
pub mod shell;
mod widgets;

use axum::{
    Router,
    routing::{get, post},
};

/// Every page, and the error page for any other address.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/preferences", post(preferences::choose))
        .fallback(error::not_found)
}
