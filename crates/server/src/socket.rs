//! Pushing a table's changes down a WebSocket, as JSON for programs or as whatever a page renders.

use std::{error::Error, time::Duration};

use axum::{
    extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    response::Response,
};
use bornes_hub::Watcher;
use bornes_table::{DeviceId, State, TableId};
use tokio::time::{Instant, interval_at, sleep, timeout};

use crate::{
    ApiError, App, Visitor,
    api::NewMove,
    guard::{Client, MAX_BODY},
};

const BEAT: Duration = Duration::from_secs(10);
/// How long a client may take to send its first message, or to accept one of ours.
const PATIENCE: Duration = Duration::from_secs(10);
/// Clients send next to nothing, and thousands of the usual buffers would fill the memory.
const READ_BUFFER: usize = 512;

/// The page then sends the move to the API, which says why in its language.
const REFUSED: &str = "refused";

/// How a socket is kept alive.
pub(crate) struct Pulse {
    /// Whether each ping comes with an empty message, since a script cannot see pings.
    visible: bool,
    /// How long a client may go without answering.
    silence: Duration,
}

/// A program may be busy for a while between reads.
pub(crate) const PROGRAM: Pulse = Pulse { visible: false, silence: Duration::from_secs(75) };

/// A browser answers at once, so a locked phone can be noticed soon.
const PAGE: Pulse = Pulse { visible: true, silence: Duration::from_secs(25) };

/// Why the server ends a socket.
pub(crate) enum End {
    Gone,
    Stopping,
    Refused(ApiError),
}

impl<E: Into<ApiError>> From<E> for End {
    fn from(error: E) -> End {
        End::Refused(error.into())
    }
}

pub(crate) struct Socket {
    inner: WebSocket,
    app: App,
    client: Client,
    /// Whose moves it takes, and at which table.
    player: Option<(TableId, DeviceId)>,
}

impl App {
    /// Accepts a socket, runs a conversation on it, and closes it with the reason.
    pub(crate) fn accept<F>(
        &self,
        upgrade: WebSocketUpgrade,
        client: Client,
        converse: impl FnOnce(Socket) -> F + Send + 'static,
    ) -> Result<Response, ApiError>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (app, permit) =
            (self.clone(), (self.limits.admit_socket(client)?, self.capacity.admit()?));
        let upgrade = upgrade.max_message_size(MAX_BODY).max_frame_size(MAX_BODY);
        Ok(upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).on_upgrade(
            async move |inner| {
                let _held = (permit, app.clients.token());
                metrics::gauge!("bornes_sockets").increment(1);
                converse(Socket { inner, app, client, player: None }).await;
                metrics::gauge!("bornes_sockets").decrement(1);
            },
        ))
    }

    /// Sends a page the messages that `render` makes of the visitor's state, at once and after each change.
    /// An empty message comes every ten seconds. The page may send its moves, which spares a second
    /// connection: the next state answers one that is made, and [`REFUSED`] any other.
    pub async fn live_page(
        &self,
        upgrade: WebSocketUpgrade,
        visitor: &Visitor,
        table: &TableId,
        render: impl FnMut(&State) -> Vec<String> + Send + 'static,
    ) -> Result<Response, ApiError> {
        let watcher = self.hub.watch(table, Some(visitor.player)).await?;
        let player = (table.clone(), visitor.player);
        self.accept(upgrade, visitor.client, async |mut socket| {
            socket.player = Some(player);
            let end = socket.follow(watcher, &PAGE, render).await;
            socket.close(end).await;
        })
    }
}

impl Socket {
    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.inner.send(message)).await.or(Err(End::Gone))?.or(Err(End::Gone))
    }

    async fn send_all(&mut self, texts: Vec<String>) -> Result<(), End> {
        for text in texts {
            self.send(Message::text(text)).await?;
        }
        Ok(())
    }

    async fn receive(&mut self) -> Result<Message, End> {
        match self.inner.recv().await.ok_or(End::Gone)? {
            Ok(Message::Close(_)) => Err(End::Gone),
            Ok(pong @ Message::Pong(_)) => Ok(pong),
            Ok(message) => Ok(self.app.limits.admit_request(self.client).map(|()| message)?),
            Err(error) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => ApiError::TooLarge.into(),
                Some(tungstenite::Error::Io(_)) => End::Gone,
                _ => ApiError::Unreadable("it is not a WebSocket message".into()).into(),
            }),
        }
    }

    /// The client's first message.
    pub async fn greeting(&mut self) -> Result<axum::body::Bytes, End> {
        let first = async {
            loop {
                if let message @ (Message::Text(_) | Message::Binary(_)) = self.receive().await? {
                    return Ok(message.into_data());
                }
            }
        };
        timeout(PATIENCE, first).await.or(Err(ApiError::TooSlow))?
    }

    /// Sends each state until one end stops. A slow client skips states, and holds nobody up.
    pub async fn follow(
        &mut self,
        mut watcher: Watcher,
        pulse: &Pulse,
        mut render: impl FnMut(&State) -> Vec<String>,
    ) -> End {
        let (mut heard, stopping) = (Instant::now(), self.app.ending_for(self.client));
        let mut beats = interval_at(heard + BEAT, BEAT);
        let mut stopped = std::pin::pin!(stopping.cancelled());
        loop {
            let step = tokio::select! {
                texts = async { watcher.next().await.map(|state| render(&state)) } => match texts {
                    Some(texts) => self.send_all(texts).await,
                    None => Err(End::Stopping),
                },
                message = self.receive() => {
                    heard = Instant::now();
                    match message {
                        // Boxed, or every socket would keep room for a move as long as it lives.
                        Ok(Message::Text(text)) => Box::pin(self.take_move(&text)).await,
                        other => other.map(drop),
                    }
                }
                _ = beats.tick() => self.beat(pulse, heard).await,
                () = &mut stopped => Err(End::Stopping),
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    async fn take_move(&mut self, json: &str) -> Result<(), End> {
        let Some((table, player)) = &self.player else { return Ok(()) };
        if let Ok(NewMove { version, text }) = serde_json::from_str(json)
            && let Ok(version) = version.try_into()
            && self.app.hub.act_on_text(table, *player, version, &text).await.is_ok()
        {
            return Ok(());
        }
        self.send(Message::text(REFUSED)).await
    }

    async fn beat(&mut self, pulse: &Pulse, heard: Instant) -> Result<(), End> {
        if heard.elapsed() > pulse.silence {
            return Err(ApiError::TooSlow.into());
        }
        self.send(Message::Ping(Default::default())).await?;
        if pulse.visible { self.send(Message::text("")).await } else { Ok(()) }
    }

    pub async fn close(mut self, end: End) {
        let (code, reason) = match &end {
            End::Gone => (close_code::NORMAL, ""),
            End::Stopping => (close_code::RESTART, "connect again"),
            End::Refused(ApiError::TooLarge) => {
                (close_code::SIZE, "a message may be 64 KiB at most")
            }
            End::Refused(refusal @ (ApiError::Store | ApiError::Busy)) => {
                (close_code::AGAIN, refusal.code().id())
            }
            End::Refused(refusal) => (close_code::POLICY, refusal.code().id()),
        };
        let told =
            self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
        if told.is_ok() && matches!(end, End::Refused(_)) {
            // Closing on unread input resets the connection, and the reason could be lost.
            sleep(Duration::from_millis(500)).await;
        }
    }
}
