//! How much more than the expert a searching player wins among `hard` players, on the same deals:
//! `cargo bench --workspace --bench look_ahead -- view --players 3 --games 1000`.

use std::time::Instant;

use bornes_bots::{
    Level,
    training::look_ahead::{self, Sight},
};
use bornes_rules::{Dealer, Game, Move, PresetName, Rules};
use clap::{Parser, ValueEnum};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

const FIRST_SEED: u64 = 1_000_000;

#[derive(Clone, Copy, ValueEnum)]
enum Sees {
    View,
    Hands,
    Everything,
}

#[derive(Parser)]
struct Args {
    /// What the searching player sees
    #[arg(default_value = "view")]
    sees: Sees,
    #[arg(long, default_value_t = PresetName::Classic)]
    rules: PresetName,
    #[arg(long, default_value_t = 2)]
    players: usize,
    #[arg(long, default_value_t = 500)]
    games: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// 1 if the side that `choose` plays wins, and 0 if not.
fn wins(rules: Rules, seed: u64, mut choose: impl FnMut(&Game) -> Option<Move>) -> Option<f64> {
    let (mut game, mut dealer) = (Game::new(rules), Dealer::seeded(seed));
    let (own, mut hard) = (seed as usize % rules.sides(), Level::Hard.bot(seed));
    while !game.is_over() {
        game.deal(dealer.shuffle(&rules)).ok()?;
        while let Some(view) = game.view_of_turn() {
            let mv = if view.side() == Some(own) { choose(&game)? } else { hard.choose(&view) };
            game.play(mv).ok()?;
        }
    }
    Some((game.winner() == Some(own)).into())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let (rules, games) = (args.rules.rules(args.players)?, f64::from(args.games));
    let sight = [Sight::View, Sight::Hands, Sight::Everything][args.sees as usize];
    let (mut expert, mut rng) = (Level::Expert.bot(0), Xoshiro256PlusPlus::seed_from_u64(1));
    let [mut searching, mut plain, mut differing, mut seconds, mut moves] = [0.0; 5];
    for seed in (FIRST_SEED..).take(args.games as usize) {
        let start = Instant::now();
        let with = wins(rules, seed, |game| {
            moves += 1.0;
            look_ahead::choose(game, sight, &mut rng)
        });
        seconds += start.elapsed().as_secs_f64();
        let without = wins(rules, seed, |game| Some(expert.choose(&game.view_of_turn()?)));
        let (with, without) = with.zip(without).ok_or("a game could not be played")?;
        searching += with;
        plain += without;
        differing += (with - without).abs();
    }
    let gain = (searching - plain) / games;
    let result = json!({
        "win_rate": searching / games,
        "expert": plain / games,
        "gain": gain,
        "ci95": 1.96 * ((differing / games - gain * gain) / games).sqrt(),
        "ms_a_move": 1000.0 * seconds / moves,
    });
    println!("{result}");
    Ok(())
}
