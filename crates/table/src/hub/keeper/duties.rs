//! Doing what falls due: computers' moves, clocks and deals.

use bornes_bots::Level;

use super::{HEAD_START, Keeper};
use crate::{Millis, Refusal, event::Event, hub::log::Draft, table::Duty};

impl Keeper {
    pub(super) fn duty_time(&self) -> Option<Millis> {
        let table = &self.log.table;
        let resumes = table.resumption(self.moment(self.now())).map(|_| 0);
        resumes.or(table.duty().map(|(at, _)| if self.log.ours { at } else { at + HEAD_START }))
    }

    pub(super) async fn do_duties(&mut self) -> Result<(), Refusal> {
        if self.duty_time().is_some_and(|at| at <= self.now()) {
            let mut draft = self.log.draft(self.now());
            self.settle(&mut draft).await?;
            self.commit(draft).await?;
        }
        Ok(())
    }

    /// Adds every duty that is due. At pace 0 that is all the computers' moves up to a person's.
    pub(super) async fn settle(&self, draft: &mut Draft) -> Result<(), Refusal> {
        let moment = self.moment(draft.at);
        draft.add(draft.table.resumption(moment))?;
        while let Some((_, duty)) = draft.table.duty().filter(|&(at, _)| at <= moment.now) {
            let event = match duty {
                _ if draft.table.must_pause(duty, moment) => Event::Paused,
                // The other levels answer sooner than a thread could be handed the question.
                Duty::Computer(Level::Expert) => self.think(draft, duty).await?,
                _ => draft.table.perform(duty),
            };
            draft.add([event])?;
        }
        Ok(())
    }

    /// Thinks on another thread, once a core is free for it.
    async fn think(&self, draft: &Draft, duty: Duty) -> Result<Event, Refusal> {
        let _core = self.hub.0.thinkers.acquire().await;
        let table = draft.table.clone();
        tokio::task::spawn_blocking(move || table.perform(duty)).await.or(Err(Refusal::Fault))
    }
}
