//! A game under review, as one reader has asked to see it.

use std::sync::Arc;

use bornes_bots::coach::Review;
use bornes_client::{Lineup, coaching::MOST_HANDS, names_at};
use bornes_rules::Record;
use bornes_table::{Origin, State, TableId};
use bornes_text::{Locale, Names};

use super::timeline::{Place, Timeline};
use crate::{Backend, Fields, Links, ReviewPart, Visit};

pub struct ReviewContext {
    pub locale: Locale,
    links: Links,
    pub form_key: maud::Markup,
    pub state: State,
    pub record: Record,
    pub names: Names,
    /// The seat through whose eyes the game is seen.
    pub seat: usize,
    pub step: usize,
    pub face_up: bool,
    /// None until the coach has been over the game.
    pub report: Option<Arc<Review>>,
}

impl ReviewContext {
    pub async fn load<B: Backend>(
        backend: &B,
        visit: &Visit,
        id: &TableId,
        fields: &Fields,
    ) -> Result<ReviewContext, B::Error> {
        let state = backend.state(id).await?;
        let record = backend.record(id).await?;
        let rules = record.rules();
        let names = match state.origin {
            Origin::Upload { played } => {
                let you = state.you.first().copied().filter(|_| played == Some(true));
                Names::new(rules, record.seats().iter().map(|seat| seat.name()), you).isolated()
            }
            _ => names_at(&state).isolated(),
        };
        let seat = (fields.parsed("seat").filter(|&seat| seat < rules.players))
            .or(state.you.first().copied())
            .or(state.seats.iter().position(|seat| seat.level.is_none()));
        let timeline = Timeline(&record);
        let moves = fields.parsed::<u16>("move").unwrap_or(0).saturating_sub(1).into();
        let start_of = |hand: usize| timeline.step(Place { hand: hand.saturating_sub(1), moves });
        let step = fields.parsed("step").or(fields.parsed("hand").map(start_of));
        Ok(ReviewContext {
            locale: visit.locale(),
            links: visit.links.clone(),
            form_key: crate::widgets::form_key(visit),
            seat: seat.unwrap_or(0),
            step: step.unwrap_or(0).min(timeline.last()),
            face_up: fields.has("face_up"),
            report: backend.kept_report(id, &record),
            state,
            record,
            names,
        })
    }

    pub fn is_too_long(&self) -> bool {
        self.record.hands().len() > MOST_HANDS
    }

    /// Waits for the coach.
    pub async fn with_report<B: Backend>(mut self, backend: &B) -> Result<ReviewContext, B::Error> {
        if !self.is_too_long() {
            self.report = Some(backend.report(&self.state.table, &self.record).await?);
        }
        Ok(self)
    }

    pub fn side(&self) -> usize {
        self.record.rules().side_of(self.seat)
    }

    pub fn lineup(&self) -> Lineup {
        Lineup::at(&self.state)
    }

    pub fn timeline(&self) -> Timeline<'_> {
        Timeline(&self.record)
    }

    pub fn link(&self, part: ReviewPart) -> String {
        self.links.to(&part.of(&self.state.table))
    }

    /// The address of this review at another position.
    pub fn link_to_step(&self, step: usize) -> String {
        let query = format!("step={step}&seat={}", self.seat);
        self.links.with(&ReviewPart::Page.of(&self.state.table), query)
    }
}
