//! The server under load, through real sockets on loopback. It needs Linux, for `/proc`.
//! `docs/hosting.md` has its figures, and what they mean.

mod client;
mod flat_out;
mod games;
mod live;
mod process;
mod records;
mod soak;
mod stored;

use std::{process::ExitCode, time::Duration};

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// People who play through the API's socket
    Api,
    /// People who play in the table's page
    Pages,
    /// Programs that move as fast as they can
    FlatOut,
    /// Starting with many stored games
    Stored,
    /// `replay` and `review` on ten times the input
    Records,
    /// People who come and go, for a long time
    Soak,
}

#[derive(Parser)]
struct Args {
    /// What to measure [default: everything but the soak]
    parts: Vec<Part>,
    /// How many tables are live with pages; through the API, half as many
    #[arg(long, default_value_t = 10_000)]
    tables: usize,
    /// How long they are measured for
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// How long the soak lasts
    #[arg(long, default_value_t = 20)]
    minutes: u32,
    /// An empty PostgreSQL database for the live tables, instead of SQLite
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Prints figures, and remembers whether any missed its target.
#[derive(Default)]
struct Report {
    missed: bool,
}

impl Report {
    fn note(&self, what: &str, figure: f64) {
        println!("  {what:<56}{figure:>10.1}");
    }

    fn at_most(&mut self, what: &str, figure: f64, target: f64) {
        self.judge(what, figure, figure <= target, &format!("at most {target:.0}"));
    }

    fn at_least(&mut self, what: &str, figure: f64, target: f64) {
        self.judge(what, figure, figure >= target, &format!("at least {target:.0}"));
    }

    fn judge(&mut self, what: &str, figure: f64, met: bool, target: &str) {
        self.missed |= !met;
        println!("  {what:<56}{figure:>10.1}  {target}{}", if met { "" } else { ": MISSED" });
    }
}

fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// One thread for all the clients, which leaves the server the rest.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let (args, mut report) = (Args::parse(), Report::default());
    process::allow_many_files()?;
    let usual = [Part::Api, Part::Pages, Part::FlatOut, Part::Stored, Part::Records];
    for part in if args.parts.is_empty() { &usual[..] } else { &args.parts } {
        match part {
            Part::Api => live::measure(&args, client::Front::Api, &mut report).await?,
            Part::Pages => live::measure(&args, client::Front::Page, &mut report).await?,
            Part::FlatOut => flat_out::measure(&mut report).await?,
            Part::Stored => stored::measure(&mut report).await?,
            Part::Soak => soak::measure(&args, &mut report).await?,
            Part::Records => records::measure(&mut report)?,
        }
    }
    Ok(if report.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
