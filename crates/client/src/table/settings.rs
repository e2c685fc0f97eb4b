//! The clocks, paces and reactions that people choose among.

use bornes_table::{Emote, Settings};
use bornes_text::{Locale, t};

/// The seconds for a turn that a host is offered, before the game and during it; 0 is no clock.
const TURN_CLOCKS: [u32; 5] = [0, 15, 30, 60, 120];

/// The usual clocks, and the table's own clock if a program has set another.
pub fn turn_clocks(now: u32) -> impl Iterator<Item = u32> {
    let (shorter, longer) = (move |&it: &u32| it < now, move |&it: &u32| it > now);
    let usual = || TURN_CLOCKS.into_iter();
    usual().filter(shorter).chain([now]).chain(usual().filter(longer))
}

pub fn clock_label(locale: Locale, seconds: u32) -> String {
    t!(locale, "table-turn-clock.seconds", seconds = seconds)
}

/// The one among [`Settings::PACES`] to show as chosen.
pub fn nearest_pace(pace: u32) -> u32 {
    let offered = Settings::PACES.into_iter().map(|(_, offered)| offered);
    offered.min_by_key(|offered| offered.abs_diff(pace)).unwrap_or(pace)
}

pub fn emote_label(locale: Locale, emote: Emote) -> String {
    t!(locale, format!("table-emote-{}", emote.id()))
}
