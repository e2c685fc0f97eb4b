use std::{borrow::Cow, sync::LazyLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use rust_embed::Embed;

/// One file for each language, named after its code.
#[derive(Embed)]
#[folder = "locales"]
struct Locales;

struct Catalogue {
    code: String,
    bundle: FluentBundle<FluentResource>,
}

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |name: Cow<str>| {
        let source = String::from_utf8_lossy(&Locales::get(&name)?.data).into_owned();
        Some(Catalogue::new(name.strip_suffix(".ftl")?.to_owned(), source))
    };
    let mut all: Vec<_> = Locales::iter().filter_map(catalogue).collect();
    all.sort_by(|one, other| one.code.cmp(&other.code));
    all
});

impl Catalogue {
    fn new(code: String, source: String) -> Catalogue {
        let locale = code.parse().expect("a language file is named after a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals print the isolation marks; names are isolated where they are shown.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Catalogue { code, bundle }
    }
}

/// A language that Bornes speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// The language of a tag or a locale, such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_code(tag: &str) -> Option<Language> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        &CATALOGUES[self.0].code
    }

    pub(crate) const fn index(self) -> usize {
        self.0
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &CATALOGUES[self.0].bundle
    }
}

impl Default for Language {
    fn default() -> Language {
        Self::from_code("en").expect("English is embedded")
    }
}
