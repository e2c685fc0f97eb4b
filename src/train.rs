use std::{path::PathBuf, time::Instant};

use anyhow::Context;
use bornes_bots::training::Training;

use crate::work;

const EXAMPLES: &str = "\
Examples:
  bornes train run --steps 44000 --threads 2   The shipped weights, in under two hours
  bornes train trial --steps 2000              A trial of a few minutes
  bornes train run --race                      The small network for the Road trip";

const STEPS: u64 = 110_000;
const RACE_STEPS: u64 = 30_000;

/// Train the expert's networks from scratch, by self-play
///
/// It writes a checkpoint as it goes, and the same command goes on from there. To play with the
/// result, give FOLDER/expert.safetensors to --weights, or copy it to crates/bots/weights and build
/// again.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to keep the checkpoint and the weights
    folder: PathBuf,
    /// Train only the small network for single races with a tow, into FOLDER/race.safetensors
    #[arg(long, conflicts_with = "threads")]
    race: bool,
    /// How many batches of games to learn from [default: 110000, or 30000 with --race]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// The same seed, steps and threads give the same weights
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: work::Threads,
}

pub fn run(Args { folder, race, steps, seed, threads }: Args) -> anyhow::Result<()> {
    let steps = steps.unwrap_or(if race { RACE_STEPS } else { STEPS });
    let (bar, start, mut played) = (work::progress_bar(steps, "steps"), Instant::now(), None);
    let trained = match race {
        true => bornes_lab::train_race(steps, seed, &folder, || bar.inc(1)).map_err(Into::into),
        false => {
            let training = Training { steps, seed, threads: threads.count() };
            bornes_lab::train(training, &folder, |steps, moves| {
                bar.set_position(steps);
                played = Some(moves);
            })
        }
    };
    bar.finish_and_clear();
    trained.with_context(|| format!("cannot train in {}", folder.display()))?;
    let learnt = played.map(|moves| format!("Learnt from {moves} moves. ")).unwrap_or_default();
    println!("{learnt}This run took {:.1} minutes.", start.elapsed().as_secs_f64() / 60.0);
    Ok(())
}
