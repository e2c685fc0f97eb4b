//! Every language file says everything that the English one does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

/// What one message or attribute refers to.
#[derive(Debug, Default)]
struct Uses {
    /// Arguments and other messages that it shows. A language selects on whatever its grammar needs.
    shown: BTreeSet<String>,
    selected: BTreeSet<String>,
    text: String,
}

impl Uses {
    fn of(pattern: &Pattern<&str>) -> Uses {
        let mut uses = Uses::default();
        uses.add(pattern);
        uses
    }

    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.shown.extend(name_in(inline));
                    self.text.push('_');
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.selected.extend(name_in(selector));
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }
}

fn name_in(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        InlineExpression::MessageReference { id, .. } => Some(id.name.to_owned()),
        _ => None,
    }
}

type Catalogue = BTreeMap<String, Uses>;

/// The arguments that a message shows, itself or through the messages that it refers to.
fn arguments<'a>(catalogue: &'a Catalogue, id: &str) -> BTreeSet<&'a String> {
    let shown = catalogue.get(id).into_iter().flat_map(|uses| &uses.shown);
    let within = |name: &'a String| match name.starts_with('$') {
        true => BTreeSet::from([name]),
        false => arguments(catalogue, name),
    };
    shown.flat_map(within).collect()
}

/// Each language's messages. It fails on a syntax error, and on an id that is used twice.
fn catalogues() -> BTreeMap<String, Catalogue> {
    let mut all = BTreeMap::<String, Catalogue>::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        let source = fs::read_to_string(file.path()).unwrap();
        let resource = parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{name}: {errors:?}"));
        let catalogue = all.entry(name.strip_suffix(".ftl").unwrap().to_owned()).or_default();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.iter();
            let attributes = attributes.map(|part| (format!("{id}.{}", part.id.name), &part.value));
            for (id, pattern) in message.value.iter().map(|it| (id.into(), it)).chain(attributes) {
                let earlier = catalogue.insert(id.clone(), Uses::of(pattern));
                assert!(earlier.is_none(), "{name}: {id} is defined twice");
            }
        }
    }
    all
}

#[test]
fn every_file_is_a_language_that_bornes_speaks() {
    let spoken: Vec<_> = bornes_text::Language::all().map(|language| language.code()).collect();
    assert_eq!(catalogues().keys().collect::<Vec<_>>(), spoken);
    assert!(spoken.contains(&"en") && spoken.contains(&"fr"));
}

#[test]
fn no_language_lacks_a_message_that_another_has() {
    let all = catalogues();
    let ids: BTreeSet<_> = all.values().flat_map(Catalogue::keys).collect();
    for (code, catalogue) in &all {
        let missing: Vec<_> = ids.iter().filter(|id| !catalogue.contains_key(**id)).collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
    }
}

#[test]
fn a_translation_has_the_arguments_of_the_english() {
    let all = catalogues();
    let mut faults = Vec::new();
    for (code, catalogue) in &all {
        for (id, uses) in catalogue {
            let Some(english) = all["en"].get(id) else { continue };
            let odd = &arguments(catalogue, id) ^ &arguments(&all["en"], id);
            let selected = &uses.selected | &english.selected;
            let odd = odd.into_iter().filter(|name| !selected.contains(*name));
            faults.extend(odd.map(|name| format!("{code} {id}: {name}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_message_refers_only_to_messages_that_exist() {
    for (code, catalogue) in catalogues() {
        for (id, uses) in &catalogue {
            for name in uses.shown.iter().filter(|name| !name.starts_with('$')) {
                assert!(catalogue.contains_key(name), "{code} {id} refers to {name}");
            }
        }
    }
}

#[test]
fn french_has_curly_apostrophes_and_no_break_spaces() {
    let careless = |text: &str| {
        ["'", " :", " ;", " !", " ?", "« ", " »"].iter().any(|mark| text.contains(mark))
    };
    let french = &catalogues()["fr"];
    let faults: Vec<_> = french.iter().filter(|(_, uses)| careless(&uses.text)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
