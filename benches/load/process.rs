//! The `bornes` binary, and what it uses.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::Context;
use bornes_hub::Location;
use tempfile::TempDir;

/// `BORNES_BIN` names another build, to measure side by side.
pub fn bornes() -> Command {
    let program = std::env::var_os("BORNES_BIN").unwrap_or(env!("CARGO_BIN_EXE_bornes").into());
    let mut command = Command::new(program);
    command.env_clear().env("BORNES_LOG", "warn");
    command
}

/// A folder on the real disk: the system's temporary one may be in memory.
pub fn scratch() -> std::io::Result<TempDir> {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
}

pub struct Database {
    pub url: String,
    _folder: TempDir,
}

impl Database {
    /// The one at this URL, or a new SQLite one.
    pub fn new(url: Option<String>) -> anyhow::Result<Database> {
        let folder = scratch()?;
        let url = url.unwrap_or(format!("sqlite:{}/bornes.db", folder.path().display()));
        Ok(Database { url, _folder: folder })
    }

    pub fn location(&self) -> anyhow::Result<Location> {
        Ok(self.url.parse()?)
    }
}

pub struct Server {
    child: Child,
    pub address: String,
}

impl Server {
    pub fn start(database: &Database) -> anyhow::Result<Server> {
        let flags = ["--listen", "127.0.0.1:0", "--rate-limit", "0", "--database", &database.url];
        let mut child = bornes().arg("serve").args(flags).stdout(Stdio::piped()).spawn()?;
        let line = BufReader::new(child.stdout.take().context("no output")?).lines().next();
        let address =
            line.context("the server did not start")??.replace("listening on http://", "");
        Ok(Server { child, address })
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// The most memory that a process has held.
pub fn peak_megabytes(pid: u32) -> anyhow::Result<f64> {
    megabytes(pid, "VmHWM:")
}

/// A figure of a process's memory, by its label in `/proc`.
pub fn megabytes(pid: u32, label: &str) -> anyhow::Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let kilobytes = status.split(label).nth(1).and_then(|rest| rest.split_whitespace().next());
    Ok(kilobytes.context("it has ended")?.parse::<f64>()? * 1024.0 / 1e6)
}

/// The time that all of a process's threads have run for, in the kernel too.
pub fn cpu_time(pid: u32) -> anyhow::Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(ticks * 10))
}

pub fn allow_many_files() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;
    }
    Ok(())
}
