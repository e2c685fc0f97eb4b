//! Sentences that were said lately. A table says much the same after each move, and looking a
//! sentence up costs a fraction of making it.

use std::{cell::RefCell, collections::HashMap};

use fluent_bundle::FluentValue;
use foldhash::fast::FixedState;

use crate::{Args, Locale};

/// Past so many, all are forgotten.
const MOST_SENTENCES: usize = 4096;
const LONGEST_KEY: usize = 200;
/// No text holds this byte.
const END_OF_TEXT: u8 = 0xff;

#[derive(Default)]
struct Memory {
    key: Vec<u8>,
    sentences: HashMap<Vec<u8>, String, FixedState>,
}

thread_local!(static MEMORY: RefCell<Memory> = RefCell::default());

/// What `make` gives for this message, or gave the last time.
pub fn sentence(locale: Locale, id: &str, args: Args, make: impl FnOnce(Args) -> String) -> String {
    MEMORY.with_borrow_mut(|Memory { key, sentences }| {
        if write_key(key, locale, id, &args).is_none() {
            return make(args);
        }
        if let Some(known) = sentences.get(key) {
            return known.clone();
        }
        if sentences.len() == MOST_SENTENCES {
            sentences.clear();
        }
        sentences.entry(key.clone()).or_insert(make(args)).clone()
    })
}

/// None if the sentence is not one to remember.
fn write_key(key: &mut Vec<u8>, locale: Locale, id: &str, args: &Args) -> Option<()> {
    let add = |key: &mut Vec<u8>, text: &str| {
        key.extend_from_slice(text.as_bytes());
        key.push(END_OF_TEXT);
    };
    key.clear();
    key.extend([locale.language.index() as u8, locale.units as u8]);
    add(key, id);
    for (name, value) in args.iter() {
        add(key, name);
        match value {
            FluentValue::String(text) => add(key, text),
            FluentValue::Number(number) => {
                key.push(END_OF_TEXT - 1);
                key.extend(number.value.to_le_bytes());
            }
            _ => return None,
        }
    }
    (key.len() <= LONGEST_KEY).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, Units, t};

    #[test]
    fn a_sentence_is_never_taken_for_one_in_another_locale_or_about_something_else() {
        let locales = Language::all().flat_map(|language| {
            [Units::Kilometres, Units::Miles].map(|units| Locale { language, units })
        });
        for (locale, km) in locales.flat_map(|it| (0..3000).map(move |km| (it, km % 1500))) {
            let mut args = Args::new();
            args.set("km", km);
            assert_eq!(t!(locale, "card-distance", km = km), locale.format("card-distance", args));
        }
        assert!(MEMORY.with_borrow(|memory| memory.sentences.len()) <= MOST_SENTENCES);
    }
}
