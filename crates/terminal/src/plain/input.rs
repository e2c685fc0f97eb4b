//! Standard input, a line at a time.

use std::{
    io::{self, BufRead, Read},
    thread,
};

use tokio::sync::mpsc;

/// No move is nearly this long. The rest of a longer line is dropped unread.
const MAX_LINE: u64 = 1024;

pub struct Input(mpsc::Receiver<String>);

impl Input {
    /// A read cannot be cancelled, so it has a thread of its own, which ends with the process.
    pub fn open() -> Input {
        let (lines, receiver) = mpsc::channel(1);
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Ok(Some(line)) = read_line(&mut stdin)
                && lines.blocking_send(line).is_ok()
            {}
        });
        Input(receiver)
    }

    /// The next line, trimmed; none at the end of the input. It is safe to cancel.
    pub async fn next(&mut self) -> Option<String> {
        self.0.recv().await
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE).read_until(b'\n', &mut bytes)? as u64;
    if length == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // So that the beginning alone is never taken for a move.
        bytes.extend(b" too long");
    }
    // Without its zeros and its mark, UTF-16 as PowerShell pipes it reads as Latin-1.
    bytes.retain(|&byte| byte != 0);
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let text = marks.iter().find_map(|mark| bytes.strip_prefix(*mark)).unwrap_or(&bytes);
    let latin_1 = |_| text.iter().map(|&byte| char::from(byte)).collect();
    let line = str::from_utf8(text).map_or_else(latin_1, str::to_owned);
    Ok((length > 0).then(|| line.trim().to_owned()))
}
