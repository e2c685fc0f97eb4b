//! The page for when something cannot be shown.

use bornes_text::t;
use maud::html;

use crate::{Links, Preferences, Route, Visit, document::Page};

/// `status` is HTTP's, and `message` tells the reader why.
pub fn error_page(preferences: Preferences, links: &Links, status: u16, message: &str) -> String {
    let way_out = (Route::Start, t!(preferences.locale, "site-home"));
    dead_end(preferences, links, status, message, way_out)
}

/// The same for a form that was sent before its page's scripts had loaded.
pub fn refused_form_page(visit: &Visit, status: u16, message: &str, posted_to: &Route) -> String {
    let way_out = (posted_to.form_page(), t!(visit.locale(), "site-back"));
    dead_end(visit.preferences, &visit.links, status, message, way_out)
}

fn dead_end(
    preferences: Preferences,
    links: &Links,
    status: u16,
    message: &str,
    (route, label): (Route, String),
) -> String {
    let locale = preferences.locale;
    let title = match status {
        404 => t!(locale, "site-error-lost"),
        500.. => t!(locale, "site-error-breakdown"),
        _ => t!(locale, "site-error-refused"),
    };
    let page = Page::with(preferences, links, &title).framed(html! {
        .dead-end {
            .milestone aria-hidden="true" { (status) }
            h1 { (title) }
            p { (message) }
            a.button.primary href=(links.to(&route)) { (label) }
        }
    });
    page.into_string()
}
