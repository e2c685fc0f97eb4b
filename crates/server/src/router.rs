//! Every route, and the layers that a request passes through.

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, middleware::from_fn_with_state, routing::get};
use tower_http::{
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, Predicate, predicate::DefaultPredicate},
};

use crate::{
    ApiError, App, api,
    guard::{self, Guard},
    offline_app, pages, visitor,
};

pub(crate) fn router(app: &App) -> Router {
    let pages = pages::routes()
        .route(visitor::HANDOVER_ROUTE, get(visitor::hand_over))
        .layer(from_fn_with_state(app.clone(), visitor::keep_cookie));
    // A state is small and urgent: compressing it would cost more than it saves.
    let not_json =
        tower_http::compression::predicate::NotForContentType::const_new("application/json");
    let guard = Guard {
        limits: app.limits.clone(),
        capacity: app.capacity.clone(),
        trusted_proxies: app.config.trusted_proxies.clone(),
        public_url: app.config.public_url.clone(),
    };
    api::routes()
        .merge(pages)
        .merge(offline_app::routes(app.config.app_folder.as_deref()))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .layer(DefaultBodyLimit::disable())
        .layer(CatchPanicLayer::custom(|_| {
            axum::response::IntoResponse::into_response(ApiError::Fault)
        }))
        .layer(from_fn_with_state(Arc::new(guard), guard::guard))
        .layer(CompressionLayer::new().compress_when(DefaultPredicate::new().and(not_json)))
        .with_state(app.clone())
}
