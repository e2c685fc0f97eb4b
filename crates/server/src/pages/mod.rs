//! The pages. They are rendered here; the scripts in `assets/` only animate and send choices.

mod assets;
pub mod error;
mod learn;
pub mod preferences;
pub mod shell;
pub mod table;
mod widgets;

use axum::{
    Router,
    routing::{get, post},
};

/// Every page, and the error page for any other address.
pub fn routes() -> Router<crate::App> {
    Router::new()
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/learn", get(learn::page))
        .route("/learn/steps/{index}", get(learn::step))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/preferences", post(preferences::choose))
        .merge(table::routes())
        .fallback(error::not_found)
}
