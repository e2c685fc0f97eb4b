//! The two places where a table can be.

use std::time::Duration;

use bornes_hub::{Hub, HubError};
use bornes_rules::Record;
use bornes_table::{DeviceId, ErrorCode, State, TableId, Token};
use tokio::{sync::mpsc::UnboundedSender, time::sleep};

use super::{ClientError, Incoming, Request, Server, socket::Socket};

#[derive(Clone)]
pub enum Backend {
    Local(Hub),
    /// A spectator has no token.
    Remote(Server, Option<Token>),
}

/// The pause before trying a server again, after so many failures in a row.
fn pause(failures: u32) -> Duration {
    Duration::from_millis(200 << failures.min(4))
}

impl Backend {
    pub(super) async fn deliver(
        &self,
        table: &TableId,
        request: &Request,
    ) -> Result<(), ClientError> {
        let (server, token) = match (self, request.clone()) {
            (Self::Local(hub), Request::Act { version, action }) => {
                return Ok(hub.act(table, DeviceId::LOCAL, version, action).await.map(drop)?);
            }
            (Self::Local(hub), Request::Command(command)) => {
                return Ok(hub.command(table, DeviceId::LOCAL, command).await.map(drop)?);
            }
            (Self::Remote(server, token), _) => (server, token.as_ref()),
        };
        // A move carries its version, so sending it twice cannot play it twice.
        let (repeatable, mut failures) = (matches!(request, Request::Act { .. }), 0);
        loop {
            match server.deliver(table, token, request).await {
                Err(error) if repeatable && error.is_temporary() => sleep(pause(failures)).await,
                Err(error) if failures > 0 && error.is(ErrorCode::StaleVersion) => {
                    return Ok(());
                }
                outcome => return outcome,
            }
            failures += 1;
        }
    }

    pub async fn state(&self, table: &TableId) -> Result<State, ClientError> {
        match self {
            Self::Local(hub) => Ok(hub.state(table, Some(DeviceId::LOCAL)).await?),
            Self::Remote(server, token) => server.state(table, token.as_ref()).await,
        }
    }

    async fn record(&self, table: &TableId) -> Result<Record, ClientError> {
        match self {
            Self::Local(hub) => Ok(hub.record(table).await?),
            Self::Remote(server, _) => server.record(table).await,
        }
    }

    /// Passes on every state, for as long as the table can be followed.
    pub(super) async fn follow(self, table: TableId, news: UnboundedSender<Incoming>) {
        let mut relay =
            Relay { backend: &self, table: &table, news: &news, recorded: 0, failures: 0 };
        let end = match &self {
            Self::Local(hub) => {
                relay.watch(hub).await.err().unwrap_or(HubError::UnknownTable.into())
            }
            Self::Remote(server, token) => relay.keep_connected(server, token.as_ref()).await,
        };
        let _ = news.send(Incoming::Ended(end));
    }
}

struct Relay<'a> {
    backend: &'a Backend,
    table: &'a TableId,
    news: &'a UnboundedSender<Incoming>,
    /// How many hands were in the last record that was passed on.
    recorded: usize,
    failures: u32,
}

impl Relay<'_> {
    async fn pass_on(&mut self, state: State) -> Result<(), ClientError> {
        let record = match state.hands.len() > self.recorded {
            true => Some(self.backend.record(self.table).await?),
            false => None,
        };
        (self.recorded, self.failures) = (state.hands.len(), 0);
        let _ = self.news.send(Incoming::State(Box::new(state), record));
        Ok(())
    }

    async fn watch(&mut self, hub: &Hub) -> Result<(), ClientError> {
        let mut watcher = hub.watch(self.table, Some(DeviceId::LOCAL)).await?;
        while let Some(state) = watcher.next().await {
            self.pass_on(state).await?;
        }
        Ok(hub.state(self.table, None).await.and(Err(HubError::Fault))?)
    }

    async fn keep_connected(&mut self, server: &Server, token: Option<&Token>) -> ClientError {
        loop {
            if let Some(mut socket) = Socket::open(server, self.table, token).await {
                while let Some(state) = socket.next().await
                    && self.pass_on(state).await.is_ok()
                {}
            }
            // A socket cannot always say why it closed, so the API is asked.
            if let Err(error) = server.state(self.table, token).await
                && (error.is(ErrorCode::NotSeated) || error.is(ErrorCode::UnknownTable))
            {
                return error;
            }
            let _ = self.news.send(Incoming::Disconnected);
            sleep(pause(self.failures)).await;
            self.failures += 1;
        }
    }
}
