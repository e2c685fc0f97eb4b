//! What a club needs to know of a game that is over.

use bornes_bots::{Level, coach};
use bornes_rules::{Line, Move, Rules};
use bornes_table::{
    Avatar, DeviceId, Millis, Name, Occupant, Refusal, Settings, Status, Table, TableId,
};

#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub(crate) table: TableId,
    pub(crate) at: Millis,
    pub(crate) rules: Rules,
    pub(crate) settings: Settings,
    pub(crate) seats: Vec<FinishedSeat>,
    pub(crate) sides: Vec<FinishedSide>,
    pub(crate) winner: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct FinishedSeat {
    pub name: Name,
    pub avatar: Option<Avatar>,
    pub level: Option<Level>,
    pub devices: Vec<DeviceId>,
    pub coups: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct FinishedSide {
    /// Points, or the distance in a single race.
    pub result: u32,
    pub km: u32,
    pub luck: f64,
    pub lowest_chance: f64,
}

impl FinishedGame {
    /// It has the coach review the game, which takes a moment. `at` is when the game ended.
    pub fn of(table: &Table, at: Millis) -> Result<FinishedGame, Refusal> {
        if table.status() != Status::Over {
            return Err(Refusal::NotNow);
        }
        let (game, summary) = (table.game(), table.summary());
        let (rules, review) = (summary.rules, coach::review(game.record()));
        let coups = |seat: usize| {
            let played = game.record().steps().filter_map(|step| step.played);
            played.filter(|it| it.seat() == seat && it.mv() == Move::Coup).count() as u32
        };
        let seat = |(seat, devices): (usize, Vec<DeviceId>)| FinishedSeat {
            name: summary.names[seat].clone().unwrap_or_else(|| Name::of_computer(seat)),
            avatar: table.avatar(seat),
            level: match summary.seats[seat] {
                Occupant::Computer(level) => Some(level),
                Occupant::Human => None,
            },
            devices,
            coups: coups(seat),
        };
        let side = |side: usize| {
            let distances = game.sheets().iter().map(|sheet| sheet[side][Line::Distance]);
            let start = u32::from(rules.head_start.of(side));
            let chances = rules.seats_of(side).flat_map(|seat| review.chances(seat));
            FinishedSide {
                result: match rules.is_single_race() {
                    true => distances.clone().next_back().unwrap_or(0),
                    false => game.totals()[side],
                },
                km: distances.map(|km| km.saturating_sub(start)).sum(),
                luck: review.sides[side].luck,
                lowest_chance: chances.map(|(_, chance)| f64::from(chance)).fold(1.0, f64::min),
            }
        };
        Ok(FinishedGame {
            table: table.id().clone(),
            at,
            rules,
            settings: table.settings(),
            seats: table.holders().into_iter().enumerate().map(seat).collect(),
            sides: (0..rules.sides()).map(side).collect(),
            winner: game.winner(),
        })
    }
}
