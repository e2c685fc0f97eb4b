//! The shape of the command line. Each subcommand's help is on its own `Args`.

use clap::{Parser, Subcommand};

use crate::{
    arena, backup, bot, completions, export, host, join, ladder, play, practice, replay, review,
    rules, serve, simulate, train,
};

const EXAMPLES: &str = "\
Examples:
  bornes                     Play in the browser
  bornes --lan               Let phones on the home network join
  bornes play                Play in this terminal
  bornes daily               Race today's deal
  bornes host                Invite friends to this terminal's table
  bornes arena expert hard   Match two computer players";

const SERVE_EXAMPLES: &str = "\
Examples:
  bornes serve                              On this computer alone
  bornes serve --listen 0.0.0.0:8106 --data /var/lib/bornes";

const BOT_EXAMPLES: &str = "\
Examples:
  bornes bot hard < views.jsonl             A move for each view
  bornes arena expert 'cmd:bornes bot hard'";

const BACKUPS_EXAMPLES: &str = "\
Examples:
  bornes backup games.db                    While the server runs
  bornes restore games.db --data fresh      Into a new data folder
  bornes move --to postgres://bornes@localhost/bornes";

const MANUAL_EXAMPLES: &str = "\
Examples:
  bornes manual | man -l -                  Read it
  bornes manual > ~/.local/share/man/man6/bornes.6";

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
    #[command(after_help = SERVE_EXAMPLES)]
    Serve(serve::Args),
    Play(play::Args),
    Daily(practice::Daily),
    Puzzle(practice::Puzzle),
    Progress(practice::Progress),
    Host(host::Args),
    Join(join::Args),
    Rules(rules::Args),
    Replay(replay::Args),
    Review(review::Args),
    #[command(after_help = BOT_EXAMPLES)]
    Bot(bot::Args),
    Arena(arena::Args),
    Ladder(ladder::Args),
    Export(export::Args),
    Simulate(simulate::Args),
    Train(train::Args),
    #[command(after_help = BACKUPS_EXAMPLES)]
    Backup(backup::Backup),
    #[command(after_help = BACKUPS_EXAMPLES)]
    Restore(backup::Restore),
    #[command(after_help = BACKUPS_EXAMPLES)]
    Move(backup::Move),
    Completions(completions::Args),
    /// Print the manual page, in roff
    #[command(after_help = MANUAL_EXAMPLES)]
    Manual,
}
