//! The controls that [`Chosen::read`] reads. They belong in a live form.

use bornes_rules::{Extension, MAX_PLAYERS, Preset};
use bornes_text::{Setting, Words, t};
use maud::{Markup, html};

use super::{Chosen, long_trip, switches};
use crate::pages::widgets::{explained, tick};

impl Chosen {
    /// How many play, and whether in teams.
    pub fn seating_controls(&self, words: Words) -> Markup {
        let may_pair = Preset::default().rules(self.rules.players).is_ok_and(|rules| rules.teams);
        html! {
            #seating .stack {
                (players_control(words, self.rules.players))
                @if may_pair { (switch(words, Setting::Teams, self.rules.teams)) }
            }
        }
    }

    /// The presets, and every other option folded under them.
    pub fn rules_controls(&self, words: Words) -> Markup {
        let rules = &self.rules;
        html! {
            fieldset #presets .field {
                legend { (t!(words, "options-rules")) }
                .choices {
                    @for preset in Preset::ALL {
                        label.check {
                            input type="radio" name="preset" value=(preset)
                                checked[self.preset == Some(preset)];
                            (explained(&words.preset(preset), &words.about_preset(preset)))
                        }
                    }
                }
            }
            details #options .fold open[self.preset.is_none()] {
                summary { (t!(words, "options-all")) }
                .stack {
                    .columns {
                        (number(words, Setting::Trip, rules.trip.into(), 25))
                        (number(words, Setting::Goal, rules.goal, 500))
                    }
                    @for (setting, on) in switches(rules) { (switch(words, setting, on)) }
                    fieldset.field {
                        legend {
                            (words.setting(Setting::Extension))
                            span.hint { (words.about_setting(Setting::Extension)) }
                        }
                        @for extension in Extension::ALL {
                            label.check {
                                input type="radio" name="extension" value=(extension)
                                    checked[extension == rules.extension];
                                (explained(&words.extension(extension), &words.about_extension(extension)))
                            }
                        }
                    }
                }
            }
        }
    }

    /// A warning if hardly anyone would finish the trip, with a button that shortens it.
    pub fn trip_warning(&self, words: Words) -> Markup {
        html! {
            #trip-warning role="status" {
                @if let Some(trip) = long_trip::shorter(&self.rules) {
                    .notice.stack.tight {
                        p { (t!(words, "options-long-trip", km = self.rules.trip)) }
                        button.button type="button" name="shorten" value=(trip) {
                            (t!(words, "options-shorten", km = trip))
                        }
                    }
                }
            }
        }
    }
}

/// How many play.
pub fn players_control(words: Words, chosen: usize) -> Markup {
    html! {
        fieldset.field {
            legend { (words.setting(Setting::Players)) }
            .segments {
                @for players in 2..=MAX_PLAYERS {
                    label {
                        input type="radio" name="players" value=(players)
                            checked[players == chosen];
                        span { (players) }
                    }
                }
            }
        }
    }
}

fn switch(words: Words, setting: Setting, on: bool) -> Markup {
    tick(setting.id(), on, &words.setting(setting), &words.about_setting(setting))
}

/// The server checks the number, so that the refusal is in the page's language.
fn number(words: Words, setting: Setting, value: u32, step: u32) -> Markup {
    let id = setting.id();
    html! {
        .field {
            label for=(id) { (words.setting(setting)) }
            input id=(id) name=(id) type="number" inputmode="numeric" min="0" step=(step)
                value=(value) aria-describedby={ (id) "-hint" };
            span.hint id={ (id) "-hint" } { (words.about_setting(setting)) }
        }
    }
}
