//! What surrounds every page.

use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{DOCTYPE, Markup, html};
use serde_json::json;

use crate::{
    Links, Route, Visit, art,
    preferences::{Preferences, Theme},
    widgets::{dialog, icon, icon_button},
};

/// The `--paper` of `base.css`, for the browser's own bars.
const PAPER_LIGHT: &str = "#f7efdd";
const PAPER_DARK: &str = "#121b2e";

const SECTIONS: [(Route, &str, icondata_core::Icon); 5] = [
    (Route::Daily, "site-nav-daily", mdi::MdiCalendarStar),
    (Route::Learn, "site-nav-learn", mdi::MdiSchoolOutline),
    (Route::Rules, "site-nav-rules", mdi::MdiBookOpenVariantOutline),
    (Route::ScorePad, "site-nav-score-pad", mdi::MdiNotebookEditOutline),
    (Route::Games, "site-nav-games", mdi::MdiTrophyOutline),
];

/// A page under construction: `Page::new(visit, title).style("css/x.css").framed(body)`.
pub struct Page<'a> {
    links: &'a Links,
    preferences: Preferences,
    title: String,
    styles: Vec<&'static str>,
    scripts: Vec<&'static str>,
    section: Option<Route>,
    illustrated: bool,
    /// What a chat shows of the page's link.
    preview: Markup,
    /// Where the page asks for the rematches that wait for its reader.
    rematches: Option<String>,
}

impl<'a> Page<'a> {
    pub fn new(visit: &'a Visit, title: impl Into<String>) -> Self {
        let page = Page::with(visit.preferences, &visit.links, title);
        if !visit.host.shares_tables() {
            return page;
        }
        Page { rematches: Some(visit.links.to(&Route::Rematches)), ..page }
            .script("js/rematches.js")
    }

    pub fn with(preferences: Preferences, links: &'a Links, title: impl Into<String>) -> Self {
        Page {
            links,
            preferences,
            title: title.into(),
            styles: vec!["css/base.css", "css/controls.css"],
            scripts: vec!["js/shell.js"],
            section: None,
            illustrated: false,
            preview: html! {},
            rematches: None,
        }
    }

    /// Adds a style sheet from `assets/`.
    pub fn style(mut self, path: &'static str) -> Self {
        if !self.styles.contains(&path) {
            self.styles.push(path);
        }
        self
    }

    /// Adds a module from `assets/`.
    pub fn script(mut self, path: &'static str) -> Self {
        self.scripts.push(path);
        self
    }

    /// Adds what the drawings of [`art`] need.
    pub fn illustrated(self) -> Self {
        Page { illustrated: true, ..self }.style("table/art.css")
    }

    /// For a page whose link is an invitation. Chats and search engines learn nothing else of it.
    pub fn invitation(self, visit: &Visit) -> Self {
        if !visit.host.shares_tables() {
            return self;
        }
        let locale = visit.locale();
        let properties = [
            ("og:site_name", "Bornes".to_owned()),
            ("og:type", "website".to_owned()),
            ("og:title", t!(locale, "table-preview")),
            ("og:description", t!(locale, "table-preview.about")),
            (
                "og:image",
                format!("{}{}", visit.host.origin(), visit.links.asset("icons/preview.png")),
            ),
        ];
        let preview = html! {
            @for (property, content) in properties { meta property=(property) content=(content); }
            meta name="twitter:card" content="summary_large_image";
            meta name="robots" content="noindex";
        };
        Page { preview, ..self }
    }

    /// Marks the link to this route as the current one.
    pub fn section(self, section: Route) -> Self {
        Page { section: Some(section), ..self }
    }

    /// The page with the site's header and footer around `content`, which goes in `<main>`.
    pub fn framed(self, content: Markup) -> Markup {
        let locale = self.preferences.locale;
        let settings = t!(locale, "site-settings");
        let body = html! {
            a.skip-link href="#main" { (t!(locale, "site-skip")) }
            header.masthead {
                a.brand href=(self.links.to(&Route::Start)) {
                    img src=(self.links.asset("icons/favicon.svg")) alt="" width="32" height="32";
                    "Bornes"
                }
                nav aria-label=(t!(locale, "site-nav")) {
                    @for (route, label, picture) in SECTIONS {
                        a href=(self.links.to(&route)) aria-current=[(Some(&route) == self.section.as_ref()).then_some("page")] {
                            (icon(picture)) span { (t!(locale, label)) }
                        }
                    }
                }
                (icon_button(mdi::MdiTranslate, &settings, "preferences"))
            }
            main #main .page tabindex="-1" { (content) }
            footer.colophon { (t!(locale, "site-colophon")) }
            (dialog(locale, "preferences", &settings, self.preferences.controls()))
        };
        self.bare(body)
    }

    /// The page with nothing but `body`, which brings its own `<main>`.
    pub fn bare(self, body: Markup) -> Markup {
        let Preferences { locale, theme } = self.preferences;
        let (by_day, by_night) = match theme {
            Theme::Auto => (PAPER_LIGHT, PAPER_DARK),
            Theme::Light => (PAPER_LIGHT, PAPER_LIGHT),
            Theme::Dark => (PAPER_DARK, PAPER_DARK),
        };
        html! {
            (DOCTYPE)
            html lang=(locale.language.code()) data-theme=(theme.id()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    title { (self.title) " · Bornes" }
                    meta name="description" content=(t!(locale, "site-description"));
                    (self.preview)
                    meta name="theme-color" media="(prefers-color-scheme: light)" content=(by_day);
                    meta name="theme-color" media="(prefers-color-scheme: dark)" content=(by_night);
                    link rel="icon" href=(self.links.asset("icons/favicon.svg"));
                    link rel="apple-touch-icon" href=(self.links.asset("icons/home-192.png"));
                    link rel="manifest" href=(self.links.to(&Route::Manifest));
                    @for path in &self.styles { link rel="stylesheet" href=(self.links.asset(path)); }
                    @for path in &self.scripts { script type="module" src=(self.links.asset(path)) {} }
                }
                body data-offline=(t!(locale, "site-offline")) data-stopped=(t!(locale, "offline-stopped")) data-preferences=(self.links.to(&Route::Preferences))
                    data-rematches=[&self.rematches] {
                    noscript { p.notice { (t!(locale, "site-needs-script")) } }
                    @if self.illustrated { (art::sprite(locale)) }
                    (body)
                }
            }
        }
    }
}

/// What a phone needs to put Bornes on its home screen.
pub fn manifest(locale: Locale, links: &Links) -> String {
    let icon = |path, kind, sizes, purpose| json!({"src": links.asset(path), "sizes": sizes, "type": kind, "purpose": purpose});
    let start = links.to(&Route::Start);
    let manifest = json!({
        "id": start,
        "name": "Bornes",
        "description": t!(locale, "site-description"),
        "lang": locale.language.code(),
        "start_url": start,
        "display": "standalone",
        "background_color": PAPER_LIGHT,
        "theme_color": PAPER_LIGHT,
        "icons": [
            icon("icons/favicon.svg", "image/svg+xml", "any", "any"),
            icon("icons/home-192.png", "image/png", "192x192", "any"),
            icon("icons/home-512.png", "image/png", "512x512", "any maskable"),
        ],
    });
    manifest.to_string()
}
