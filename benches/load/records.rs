//! Whether `replay` and `review` grow any faster than their input.

use std::{
    fs,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use anyhow::ensure;
use bornes_bots::Level;

use crate::{
    Report, games,
    process::{bornes, peak_megabytes, scratch},
};

const USUAL_HANDS: usize = 5;
/// Ten times, and room for the noise in a timing.
const MOST: f64 = 12.0;

pub fn measure(report: &mut Report) -> anyhow::Result<()> {
    println!("Ten times the input, against one game of {USUAL_HANDS} hands");
    // Three random players score so little that fifty hands make one game.
    let game = |hands| {
        let record = games::played(games::long_rules(3), Level::Random, 1, |game| {
            game.sheets().len() == hands
        });
        ensure!(record.hands().len() == hands, "the game ended early");
        Ok(format!("{record}\n"))
    };
    let usual = game(USUAL_HANDS)?;
    let larger = [("ten games", usual.repeat(10)), ("one long game", game(10 * USUAL_HANDS)?)];
    for command in ["replay", "review"] {
        let (time, memory) = cost(command, &usual)?;
        for (shape, input) in &larger {
            let (more_time, more_memory) = cost(command, input)?;
            report.at_most(&format!("{command}, {shape}: times the time"), more_time / time, MOST);
            report.at_most(
                &format!("{command}, {shape}: times the memory"),
                more_memory / memory,
                10.0,
            );
        }
    }
    Ok(())
}

/// Seconds and peak megabytes.
fn cost(command: &str, input: &str) -> anyhow::Result<(f64, f64)> {
    let folder = scratch()?;
    let file = folder.path().join("games.jsonl");
    fs::write(&file, input)?;
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut child = bornes().args([command, "--json"]).arg(file).stdout(Stdio::null()).spawn()?;
    // The figure goes with the process, so it is read until then.
    while let Ok(so_far) = peak_megabytes(child.id()) {
        peak = so_far;
        thread::sleep(Duration::from_micros(200));
    }
    ensure!(child.wait()?.success(), "{command} failed");
    Ok((began.elapsed().as_secs_f64(), peak))
}
