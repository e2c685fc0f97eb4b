//! Choosing rules. The controls are made from the rules' table of options.

mod controls;
mod fields;
mod tiles;

use bornes_rules::{HeadStart, Options, PresetName, Rules, RulesError, Setting, SettingKind};
pub use controls::{Alternative, Control, Field, Group, Input, turned};
pub use fields::FormError;
pub use tiles::Tile;

/// From this many cars on, the boxed rules seldom let anybody arrive.
const CROWD: usize = 3;

/// Some rules, and the preset that they follow when the number of players changes. Teams and head
/// starts belong to the seating, and go with any preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesForm {
    rules: Rules,
    preset: Option<PresetName>,
    /// Nobody has chosen rules yet, so the preset follows the number of cars.
    proposed: bool,
}

impl From<Rules> for RulesForm {
    fn from(rules: Rules) -> RulesForm {
        RulesForm { rules, preset: bornes_text::preset_of(&rules), proposed: false }
    }
}

/// Two players, and nothing chosen yet.
impl Default for RulesForm {
    fn default() -> RulesForm {
        let rules = PresetName::default().rules(2).expect("two can play");
        RulesForm { proposed: true, ..rules.into() }
    }
}

fn may_pair(players: usize) -> bool {
    PresetName::default().rules(players).is_ok_and(|rules| rules.teams)
}

fn head_start_step() -> u16 {
    match Setting::HeadStart.kind() {
        SettingKind::PerSide { step } => step,
        _ => unreachable!("a head start is set for each side"),
    }
}

/// These options, with as much of the head starts as their sides and their trip have room for.
pub fn with_head_starts(mut options: Options, starts: HeadStart) -> Result<Rules, RulesError> {
    options.head_start = HeadStart::NONE;
    let bare = Rules::new(options)?;
    let furthest = bare.trip - head_start_step();
    options.head_start = (0..bare.sides()).map(|side| starts.of(side).min(furthest)).collect();
    Rules::new(options)
}

impl RulesForm {
    /// A preset that someone has asked for by name.
    pub fn of_preset(preset: PresetName, players: usize) -> Result<RulesForm, RulesError> {
        Ok(RulesForm { rules: preset.rules(players)?, preset: Some(preset), proposed: false })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn preset(&self) -> Option<PresetName> {
        self.preset
    }

    /// The same choice for another number of players.
    pub fn for_players(&self, players: usize) -> Result<RulesForm, RulesError> {
        if players == self.rules.players { Ok(*self) } else { self.reseated(players) }
    }

    fn reseated(&self, players: usize) -> Result<RulesForm, RulesError> {
        let preset = if self.proposed { Some(PresetName::default()) } else { self.preset };
        let options = match preset {
            Some(preset) => preset.rules(players)?.options(),
            None => {
                let mut options = self.rules.options();
                (options.players, options.teams) = (players, may_pair(players));
                options
            }
        };
        let rules = with_head_starts(options, self.rules.head_start)?;
        let form = RulesForm { rules, preset: preset.or(bornes_text::preset_of(&rules)), ..*self };
        match self.proposed && rules.sides() >= CROWD {
            true => Ok(RulesForm { proposed: true, ..form.with_preset(PresetName::RoadTrip) }),
            false => Ok(form),
        }
    }

    /// The same for friends who gather, each of whom expects a car of their own.
    #[must_use]
    pub fn for_friends(&self) -> RulesForm {
        match self.proposed && self.rules.players >= CROWD {
            true => RulesForm { proposed: true, ..self.with_preset(PresetName::RoadTrip) },
            false => *self,
        }
    }

    /// The form for a table that has these rules: this one, if it gives them. A table does not know
    /// which preset was meant, or whether anybody chose it.
    #[must_use]
    pub fn matching(&self, rules: Rules) -> RulesForm {
        self.for_players(rules.players).ok().filter(|it| it.rules == rules).unwrap_or(rules.into())
    }

    /// The form to offer after a game under these rules. The default's are nobody's choice.
    #[must_use]
    pub fn after_game(&self, rules: Rules) -> RulesForm {
        match self.proposed && PresetName::default().rules(rules.players) == Ok(rules) {
            true => self.for_players(rules.players).unwrap_or(*self),
            false => self.matching(rules),
        }
    }

    /// Those who chose to play alone still do, and partners stay together if the preset has teams.
    #[must_use]
    pub fn with_preset(&self, preset: PresetName) -> RulesForm {
        self.seated_as_now(preset, |usual| usual && (self.rules.teams || self.preset_parts_teams()))
    }

    /// Whether it is the chosen preset that has no teams, where others would.
    fn preset_parts_teams(&self) -> bool {
        let has_none = |it: PresetName| it.rules(self.rules.players).is_ok_and(|it| !it.teams);
        !self.proposed && may_pair(self.rules.players) && self.preset.is_some_and(has_none)
    }

    fn seated_as_now(&self, preset: PresetName, teams: impl Fn(bool) -> bool) -> RulesForm {
        let rules = preset.rules(self.rules.players).and_then(|usual| {
            let mut options = usual.options();
            options.teams = teams(usual.teams);
            with_head_starts(options, self.rules.head_start)
        });
        rules.map_or(*self, |rules| RulesForm { rules, preset: Some(preset), proposed: false })
    }

    /// The form once its options have been changed to these rules.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> RulesForm {
        let form = RulesForm::from(rules);
        let same_teams = |_| rules.teams;
        // Two presets can give the same rules, so the one that was picked is kept while it does.
        let kept = self.preset.filter(|&it| form.seated_as_now(it, same_teams).rules == rules);
        if !self.proposed || kept.is_none() {
            return RulesForm { preset: kept.or(form.preset), ..form };
        }
        let preset = if rules.sides() >= CROWD { PresetName::RoadTrip } else { Default::default() };
        RulesForm { proposed: true, ..form.seated_as_now(preset, same_teams) }
    }
}
