use std::{
    fs::{self, File, TryLockError},
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use crate::store::{Location, StoreError};

/// The folder that holds one user's games.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

fn path_of(given: Option<PathBuf>) -> Result<PathBuf, StoreError> {
    let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("bornes"));
    given.or_else(usual).ok_or(StoreError::NoHome)
}

impl DataFolder {
    /// The folder given, or the user's usual one, which must be there already.
    pub fn existing(given: Option<PathBuf>) -> Result<DataFolder, StoreError> {
        let path = path_of(given)?;
        if path.is_dir() { Ok(DataFolder(path)) } else { Err(StoreError::NoFolder(path)) }
    }

    /// The folder given, or the user's usual one. It is made if need be, for its owner alone.
    pub fn open(given: Option<PathBuf>) -> Result<DataFolder, StoreError> {
        let path = path_of(given)?;
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        match builder.recursive(true).create(&path) {
            Ok(()) => Ok(DataFolder(path)),
            Err(cause) => Err(StoreError::Folder { path, cause }),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn database(&self) -> Location {
        Location::Sqlite(self.0.join("bornes.db"))
    }

    /// Makes this process the folder's server for as long as the file stays open; none if another
    /// is. The system lets go of the lock however the process ends.
    pub fn lock_server(&self) -> io::Result<Option<File>> {
        let lock = File::create(self.0.join("server.lock"))?;
        match lock.try_lock() {
            Ok(()) => fs::write(self.address_file(), "").map(|()| Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn publish_address(&self, address: SocketAddr) -> io::Result<()> {
        fs::write(self.address_file(), address.to_string())
    }

    /// Where the holder of the lock listens; none while it is still starting.
    pub fn server_address(&self) -> Option<SocketAddr> {
        fs::read_to_string(self.address_file()).ok()?.parse().ok()
    }

    fn address_file(&self) -> PathBuf {
        self.0.join("server.address")
    }
}
