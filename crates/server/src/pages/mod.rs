//! The pages. They are rendered here; the scripts in `assets/` only animate and send choices.

mod address;
mod answer;
mod assets;
pub mod error;
mod games;
mod learn;
mod lobby;
mod options;
pub mod preferences;
mod qr;
mod review;
mod rules;
mod same_cards;
mod score_pad;
pub mod shell;
mod start;
mod table;
mod widgets;

use axum::{
    Router,
    routing::{get, post},
};
pub(crate) use review::Reports;

use crate::App;

/// Every page, and the error page for any other address.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(start::show).post(start::change))
        .route("/play", post(start::play))
        .route("/friends", post(start::invite))
        .route("/join", post(start::join))
        .route("/t/{id}/lobby", post(lobby::act))
        .route("/t/{id}/lobby/socket", get(lobby::socket))
        .route("/rules", get(rules::show).post(rules::change))
        .route("/score-pad", get(score_pad::show).post(score_pad::change))
        .route("/games", get(games::show).post(games::change))
        .route("/games/upload", post(games::upload::upload))
        .route("/games/{id}", get(review::show).post(review::show_report))
        .route("/games/{id}/position", get(review::position))
        .route("/games/{id}/retry", post(review::retry))
        .route("/games/{id}/same-cards", get(same_cards::show).post(same_cards::play))
        .route("/games/{id}/sign", post(same_cards::sign))
        .route("/assets/{version}/{*path}", get(assets::serve))
        .route("/learn", get(learn::page))
        .route("/learn/steps/{index}", get(learn::step))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/preferences", post(preferences::choose))
        .merge(table::routes())
        .fallback(error::not_found)
}
