use crate::{Args, Language, remembered};

/// What distances are called. The numbers are the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Units {
    #[default]
    Kilometres,
    Miles,
}

/// How one person is spoken to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Locale {
    pub language: Language,
    pub units: Units,
}

/// A message in someone's [`Locale`]: `t!(locale, "hand-number", number = 3)`.
///
/// An id that is written out must be in the English catalogue:
///
/// ```compile_fail
/// bornes_text::t!(bornes_text::Locale::default(), "no-such-message");
/// ```
#[macro_export]
macro_rules! t {
    (@say $locale:expr, $id:expr $(, $name:ident = $value:expr)*) => {{
        #[allow(unused_mut)]
        let mut args = $crate::Args::new();
        $(args.set(stringify!($name), $value);)*
        $locale.say(&$id, args)
    }};
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!($crate::is_message($id), concat!("en.ftl has no message ", $id));
        $crate::t!(@say $locale, $id $(, $name = $value)*)
    }};
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::t!(@say $locale, $id $(, $name = $value)*)
    };
}

impl Locale {
    pub fn new(language: Language) -> Locale {
        Locale { language, units: Units::default() }
    }

    /// The message with this id, or one of its attributes for `id.attribute`. Every message can
    /// use `$units`, which is `km` or `miles`.
    ///
    /// A missing message or argument fails a debug build, and so any test that reaches it.
    pub fn say(&self, id: &str, args: Args) -> String {
        remembered::sentence(*self, id, args, |args| self.format(id, args))
    }

    pub(crate) fn format(&self, id: &str, mut args: Args) -> String {
        args.set("units", if self.units == Units::Miles { "miles" } else { "km" });
        let bundle = self.language.bundle();
        let pattern = match id.split_once('.') {
            None => bundle.get_message(id).and_then(|message| message.value()),
            Some((id, attribute)) => bundle
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
        };
        debug_assert!(pattern.is_some(), "no message {id} in {}", self.language.code());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors));
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}
