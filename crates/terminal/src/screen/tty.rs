//! Taking over the terminal, and giving it back on every way out.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{
        EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// While it lives, the terminal is in raw mode, on its second screen, and reports the mouse.
pub struct Tty(());

impl Tty {
    pub fn take() -> io::Result<Tty> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Before the message, which would vanish with the second screen.
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                give_back();
                report(info);
            }));
        });
        let tty = Tty(());
        take_over().map(|()| tty)
    }

    /// False after a panic on another thread.
    pub(crate) fn is_held(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Stops the process, as Ctrl-Z does, until the shell brings it back.
    pub(crate) fn suspend(&self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::STOP)?;
        take_over()
    }

    pub(crate) fn bell(&self) -> io::Result<()> {
        io::stdout().write_all(b"\x07")
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
    // So that a stray paste plays no cards. Not every console has it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // Each step is tried, whatever became of the others.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            Show
        );
        let _ = disable_raw_mode();
    }
}
