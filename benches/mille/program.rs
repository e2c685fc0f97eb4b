//! Debian's `mille` as a running program: keys go in, and its tap reports what it then holds.

use std::{
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, ensure};
use bornes_rules::Card::{self, *};

const MILLE: &str = "/usr/games/mille";

/// The cards, as `mille` numbers them.
#[rustfmt::skip]
const CARDS: [Card; Card::COUNT] = [
    Km25, Km50, Km75, Km100, Km200, OutOfGas, FlatTire, Accident, Stop, SpeedLimit,
    Gasoline, SpareTire, Repairs, Go, EndOfLimit, ExtraTank, PunctureProof, DrivingAce, RightOfWay,
];

/// Why a game could not be followed to its end.
pub type Dropped = &'static str;

/// One report of the tap: a kind, the size of the pile, then `mille`'s variables as it saves them.
#[derive(Clone)]
pub struct State([u8; 1024]);

impl State {
    fn number(&self, at: usize) -> u32 {
        u32::from_ne_bytes([0, 1, 2, 3].map(|byte| self.0[at + byte]))
    }

    fn card(&self, at: usize) -> Option<Card> {
        CARDS.get(usize::from(u16::from_ne_bytes([self.0[at], self.0[at + 1]]))).copied()
    }

    fn player(seat: usize) -> usize {
        310 + 128 * seat
    }

    fn awaits_key(&self) -> bool {
        self.0[0] == b'W'
    }

    pub fn pile(&self) -> usize {
        self.0[1].into()
    }

    pub fn hand_is_over(&self) -> bool {
        self.0[3] != 0
    }

    pub fn target(&self) -> u32 {
        self.number(5)
    }

    /// Top card first.
    pub fn deck(&self) -> Vec<Card> {
        (0..101).rev().filter_map(|at| self.card(106 + 2 * at)).collect()
    }

    /// What is in each of a seat's seven places.
    pub fn places(&self, seat: usize) -> [Option<Card>; 7] {
        std::array::from_fn(|place| self.card(Self::player(seat) + 44 + 2 * place))
    }

    /// Enough of what lies on the table to tell a play from a discard.
    pub fn table(&self) -> impl PartialEq + use<> {
        [0, 1].map(Self::player).map(|at| {
            (self.0[at + 4], self.card(at + 72), self.card(at + 76), self.number(at + 80))
        })
    }

    pub fn points(&self) -> [u32; 2] {
        [0, 1].map(|seat| self.number(Self::player(seat) + 88))
    }
}

/// Compiles the tap into this folder.
pub fn build_tap(folder: &Path) -> anyhow::Result<PathBuf> {
    ensure!(Path::new(MILLE).exists(), "{MILLE} is missing: install Debian's bsdgames");
    let (source, tap) = (folder.join("tap.c"), folder.join("tap.so"));
    std::fs::write(&source, include_str!("tap.c"))?;
    let mut compiler = Command::new("cc");
    compiler.args(["-O1", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o"]).args([&tap, &source]);
    ensure!(compiler.arg("-ldl").status().context("cannot run cc")?.success(), "cc failed");
    Ok(tap)
}

pub struct Mille {
    process: Child,
    pub now: State,
}

impl Mille {
    pub fn start(tap: &Path, seed: u32) -> Result<Mille, Dropped> {
        let mut command = Command::new(MILLE);
        command.env_clear().envs([("TERM", "vt100"), ("LINES", "24"), ("COLUMNS", "80")]);
        command.env("LD_PRELOAD", tap).env("TAP_SEED", seed.to_string());
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let process = command.spawn().or(Err("mille would not start"))?;
        let mut mille = Mille { process, now: State([0; 1024]) };
        mille.keys("")?;
        // A save shows the tap where the variables are.
        mille.keys("s/dev/null\ny")?;
        Ok(mille)
    }

    /// Types, and returns the state after each step until `mille` waits again.
    pub fn keys(&mut self, keys: &str) -> Result<Vec<State>, Dropped> {
        const ENDED: Dropped = "mille crashed";
        let pipes = self.process.stdin.as_mut().zip(self.process.stderr.as_mut());
        let (keyboard, reports) = pipes.ok_or(ENDED)?;
        keyboard.write_all(keys.as_bytes()).or(Err(ENDED))?;
        let mut steps = Vec::new();
        loop {
            reports.read_exact(&mut self.now.0).or(Err(ENDED))?;
            if self.now.awaits_key() {
                return Ok(steps);
            }
            steps.push(self.now.clone());
        }
    }
}

impl Drop for Mille {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
