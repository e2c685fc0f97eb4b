//! The table page, as named parts that the script replaces one by one.

use std::collections::BTreeMap;

use bornes_client::{Results, Scene};
use bornes_rules::{Card, Move};
use maud::{Markup, html};
use serde::Serialize;

use super::{held, piles, road, sheet, story};

/// Everything on the page that a move can change.
#[derive(Default)]
pub struct Screen {
    pub version: u64,
    /// The hand, counted from 1.
    pub hand: usize,
    /// How many milliseconds there are to show a move.
    pub pace: u32,
    /// The lines of the hand's story that the page may not have yet.
    pub moves: Markup,
    /// How many lines the whole story has.
    pub lines: usize,

    pub heading: Markup,
    pub road: Markup,
    pub draw: Markup,
    pub discards: Markup,
    pub recent: Markup,
    pub prompt: Markup,
    pub held: Markup,
    /// What hides the cards on a shared device.
    pub cover: Markup,
    pub tools: Markup,
    /// The score sheet.
    pub stage: Markup,
    /// Sentences to be said once, when they appear.
    pub news: Markup,
    pub spoken: Markup,
    pub counter: Markup,
    pub scores: Markup,
    /// The table's own settings, and its people.
    pub company: Markup,
    /// The safeties that the reader can keep secret.
    pub secrets: Markup,
    /// A request for a seat.
    pub banner: Markup,
    /// The seats that the reader can ask for.
    pub requestable: Markup,
}

/// What the script is sent. `assets/table/updates.js` reads it.
#[derive(Serialize)]
pub struct Update {
    pub version: u64,
    pub hand: usize,
    pub pace: u32,
    pub moves: String,
    /// The inside of each element that has changed, by its selector less the first `#`.
    pub parts: BTreeMap<String, String>,
}

/// An element whose inside is sent.
#[derive(Clone, Copy)]
pub enum Part {
    /// A field of a [`Screen`], by its id.
    Whole(&'static str),
    Lane(usize),
    /// The names in a lane, which show whose turn it is.
    Drivers(usize),
    /// One card of the counter.
    Counted(Card),
}

impl Part {
    /// Its id, or that of the part that it is in.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Whole(id) => id,
            Self::Lane(_) | Self::Drivers(_) => "road",
            Self::Counted(_) => "counter",
        }
    }

    fn selector(self) -> String {
        match self {
            Self::Whole(id) => id.to_owned(),
            Self::Lane(side) => format!("road .lane-{side}"),
            Self::Drivers(side) => format!("road .drivers-{side}"),
            Self::Counted(card) => format!("counter .counted-{card}"),
        }
    }
}

impl Update {
    pub fn new(
        version: u64,
        hand: usize,
        pace: u32,
        moves: Markup,
        parts: Vec<(Part, Markup)>,
    ) -> Update {
        let mut update = Update { version, hand, pace, moves: moves.0, parts: BTreeMap::new() };
        for (part, markup) in parts {
            update.parts.insert(part.selector(), markup.0);
        }
        update
    }
}

/// The table in sentences, which the script reads out when asked.
pub fn spoken(scene: &Scene) -> Markup {
    let Scene { locale, names, view, .. } = *scene;
    let lines = locale.describe_table(names, &view);
    let own_cards = view.seat().map(|_| lines.len() - 1);
    html! {
        @for (at, line) in lines.iter().enumerate() { p data-held[Some(at) == own_cards] { (line) } }
        @if let Some(seat) = scene.turn { p { (locale.turn(names, seat)) } }
    }
}

impl Screen {
    /// The parts that follow from the game alone.
    pub fn of(
        scene: &Scene,
        results: Results,
        marks: &[Markup],
        suggested: Option<Move>,
        first_line: usize,
    ) -> Screen {
        let (lines, moves) = story::since(scene, first_line);
        Screen {
            moves,
            lines,
            road: road::road(scene, marks),
            draw: piles::draw_pile(scene),
            discards: piles::discard_pile(scene),
            recent: story::recent(scene, lines),
            held: held::cards(scene, suggested),
            spoken: spoken(scene),
            counter: piles::counter(scene),
            scores: sheet::scores(scene, results),
            ..Screen::default()
        }
    }

    pub fn into_update(self) -> Update {
        Update::new(self.version, self.hand, self.pace, self.moves.clone(), self.into_parts())
    }

    pub fn into_parts(self) -> Vec<(Part, Markup)> {
        let parts = [
            ("heading", self.heading),
            ("road", self.road),
            ("draw", self.draw),
            ("discards", self.discards),
            ("recent", self.recent),
            ("prompt", self.prompt),
            ("held", self.held),
            ("cover", self.cover),
            ("tools", self.tools),
            ("stage", self.stage),
            ("news", self.news),
            ("spoken", self.spoken),
            ("counter", self.counter),
            ("scores", self.scores),
            ("company", self.company),
            ("secrets", self.secrets),
            ("banner", self.banner),
            ("requestable", self.requestable),
        ];
        parts.into_iter().map(|(id, markup)| (Part::Whole(id), markup)).collect()
    }
}
