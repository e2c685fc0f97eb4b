//! Who is reading, and from where.

use bornes_client::RulesForm;
use bornes_text::{Language, Locale};

use crate::{Fields, Host, Links, Preferences, Route, Stored};

/// All that a page needs to know about a browser.
#[derive(Clone, Debug)]
pub struct Visit {
    pub preferences: Preferences,
    pub links: Links,
    pub host: Host,
    /// A new secret for the forms of this page that make a table, where an answer can be lost.
    pub form_key: Option<String>,
    stored_rules: Fields,
    pub(crate) stored_seats: Fields,
    pub(crate) utc_offset: Option<i16>,
}

impl Visit {
    /// The field that holds [`Visit::form_key`].
    pub const FORM_KEY: &str = "form_key";

    /// `language` is the browser's own, for someone who has chosen none.
    pub fn new(
        links: Links,
        host: Host,
        language: Language,
        stored: impl Fn(Stored) -> Option<String>,
    ) -> Visit {
        let fields = |key| Fields::read(stored(key).unwrap_or_default());
        Visit {
            preferences: Preferences::read(language, &stored),
            links,
            host,
            form_key: None,
            stored_rules: fields(Stored::Rules),
            stored_seats: fields(Stored::Seats),
            utc_offset: stored(Stored::UtcOffset).and_then(|it| it.parse().ok()),
        }
    }

    pub fn locale(&self) -> Locale {
        self.preferences.locale
    }

    /// The rules that this browser chose last.
    pub(crate) fn remembered_rules(&self) -> RulesForm {
        self.stored_rules.rules(Locale::default()).unwrap_or_default()
    }

    /// A whole link, to pass on to someone else.
    pub(crate) fn shared(&self, route: &Route) -> String {
        format!("{}{}", self.host.origin(), self.links.to(route))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_that_the_first_release_stored_keep_opening() {
        let stored = "extension=wager&goal=3000&players=4&short_deck=on&trip=600";
        let host = Host::Browser { origin: String::new(), server: None };
        let visit = Visit::new(Links::paths("/", "/"), host, Language::default(), |key| {
            (key == Stored::Rules).then(|| stored.to_owned())
        });
        let rules = visit.remembered_rules().rules();
        assert_eq!((rules.players, rules.teams, rules.trip, rules.goal), (4, false, 600, 3000));
        assert!(rules.short_deck && rules.can_extend() && !rules.go_after_remedy);
    }
}
