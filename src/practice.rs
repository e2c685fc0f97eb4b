//! `bornes daily`, `bornes puzzle` and `bornes progress`.

use std::io;

use bornes_hub::Hub;
use bornes_practice::{
    Day,
    puzzles::{Difficulty, PuzzleId, Theme, Wanted},
};
use bornes_terminal::{Capabilities, DailyOptions};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{
    play::{DisplayArgs, block_on},
    store::{StoreArgs, open_hub},
};

const DAILY_EXAMPLES: &str = "\
Examples:
  bornes daily                  Today's race, or its result
  bornes daily 2026-12-25       An earlier day's
  bornes daily --calendar       The days played, and the streak";

const PUZZLE_EXAMPLES: &str = "\
Examples:
  bornes puzzle                 Those that suit how you have done
  bornes puzzle --theme finish  On the exact finish
  bornes puzzle --own           Your own costliest mistakes";

const PROGRESS_EXAMPLES: &str = "\
Examples:
  bornes progress               From the games on this computer";

#[derive(clap::Args)]
struct Player {
    #[command(flatten)]
    display: DisplayArgs,
    #[command(flatten)]
    store: StoreArgs,
}

impl Player {
    fn run(
        self,
        client: impl AsyncFnOnce(&Hub, Capabilities) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let (location, _) = self.store.locate()?;
        block_on(async {
            let hub = open_hub(&location).await?;
            let outcome = client(&hub, self.display.capabilities()).await;
            hub.close().await;
            Ok(outcome?)
        })
    }
}

/// Play the daily deal: one short race, on the same cards for everyone
///
/// The first try counts. Its result is set beside the expert's on those cards.
#[derive(clap::Args)]
#[command(after_help = DAILY_EXAMPLES)]
pub struct Daily {
    /// The day, as 2026-12-25 [default: today]
    date: Option<Day>,
    /// Race again for fun, if the first try is over
    #[arg(long)]
    again: bool,
    /// Only show that month's calendar, and the streak
    #[arg(long, conflicts_with = "again")]
    calendar: bool,
    #[command(flatten)]
    player: Player,
}

/// Solve puzzles: a position, and one best move
#[derive(clap::Args)]
#[command(after_help = PUZZLE_EXAMPLES)]
pub struct Puzzle {
    /// Begin with the puzzle that has this number
    number: Option<PuzzleId>,
    /// Only those on this theme
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::ALL.map(Theme::id), Theme::from_id))]
    theme: Option<Theme>,
    /// Only those this hard [default: by how you have done]
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL.map(Difficulty::id), Difficulty::from_id))]
    difficulty: Option<Difficulty>,
    /// Only the mistakes of your own games
    #[arg(long, conflicts_with = "difficulty")]
    own: bool,
    #[command(flatten)]
    player: Player,
}

/// Show your rating and your costliest habits
#[derive(clap::Args)]
#[command(after_help = PROGRESS_EXAMPLES)]
pub struct Progress {
    #[command(flatten)]
    player: Player,
}

fn one_of<T: Clone + Send + Sync + 'static, const N: usize>(
    ids: [&'static str; N],
    read: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(ids).try_map(move |id| read(&id).ok_or("it is not one of the list"))
}

pub fn daily(Daily { date, again, calendar, player }: Daily) -> anyhow::Result<()> {
    let options = DailyOptions { day: date, again, calendar_only: calendar };
    player.run(async |hub, capabilities| bornes_terminal::daily(hub, options, capabilities).await)
}

pub fn puzzle(Puzzle { number, theme, difficulty, own, player }: Puzzle) -> anyhow::Result<()> {
    let wanted = Wanted { theme, difficulty, own };
    player.run(async |hub, capabilities| {
        bornes_terminal::puzzles(hub, number, wanted, capabilities).await
    })
}

pub fn progress(Progress { player }: Progress) -> anyhow::Result<()> {
    player.run(bornes_terminal::progress)
}
