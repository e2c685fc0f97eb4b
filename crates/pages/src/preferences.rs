//! How someone likes the pages: language, units and theme.

use bornes_table::ErrorCode;
use bornes_text::{Language, Locale, Units, t};
use maud::{Markup, html};

use crate::{Answer, Content, Fields, Problem, Stored};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// As the device is set.
    #[default]
    Auto,
    Light,
    Dark,
}

const THEMES: [(Theme, &str); 3] =
    [(Theme::Auto, "auto"), (Theme::Light, "light"), (Theme::Dark, "dark")];
const UNITS: [(Units, &str); 2] = [(Units::Kilometres, "km"), (Units::Miles, "miles")];

impl Theme {
    pub fn id(self) -> &'static str {
        THEMES[self as usize].1
    }
}

fn named<T: Copy>(choices: &[(T, &str)], id: &str) -> Option<T> {
    choices.iter().find(|(_, name)| *name == id).map(|&(choice, _)| choice)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Preferences {
    pub locale: Locale,
    pub theme: Theme,
}

impl Preferences {
    /// `language` is the browser's own. A value that this release does not know counts as not chosen.
    pub fn read(language: Language, stored: impl Fn(Stored) -> Option<String>) -> Preferences {
        let chosen = stored(Stored::Language).and_then(|code| Language::from_code(&code));
        let language = chosen.unwrap_or(language);
        let units = stored(Stored::Units).and_then(|id| named(&UNITS, &id)).unwrap_or_default();
        let theme = stored(Stored::Theme).and_then(|id| named(&THEMES, &id)).unwrap_or_default();
        Preferences { locale: Locale { language, units }, theme }
    }

    /// The buttons that change these preferences, for a dialog.
    pub(crate) fn controls(self) -> Markup {
        let Preferences { locale, theme } = self;
        let button = |name: &str, value: &str, chosen: bool, label: Markup| {
            html! {
                button type="button" data-preference=(name) value=(value) aria-pressed=(chosen) {
                    (label)
                }
            }
        };
        let group = |name: &str, buttons: Markup| {
            html! {
                fieldset.field {
                    legend { (t!(locale, format!("site-preference-{name}"))) }
                    .segments { (buttons) }
                }
            }
        };
        let label = |id: &str| html! { (t!(locale, format!("site-preference-{id}"))) };
        html! {
            (group("language", html! {
                @for language in Language::all() {
                    (button("language", language.code(), language == locale.language, html! {
                        span lang=(language.code()) { (t!(Locale::new(language), "language-name")) }
                    }))
                }
            }))
            @if self.units_matter() {
                (group("units", html! {
                    @for (units, id) in UNITS { (button("units", id, units == locale.units, label(id))) }
                }))
            }
            (group("theme", html! {
                @for (choice, id) in THEMES { (button("theme", id, choice == theme, label(id))) }
            }))
        }
    }

    /// Whether this language ever says miles.
    fn units_matter(self) -> bool {
        let said = |units| t!(Locale { units, ..self.locale }, "site-distance-unit");
        said(Units::Miles) != said(Units::Kilometres)
    }
}

pub fn choose(locale: Locale, form: &Fields) -> Result<Answer, Problem> {
    let value = form.text("value");
    let is_known = |key: &Stored| match key {
        Stored::Language => Language::all().any(|language| language.code() == value),
        Stored::Units => named(&UNITS, value).is_some(),
        Stored::Theme => named(&THEMES, value).is_some(),
        Stored::Rules | Stored::Seats | Stored::UtcOffset => false,
    };
    let key = Stored::ALL.into_iter().find(|key| key.key() == form.text("name")).filter(is_known);
    let key = key.ok_or_else(|| Problem::new(ErrorCode::BadValue.sentence(locale)))?;
    Ok(Answer::from(Content::Nothing).remembering((key, value.to_owned())))
}
