//! The tokens of the seats that were taken from this data folder.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    path::Path,
};

use bornes_table::{Name, Token};
use serde::{Deserialize, Serialize};

use super::Address;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedSeat {
    pub name: Name,
    pub token: Token,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// A token goes back only to the server that gave it.
    server: String,
    #[serde(flatten)]
    seat: SavedSeat,
}

/// One table's file, with a line for each seat. It is only ever added to, so two terminals can
/// share it.
pub struct SeatFile {
    file: File,
    server: String,
}

impl SeatFile {
    pub fn open(folder: &Path, address: &Address) -> io::Result<SeatFile> {
        let folder = folder.join("seats");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let path = folder.join(format!("{}.jsonl", address.table));
        let file = fs::create_dir_all(&folder)
            .and_then(|()| options.read(true).append(true).create(true).open(&path))
            .map_err(|cause| io::Error::other(format!("{}: {cause}", path.display())))?;
        Ok(SeatFile { file, server: address.server.base.clone() })
    }

    pub fn latest_first(&mut self) -> io::Result<Vec<SavedSeat>> {
        let mut bytes = Vec::new();
        self.file.read_to_end(&mut bytes)?;
        let lines = bytes.rsplit(|&byte| byte == b'\n');
        let entries = lines.filter_map(|line| serde_json::from_slice::<Entry>(line).ok());
        Ok(entries.filter(|entry| entry.server == self.server).map(|entry| entry.seat).collect())
    }

    pub fn keep(&mut self, seat: &SavedSeat) -> io::Result<()> {
        let entry =
            serde_json::to_string(&Entry { server: self.server.clone(), seat: seat.clone() })?;
        // The line break comes first, so that a line cut off by a crash spoils no other.
        self.file.write_all(format!("\n{entry}").as_bytes())?;
        self.file.sync_all()
    }
}
