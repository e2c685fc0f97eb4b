use std::sync::{Arc, RwLock};

use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{PATIENCE, Seat, Value, json};

/// Someone who talks to a server, and follows it when it restarts on another port.
#[derive(Clone)]
pub struct Client {
    /// None while the server is down.
    address: Arc<RwLock<Option<String>>>,
    pub(super) headers: Vec<(String, String)>,
    agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub text: String,
    headers: HeaderMap,
}

impl Client {
    pub(super) fn new() -> Client {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.max_redirects(0).timeout_global(Some(PATIENCE)).build().into();
        Client { address: Arc::default(), headers: Vec::new(), agent }
    }

    pub fn at(address: &str) -> Client {
        Client { address: Arc::new(Some(address.to_owned()).into()), ..Client::new() }
    }

    pub(super) fn point_at(&self, address: Option<String>) {
        *self.address.write().unwrap() = address;
    }

    pub fn address(&self) -> String {
        self.address.read().unwrap().clone().expect("the server is up")
    }

    pub fn with(&self, header: &str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.push((header.to_owned(), value.to_owned()));
        client
    }

    pub fn bearing(&self, token: &str) -> Client {
        self.with("authorization", &format!("Bearer {token}"))
    }

    /// A browser whose cookie holds this token.
    pub fn browser(&self, token: &str) -> Client {
        self.with("cookie", &format!("bornes_player={token}"))
    }

    /// None if there was no answer.
    pub fn attempt(&self, method: &str, path: &str, body: &[u8]) -> Option<Reply> {
        let url = format!("http://{}{path}", self.address.read().unwrap().as_ref()?);
        let request = Request::builder().method(method).uri(url);
        let request = self.headers.iter().fold(request, |so_far, (k, v)| so_far.header(k, v));
        let answer = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (parts, mut body) = answer.ok()?.into_parts();
        let text = body.read_to_string().ok()?;
        Some(Reply { status: parts.status.as_u16(), text, headers: parts.headers })
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.attempt("GET", path, &[]).expect("an answer")
    }

    #[track_caller]
    pub fn send(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.attempt("POST", path, body.as_ref()).expect("an answer")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.with("content-type", "application/json").send(path, body.to_string())
    }

    /// Makes a table, and returns a spectator's place at it.
    #[track_caller]
    pub fn create(&self, setup: Value) -> Seat {
        self.spectate(self.post("/api/tables", setup).expect(201)["table"].as_str().unwrap())
    }

    pub fn spectate(&self, table: &str) -> Seat {
        Seat { client: self.clone(), table: table.to_owned(), token: None }
    }

    /// Makes a table, and seats this many people at it.
    #[track_caller]
    pub fn seat<const N: usize>(&self, setup: Value) -> [Seat; N] {
        let table = self.create(setup);
        std::array::from_fn(|seat| table.sit(["Ada", "Ben", "Cléo", "Dan", "Eve", "Fay"][seat]))
    }

    /// One program against `medium`, at pace 0.
    #[track_caller]
    pub fn solo(&self) -> Seat {
        self.create(json!({"seats": ["human", "medium"], "pace": 0})).sit("Ada")
    }
}

impl Reply {
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    /// Checks that this is the API's error, with a sentence, and returns the sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let error = self.expect(status);
        assert_eq!(error["error"], code, "{error}");
        let message = error["message"].as_str().unwrap();
        assert!(message.len() > 10 && message.ends_with('.'), "{message}");
        message.to_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
