//! A program in a real pseudo-terminal, seen through a terminal emulator.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const ENTER: &str = "\r";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const DOWN: &str = "\x1b[B";

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The terminal's modes before the program started.
    modes: String,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// How much of it the emulator has had.
    shown: usize,
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

impl Pty {
    /// Runs a command in a window of 80 by 24.
    pub fn run(command: &Command) -> Pty {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap()));
        builder.cwd(command.get_current_dir().unwrap());
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Pty {
            modes: modes(&*pair.master),
            child: pair.slave.spawn_command(builder).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            emulator: vt100::Parser::default(),
            bytes: Vec::new(),
            shown: 0,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Takes in what the program has written, waiting so long for some. False once it has ended.
    pub fn listen(&mut self, time: Duration) -> bool {
        let first = self.output.recv_timeout(time);
        let open = first != Err(RecvTimeoutError::Disconnected);
        for chunk in first.into_iter().chain(self.output.try_iter()) {
            self.bytes.extend(chunk);
        }
        // As in a modern terminal, a frame is not shown until it is whole.
        let new = &self.bytes[self.shown..];
        let last = |mark: &[u8]| new.windows(mark.len()).rposition(|bytes| bytes == mark);
        let begun =
            last(b"\x1b[?2026h").filter(|&begun| open && Some(begun) > last(b"\x1b[?2026l"));
        let whole = &new[..begun.unwrap_or(new.len())];
        self.emulator.process(whole);
        self.shown += whole.len();
        open
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Pty) -> bool) -> &mut Pty {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let open = self.listen(Duration::from_millis(100));
            assert!(open && Instant::now() < deadline, "no {what} on:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Pty {
        self.until(&format!("{text:?}"), |pty| pty.text().contains(text))
    }

    pub fn press(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the last place where this text is shown.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Pty {
        let screen = self.sees(text).text();
        let before = &screen[..screen.rfind(text).unwrap()];
        let row = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.emulator.set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Pty {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Waits for the program to end, and gives its exit code.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.listen(Duration::from_millis(100)) {
            assert!(Instant::now() < deadline, "it goes on:\n{}", self.text());
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let altered = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !altered
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes(&*self.master) == self.modes
    }

    /// Strikes the keys that the screen asks for, as a careless player would, until `done`.
    /// `meanwhile` is whatever else must go on.
    #[track_caller]
    pub fn plays_until(
        &mut self,
        done: impl Fn(&str) -> bool,
        mut meanwhile: impl FnMut(),
    ) -> &mut Pty {
        let deadline = Instant::now() + 4 * PATIENCE;
        // The last key puts a card back.
        let mut cards = ["1", "2", "3", "4", "5", "6", "7", "\x7f"].into_iter().cycle();
        loop {
            let text = self.text();
            let asks = |words: &[&str]| words.iter().any(|word| text.contains(word));
            let key = match () {
                () if done(&text) => return self,
                () if asks(&["Next hand", "Do it anyway", "COUP FOURR", "EXTENSION"]) => "y",
                () if asks(&["Nothing to play"]) => "d",
                () if asks(&["throw away", "Pick the car"]) => "1",
                () if asks(&["Your turn"]) => cards.next().unwrap(),
                () => "",
            };
            self.press(key);
            // One key for each change, or they would pile up. A key may also change nothing.
            let moment = Instant::now() + Duration::from_millis(300);
            while self.text() == text && Instant::now() < moment {
                meanwhile();
                let open = self.listen(Duration::from_millis(10));
                assert!(open && Instant::now() < deadline, "the game is stuck at:\n{text}");
            }
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(self.pid(), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
