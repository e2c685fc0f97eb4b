//! How true the coach's figures are: `cargo bench --workspace --bench coach`. It fails if one
//! misses its aim. With `-- --fit`, it fits `weights/coach.json` to the weights instead.

mod calibration;
mod fit;
mod games;
mod honesty;
mod statistics;

use std::{fs, process::ExitCode};

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Calibration,
    Losses,
    Mistakes,
}

#[derive(Parser)]
struct Args {
    /// Fit the corrections, on other seeds than those that measure them
    #[arg(long)]
    fit: bool,
    /// Multiplies the number of games
    #[arg(long, default_value_t = 1.0)]
    effort: f64,
    /// Measure only this
    #[arg(long)]
    only: Option<Part>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> std::io::Result<ExitCode> {
    let Args { fit, effort, only, .. } = Args::parse();
    if fit {
        let lines = fit::all(effort).into_iter().map(|entry| serde_json::to_string(&entry));
        let lines = lines.collect::<Result<Vec<_>, _>>()?.join(",\n");
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/coach.json");
        fs::write(file, format!("[\n{lines}\n]\n"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let parts = [
        (Part::Calibration, calibration::measure as fn(f64) -> bool),
        (Part::Losses, honesty::losses),
        (Part::Mistakes, honesty::mistakes),
    ];
    let wanted = parts.into_iter().filter(|&(part, _)| only.is_none_or(|only| only == part));
    let missed = wanted.filter(|(_, measure)| !measure(effort)).count();
    Ok(if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
