use std::{
    fmt::Display,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use bornes_table::{ApplyError, DraftError, ErrorCode, IdError, Refusal};

use crate::store::StoreError;

/// Why the hub changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HubError {
    #[error("the table refused: {}", .0.code().id())]
    Refused(Refusal),
    #[error("there is no such table")]
    UnknownTable,
    #[error("no table has that code")]
    UnknownCode,
    #[error("the store failed")]
    Store,
    #[error("the hub is closing")]
    Busy,
    #[error("the table has failed")]
    Fault,
}

impl HubError {
    pub const fn code(&self) -> ErrorCode {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::UnknownTable => ErrorCode::UnknownTable,
            Self::UnknownCode => ErrorCode::UnknownCode,
            Self::Store => ErrorCode::Store,
            Self::Busy => ErrorCode::Busy,
            Self::Fault => ErrorCode::Fault,
        }
    }

    fn fault(cause: impl Display) -> HubError {
        tracing::error!(%cause, "a table has failed");
        HubError::Fault
    }
}

impl From<Refusal> for HubError {
    fn from(refusal: Refusal) -> HubError {
        HubError::Refused(refusal)
    }
}

impl From<IdError> for HubError {
    fn from(error: IdError) -> HubError {
        match error {
            IdError::Table => HubError::UnknownTable,
            IdError::Code => HubError::UnknownCode,
        }
    }
}

impl From<ApplyError> for HubError {
    fn from(error: ApplyError) -> HubError {
        HubError::fault(error)
    }
}

impl From<DraftError> for HubError {
    fn from(error: DraftError) -> HubError {
        match error {
            DraftError::Refused(refusal) => refusal.into(),
            DraftError::Apply(error) => error.into(),
        }
    }
}

/// A store that fails does so for every request, and the log may be on the same full disk.
fn log_sparingly(error: &StoreError) {
    const QUIET: Duration = Duration::from_secs(10);
    static LAST: Mutex<(Option<Instant>, u64)> = Mutex::new((None, 0));
    let (logged, failures) = &mut *LAST.lock().unwrap_or_else(PoisonError::into_inner);
    *failures += 1;
    if logged.is_none_or(|at| at.elapsed() >= QUIET) {
        tracing::error!(%error, failures = *failures, "the store failed");
        (*logged, *failures) = (Some(Instant::now()), 0);
    }
}

/// The cause is for the operator's log; a player is only told that nothing changed.
impl From<StoreError> for HubError {
    fn from(error: StoreError) -> HubError {
        log_sparingly(&error);
        metrics::counter!("bornes_store_errors_total").increment(1);
        HubError::Store
    }
}
