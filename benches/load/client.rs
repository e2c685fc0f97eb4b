//! One player, as light as can be: it shares the machine with the server.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::games::Ticket;

/// Which socket a player follows the table on. A page sends its moves there too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Front {
    Api,
    Page,
}

/// An HTTP connection that is kept alive.
pub struct Http(BufReader<TcpStream>);

async fn connect(address: &str) -> anyhow::Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Http {
    pub async fn connect(address: &str) -> anyhow::Result<Http> {
        Ok(Http(BufReader::new(connect(address).await?)))
    }

    /// Sends a request, and returns the head of its answer, which must be a success.
    pub async fn call(&mut self, request: &str) -> anyhow::Result<String> {
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(self.0.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length = between(&head, "content-length: ", &['\r']).context("no length")?;
        let mut body = vec![0; length.parse()?];
        self.0.read_exact(&mut body).await?;
        ensure!(head.starts_with("HTTP/1.1 20"), "refused: {}", String::from_utf8_lossy(&body));
        Ok(head)
    }
}

fn between<'a>(text: &'a str, start: &str, ends: &[char]) -> Option<&'a str> {
    text.split_once(start)?.1.split(ends).next()
}

pub struct Player {
    front: Front,
    address: String,
    /// A page needs one only between hands, and the server lets an idle one go.
    http: Option<Http>,
    socket: WebSocketStream<TcpStream>,
    /// All of a move's request but its length and its body.
    head: String,
    pub version: u64,
    /// A legal move in that version, if there is one.
    pub choice: Option<String>,
    /// The size of each update so far.
    pub sizes: Vec<u32>,
    /// The messages so far of an update that has several.
    begun: String,
    /// What a page keeps of earlier updates. Only a piece that offers a move is worth reading again.
    offers: HashMap<char, (usize, String)>,
}

/// What a page's controls offer, the most pressing first.
const OFFERS: [&str; 4] =
    ["data-move=\\\"", "data-plays=\\\"", "data-discard=\\\"", "data-action=\\\""];

/// The version that a packed update is for, if it is new, and the move that it offers.
fn read_packed(
    mut text: &str,
    offers: &mut HashMap<char, (usize, String)>,
) -> Option<(Option<u64>, Option<String>)> {
    let (mut version, mut best) = (None, None::<(usize, String)>);
    while let Some(mut slot) = text.chars().next() {
        text = &text[slot.len_utf8()..];
        if slot == '\t' {
            let piece;
            (piece, text) = text.split_once('\n')?;
            slot = piece.chars().next()?;
            version = version.or_else(|| between(piece, "\"version\":", &[','])?.parse().ok());
            let offer = |(rank, mark): (usize, &&str)| {
                Some((rank, between(piece, mark, &['\\'])?.to_owned()))
            };
            match piece
                .contains("<button")
                .then(|| OFFERS.iter().enumerate().find_map(offer))
                .flatten()
            {
                Some(offer) => offers.insert(slot, offer),
                None => offers.remove(&slot),
            };
        }
        if let Some(offer) =
            offers.get(&slot).filter(|it| best.as_ref().is_none_or(|best| it.0 < best.0))
        {
            best = Some(offer.clone());
        }
    }
    Some((version, best.map(|(_, mv)| mv)))
}

#[derive(Deserialize)]
struct State {
    version: u64,
    view: View,
}

#[derive(Deserialize)]
struct View {
    legal: Vec<String>,
}

impl Player {
    pub async fn join(address: &str, ticket: &Ticket, front: Front) -> anyhow::Result<Player> {
        let (table, token) = (&ticket.table, ticket.token.reveal());
        let (path, name, value) = match front {
            Front::Api => {
                (format!("api/tables/{table}/socket"), "authorization", format!("Bearer {token}"))
            }
            Front::Page => {
                (format!("t/{table}/live?packed"), "cookie", format!("bornes_player={token}"))
            }
        };
        let mut request = format!("ws://{address}/{path}").into_client_request()?;
        request.headers_mut().insert(name, value.parse()?);
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let (mut socket, _) =
            client_async_with_config(request, connect(address).await?, Some(config)).await?;
        if front == Front::Api {
            socket.send(Message::text(json!({"token": token}).to_string())).await?;
        }
        let head = format!(
            "POST /api/tables/{table}/moves HTTP/1.1\r\nhost: {address}\r\n{name}: {value}"
        );
        let (address, (http, version, choice, sizes, begun, offers)) =
            (address.to_owned(), Default::default());
        let mut player =
            Player { front, address, http, socket, head, version, choice, sizes, begun, offers };
        player.read_update().await?;
        Ok(player)
    }

    /// It is safe to cancel.
    pub async fn read_update(&mut self) -> anyhow::Result<()> {
        let text = loop {
            match self.socket.next().await.context("the socket ended")?? {
                Message::Text(text) if text.ends_with('\r') => {
                    self.begun += text.trim_end_matches('\r')
                }
                Message::Text(text) if !text.is_empty() => {
                    break std::mem::take(&mut self.begun) + &text;
                }
                Message::Close(reason) => bail!("the socket was closed: {reason:?}"),
                _ => {}
            }
        };
        self.sizes.push(text.len() as u32);
        let (version, choice) = match self.front {
            Front::Api => {
                let State { version, view } = serde_json::from_str(&text)?;
                (version, view.legal.into_iter().next())
            }
            // A page's controls carry their moves.
            Front::Page => {
                ensure!(text != "refused", "a move was refused");
                let (version, choice) =
                    read_packed(&text, &mut self.offers).context("badly packed")?;
                (version.unwrap_or(self.version), choice)
            }
        };
        // A page is sent only what has changed.
        if version != self.version || choice.is_some() {
            (self.version, self.choice) = (version, choice);
        }
        Ok(())
    }

    /// Waits for a turn.
    pub async fn wait(&mut self) -> anyhow::Result<()> {
        while self.choice.is_none() {
            self.read_update().await?;
        }
        Ok(())
    }

    /// Moves, and waits for the update on the socket.
    pub async fn play(&mut self) -> anyhow::Result<()> {
        let (version, choice) = (self.version, self.choice.take());
        let body = json!({"version": version, "move": choice}).to_string();
        if self.front == Front::Page && choice.as_deref() != Some("ready") {
            self.socket.send(Message::text(body)).await?;
        } else {
            let mut http = match self.http.take() {
                Some(http) => http,
                None => Http::connect(&self.address).await?,
            };
            http.call(&format!("{}\r\ncontent-length: {}\r\n\r\n{body}", self.head, body.len()))
                .await?;
            self.http = (self.front == Front::Api).then_some(http);
        }
        while self.version == version {
            self.read_update().await?;
        }
        Ok(())
    }
}
