//! Corrections for the network's errors. `benches/coach` fits them to the shipped weights.

use std::sync::OnceLock;

use bornes_rules::{Extension, PresetName, Rules};
use serde::{Deserialize, Serialize};

use super::{Gap, RawChance};
use crate::move_filter::is_tow_race;

/// The corrections for one preset at one seating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The weights of [`Correction::terms`] in the true log odds of winning.
    pub odds: [f32; 7],
    /// How much of a wide gap between two moves is real.
    pub share: f32,
    /// The gap at which only half of that is, in an even game.
    pub noise: f32,
    /// What a thousand points of margin add to a gap, in an even game.
    pub margin: f32,
    /// The average slip of `medium`, which grades are measured against.
    pub usual_slip: f32,
}

/// How much a move can matter at this chance: 1 in an even game, and 0 in one that is decided.
pub fn stake(chance: f32) -> f32 {
    4.0 * chance * (1.0 - chance)
}

fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}

impl Correction {
    /// It leaves the network's figures as they are.
    pub const NONE: Correction = Correction {
        odds: [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        share: 1.0,
        noise: 0.0,
        margin: 0.0,
        usual_slip: 0.03,
    };

    pub fn of(rules: &Rules) -> Correction {
        static FITTED: OnceLock<Vec<(String, Correction)>> = OnceLock::new();
        let fitted = FITTED.get_or_init(|| {
            serde_json::from_str(include_str!("../../weights/coach.json"))
                .expect("the benchmark writes a list of corrections")
        });
        let name = Correction::name(rules);
        fitted.iter().find(|(each, _)| *each == name).map_or(Correction::NONE, |&(_, it)| it)
    }

    /// Which correction some rules get: that of the preset which is most like them.
    pub fn name(rules: &Rules) -> String {
        let preset = match rules.extension {
            _ if is_tow_race(rules) => PresetName::RoadTrip,
            _ if rules.is_single_race() => PresetName::Family,
            Extension::Wager if rules.can_extend() => PresetName::Parker,
            Extension::Finisher if rules.can_extend() => PresetName::Bsd,
            _ => PresetName::Classic,
        };
        format!("{preset} {}{}", rules.players, if rules.teams { " teams" } else { "" })
    }

    /// What the network's log odds owe to the hand and to the totals; two biases, of which one
    /// fades as the hand goes on and one lasts until it is solved; and three bends, as among
    /// several sides a favourite's chance errs otherwise than an outsider's.
    pub fn terms(raw: RawChance) -> [f32; 7] {
        let [now, at_deal, even] = [raw.win, raw.at_deal, raw.even].map(log_odds);
        let unsolved = f32::from(!raw.solved);
        let bend = ((1.0 - raw.even) / (1.0 - raw.win).max(1e-6)).ln();
        let bends = [bend, now.max(0.0), (now - log_odds(0.7)).max(0.0)];
        let [bend, ahead, far_ahead] = if raw.even < 0.5 { bends } else { [0.0; 3] };
        [now - at_deal, at_deal - even, raw.to_come * unsolved, unsolved, bend, ahead, far_ahead]
    }

    pub fn chance(&self, raw: RawChance) -> f32 {
        if raw.win <= 0.0 || raw.win >= 1.0 {
            return raw.win.clamp(0.0, 1.0);
        }
        let odds: f32 = Correction::terms(raw).iter().zip(self.odds).map(|(a, b)| a * b).sum();
        1.0 / (1.0 + (-odds - log_odds(raw.even)).exp())
    }

    pub fn loss(&self, gap: &Gap) -> f32 {
        self.loss_between([gap.best, gap.other].map(|raw| self.chance(raw)), gap)
    }

    /// The best of several noisy values is too high, so a gap overstates the loss, and a narrow one
    /// is mostly noise. `best` and `other` are the gap's corrected chances.
    pub fn loss_between(&self, [best, other]: [f32; 2], gap: &Gap) -> f32 {
        if gap.best.solved || best >= 1.0 {
            return (best - other).max(0.0);
        }
        let stake = stake((best + other) / 2.0);
        let gap = best - other + self.margin * stake * gap.margin;
        if gap <= 0.0 {
            return 0.0;
        }
        (self.share * gap * gap / (gap + self.noise * stake)).min(best)
    }
}
