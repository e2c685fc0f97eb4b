//! Finds the way to a table or a club in whatever someone has pasted or typed.

use std::{borrow::Cow, str::FromStr};

use bornes_table::{ClubCode, ClubLink, Code, TableId, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Code(Code),
    Link(TableLink),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableLink {
    /// What came before `/t/`, as it was written: it may have no scheme, or be empty.
    pub server: String,
    pub table: TableId,
    /// The secret of a private link, which carries someone's seat.
    pub seat_key: Option<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoInvitation {
    /// There is a table's link, with part of its id missing or wrong.
    DamagedLink,
    Nothing,
}

const TABLE_PATHS: [&str; 2] = ["/t/", "/api/tables/"];
const SEAT_KEY: &str = "#seat=";

impl Invitation {
    /// The first link in the text, or else the first code.
    pub fn find(text: &str) -> Result<Invitation, NoInvitation> {
        let text = unwrapped(text);
        if let Some(link) = words(&text).find_map(link) {
            Ok(Self::Link(link))
        } else if words(&text).any(|word| table_paths(word).next().is_some()) {
            Err(NoInvitation::DamagedLink)
        } else if let Some(code) = code(&text) {
            Ok(Self::Code(code))
        } else {
            let table = text.parse().or(Err(NoInvitation::Nothing))?;
            Ok(Self::Link(TableLink { server: String::new(), table, seat_key: None }))
        }
    }
}

/// The way to a club.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubInvitation {
    Code(ClubCode),
    Link(ClubLink),
}

impl ClubInvitation {
    /// A club's link in the text, or else its code, unless the text has a table's link.
    pub fn find(text: &str) -> Option<ClubInvitation> {
        let text = unwrapped(text);
        let mut rests = text.match_indices('/').filter_map(|(at, _)| after(&text[at..], "/c/"));
        let club = rests.find_map(|rest| leading_letters(rest).parse().ok()).map(Self::Link);
        club.or(code(&text).map(Self::Code)).filter(|_| words(&text).find_map(link).is_none())
    }
}

/// Mail and chat services wrap a link in one of their own.
fn unwrapped(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "<>()\"'«»“”‘’`\u{feff}".contains(c))
}

/// Each way to split a word into what comes before and after a table's path.
fn table_paths(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.match_indices('/').filter_map(|(at, _)| {
        let mut rests = TABLE_PATHS.iter().filter_map(|path| after(&word[at..], path));
        Some((&word[..at], rests.next()?))
    })
}

/// What follows `start`, in either case.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|it| it.0.eq_ignore_ascii_case(start)).map(|it| it.1)
}

fn leading_letters(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn link(word: &str) -> Option<TableLink> {
    let (before, table, rest) = table_paths(word)
        .find_map(|(before, rest)| Some((before, leading_letters(rest).parse().ok()?, rest)))?;
    // The last scheme is the link's own.
    let scheme = before
        .rfind("://")
        .map(|end| before[..end].trim_end_matches(|c: char| c.is_ascii_alphabetic()));
    let key = rest.match_indices('#').find_map(|(at, _)| after(&rest[at..], SEAT_KEY));
    Some(TableLink {
        server: before[scheme.map_or(0, str::len)..].to_owned(),
        table,
        seat_key: key.map(|key| Token::presented(&leading_letters(key).to_ascii_lowercase())),
    })
}

/// A code has no vowels, so no word is taken for one. It may be written in groups.
fn code<T: FromStr>(text: &str) -> Option<T> {
    // The letters of "https" could all be a code's.
    let prose = words(text).filter(|word| !word.contains("://"));
    let parts = prose.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    let mut groups = (1..=ClubCode::LENGTH).flat_map(|groups| parts.windows(groups));
    groups.find_map(|groups| groups.concat().parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "abcdefgh23456789";

    fn found(pasted: &str) -> TableLink {
        match Invitation::find(&pasted.replace("ID", ID)) {
            Ok(Invitation::Link(link)) if link.table.as_str() == ID => link,
            other => panic!("{pasted}: {other:?}"),
        }
    }

    #[test]
    fn a_link_is_found_in_what_surrounds_it() {
        for pasted in [
            "https://b.example/t/ID",
            "https://b.example/t/ID?fbclid=IwAR/t/x",
            "https://b.example/t/ID.",
            "https://b.example/t/ID/ see you at 8!",
            "\u{feff}Viens jouer\u{a0}: «\u{a0}https://b.example/t/ID\u{a0}»\r\n",
            "Here:https://b.example/t/ID, code XTPXWK",
            "[Ada’s table](https://b.example/t/ID)",
            "https://chat.example/l.php?u=https%3A%2F%2Fb.example%2Ft%2FID%3Fa%3D1&h=x",
            "https://b.example/api/tables/ID/record",
        ] {
            let link = found(pasted);
            assert_eq!((&*link.server, link.seat_key), ("https://b.example", None), "{pasted}");
        }
        assert_eq!(found("HTTP://B.EXAMPLE/T/ABCDEFGH23456789").server, "HTTP://B.EXAMPLE");
        assert_eq!(found("[::1]:8106/Games/t/ID").server, "[::1]:8106/Games");
        assert_eq!(found(" ID ").server, "");
    }

    #[test]
    fn a_private_link_keeps_its_secret() {
        for pasted in ["http://b/t/ID#seat=0a1b", "http://b/t/ID?x=1#SEAT=0A1B. Don’t share it"] {
            assert_eq!(found(pasted).seat_key, Some(Token::presented("0a1b")), "{pasted}");
        }
    }

    #[test]
    fn a_code_is_found_however_it_is_written() {
        for typed in [
            "XTPXWK",
            "xtpxwk.",
            "Code: XTPXWK",
            "x-t-p x-w-k",
            "le code c XTPXWK !",
            "It’s XTPXWK",
            "code : xtp xwk",
        ] {
            assert_eq!(Invitation::find(typed), Ok(Invitation::Code("XTPXWK".parse().unwrap())));
        }
    }

    #[test]
    fn a_club_is_told_from_a_table() {
        let code = ClubInvitation::Code("XTPXWKBC".parse().unwrap());
        for typed in ["XTPXWKBC", "Code: xtpx-wkbc.", "X T P X W K B C"] {
            assert_eq!(ClubInvitation::find(typed).as_ref(), Some(&code), "{typed}");
        }
        let link = ClubInvitation::Link(ID.parse().unwrap());
        assert_eq!(ClubInvitation::find(&format!("<https://b.example/C/{ID}?x=1>.")), Some(link));
        for table in ["XTPXWK", "Code: XTP XWK", &format!("https://b.example/t/{ID} XTPXWKBC")] {
            assert_eq!(ClubInvitation::find(table), None, "{table}");
        }
    }

    #[test]
    fn a_link_that_was_cut_is_told_from_no_link() {
        for (pasted, why) in [
            ("https://b.example/t/abcdefgh2345", NoInvitation::DamagedLink),
            ("https://b.example/t/", NoInvitation::DamagedLink),
            ("https://b.example/", NoInvitation::Nothing),
            ("see you tonight /é/", NoInvitation::Nothing),
            ("XTPXW", NoInvitation::Nothing),
            ("", NoInvitation::Nothing),
        ] {
            assert_eq!(Invitation::find(pasted), Err(why), "{pasted}");
        }
    }
}
