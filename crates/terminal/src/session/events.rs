//! The story between two states, which may be many moves or even hands apart.

use bornes_client::{Scene, TableModel};
use bornes_rules::{Card, Cards};
use bornes_table::{State, Status};

use super::Session;

pub enum ClientEvent {
    /// The hand with this index begins.
    Dealt(usize),
    /// A move, a tow or a reshuffle.
    Story(String),
    /// The hand with this index is over.
    Scored(usize),
    /// News of the people or the connection.
    Notice(String),
    Refused {
        sentence: String,
        unsaved: bool,
    },
}

impl Session {
    /// Where things stand, for someone who has just sat down.
    pub fn recap(&self) -> Vec<ClientEvent> {
        let Some(scene) = self.scene() else {
            return self.lobby().into_iter().map(ClientEvent::Notice).collect();
        };
        let mut events = vec![ClientEvent::Dealt(self.hand())];
        events.extend(story(scene, scene.last_round()));
        events.extend(self.state.turn.is_none().then_some(ClientEvent::Scored(self.hand())));
        events
    }

    pub(super) fn changes_since(&mut self, before: &State) -> Vec<ClientEvent> {
        // A server that was restored from a backup goes back in time.
        if self.state.version < before.version {
            self.drawn.clear();
            return self.recap();
        }
        let mut events: Vec<_> =
            self.company_since(before).into_iter().map(ClientEvent::Notice).collect();
        let secrets = self.model().secret_choices().into_iter();
        let changed = secrets.filter(|it| it.kept != before.kept_secret.contains(&it.safety));
        let changed = changed.filter(|_| self.state.hands.len() == before.hands.len());
        events.extend(changed.map(|it| ClientEvent::Notice(self.model().about_secret(&it))));
        if self.state.version == before.version || self.state.status == Status::Waiting {
            return events;
        }
        self.drawn = self.drawn_since(before).unwrap_or_default();
        let (then, now) = (TableModel { state: before, ..self.model() }, self.model());
        for hand in then.hand()..=now.hand() {
            let known = then.scene().filter(|_| hand == then.hand()).map(|it| it.story_len());
            events.extend(known.is_none().then_some(ClientEvent::Dealt(hand)));
            events.extend(self.story_of(hand, known.unwrap_or(0)).unwrap_or_default());
            events.extend(
                (before.hands.len()..self.state.hands.len())
                    .contains(&hand)
                    .then_some(ClientEvent::Scored(hand)),
            );
        }
        events
    }

    /// A hand's story from this line on. One that is no longer on the table is in the record.
    fn story_of(&self, hand: usize, first: usize) -> Option<Vec<ClientEvent>> {
        let scene = self.scene()?;
        if hand == self.hand() {
            return Some(story(scene, first));
        }
        let record = self.record.as_ref().filter(|it| it.hands().len() > hand)?;
        let game = record.up_to(hand + 1, None).game();
        Some(story(Scene { view: game.view(None)?, turn: None, ..scene }, first))
    }

    fn drawn_since(&self, before: &State) -> Option<Vec<Card>> {
        let earlier = TableModel { state: before, ..self.model() };
        let then = earlier.scene().filter(|_| earlier.hand() == self.hand())?.view;
        let now = self.view()?;
        let moves = now.steps().filter_map(|step| Some((step.played?.seat(), step.card)));
        let own = moves.skip(then.history().len()).filter(|&(seat, _)| Some(seat) == now.seat());
        let laid: Cards = own.filter_map(|(_, card)| card).collect();
        Some(now.held().without(&then.held().without(&laid)).iter().collect())
    }
}

fn story(scene: Scene, first: usize) -> Vec<ClientEvent> {
    scene.story(first).into_iter().map(|line| ClientEvent::Story(line.sentence)).collect()
}
