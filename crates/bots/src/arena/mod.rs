//! Matches between bots. Each series of decks is played once for each side, so luck cancels.

mod entrant;
mod outside;
mod standings;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    ops::Range,
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Instant,
};

use bornes_rules::{Dealer, Game, Rules};
use entrant::Player;
pub use entrant::{Entrant, UnknownEntrant};
pub use outside::Fault;
use standings::Tally;
pub use standings::{Report, Standing};

#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error("bot {side} ({name}) {fault}, in game {game}")]
    Bot { side: usize, name: String, game: u64, fault: Fault },
    #[error("cannot write the records: {0}")]
    Records(io::Error),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error("the match was stopped")]
    Stopped,
}

pub struct Match<'a> {
    pub rules: Rules,
    /// One for each side.
    pub entrants: &'a [Entrant],
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    /// Set to end the match early.
    pub stop: &'a AtomicBool,
    /// Called after each game.
    pub progress: &'a (dyn Fn() + Sync),
}

/// Some whole series, played by one thread with newly started bots.
struct Round {
    tally: Tally,
    records: Vec<u8>,
}

impl Match<'_> {
    /// Plays the match, and writes each game to `records` in order.
    pub fn play(&self, mut records: Option<&mut dyn Write>) -> Result<Report, MatchError> {
        let (start, next_round, recording) = (Instant::now(), AtomicU64::new(0), records.is_some());
        let rounds = self.games.div_ceil(self.games_a_round());
        let (mut tally, mut failure) = (Tally::default(), None);
        let mut fail = |error| {
            self.stop.store(true, Relaxed);
            if matches!(failure, None | Some(MatchError::Stopped)) {
                failure = Some(error);
            }
        };
        thread::scope(|scope| {
            let (report, reports) = mpsc::sync_channel(self.threads);
            for _ in 0..rounds.min(self.threads as u64) {
                let (report, next_round) = (report.clone(), &next_round);
                let work = move || {
                    let numbers = std::iter::repeat_with(|| next_round.fetch_add(1, Relaxed));
                    for number in numbers.take_while(|&number| number < rounds) {
                        let round = self.round(number, recording);
                        let failed = round.is_err();
                        if report.send((number, round)).is_err() || failed {
                            break;
                        }
                    }
                };
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                    fail(MatchError::Thread(error));
                }
            }
            drop(report);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (number, round) in reports {
                match round {
                    Ok(round) => drop(early.insert(number, round)),
                    Err(error) => fail(error),
                }
                while let Some(round) = early.remove(&due) {
                    due += 1;
                    tally.merge(&round.tally);
                    if let Some(Err(error)) =
                        records.as_mut().map(|to| to.write_all(&round.records))
                    {
                        fail(MatchError::Records(error));
                    }
                }
            }
        });
        failure.map_or_else(|| Ok(tally.report(self, start.elapsed())), Err)
    }

    /// This never depends on the threads, so that even an outside bot with a memory or a seed of
    /// its own is shown the same games in the same order.
    fn games_a_round(&self) -> u64 {
        let sides = self.entrants.len() as u64;
        sides * (self.games / sides / 32).clamp(1, 64)
    }

    fn round(&self, number: u64, recording: bool) -> Result<Round, MatchError> {
        let first = number * self.games_a_round();
        let end = self.games.min(first.saturating_add(self.games_a_round()));
        let start = |(side, entrant): (usize, &Entrant)| {
            let seed = self.seed.rotate_left(32) ^ (first << 3 | side as u64);
            entrant.start(seed).map_err(|fault| self.blame(side, first, fault))
        };
        let players: Result<Vec<_>, _> = self.entrants.iter().enumerate().map(start).collect();
        let (mut players, sides) = (players?, self.entrants.len());
        let mut round = Round { tally: Tally::default(), records: Vec::new() };
        for first in (first..end).step_by(sides) {
            self.series(first..end.min(first + sides as u64), &mut players, &mut round, recording)?;
        }
        players.into_iter().for_each(Player::dismiss);
        Ok(round)
    }

    fn series(
        &self,
        games: Range<u64>,
        players: &mut [Player],
        round: &mut Round,
        recording: bool,
    ) -> Result<(), MatchError> {
        let mut dealer = Dealer::seeded_stream(self.seed, games.start / players.len() as u64);
        let (mut decks, mut played) = (Vec::new(), Vec::new());
        for (shift, number) in games.enumerate() {
            let mut game = Game::with_dealer(self.rules, self.rules.players - 1 + shift);
            while !game.is_over() {
                if self.stop.load(Relaxed) {
                    return Err(MatchError::Stopped);
                }
                let hand = game.sheets().len();
                decks.resize_with(decks.len().max(hand + 1), || dealer.shuffle(&self.rules));
                game.deal(decks[hand]).expect("the hand before is over");
                self.hand(&mut game, players)
                    .map_err(|(side, fault)| self.blame(side, number, fault))?;
            }
            if recording {
                writeln!(round.records, "{}", game.record()).map_err(MatchError::Records)?;
            }
            played.push(game);
            (self.progress)();
        }
        round.tally.add_series(&played);
        Ok(())
    }

    fn hand(&self, game: &mut Game, players: &mut [Player]) -> Result<(), (usize, Fault)> {
        while let Some(view) = game.view_of_turn() {
            let side = view.side().unwrap_or(0);
            let mv = players[side].choose(&view, self.stop).map_err(|fault| (side, fault))?;
            game.play(mv).map_err(|why| (side, Fault::Illegal(mv, why)))?;
        }
        Ok(())
    }

    fn blame(&self, side: usize, game: u64, fault: Fault) -> MatchError {
        let name = self.entrants[side].to_string();
        match fault {
            Fault::Interrupted => MatchError::Stopped,
            fault => MatchError::Bot { side, name, game: game + 1, fault },
        }
    }
}
