//! The coach's long thoughts, kept off the threads that serve tables.

use std::{sync::Arc, thread, time::Duration};

use bornes_bots::coach::{self, Review};
use bornes_rules::Record;
use bornes_table::TableId;
use tokio::{sync::oneshot, time::timeout};

use crate::{ApiError, App, Visitor};

const QUEUE_TIME: Duration = Duration::from_secs(60);

impl App {
    /// The report on a table's finished hands, if it has been made already.
    pub(crate) fn kept_report(&self, table: &TableId, finished: &Record) -> Option<Arc<Review>> {
        self.reports.slot(table, finished.hands().len()).get().cloned()
    }

    /// The report on a table's finished hands. Those who ask at once share one.
    pub(crate) async fn report(
        &self,
        visitor: &Visitor,
        table: &TableId,
        finished: &Record,
    ) -> Result<Arc<Review>, ApiError> {
        let slot = self.reports.slot(table, finished.hands().len());
        if let Some(report) = slot.get() {
            return Ok(report.clone());
        }
        let record = finished.clone();
        self.review(visitor, move || slot.get_or_init(|| coach::review(&record).into()).clone())
            .await
    }

    /// Runs a review on a thread of low priority, once one is free.
    pub async fn review<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let place = self.limits.admit_review(visitor.client)?;
        let turn = timeout(QUEUE_TIME, self.reviewers.clone().acquire_owned());
        let turn = turn.await.or(Err(ApiError::Busy))?.or(Err(ApiError::Busy))?;
        let (done, result) = oneshot::channel();
        let reviewer = thread::Builder::new().name("review".into()).spawn(move || {
            // Held here, since the work goes on even if the visitor leaves.
            let _held = (place, turn);
            // Only on Linux is this the thread's priority, and not the whole process's. At the
            // lowest, a busy machine would keep a page waiting for minutes.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 10);
            let _ = done.send(work());
        });
        reviewer.or(Err(ApiError::Busy))?;
        result.await.or(Err(ApiError::Fault))
    }
}
