//! Showing that a browser plays and judges as the native program does.

use bornes_bots::{Level, coach};
use bornes_rules::PresetName;
use bornes_table::{
    Deals, Draft, Guest, Occupant, Presence, Refusal, Request, Settings, Setup, Status,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{App, error::Error, tables::DEVICE};

#[wasm_bindgen]
impl App {
    /// The `record` and the `review`, as JSON, of what `bornes play --level expert --seed SEED`
    /// gives to someone who always takes the first legal move. Nothing is stored.
    #[wasm_bindgen(js_name = seededGame)]
    pub async fn seeded_game(&self, seed: u32) -> Option<String> {
        self.play_seeded(seed.into()).await.ok()
    }
}

impl App {
    async fn play_seeded(&self, seed: u64) -> Result<String, Error> {
        let tables = &self.0.browser.tables;
        let rules = PresetName::Classic.rules(2).map_err(Refusal::BadRules)?;
        let setup = Setup {
            deals: Deals::Seeded(seed),
            settings: Settings { pace: Some(0), ..Settings::default() },
            ..Setup::new(rules, vec![Occupant::Human, Occupant::Computer(Level::Expert)])
        };
        let guest = Guest { device: DEVICE, name: "Bornes".parse()?, seat: None, avatar: None };
        let (mut draft, presence) =
            (Draft::create(setup, &[guest], 0, &mut rand::rng())?, Presence::new(0));
        while draft.table().status() == Status::Playing {
            let state = tables.state(draft.table());
            let action = state.view.and_then(|view| view.actions().next()).ok_or(Refusal::NotNow);
            let request = Request::Act { device: DEVICE, version: state.version, action };
            draft.request(&request, &presence, &mut rand::rng())?;
            tables.settle(&mut draft, &presence).await?;
        }
        let record = draft.table().game().record();
        Ok(json!({"record": record, "review": coach::review(record)}).to_string())
    }
}
