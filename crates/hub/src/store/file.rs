//! An SQLite store's file: making it, keeping it private, and noticing when it is gone.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::{Location, Pool, StoreError};

/// A database that this process has open.
pub(super) struct DatabaseFile {
    /// The database and its write-ahead log, as they were found.
    parts: Vec<(PathBuf, Option<u64>)>,
    /// Shared by all who play on it, so that nobody moves the games from under them.
    lock: File,
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Which file is at a path. It is not opened: closing it again would drop SQLite's locks.
fn identity(path: &Path) -> Option<u64> {
    let found = fs::metadata(path).ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&found));
    // Elsewhere, a file that is open cannot be replaced.
    #[cfg(not(unix))]
    Some(found.is_file().into())
}

/// Takes the lock beside a database, for as long as the file stays open.
pub(super) fn lock(
    path: &Path,
    take: fn(&File) -> Result<(), TryLockError>,
) -> Result<Option<File>, StoreError> {
    let lock = File::create(beside(path, ".lock"))?;
    match take(&lock) {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Makes a database for its owner alone, unless there is one. It appears with its first page
/// written, so a file of no bytes is always one that has lost its games.
pub(super) async fn create(path: &Path) -> Result<(), StoreError> {
    if path.try_exists()? {
        return Ok(());
    }
    let new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?.into_temp_path();
    let pool = Pool::connect(&Location::Sqlite(new.to_path_buf()), 1).await?;
    pool.run("PRAGMA user_version = 0").await?;
    pool.close().await;
    match new.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => {
            Err(failed.error.into())
        }
        _ => Ok(()),
    }
}

/// It holds the cards of games in play. Someone else's file is left as it is.
fn keep_private(path: &Path) {
    #[cfg(unix)]
    for part in ["", "-wal", "-shm"].map(|ending| beside(path, ending)) {
        use std::os::unix::fs::PermissionsExt;
        if fs::metadata(&part).is_ok_and(|found| found.permissions().mode() & 0o007 != 0) {
            let _ = fs::set_permissions(part, fs::Permissions::from_mode(0o600));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

impl DatabaseFile {
    pub async fn open(path: &Path) -> Result<DatabaseFile, StoreError> {
        create(path).await?;
        if fs::metadata(path)?.len() == 0 {
            return Err(StoreError::Emptied);
        }
        keep_private(path);
        let lock = lock(path, File::try_lock_shared)?.ok_or(StoreError::BeingMoved)?;
        Ok(DatabaseFile { parts: vec![(path.into(), None), (beside(path, "-wal"), None)], lock })
    }

    /// Notes which files SQLite has opened.
    pub fn note(&mut self) {
        self.parts.iter_mut().for_each(|(path, found)| *found = identity(path));
    }

    /// SQLite would go on writing to a deleted file, and all of it would be lost at the next start.
    pub fn check(&self) -> Result<(), sqlx::Error> {
        match self.parts.iter().find(|(path, was)| was.is_some() && identity(path) != *was) {
            None => Ok(()),
            Some((path, _)) => {
                Err(io::Error::other(format!("{} was deleted or replaced", path.display())).into())
            }
        }
    }

    pub fn release(&self) {
        let _ = self.lock.unlock();
    }
}
