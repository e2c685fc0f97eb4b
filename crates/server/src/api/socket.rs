use axum::{
    extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    response::Response,
};
use bornes_hub::Watcher;
use bornes_table::{Refusal, Token};
use serde::Deserialize;

use super::request::{Call, read_json};
use crate::{
    ApiError,
    guard::Client,
    socket::{End, PROGRAM, Socket},
};

#[derive(Deserialize)]
struct Greeting {
    token: Option<Token>,
}

/// Follow the table on a WebSocket
///
/// The client's first message is `{"token": TOKEN or null}`. The state comes at once, and again
/// after each change. It may skip versions, but never goes back.
#[utoipa::path(get, path = "/api/tables/{id}/socket", params(("id" = String, Path)), responses(
    (status = 101, description = "Each message is a State"),
))]
pub(super) async fn follow(
    call: Call,
    client: Client,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let call = call.anonymous();
    call.state().await?;
    let upgrade = upgrade.or(Err(ApiError::Unreadable("it must open a WebSocket".into())))?;
    call.app.clone().accept(upgrade, client, async |mut socket| {
        // Boxed, or every socket would keep room for its greeting as long as it lives.
        let end = match Box::pin(greet(&mut socket, call)).await {
            Ok(watcher) => {
                socket
                    .follow(watcher, &PROGRAM, |state| {
                        vec![serde_json::to_string(state).unwrap_or_default()]
                    })
                    .await
            }
            Err(end) => end,
        };
        socket.close(end).await;
    })
}

async fn greet(socket: &mut Socket, call: Call) -> Result<Watcher, End> {
    let Greeting { token } = read_json(&socket.greeting().await?)?;
    let watcher = call.app.hub.watch(&call.table, token.as_ref().map(Token::device)).await?;
    if token.is_some() && !watcher.is_known() {
        Err(Refusal::NotSeated.into())
    } else {
        Ok(watcher)
    }
}
