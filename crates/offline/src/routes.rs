//! Answering a page: its moves and commands here, and the rest in `bornes_pages`.

use bornes_pages::{
    Ask, Backend, Content, Host, Links, Problem, Route, TablePart, Visit, error_page,
};
use bornes_table::{RematchStore, Request};
use bornes_text::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{backend::Browser, error::Error, storage, tables::DEVICE};

pub struct Site {
    pub browser: Browser,
    pub links: Links,
    pub host: Host,
    pub language: Language,
}

#[derive(Deserialize)]
struct NewMove {
    version: u64,
    #[serde(rename = "move")]
    text: String,
}

impl Site {
    /// Without storage, the lesson, the rules and the message that says so must still be read.
    pub async fn visit(&self) -> Visit {
        let choices = storage::choices().await.unwrap_or_default();
        Visit::new(self.links.clone(), self.host.clone(), self.language, |wanted| {
            choices.iter().find(|(choice, _)| *choice == wanted).map(|(_, text)| text.clone())
        })
    }

    pub async fn open(&self, query: &str) -> String {
        let visit = self.visit().await;
        let error = match self.answer(&visit, query, None).await {
            Ok(Content::Page { html, .. }) => return html,
            Ok(_) => Problem::NotFound.into(),
            Err(error) => error,
        };
        error_page(visit.preferences, &self.links, error.status(), &error.sentence(visit.locale()))
    }

    pub async fn ask(&self, query: &str, posted: Option<&[u8]>) -> Value {
        let visit = self.visit().await;
        match self.answer(&visit, query, posted).await {
            Ok(Content::Page { html, address: Some(address) }) => {
                json!({"ok": true, "text": html, "address": address})
            }
            Ok(
                Content::Page { html: text, .. } | Content::Fragment(text) | Content::Json(text),
            ) => {
                json!({"ok": true, "text": text})
            }
            Ok(Content::GoTo(address)) => json!({"ok": true, "text": "", "goTo": address}),
            Ok(Content::Nothing) => json!({"ok": true, "text": ""}),
            Err(error) => {
                let field = if let Error::Page(problem) = &error { problem.field() } else { None };
                json!({"ok": false, "message": error.sentence(visit.locale()), "field": field})
            }
        }
    }

    async fn answer(
        &self,
        visit: &Visit,
        query: &str,
        posted: Option<&[u8]>,
    ) -> Result<Content, Error> {
        let (browser, (route, query)) = (&self.browser, self.links.read("", query)?);
        let state = match (&route, posted) {
            (Route::Table(id, TablePart::Moves), Some(body)) => {
                let NewMove { version, text } = serde_json::from_slice(body)?;
                let request = Request::Act { device: DEVICE, version, action: text.parse() };
                browser.tables.state(&*browser.tables.change(id, request).await?)
            }
            (Route::Table(id, TablePart::Commands), Some(body)) => {
                browser.command(id, serde_json::from_slice(body)?).await?
            }
            (Route::Table(id, TablePart::Record), None) => {
                return Ok(Content::Json(browser.record(id).await?.to_string()));
            }
            _ => {
                let answer = bornes_pages::answer(browser, visit, Ask { route, query, posted });
                let answer = answer.await?;
                for (choice, text) in answer.remember {
                    storage::remember(choice, &text).await?;
                }
                return Ok(answer.content);
            }
        };
        // A script reads no more of the state than this.
        Ok(Content::Json(json!({"version": state.version}).to_string()))
    }
}
