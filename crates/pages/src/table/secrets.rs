//! The choice to keep a safety secret.

use bornes_client::TableModel;
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::tools::{Job, json, tool};
use crate::art;

/// Only for someone who holds a safety.
pub fn button(table: &TableModel) -> Markup {
    let choices = table.secret_choices();
    html! {
        @if !choices.is_empty() {
            span #secret .private data-kept[choices.iter().any(|choice| choice.kept)] {
                (tool(mdi::MdiIncognito, &t!(table.locale, "table-secret"), "k", Job::Opens("secrets-dialog")))
            }
        }
    }
}

pub fn choices(table: &TableModel) -> Markup {
    html! {
        @for choice in table.secret_choices() {
            label.check id={ "secret-" (choice.safety) } {
                input type="checkbox" checked[choice.kept] data-command=(json(&choice.command));
                (art::card(choice.safety))
                span { (table.about_secret(&choice)) }
            }
        }
    }
}
