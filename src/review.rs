use std::{
    io::{self, Write},
    path::PathBuf,
};

use bornes_bots::coach;
use bornes_client::coaching::explain_mistakes;

use crate::{input, work};

const EXAMPLES: &str = "\
Examples:
  bornes review game.json             Luck, skill and the costliest mistakes
  bornes review --deep game.json      The same, checked by playing the moves out
  bornes review --json games.jsonl    The chances after every move of many games";

/// Have the coach go over a recorded game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of one or more records, or - for standard input
    file: PathBuf,
    /// Print every decision as JSON, one line for each record
    #[arg(long)]
    json: bool,
    /// Play the doubtful moves out before judging them, which takes some seconds a game
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    weights: work::Weights,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    args.weights.install()?;
    let locale = bornes_terminal::system_locale();
    let mut out = io::stdout().lock();
    for (number, record) in (1..).zip(input::records(&args.file)?) {
        let record = record?;
        let mut review = coach::review(&record);
        if args.deep {
            review.play_out(&record, &|_| true);
        }
        let text = match args.json {
            true => serde_json::to_string(&review)?,
            false => {
                for seat in 0..record.rules().players {
                    explain_mistakes(&mut review, &record, seat);
                }
                bornes_terminal::report(locale, &record, number, &review)
            }
        };
        writeln!(out, "{text}")?;
    }
    Ok(())
}
