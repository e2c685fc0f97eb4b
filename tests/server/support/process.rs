use std::{
    fs,
    io::{BufRead, BufReader},
    ops::Deref,
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use super::{Client, Storage};

/// The binary, with no browser, no home and none of the caller's settings.
pub fn bornes(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bornes"));
    command.args(args).env_clear().env("LANGUAGE", "en").stdin(Stdio::null());
    command
}

/// Runs a command on a store, checks its exit code, and returns all that it printed.
#[track_caller]
pub fn run(args: &[&str], storage: &Storage, code: i32) -> String {
    let output = bornes(args).args(storage.flags()).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

/// A running server, which is killed when it is dropped.
pub struct Process {
    command: Command,
    child: Child,
    out: BufReader<ChildStdout>,
    log: NamedTempFile,
    client: Client,
    /// Kept so that its folder is.
    storage: Option<Storage>,
}

impl Deref for Process {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Process {
    pub fn serving(storage: &Storage) -> Command {
        let mut command = bornes(&["serve", "--listen", "127.0.0.1:0", "--rate-limit", "0"]);
        command.args(storage.flags());
        command
    }

    pub fn serve(storage: &Storage) -> Process {
        let mut process = Process::start(Process::serving(storage));
        process.storage = Some(storage.clone());
        process
    }

    pub fn start(mut command: Command) -> Process {
        let log = NamedTempFile::new().unwrap();
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut process =
            Process { command, child, out, log, client: Client::new(), storage: None };
        process.find_port();
        process
    }

    fn find_port(&mut self) {
        let line = self.line();
        let port = line.strip_prefix("listening on http://").and_then(|at| at.rsplit(':').next());
        self.client.point_at(Some(format!("127.0.0.1:{}", port.expect(&line))));
    }

    /// The next line of standard output.
    pub fn line(&mut self) -> String {
        let line = (&mut self.out).lines().next();
        line.unwrap_or_else(|| panic!("the server ended: {}", self.log())).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.client.point_at(None);
        self.child.wait().unwrap();
    }

    pub fn terminate(&mut self) -> ExitStatus {
        kill_process(self.pid(), Signal::TERM).unwrap();
        self.child.wait().unwrap()
    }

    pub fn restart(&mut self) {
        self.kill();
        self.child = self.command.spawn().unwrap();
        self.out = BufReader::new(self.child.stdout.take().unwrap());
        self.find_port();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
