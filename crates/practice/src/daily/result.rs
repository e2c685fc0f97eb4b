//! How a daily race went, beside the expert's on the same cards.

use std::sync::Arc;

use bornes_bots::{
    Level,
    coach::{Grade, Slips, corrections::Correction},
};
use bornes_rules::Game;
use bornes_table::{Name, SavedGame};
use bornes_text::{Locale, t};
use serde::{Deserialize, Serialize};

use super::{OPPONENT, SEAT, Streak, decks, rules};
use crate::{Day, marks::own_decisions};

/// How many parts of the race get a square each.
const STRETCHES: usize = 5;

/// The distances of the player and of their opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race(pub u16, pub u16);

impl Race {
    fn of(game: &Game) -> Option<Race> {
        let sides = game.hand()?.board().sides();
        Some(Race(sides.get(SEAT)?.km, sides.get(1 - SEAT)?.km))
    }

    pub const fn is_won(self) -> bool {
        self.0 > self.1
    }

    /// "Won, 1000 km to 725 km".
    pub fn words(self, locale: Locale) -> String {
        let (own, other) = (locale.distance(self.0), locale.distance(self.1));
        let id = if self.is_won() { "daily-race.won" } else { "daily-race.lost" };
        t!(locale, id, own = own, other = other)
    }
}

/// The worst choice in a part of the race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stretch {
    #[default]
    Sound,
    Slip,
    Costly,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub own: Race,
    /// The expert's, in the same seat against the same opponent.
    pub expert: Race,
    pub grade: Grade,
    /// The choices that were made without help, and those of them that were no mistake.
    pub choices: u16,
    pub sound: u16,
    pub hints: u16,
    stretches: [Stretch; STRETCHES],
}

/// How a club's members did on a day, each under their label.
#[derive(Clone, Debug, PartialEq)]
pub struct ClubResults {
    pub name: Name,
    pub members: Vec<(Arc<str>, DailyResult)>,
}

/// One for each [`Stretch`].
const fn squares(ascii: bool) -> [char; 3] {
    if ascii { ['+', '~', 'x'] } else { ['🟩', '🟨', '🟥'] }
}

fn expert_race(day: Day) -> Option<Race> {
    let (mut game, mut decks) = (Game::new(rules()), decks(day).into_iter());
    while !game.is_over() {
        match game.view_of_turn() {
            Some(view) => {
                let level = if view.seat() == Some(SEAT) { Level::Expert } else { OPPONENT };
                game.play(level.bot(0).choose(&view)).ok()?;
            }
            None if let Some(deck) = decks.next() => game.deal(deck).ok()?,
            None => break,
        }
    }
    Race::of(&game)
}

impl DailyResult {
    /// None unless the game was played on that day's cards.
    pub fn of(day: Day, game: &SavedGame) -> Option<DailyResult> {
        let record = &game.record;
        (*record.rules() == rules() && record.hands().first()?.deck == decks(day)[0])
            .then_some(())?;
        let (mut slips, mut judged) = (Slips::default(), Vec::new());
        own_decisions(game, SEAT, |_, _, verdict| {
            slips.add(verdict.chance(), verdict.loss);
            judged.push(match (verdict.is_costly(), verdict.is_mistake()) {
                (true, _) => Stretch::Costly,
                (_, true) => Stretch::Slip,
                _ => Stretch::Sound,
            });
        });
        let mut stretches = [Stretch::Sound; STRETCHES];
        for (at, &choice) in judged.iter().enumerate() {
            let worst = &mut stretches[at * STRETCHES / judged.len()];
            *worst = choice.max(*worst);
        }
        let best_grade =
            if stretches.contains(&Stretch::Costly) { Grade::Good } else { Grade::Superb };
        Some(DailyResult {
            day,
            own: Race::of(&record.game())?,
            expert: expert_race(day)?,
            grade: slips.grade(Correction::of(&rules()).usual_slip).min(best_grade),
            choices: judged.len() as u16,
            sound: judged.iter().filter(|&&it| it == Stretch::Sound).count() as u16,
            hints: game.saved.hinted.len() as u16,
            stretches,
        })
    }

    /// The share of the choices that were sound and the player's own.
    pub fn accuracy(&self) -> f32 {
        f32::from(self.sound) / (f32::from(self.choices) + f32::from(self.hints)).max(1.0)
    }

    /// What the two races say together.
    pub fn verdict(&self, locale: Locale) -> String {
        match (self.own.is_won(), self.expert.is_won()) {
            (true, true) => t!(locale, "daily-verdict.both-won"),
            (true, false) => t!(locale, "daily-verdict.better"),
            (false, false) => t!(locale, "daily-verdict.both-lost"),
            (false, true) => t!(locale, "daily-verdict.worse"),
        }
    }

    /// "31 good choices out of 35, with 2 hints".
    pub fn figures(&self, locale: Locale) -> String {
        t!(locale, "daily-choices", sound = self.sound, choices = self.choices, hints = self.hints)
    }

    /// "You played well."
    pub fn praise(&self, locale: Locale) -> String {
        let grade = if self.choices == 0 { "none" } else { self.grade.id() };
        t!(locale, "coach-grade", who = "you", name = t!(locale, "daily-you"), grade = grade)
    }

    /// How to read [`DailyResult::shared`].
    pub fn key(locale: Locale, ascii: bool) -> String {
        let [sound, slip, costly] = squares(ascii).map(String::from);
        t!(locale, "daily-share.about", sound = sound, slip = slip, costly = costly)
    }

    /// Lines to pass on. They name no card and no distance, nor who won.
    pub fn shared(&self, locale: Locale, streak: Streak, ascii: bool) -> Vec<String> {
        let squares = squares(ascii);
        let lines = [
            t!(locale, "daily-share.title", date = self.day.in_words(locale)),
            self.stretches.map(|it| squares[it as usize]).iter().collect(),
            self.figures(locale),
        ];
        lines
            .into_iter()
            .chain((streak.current > 1).then(|| streak.current_words(locale)))
            .collect()
    }
}
