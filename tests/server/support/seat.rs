use bornes_bots::Level;
use bornes_rules::OwnedView;

use super::{Client, Reply, Socket, Value, eventually, json};

/// A place at a table: a person's, or a spectator's if it has no token.
#[derive(Clone)]
pub struct Seat {
    pub client: Client,
    pub table: String,
    pub token: Option<String>,
}

/// The fields of a state that only a change to the game can change.
pub fn the_game(state: &Value) -> Value {
    let fields = ["version", "status", "turn", "view", "hands", "totals", "winner", "rules"];
    fields.into_iter().map(|field| (field, state[field].clone())).collect()
}

impl Seat {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/tables/{}{rest}", self.table)
    }

    pub fn page(&self, rest: &str) -> String {
        format!("/t/{}{rest}", self.table)
    }

    pub fn caller(&self) -> Client {
        self.token.as_ref().map_or(self.client.clone(), |token| self.client.bearing(token))
    }

    /// The same person in a browser.
    pub fn browser(&self) -> Client {
        self.client.browser(self.token.as_deref().unwrap_or_default())
    }

    pub fn spectator(&self) -> Seat {
        Seat { token: None, ..self.clone() }
    }

    /// The same person, through another server.
    pub fn via(&self, client: &Client) -> Seat {
        Seat { client: client.clone(), ..self.clone() }
    }

    #[track_caller]
    pub fn sit(&self, name: &str) -> Seat {
        let taken = self.client.post(&self.path("/seats"), json!({"name": name})).expect(201);
        Seat { token: Some(taken["token"].as_str().unwrap().to_owned()), ..self.clone() }
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        self.caller().get(&self.path("")).ok()
    }

    /// Waits until the state has this value at this JSON pointer, and returns that state.
    #[track_caller]
    pub fn wait_for(&self, pointer: &str, value: impl Into<Value>) -> Value {
        let (mut state, value) = (Value::Null, value.into());
        eventually(&format!("{pointer} is {value}"), || {
            state = self.state();
            state.pointer(pointer) == Some(&value)
        });
        state
    }

    #[track_caller]
    pub fn answer(&self, state: &Value, mv: &str) -> Reply {
        self.caller().post(&self.path("/moves"), json!({"version": state["version"], "move": mv}))
    }

    #[track_caller]
    pub fn play(&self, mv: &str) -> Value {
        self.answer(&self.state(), mv).ok()
    }

    /// What a good player would do in this state, if there is anything to do.
    pub fn choose(state: &Value) -> Option<String> {
        let first = state["view"]["legal"][0].as_str()?;
        Some(match serde_json::from_value::<OwnedView>(state["view"].clone()) {
            Ok(view) => Level::Medium.bot(1).choose(&view.view()).to_string(),
            Err(_) => first.to_owned(),
        })
    }

    /// Makes a move if this seat has one, and returns the latest state.
    #[track_caller]
    pub fn step(&self) -> Value {
        let state = self.state();
        Seat::choose(&state).map(|mv| self.answer(&state, &mv).ok()).unwrap_or(state)
    }

    /// Has these people play until a state meets the condition.
    #[track_caller]
    pub fn play_until(seats: &[&Seat], done: impl Fn(&Value) -> bool) -> Value {
        let mut states = seats.iter().cycle().take(100_000).map(|seat| seat.step());
        states.find(done).expect("the game gets there")
    }

    #[track_caller]
    pub fn finish(&self) -> Value {
        Seat::play_until(&[self], |state| state["status"] == "over")
    }

    #[track_caller]
    pub fn command(&self, name: &str, mut fields: Value) -> Reply {
        fields["command"] = name.into();
        self.caller().post(&self.path("/commands"), fields)
    }

    /// A socket that has been greeted, and has not been read.
    #[track_caller]
    pub fn socket(&self) -> Socket {
        let mut socket = self.client.socket(&self.path("/socket")).unwrap();
        socket.send(json!({"token": self.token}).to_string());
        socket
    }

    /// A socket that the table knows of.
    #[track_caller]
    pub fn connect(&self) -> Socket {
        let mut socket = self.socket();
        socket.state();
        socket
    }
}
