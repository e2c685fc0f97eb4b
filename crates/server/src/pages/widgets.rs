//! Small parts that several pages use. Their styles are in `controls.css`.

use bornes_text::{Words, t};
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, PreEscaped, html};

/// A pictogram the size of the text around it, which screen readers skip.
pub fn icon(picture: Icon) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { (PreEscaped(picture.data)) } }
}

/// A round button that opens the dialog with this id.
pub fn icon_button(picture: Icon, label: &str, opens: &str) -> Markup {
    html! {
        button.icon-button type="button" data-opens=(opens) aria-haspopup="dialog"
            aria-label=(label) title=(label) { (icon(picture)) }
    }
}

/// A modal dialog. Any element with `data-opens="ID"` opens it, and `data-closes` closes it.
pub fn dialog(words: Words, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog.dialog id=(id) aria-labelledby={ (id) "-title" } {
            .dialog-head {
                h2 id={ (id) "-title" } { (title) }
                button.icon-button type="button" data-closes aria-label=(t!(words, "site-close")) {
                    (icon(mdi::MdiClose))
                }
            }
            .dialog-body { (content) }
        }
    }
}
