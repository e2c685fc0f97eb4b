//! The shape of the command line. Each subcommand's help is on its own `Args`.

use clap::{Parser, Subcommand};

use crate::{arena, backup, bot, completions, join, play, replay, review, rules, serve, train};

const EXAMPLES: &str = "\
Examples:
  bornes                     Play in the browser
  bornes --lan               Let phones on the home network join
  bornes play                Play in this terminal
  bornes arena expert hard   Match two computer players";

/// Mille Bornes, the French racing card game. Without a command, it opens in your browser.
#[derive(Parser)]
#[command(name = "bornes", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub open: serve::Args,
}

#[derive(Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Join(join::Args),
    Rules(rules::Args),
    Replay(replay::Args),
    Review(review::Args),
    Bot(bot::Args),
    Arena(arena::Args),
    Train(train::Args),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Move(backup::Move),
    Completions(completions::Args),
    /// Print the manual page, in roff
    Manual,
}
