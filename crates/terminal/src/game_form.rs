//! The rows of a form for a game, and how each is changed.

use bornes_bots::Level;
use bornes_client::{
    Alternative, Control, Field, Group, Input, RulesForm, clock_label, turn_clocks, turned,
};
use bornes_table::Name;
use bornes_text::{Locale, Names, t};

use crate::NewGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowId {
    Level,
    Clock,
    Hints,
    Rules(Field),
}

pub struct Row {
    pub id: RowId,
    pub label: String,
    pub about: String,
    pub shown: String,
    pub input: Input,
}

/// Whom the game is against, with the settings that go with them.
#[derive(Clone, Copy)]
pub enum Company {
    Computers(Level),
    Friends { computers: usize, clock: u32, hints: bool },
}

pub struct GameForm {
    pub rules: RulesForm,
    pub company: Company,
    /// A name for each seat that has one.
    pub names: Vec<String>,
    pub you: Option<usize>,
}

impl From<NewGame> for GameForm {
    fn from(NewGame { rules, level }: NewGame) -> GameForm {
        let names = (0..bornes_rules::MAX_PLAYERS).map(|seat| Name::of_computer(seat).to_string());
        GameForm { rules, company: Company::Computers(level), names: names.collect(), you: Some(0) }
    }
}

impl GameForm {
    /// How many of the seats are for people.
    pub fn people(&self) -> usize {
        match self.company {
            Company::Computers(_) => 1,
            Company::Friends { computers, .. } => {
                self.rules.rules().players.saturating_sub(computers)
            }
        }
    }

    pub fn rows(&self, locale: Locale) -> Vec<Row> {
        let rules = self.rules.rules();
        let names = Names::new(&rules, &self.names, self.you);
        let head_start =
            |side| locale.labelled(&t!(locale, "option-head_start"), &locale.side(&names, side));
        let cars: Vec<_> = (0..rules.sides()).map(head_start).collect();
        let controls = Group::ALL.into_iter().flat_map(|it| self.rules.controls(locale, it, &cars));
        let controls = [self.rules.preset_control(locale)].into_iter().chain(controls);
        self.company_rows(locale).into_iter().chain(controls.map(Row::from)).collect()
    }

    fn company_rows(&self, locale: Locale) -> Vec<Row> {
        let choice =
            |id: String, label, chosen| Alternative { id, label, about: String::new(), chosen };
        match self.company {
            Company::Computers(level) => vec![Row {
                id: RowId::Level,
                label: t!(locale, "terminal-level"),
                about: locale.about_level(level),
                shown: locale.level(level),
                input: Input::Choice(
                    Level::OFFERED
                        .map(|it| choice(it.to_string(), locale.level(it), it == level))
                        .into(),
                ),
            }],
            Company::Friends { clock, hints, .. } => vec![
                Row {
                    id: RowId::Clock,
                    label: t!(locale, "lobby-clock"),
                    about: t!(locale, "lobby-clock.about"),
                    shown: clock_label(locale, clock),
                    input: Input::Choice(
                        turn_clocks(clock)
                            .map(|it| choice(it.to_string(), clock_label(locale, it), it == clock))
                            .collect(),
                    ),
                },
                Row {
                    id: RowId::Hints,
                    label: t!(locale, "lobby-hints"),
                    about: t!(locale, "lobby-hints.about"),
                    shown: t!(locale, if hints { "option-yes" } else { "option-no" }),
                    input: Input::Switch(hints),
                },
            ],
        }
    }

    /// Moves a row's value so many steps on or back.
    pub fn step(&mut self, row: RowId, by: i32) {
        match (row, &mut self.company) {
            (RowId::Rules(field), _) => self.rules = self.rules.stepped(field, by),
            (RowId::Level, Company::Computers(level)) => {
                *level = turned(&Level::OFFERED, Some(*level), by)
            }
            (RowId::Clock, Company::Friends { clock, .. }) => {
                *clock = turned(&Vec::from_iter(turn_clocks(*clock)), Some(*clock), by)
            }
            (RowId::Hints, Company::Friends { hints, .. }) => *hints = !*hints,
            _ => {}
        }
    }
}

impl From<Control> for Row {
    fn from(control: Control) -> Row {
        let about = control.about_value().unwrap_or(&control.about).to_owned();
        let Control { field, label, shown, input, .. } = control;
        Row { id: RowId::Rules(field), label, about, shown, input }
    }
}
