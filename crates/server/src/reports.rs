//! The coach's reports, kept so that stepping through a game does not review it again.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use bornes_bots::coach::Review;
use bornes_table::TableId;

/// About two hundred games, in some twenty megabytes.
const HANDS_KEPT: usize = 1000;

/// A table and how many of its hands are finished. Finished hands never change.
type Key = (TableId, usize);
type Slot = Arc<OnceLock<Arc<Review>>>;

/// The latest to be used comes last.
#[derive(Default)]
pub struct Reports(Mutex<VecDeque<(Key, Slot)>>);

impl Reports {
    pub fn slot(&self, table: &TableId, hands: usize) -> Slot {
        self.touch(table, hands, None)
    }

    /// Keeps a report that goes deeper than the one before.
    pub fn replace(&self, table: &TableId, hands: usize, report: Arc<Review>) {
        self.touch(table, hands, Some(Arc::new(report.into())));
    }

    fn touch(&self, table: &TableId, hands: usize, new: Option<Slot>) -> Slot {
        let key = (table.clone(), hands);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().rposition(|(other, _)| *other == key);
        let slot =
            new.or(known.and_then(|at| kept.remove(at)).map(|(_, slot)| slot)).unwrap_or_default();
        kept.push_back((key, slot.clone()));
        while kept.iter().map(|((_, hands), _)| hands.max(&1)).sum::<usize>() > HANDS_KEPT {
            kept.pop_front();
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_in_use_is_kept_and_the_forgotten_one_makes_room() {
        let reports = Reports::default();
        let [used, forgotten, other] =
            ["a", "b", "c"].map(|letter| letter.repeat(16).parse().unwrap());
        for table in [&used, &forgotten] {
            reports.slot(table, 5).get_or_init(Arc::default);
        }
        for hands in 1..=100 {
            reports.slot(&other, hands);
            assert!(reports.slot(&used, 5).get().is_some());
        }
        assert!(reports.slot(&forgotten, 5).get().is_none());
        assert!(reports.slot(&used, 6).get().is_none(), "another hand needs another report");
    }
}
