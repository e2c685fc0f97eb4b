use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

/// Milliseconds: a duration, or an instant counted from 1970.
pub type Millis = i64;

pub(crate) const SECOND: Millis = 1000;

/// The wall clock, which several servers share. Tests move it on, so as not to wait for days.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Millis {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        since_1970.as_millis() as Millis + self.skipped.load(Ordering::Relaxed)
    }

    pub fn skip(&self, duration: Millis) {
        self.skipped.fetch_add(duration, Ordering::Relaxed);
    }
}
