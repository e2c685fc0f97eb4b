//! The whole game in a browser, with no server. Internal to Bornes: no stable interface, though
//! what it stores is promised to users.
//!
//! It runs in a worker (`scripts/worker.js`), and does for the pages what a server would.

mod backend;
mod error;
mod routes;
mod seeded;
mod storage;
mod tables;
mod weights;

use std::rc::Rc;

use backend::Browser;
use bornes_pages::{Host, Links, Route, TableFeed};
use bornes_table::TableId;
use bornes_text::Language;
use error::Error;
use routes::Site;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Where the site is, and who is reading it.
    pub type Place;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Place) -> String;
    /// The path of the site's one page.
    #[wasm_bindgen(method, getter)]
    fn page(this: &Place) -> String;
    /// The path of the folder of the pages' assets.
    #[wasm_bindgen(method, getter)]
    fn assets(this: &Place) -> String;
    /// Where friends can play together.
    #[wasm_bindgen(method, getter)]
    fn server(this: &Place) -> Option<String>;
    /// The browser's languages, the most wanted first, with commas between.
    #[wasm_bindgen(method, getter)]
    fn languages(this: &Place) -> String;
}

#[wasm_bindgen]
pub struct App(Rc<Site>);

#[wasm_bindgen]
impl App {
    /// `fetch_weights` gives a promise of three `Uint8Array`s: the large networks, the race's, and
    /// the puzzles.
    #[wasm_bindgen(constructor)]
    pub fn new(place: &Place, fetch_weights: js_sys::Function) -> App {
        App(Rc::new(Site {
            browser: Browser::new(weights::Weights(fetch_weights)),
            links: Links::query(&place.page(), &place.assets()),
            host: Host::Browser { origin: place.origin(), server: place.server() },
            language: place
                .languages()
                .split(',')
                .find_map(Language::from_code)
                .unwrap_or_default(),
        }))
    }

    /// The document for an address's query, which tells of any error.
    pub async fn open(&self, query: String) -> String {
        self.0.open(&query).await
    }

    /// What `transport.js` calls an `Answer`, as JSON.
    pub async fn ask(&self, query: String, posted: Option<String>) -> String {
        self.0.ask(&query, posted.as_deref().map(str::as_bytes)).await.to_string()
    }

    /// Follows the table that a query names.
    pub async fn follow(&self, query: String) -> Option<Follower> {
        let Ok((Route::Table(table, _), _)) = self.0.links.read("", &query) else { return None };
        let feed = TableFeed::new(self.0.visit().await.locale(), self.0.links.clone());
        Some(Follower { site: self.0.clone(), table, feed, arrived: false })
    }
}

#[wasm_bindgen]
pub struct Follower {
    site: Rc<Site>,
    table: TableId,
    feed: TableFeed,
    arrived: bool,
}

#[wasm_bindgen]
impl Follower {
    /// Does what is due, and gives JSON: the page's `update`, whether it `stored` anything, and the
    /// milliseconds to `wait` until more is due; or that the table is `gone`; or a `problem`.
    pub async fn next(&mut self) -> String {
        let tables = &self.site.browser.tables;
        match tables.advance(&self.table, !self.arrived).await {
            Ok(advanced) => {
                self.arrived = true;
                let update = self.feed.next(&advanced.state);
                json!({"update": update, "stored": advanced.stored, "wait": advanced.wait})
            }
            Err(Error::Gone) => json!({"gone": true}),
            Err(error) => json!({"problem": error.sentence(self.site.visit().await.locale())}),
        }
        .to_string()
    }
}
