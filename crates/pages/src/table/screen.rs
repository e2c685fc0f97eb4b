//! The table page, as named parts that the script replaces one by one.

use std::collections::BTreeMap;

use bornes_client::{Results, Scene};
use bornes_rules::Move;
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
    /// The inside of each element that has changed, by its id.
    pub parts: BTreeMap<&'static str, String>,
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
        let Scene { locale, names, view, .. } = *scene;
        let (told, own_cards) = (story::tell(scene, first_line), locale.describe_held(&view));
        Screen {
            moves: told.since,
            lines: told.lines,
            road: road::road(scene, marks),
            draw: piles::draw_pile(scene),
            discards: piles::discard_pile(scene),
            recent: told.recent,
            held: held::cards(scene, suggested),
            spoken: html! {
                @for line in locale.describe_table(names, &view) {
                    p data-held[line == own_cards] { (line) }
                }
                @if let Some(seat) = scene.turn { p { (locale.turn(names, seat)) } }
            },
            counter: piles::counter(scene),
            scores: sheet::scores(scene, results),
            ..Screen::default()
        }
    }

    pub fn into_update(self) -> Update {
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
        let parts = parts.into_iter().map(|(id, markup)| (id, markup.into_string())).collect();
        let Screen { version, hand, pace, moves, .. } = self;
        Update { version, hand, pace, moves: moves.into_string(), parts }
    }
}
