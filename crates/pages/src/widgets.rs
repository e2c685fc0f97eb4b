//! Small parts that several pages use. Their styles are in `controls.css`.

use bornes_bots::Level;
use bornes_table::{Name, Occupant};
use bornes_text::{Locale, t};
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, PreEscaped, html};

use crate::Visit;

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
pub fn dialog(locale: Locale, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog.dialog id=(id) aria-labelledby={ (id) "-title" } {
            .dialog-head {
                h2 id={ (id) "-title" } { (title) }
                button.icon-button type="button" data-closes aria-label=(t!(locale, "site-close")) {
                    (icon(mdi::MdiClose))
                }
            }
            .dialog-body { (content) }
        }
    }
}

/// A form that asks for `verb` to be done.
pub fn request_form(address: &str, verb: &str, content: Markup) -> Markup {
    html! {
        form method="post" action=(address) novalidate {
            input type="hidden" name="do" value=(verb);
            (content)
        }
    }
}

/// Goes in a form that makes a table, so that sending it twice makes one.
pub fn form_key(visit: &Visit) -> Markup {
    html! {
        @if let Some(key) = &visit.form_key {
            // Or the Back button could restore a key that has been used.
            input type="hidden" name=(Visit::FORM_KEY) value=(key) autocomplete="off";
        }
    }
}

/// A label with a line of explanation under it.
pub fn explained(label: &str, hint: &str) -> Markup {
    html! { span { b { (label) } " " span.hint { (hint) } } }
}

/// A tick box with a line of explanation.
pub fn tick(name: &str, on: bool, label: &str, hint: &str) -> Markup {
    html! {
        label.check { input type="checkbox" name=(name) checked[on]; (explained(label, hint)) }
    }
}

/// A box for a name, with no label in sight.
pub fn name_input(field: &str, label: &str, placeholder: &str, name: Option<&Name>) -> Markup {
    html! {
        input type="text" name=(field) value=(name.map_or("", Name::as_str)) dir="auto"
            aria-label=(label) placeholder=(placeholder) autocomplete="off" spellcheck="false";
    }
}

/// A labelled box for a name. In a dialog, it may take the focus.
pub fn name_field(field: &str, label: &str, name: Option<&Name>, focused: bool) -> Markup {
    html! {
        label.field {
            span.label { (label) }
            input type="text" name=(field) value=(name.map_or("", Name::as_str)) dir="auto"
                autocomplete="nickname" spellcheck="false" autofocus[focused];
        }
    }
}

/// Whom a seat can be for: each level of computer, or a person, who goes by `person`.
pub fn occupant_options(locale: Locale, chosen: Occupant, person: &str) -> Markup {
    html! {
        option value=(Occupant::Human.id()) selected[chosen == Occupant::Human] { (person) }
        @for level in Level::OFFERED {
            option value=(level) selected[chosen == Occupant::Computer(level)] {
                (t!(locale, "site-computer", level = locale.level(level)))
            }
        }
    }
}

/// A link to pass on, for a page that has `js/share.js`.
pub fn share_link(locale: Locale, id: &str, label: &str, link: &str) -> Markup {
    html! {
        .field.share data-copied=(t!(locale, "site-copied")) data-selected=(t!(locale, "site-selected")) {
            label for=(id) { (label) }
            .share-row {
                input id=(id) type="text" readonly value=(link);
                (copy_buttons(locale))
            }
            span.hint role="status" data-own-text {}
        }
    }
}

/// For the text box of the `.share` around them.
pub fn copy_buttons(locale: Locale) -> Markup {
    html! {
        button.button type="button" data-copies { (icon(mdi::MdiContentCopy)) (t!(locale, "site-copy")) }
        button.button type="button" data-shares aria-label=(t!(locale, "site-share")) {
            (icon(mdi::MdiShareVariant))
        }
    }
}

/// A share from 0 to 1 as a percentage, in the reader's notation.
pub fn percent(locale: Locale, share: f64, decimals: usize) -> String {
    let number =
        format!("{:.decimals$}", 100.0 * share).replace('.', &t!(locale, "site-decimal-mark"));
    t!(locale, "site-percent", number = number)
}
