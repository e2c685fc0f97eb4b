//! The buttons that several parts of the table use.

use bornes_client::{Offer, OfferKind};
use bornes_text::{Locale, t};
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::widgets::icon;

/// The value of a `data-command` attribute.
pub fn json(command: &impl serde::Serialize) -> String {
    serde_json::to_string(command).unwrap_or_default()
}

pub fn offer_button(Offer { kind, label, command }: &Offer) -> Markup {
    let id = match kind {
        OfferKind::Return => Some("return"),
        OfferKind::Deal => Some("deal"),
        OfferKind::Next => Some("next"),
        _ => None,
    };
    html! {
        button.button.primary[id.is_some()] id=[id] type="button" data-command=(json(command))
            data-key=[(*kind == OfferKind::Next).then_some("n")]
            data-say=[(*kind == OfferKind::Deal).then_some("may-deal")] { (label) }
    }
}

pub enum Job {
    Opens(&'static str),
    Does(&'static str),
}

/// A round button with a shortcut, which either opens a dialog or does something.
pub fn tool(picture: Icon, label: &str, key: &str, job: Job) -> Markup {
    let (opens, does) = match job {
        Job::Opens(dialog) => (Some(dialog), None),
        Job::Does(action) => (None, Some(action)),
    };
    html! {
        button.icon-button id={ "tool-" (key) } type="button" aria-label=(label) title=(label)
            data-key=(key) data-opens=[opens] aria-haspopup=[opens.map(|_| "dialog")]
            data-does=[does] { (icon(picture)) }
    }
}

/// The script shows it only to those who have turned the counter on.
pub fn counter_tool(locale: Locale) -> Markup {
    tool(mdi::MdiCounter, &t!(locale, "table-counter"), "u", Job::Opens("counter-dialog"))
}
