//! Makes the files in `data/`, and measures the figures of `docs/practice.md`:
//! `cargo bench --workspace --bench practice -- JOB`. A measure fails if it misses its aim.

mod daily;
mod games;
mod mining;
mod proof;
mod rating;

use std::{fs, io, process::ExitCode};

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    /// Write data/puzzles.jsonl
    Mine,
    /// Write data/landmarks.json
    Landmarks,
    /// Measure how often the rating places a level nearest to itself
    Rating,
    /// Play some puzzles out again, on other deals
    Puzzles,
    /// Measure what the daily races are like
    Daily,
}

#[derive(Parser)]
struct Args {
    #[arg(default_values = ["rating", "puzzles", "daily"])]
    jobs: Vec<Job>,
    /// How many games to mine
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn write(name: &str, text: String) -> io::Result<bool> {
    fs::write(format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR")), text).map(|()| true)
}

fn lines(items: &[impl serde::Serialize]) -> io::Result<Vec<String>> {
    Ok(items.iter().map(serde_json::to_string).collect::<Result<_, _>>()?)
}

fn main() -> io::Result<ExitCode> {
    let (args, mut holds) = (Args::parse(), true);
    for job in args.jobs {
        holds &= match job {
            Job::Mine => {
                write("puzzles.jsonl", lines(&mining::puzzles(args.games))?.join("\n") + "\n")?
            }
            Job::Landmarks => write(
                "landmarks.json",
                format!("[\n{}\n]\n", lines(&rating::landmarks())?.join(",\n")),
            )?,
            Job::Rating => rating::measure(),
            Job::Puzzles => proof::check_again(),
            Job::Daily => daily::measure(),
        };
    }
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
