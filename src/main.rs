//! The `bornes` command: a file for each subcommand.

mod arena;
mod backup;
mod bot;
mod cli;
mod completions;
mod export;
mod host;
mod input;
mod join;
mod ladder;
mod play;
mod practice;
mod replay;
mod review;
mod rules;
mod serve;
mod simulate;
mod store;
mod train;
mod work;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser};
use cli::{Cli, Command};

/// A busy server spent up to a third of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => serve::open(cli.open),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Daily(args)) => practice::daily(args),
        Some(Command::Puzzle(args)) => practice::puzzle(args),
        Some(Command::Progress(args)) => practice::progress(args),
        Some(Command::Host(args)) => host::run(args),
        Some(Command::Join(args)) => join::run(args),
        Some(Command::Rules(args)) => rules::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Bot(args)) => bot::run(args),
        Some(Command::Arena(args)) => arena::run(args),
        Some(Command::Ladder(args)) => ladder::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Train(args)) => train::run(args),
        Some(Command::Backup(args)) => backup::backup(args),
        Some(Command::Restore(args)) => backup::restore(args),
        Some(Command::Move(args)) => backup::relocate(args),
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
        Some(Command::Manual) => completions::manual(Cli::command()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        // A wrong call that only the subcommand could notice.
        Err(ref error) if let Some(usage) = error.downcast_ref::<clap::Error>() => usage.exit(),
        Err(error) => {
            eprintln!("bornes: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Whether standard output was closed by a reader that had seen enough, as `head` does.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
