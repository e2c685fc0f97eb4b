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
pub struct Seat {
    pub name: Name,
    pub token: Token,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// A token goes back only to the server that gave it.
    server: String,
    #[serde(flatten)]
    seat: Seat,
}

/// One table's file, with a line for each seat. It is only ever added to, so two terminals can
/// share it.
pub struct Seats {
    file: File,
    server: String,
}

impl Seats {
    pub fn open(folder: &Path, address: &Address) -> io::Result<Seats> {
        let folder = folder.join("seats");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let path = folder.join(format!("{}.jsonl", address.table));
        let file = fs::create_dir_all(&folder)
            .and_then(|()| options.read(true).append(true).create(true).open(&path))
            .map_err(|cause| io::Error::other(format!("{}: {cause}", path.display())))?;
        Ok(Seats { file, server: address.server.clone() })
    }

    pub fn latest_first(&mut self) -> io::Result<Vec<Seat>> {
        let mut bytes = Vec::new();
        self.file.read_to_end(&mut bytes)?;
        let lines = bytes.rsplit(|&byte| byte == b'\n');
        let entries = lines.filter_map(|line| serde_json::from_slice::<Entry>(line).ok());
        Ok(entries.filter(|entry| entry.server == self.server).map(|entry| entry.seat).collect())
    }

    pub fn keep(&mut self, seat: &Seat) -> io::Result<()> {
        let entry =
            serde_json::to_string(&Entry { server: self.server.clone(), seat: seat.clone() })?;
        // The line break comes first, so that a line cut off by a crash spoils no other.
        self.file.write_all(format!("\n{entry}").as_bytes())?;
        self.file.sync_all()
    }
}
