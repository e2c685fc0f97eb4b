use std::time::Duration;

use bornes_rules::MAX_RECORD_BYTES;
use bornes_table::{State, TableId, Token};
use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use super::server::{Server, TIMEOUT, consistent};

/// The server pings every ten seconds, so a connection this quiet is dead.
const IDLE_TIMEOUT: Duration = Duration::from_secs(25);

/// A table's WebSocket. Whatever goes wrong with it, the remedy is to open another.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(server: &Server, table: &TableId, token: Option<&Token>) -> Option<Socket> {
        let config = WebSocketConfig::default().max_message_size(Some(MAX_RECORD_BYTES));
        let connecting =
            connect_async_with_config(server.socket_request(table)?, Some(config), true);
        let (mut stream, _) = timeout(TIMEOUT, connecting).await.ok()?.ok()?;
        stream.send(Message::text(serde_json::json!({"token": token}).to_string())).await.ok()?;
        Some(Socket(stream))
    }

    pub async fn next(&mut self) -> Option<State> {
        loop {
            match timeout(IDLE_TIMEOUT, self.0.next()).await.ok()??.ok()? {
                Message::Text(text) => return consistent(serde_json::from_str(&text).ok()?),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }
}
