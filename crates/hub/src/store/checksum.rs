//! A backup's checksum. It is kept in two fields that SQLite's header leaves to applications.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
};

use sha2::{Digest, Sha256};

const HEADER: usize = 100;
/// `user_version` has the first bytes of the SHA-256 of the file, taken with zeros here.
const SUM: Range<usize> = 60..64;
/// `application_id` says that there is a sum.
const MARK: Range<usize> = 68..72;
const MARKED: [u8; 4] = *b"Born";

/// The same mark, as `PRAGMA application_id` gives it.
pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(MARKED);

fn sum(mut header: [u8; HEADER], rest: &File) -> io::Result<Vec<u8>> {
    header[SUM].fill(0);
    let (mut hash, mut rest) = (Sha256::new_with_prefix(header), BufReader::new(rest));
    while let chunk @ [_, ..] = rest.fill_buf()? {
        hash.update(chunk);
        let length = chunk.len();
        rest.consume(length);
    }
    Ok(hash.finalize()[..SUM.len()].to_vec())
}

/// Adds the checksum to a database that nobody has open.
pub(super) fn add(path: &Path) -> io::Result<()> {
    let (mut file, mut header) = (File::options().read(true).write(true).open(path)?, [0; HEADER]);
    file.read_exact(&mut header)?;
    header[MARK].copy_from_slice(&MARKED);
    let sum = sum(header, &file)?;
    header[SUM].copy_from_slice(&sum);
    file.seek(SeekFrom::Start(0))?;
    file.write_all(&header)?;
    file.sync_all()
}

/// Whether a file is as it was written; none if it has no checksum.
pub(super) fn holds(path: &Path) -> io::Result<Option<bool>> {
    let (mut file, mut header) = (File::open(path)?, [0; HEADER]);
    if file.read_exact(&mut header).is_err() || header[MARK] != MARKED {
        return Ok(None);
    }
    Ok(Some(sum(header, &file)? == header[SUM]))
}
