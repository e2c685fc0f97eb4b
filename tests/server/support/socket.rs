use std::{net::TcpStream, time::Instant};

use tokio_tungstenite::tungstenite::{
    self, Error, HandshakeError, Message, WebSocket, client::IntoClientRequest, http::HeaderName,
};

use super::{Client, PATIENCE, Value};

pub struct Socket {
    pub inner: WebSocket<TcpStream>,
    version: u64,
}

impl Client {
    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// An open socket, or the status that it was refused with.
    pub fn socket(&self, path: &str) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address()).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request
                .headers_mut()
                .insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        match tungstenite::client(request, self.stream()) {
            Ok((inner, _)) => Ok(Socket { inner, version: 0 }),
            Err(HandshakeError::Failure(Error::Http(refusal))) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }
}

impl Socket {
    pub fn send(&mut self, message: impl Into<Message>) {
        self.inner.send(message.into()).unwrap();
    }

    /// The next text, or the code and the reason of the close.
    #[track_caller]
    pub fn read(&mut self) -> Result<String, (u16, String)> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            match self.inner.read().unwrap() {
                Message::Text(text) if !text.is_empty() => return Ok(text.to_string()),
                Message::Close(frame) => {
                    return Err(frame.map(|it| (it.code.into(), it.reason.to_string())).unwrap());
                }
                _ => {}
            }
        }
        panic!("nothing came but pings");
    }

    /// The next state, which is never older than the one before.
    #[track_caller]
    pub fn state(&mut self) -> Value {
        let state: Value = serde_json::from_str(&self.read().unwrap()).unwrap();
        let version = state["version"].as_u64().unwrap();
        assert!(version >= self.version, "version {version} came after {}", self.version);
        self.version = version;
        state
    }

    /// Reads on to a state that has this value at this JSON pointer.
    #[track_caller]
    pub fn wait_for(&mut self, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        loop {
            let state = self.state();
            if state.pointer(pointer) == Some(&value) {
                return state;
            }
        }
    }

    #[track_caller]
    pub fn closed(&mut self) -> (u16, String) {
        loop {
            if let Err(close) = self.read() {
                return close;
            }
        }
    }
}
