//! The server as a process: its log and its signals.

use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;

/// Logs to standard error: lines for a person at a terminal, and otherwise JSON.
pub fn start_logging(level: &str) {
    let level = std::env::var("BORNES_LOG").unwrap_or_else(|_| level.to_owned());
    // Libraries' own debugging would print whole requests, tokens included, and a slow
    // database would get a warning for each of them.
    let filter = EnvFilter::new(format!("warn,sqlx::pool::acquire=off,bornes={level}"));
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .log_internal_errors(false);
    if io::stderr().is_terminal() { log.init() } else { log.json().flatten_event(true).init() }
}

/// Ends on Ctrl-C, or when the system asks the server to stop.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Past a limit on file size, a write should fail like any other, and not kill the server.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
