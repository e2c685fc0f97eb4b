//! A new table for friends, with the person as its host.

use std::{io, path::Path};

use bornes_client::{RulesForm, games};
use bornes_hub::Hub;
use bornes_table::{DeviceId, FirstDealer, Guest, Listed, Name, Occupant, Settings, Setup, Start};
use bornes_text::t;

use crate::{
    Address, Capabilities, NewGame, ServerUrl,
    choices::{MenuChoice, NewChoice},
    connection::{Backend, ClientError, Server},
    frontend::Frontend,
    join::{attend_remote, name_or_login, take_seat},
    session::Session,
};

pub struct HostOptions {
    /// Where the others reach the table.
    pub server: ServerUrl,
    pub rules: RulesForm,
    pub settings: Settings,
    /// Left out, it is the login name.
    pub name: Option<Name>,
}

impl HostOptions {
    fn setup(&self) -> Setup {
        let rules = self.rules.rules();
        Setup {
            start: Start::Host,
            settings: self.settings,
            first_dealer: FirstDealer::Drawn,
            ..Setup::new(rules, vec![Occupant::Human; rules.players])
        }
    }
}

/// Hosts on a server elsewhere. The seat's token is kept in `folder`, as for `join`.
pub async fn host_remote(
    options: HostOptions,
    folder: &Path,
    capabilities: Capabilities,
) -> io::Result<()> {
    let (locale, server) = (capabilities.locale, Server::at(&options.server));
    let table = server.create(&options.setup()).await.map_err(|it| it.into_error(locale))?;
    let address = Address { server: options.server, table };
    let seat = take_seat(&server, &address, folder, options.name, false, capabilities).await?;
    attend_remote(server, address, Some(seat), folder, Some(options.rules), capabilities).await
}

/// Hosts in a hub that this process serves. With `resume`, unfinished tables are offered first.
pub async fn host_local(
    hub: &Hub,
    options: HostOptions,
    resume: bool,
    capabilities: Capabilities,
) -> io::Result<()> {
    let locale = capabilities.locale;
    let failed = |error| ClientError::from(error).into_error(locale);
    let mut games = hub.games(DeviceId::LOCAL).await.map_err(failed)?;
    games.retain(|game| resume && games::can_resume(game) && is_with_friends(game));
    let (mut frontend, new) = (
        Frontend::open(capabilities)?,
        NewGame { rules: options.rules, level: Default::default() },
    );
    let choice = match games.is_empty() {
        true => Some(MenuChoice::New(new)),
        false => frontend.pick(&games, NewChoice::Given(new)).await?,
    };
    let table = match choice {
        None => return Ok(()),
        Some(MenuChoice::Resume(table)) => table,
        Some(MenuChoice::New(_)) => {
            let name = name_or_login(options.name.clone(), locale)?;
            let host = Guest { device: DeviceId::LOCAL, name, seat: None, avatar: None };
            hub.create(options.setup(), vec![host]).await.map_err(failed)?
        }
    };
    let backend = Backend::Local(hub.clone());
    let state = backend.state(&table).await.map_err(|it| it.into_error(locale))?;
    let address = Address { server: options.server, table };
    let mut session = Session::new(backend.clone(), state, locale, Some(address));
    (session.is_hosting, session.chosen_rules) = (true, options.rules);
    let session = frontend.sit_with_rematches(session, backend, |_| Ok(())).await?;
    frontend.close((!session.is_over()).then(|| t!(locale, "terminal-table-kept")));
    Ok(())
}

fn is_with_friends(game: &Listed) -> bool {
    let people = game.summary.seats.iter().filter(|&&seat| seat == Occupant::Human);
    game.you.len() == 1 && people.count() > 1
}
