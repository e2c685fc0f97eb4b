use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Record, RecordError};

/// The most that one record may take up, in UTF-8.
pub const MAX_RECORD_BYTES: usize = 4 << 20;

/// Why a file of records could not be read to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ReadError {
    #[error("there is no record in it")]
    Empty,
    #[error("line {line}: this is not a record, which is a JSON object and starts with {{")]
    NotARecord { line: usize },
    #[error("record {record} (line {line}): it is larger than the limit of 4 MiB")]
    TooLarge { record: usize, line: usize },
    #[error("record {record} (line {line}): {error}")]
    Record { record: usize, line: usize, error: RecordError },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The records of a file, one at a time: in any layout, in UTF-8, or in UTF-16 with a byte order
/// mark. It stops after the first error.
///
/// ```
/// use bornes_rules::{Game, Preset, RecordReader};
///
/// let record = Game::new(Preset::Classic.rules(3)?).record().to_string();
/// let file = format!("\u{feff}{record}\r\n\r\n{record}\r\n");
/// let records = RecordReader::new(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(records.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct RecordReader<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    records: usize,
    line: usize,
    stopped: bool,
}

/// Follows braces and strings, to find where an object ends without parsing it.
#[derive(Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Nesting {
    fn ends_at(&mut self, byte: u8) -> bool {
        match byte {
            // No string holds a line break, so the parser can be asked what went wrong.
            b'\n' if self.in_string => return true,
            _ if self.escaped => self.escaped = false,
            b'\\' if self.in_string => self.escaped = true,
            b'"' => self.in_string = !self.in_string,
            b'{' if !self.in_string => self.depth += 1,
            b'}' if !self.in_string => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }
}

impl<R: Read> RecordReader<R> {
    /// Reads from a file, or any other source of bytes.
    pub fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { source: BufReader::new(decoded), records: 0, line: 1, stopped: false }
    }

    /// Skips to the next record's first byte. Files that were joined have marks in the middle.
    fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        while let Some(&byte) = self.source.fill_buf()?.first() {
            if !byte.is_ascii_whitespace() && !"\u{feff}\u{a0}".as_bytes().contains(&byte) {
                return Ok(Some(byte));
            }
            self.line += usize::from(byte == b'\n');
            self.source.consume(1);
        }
        Ok(None)
    }

    fn read(&mut self) -> Result<Option<Record>, ReadError> {
        match self.skip_blanks()? {
            None if self.records == 0 => return Err(ReadError::Empty),
            None => return Ok(None),
            Some(b'{') => self.records += 1,
            Some(_) => return Err(ReadError::NotARecord { line: self.line }),
        }
        let (record, line) = (self.records, self.line);
        let (mut text, mut nesting) = (Vec::new(), Nesting::default());
        loop {
            let chunk = self.source.fill_buf()?;
            let end = chunk.iter().position(|&byte| nesting.ends_at(byte));
            let taken = end.map_or(chunk.len(), |last| last + 1);
            text.extend_from_slice(&chunk[..taken]);
            self.source.consume(taken);
            if text.len() > MAX_RECORD_BYTES {
                return Err(ReadError::TooLarge { record, line });
            } else if end.is_some() || taken == 0 {
                break;
            }
        }
        self.line += text.iter().filter(|&&byte| byte == b'\n').count();
        let parsed = String::from_utf8_lossy(&text).trim_end().parse();
        parsed.map(Some).map_err(|error| ReadError::Record { record, line, error })
    }
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let next = self.read().transpose();
        self.stopped = !matches!(next, Some(Ok(_)));
        next
    }
}
