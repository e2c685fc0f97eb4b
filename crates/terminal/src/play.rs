//! A game against the computer.

use std::io;

use bornes_bots::Level;
use bornes_client::RulesForm;
use bornes_hub::Hub;
use bornes_rules::{Record, Rules};
use bornes_table::{Status, TableId};
use bornes_text::t;

use crate::{
    Capabilities,
    choices::{Exit, MenuChoice, NewChoice, NewGame, solo_level},
    frontend::Frontend,
    local::Local,
};

type Filter = dyn Fn(&Rules, Level) -> bool;

/// What the command line asks for.
pub struct PlayOptions {
    pub game: NewGame,
    /// Whether the rules were asked for, and are not just the default's.
    pub rules_chosen: bool,
    pub seed: Option<u64>,
    /// A game to go on from.
    pub from: Option<Record>,
    /// Which unfinished games to offer first.
    pub resumes: Box<Filter>,
}

/// Plays until the person leaves. Each table that they sit at is added to `played`, even if all
/// ends in an error.
pub async fn play(
    hub: &Hub,
    options: PlayOptions,
    capabilities: Capabilities,
    played: &mut Vec<TableId>,
) -> io::Result<()> {
    let mut frontend = Frontend::open(capabilities)?;
    let PlayOptions { game, rules_chosen, mut seed, mut from, resumes } = options;
    let local = Local { hub, locale: capabilities.locale };
    let mut games = local.unfinished().await?;
    games.retain(|it| solo_level(it).is_some_and(|level| resumes(&it.summary.rules, level)));
    // Only a form proposes rules, since there the person sees them before the game.
    let mut offered = match rules_chosen || capabilities.plain {
        true => game,
        false => NewGame { rules: RulesForm::default().after_game(game.rules.rules()), ..game },
    };
    let mut next = match games.is_empty() {
        true => Some(MenuChoice::New(game)),
        false => frontend.pick(&games, NewChoice::Form(offered)).await?,
    };
    let mut saved = false;
    while let Some(pick) = next {
        let table = match pick {
            MenuChoice::Resume(table) => table,
            MenuChoice::New(chosen) => {
                if chosen != game {
                    offered = chosen;
                }
                local.create(chosen, seed.take(), from.take()).await?
            }
        };
        if !played.contains(&table) {
            played.push(table.clone());
        }
        let (exit, status) = local.sit(&mut frontend, &table, capabilities.plain).await?;
        saved = status != Status::Over;
        next = match exit {
            Exit::Quit => None,
            Exit::Menu => {
                let games = local.unfinished().await?;
                if let Some(left) = games.iter().find(|game| game.table == table) {
                    offered.rules = offered.rules.after_game(left.summary.rules);
                    offered.level = solo_level(left).unwrap_or(offered.level);
                }
                frontend.pick(&games, NewChoice::Form(offered)).await?
            }
            Exit::Rematch(table) => Some(MenuChoice::Resume(table)),
        };
    }
    frontend.close(saved.then(|| t!(capabilities.locale, "terminal-saved")));
    Ok(())
}
