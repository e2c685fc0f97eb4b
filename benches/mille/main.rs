//! A level against BSD mille: `cargo bench --bench mille -- expert --games 5000`.

mod follow;
mod program;

use std::collections::BTreeMap;

use bornes_bots::Level;
use clap::Parser;
use serde_json::json;

#[derive(Parser)]
struct Args {
    #[arg(default_value_t = Level::Expert)]
    level: Level,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// The levels were tuned on seeds below this one's default
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    let tap = program::build_tap(folder.path())?;
    let (mut games, mut wins, mut hands, mut lead) = (0u32, 0u32, 0, 0.0);
    let mut dropped = BTreeMap::<_, u32>::new();
    for seed in (args.first_seed..).take(args.games as usize) {
        match follow::play(&tap, seed, &mut args.level.bot(seed.into())) {
            Ok(game) => {
                games += 1;
                wins += u32::from(game.winner() == Some(0));
                hands += game.sheets().len();
                lead += f64::from(game.totals()[0]) - f64::from(game.totals()[1]);
            }
            Err(why) => *dropped.entry(why).or_default() += 1,
        }
    }
    anyhow::ensure!(games > 0, "no game could be followed: {dropped:?}");
    let rate = f64::from(wins) / f64::from(games);
    let result = json!({
        "level": args.level,
        "games": games,
        "win_rate": rate,
        "ci95": 1.96 * (rate * (1.0 - rate) / f64::from(games)).sqrt(),
        "lead_per_hand": (lead / hands as f64).round(),
        "dropped": dropped,
    });
    println!("{result}");
    Ok(())
}
