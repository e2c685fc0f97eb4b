//! Bodies are read here, whole, so that no handler waits on a slow client or meets a huge one.

use std::time::Duration;

use axum::{
    body::{Body, BodyDataStream, HttpBody},
    extract::Request,
};
use bornes_rules::MAX_RESHUFFLED_RECORD_BYTES;
use futures_util::StreamExt;
use tokio::time::timeout;

use crate::ApiError;

pub(crate) const MAX_BODY: usize = 64 << 10;
pub(super) const UPLOAD_PATH: &str = "/games/upload";

const BODY_TIME: Duration = Duration::from_secs(15);
const UPLOAD_TIME: Duration = Duration::from_secs(60);
const DRAIN_TIME: Duration = Duration::from_secs(2);

pub(super) async fn read(request: Request) -> Result<Request, ApiError> {
    if request.body().is_end_stream() {
        return Ok(request);
    }
    let (limit, patience) = match request.uri().path() {
        UPLOAD_PATH => (MAX_RESHUFFLED_RECORD_BYTES, UPLOAD_TIME),
        _ => (MAX_BODY, BODY_TIME),
    };
    let (parts, body) = request.into_parts();
    let bytes = timeout(patience, collect(body, limit)).await.or(Err(ApiError::TooSlow))??;
    Ok(Request::from_parts(parts, bytes.into()))
}

async fn collect(body: Body, limit: usize) -> Result<Vec<u8>, ApiError> {
    let announced = HttpBody::size_hint(&body).lower();
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while announced <= limit as u64 && bytes.len() <= limit {
        match chunks.next().await {
            Some(Ok(chunk)) => bytes.extend_from_slice(&chunk),
            Some(Err(_)) => return Err(ApiError::Unreadable("its body is cut off".into())),
            None => return Ok(bytes),
        }
    }
    tokio::spawn(timeout(DRAIN_TIME, drain(chunks)));
    Err(ApiError::TooLarge)
}

/// Closing on a client that is still sending would reset the connection before it read why.
async fn drain(mut chunks: BodyDataStream) {
    while let Some(Ok(_)) = chunks.next().await {}
}
