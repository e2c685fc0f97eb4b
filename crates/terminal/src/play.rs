//! A game against the computer, in the store that the browser uses too.

use std::io;

use bornes_bots::Level;
use bornes_client::{RulesForm, games};
use bornes_hub::{Hub, HubError};
use bornes_rules::{Record, Rules};
use bornes_table::{
    Command, Deals, DeviceId, FirstDealer, Guest, Listed, Occupant, Origin, Settings, Setup,
    Status, TableId,
};
use bornes_text::{Locale, t};

use crate::{
    Capabilities,
    choices::{Exit, MenuChoice, NewChoice, NewGame, solo_level},
    connection::{Backend, ClientError},
    frontend::Frontend,
    session::Session,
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

struct Local<'a> {
    hub: &'a Hub,
    locale: Locale,
}

impl Local<'_> {
    fn localised<T>(&self, result: Result<T, HubError>) -> io::Result<T> {
        result.map_err(|refusal| ClientError::from(refusal).into_error(self.locale))
    }

    async fn games(&self) -> io::Result<Vec<Listed>> {
        self.localised(self.hub.games(DeviceId::LOCAL).await)
    }

    async fn unfinished(&self) -> io::Result<Vec<Listed>> {
        let mut games = self.games().await?;
        games.retain(|game| game.summary.status == Status::Playing && solo_level(game).is_some());
        Ok(games)
    }

    async fn create(
        &self,
        NewGame { rules, level }: NewGame,
        seed: Option<u64>,
        from: Option<Record>,
    ) -> io::Result<TableId> {
        let rules = rules.rules();
        let mut seats = vec![Occupant::Computer(level); rules.players];
        seats[0] = Occupant::Human;
        let origin = if from.is_some() { Origin::Retry } else { Origin::New };
        let deals = seed.map_or(Deals::Random, Deals::Seeded);
        let first_dealer = FirstDealer::Drawn;
        let setup = Setup { deals, origin, from, first_dealer, ..Setup::new(rules, seats) };
        let name = self.localised(
            t!(self.locale, "name-unknown", number = 1).parse().map_err(HubError::Refused),
        )?;
        let guest = Guest { device: DeviceId::LOCAL, name, seat: Some(0), avatar: None };
        self.localised(self.hub.create(setup, vec![guest]).await)
    }

    async fn set_pace(&self, table: &TableId, pace: u32) -> io::Result<()> {
        let settings = Command::Settings(Settings { pace: Some(pace), ..Settings::default() });
        self.localised(self.hub.command(table, DeviceId::LOCAL, settings).await).map(drop)
    }

    /// Lines wait to be read, so there the computers move at once. The table gets its pace back
    /// afterwards, for a screen or a browser.
    async fn sit(
        &self,
        frontend: &mut Frontend,
        table: &TableId,
        at_once: bool,
    ) -> io::Result<(Exit, Status)> {
        let state = async || self.localised(self.hub.state(table, Some(DeviceId::LOCAL)).await);
        let stored = state().await?.pace;
        let usual = if stored == 0 { Settings::STEADY_PACE } else { stored };
        let wanted = if at_once { 0 } else { usual };
        if wanted != stored {
            self.set_pace(table, wanted).await?;
        }
        let mut session =
            Session::new(Backend::Local(self.hub.clone()), state().await?, self.locale, None);
        session.earlier_games = Some(games::against_computers(&self.games().await?));
        let exit = frontend.sit(&mut session).await;
        if at_once {
            self.set_pace(table, usual).await?;
        }
        Ok((exit?, session.state.status))
    }
}
