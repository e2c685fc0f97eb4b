//! What each seat is called where it is shown, so that no two read the same.

use std::sync::Arc;

use crate::Name;

/// Each name as it is, unless another reads the same: then they are "Sam (1)" and "Sam (2)".
pub fn labels(names: &[Option<Name>]) -> Arc<[Option<Arc<str>>]> {
    let readings: Vec<_> =
        names.iter().map(|it| it.as_ref().map(|it| Reading::of(it.as_str()))).collect();
    let alike =
        |one: &Reading| readings.iter().flatten().filter(|other| one.matches(other)).count();
    let mut numbered: Vec<Reading> = Vec::new();
    let label = |(name, reading): (&Option<Name>, &Option<Reading>)| {
        let name = name.as_ref()?;
        if alike(reading.as_ref()?) == 1 {
            return Some(name.as_str().into());
        }
        // Somebody may be called "Sam (2)" already.
        let (label, reading) = (1..)
            .map(|number| format!("{name} ({number})"))
            .map(|label| (label.clone(), Reading::of(&label)))
            .find(|(_, it)| alike(it) == 0 && !numbered.iter().any(|other| it.matches(other)))?;
        numbered.push(reading);
        Some(label.into())
    };
    names.iter().zip(&readings).map(label).collect()
}

/// A name without what a reader would overlook.
struct Reading {
    /// In lower case: "IAN" reads as "Ian".
    spoken: String,
    /// In its own case: "Ian" looks like "lan".
    seen: String,
}

impl Reading {
    fn of(name: &str) -> Reading {
        let visible = name.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
        Reading { spoken: shape(&visible.to_lowercase()), seen: shape(&visible) }
    }

    fn matches(&self, other: &Reading) -> bool {
        self.spoken == other.spoken || self.seen == other.seen
    }
}

/// Unicode's default ignorable characters, and the blank braille cell.
const fn is_invisible(c: char) -> bool {
    matches!(c as u32, 0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
        | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f
        | 0xfeff | 0xffa0 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// The same for letters that look alike, in whatever script or form they are written.
#[cfg(not(target_family = "wasm"))]
fn shape(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    unicode_security::skeleton(&text.nfkd().collect::<String>()).collect()
}

/// In the offline app all names come from one keyboard, and the tables would slow its download.
#[cfg(target_family = "wasm")]
fn shape(text: &str) -> String {
    text.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labelled(names: &[&str]) -> Vec<String> {
        let names: Vec<_> = names.iter().map(|name| name.parse().ok()).collect();
        labels(&names).iter().map(|it| it.as_deref().unwrap_or_default().to_owned()).collect()
    }

    #[test]
    fn names_that_differ_are_shown_as_they_are() {
        let names = ["Sam", "", "Samuel", "Zoé", "Zoe", "漢"];
        assert_eq!(labelled(&names), names);
    }

    #[test]
    fn names_that_read_the_same_are_numbered() {
        assert_eq!(labelled(&["Sam", "Ada", "Sam"]), ["Sam (1)", "Ada", "Sam (2)"]);
        for (one, other) in [
            ("Sam", "SAM"),
            ("Sam", "S\u{200b}am\u{202e}"),
            ("Sam", "S\u{430}m"),
            ("Sam", "Ｓａｍ"),
            ("Zoé", "Zoe\u{301}"),
            ("Ian", "lan"),
            ("Mary Jo", "Mary\u{a0} Jo"),
            ("\u{3164}", "\u{2800}"),
        ] {
            assert_eq!(labelled(&[one, other]), [format!("{one} (1)"), format!("{other} (2)")]);
        }
    }

    #[test]
    fn a_number_is_not_one_that_somebody_is_called_by() {
        assert_eq!(labelled(&["Sam", "sam(2)", "Sam"]), ["Sam (1)", "sam(2)", "Sam (3)"]);
    }
}
