//! Stand-ins for terminals that show only ASCII.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The text without its accents.
pub fn unaccented(text: &str) -> impl Iterator<Item = char> {
    text.nfkd().filter(|&c| !is_combining_mark(c))
}

pub fn fold(text: &str) -> String {
    unaccented(text).map(stand_in).collect()
}

const fn stand_in(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '’' | '‘' => '\'',
        '“' | '”' | '«' | '»' => '"',
        '─' | '–' | '—' | '╌' | '·' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' => '|',
        '┏' | '┓' | '┗' | '┛' | '▚' => '#',
        '╔' | '╗' | '╚' | '╝' | '★' => '*',
        '╭' | '╮' => '.',
        '╰' | '╯' => '\'',
        '┌' | '┐' | '└' | '┘' => '+',
        '▸' | '→' | '›' => '>',
        '←' | '‹' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        'œ' => 'o',
        _ => '?',
    }
}
