use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

/// A private PostgreSQL. Its script clears it away when this process ends, however it ends.
pub struct Postgres {
    pub url: String,
    script: Child,
    answers: BufReader<ChildStdout>,
}

impl Postgres {
    pub fn start() -> Postgres {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"));
        let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(script.stdout.take().unwrap());
        let mut postgres = Postgres { url: String::new(), script, answers };
        postgres.url = postgres.answer();
        postgres
    }

    /// `crash` or `start`.
    pub fn order(&mut self, order: &str) {
        writeln!(self.script.stdin.as_ref().unwrap(), "{order}").unwrap();
        assert_eq!(self.answer(), "done");
    }

    fn answer(&mut self) -> String {
        let line = (&mut self.answers).lines().next();
        line.expect("these tests need PostgreSQL, which scripts/test installs").unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.script.wait();
    }
}
