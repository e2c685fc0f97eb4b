//! Filling a store with games, before any server starts.

use bornes_bots::Level;
use bornes_hub::{Clock, Hub, Store};
use bornes_rules::{Dealer, Game, Preset, Record, Rules};
use bornes_table::{Guest, Name, Occupant, Setup, TableId, Token};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::process::Database;

pub struct Ticket {
    pub table: TableId,
    pub token: Token,
}

/// The classic game, with a goal so far off that it won't end while it is measured.
pub fn long_rules(players: usize) -> Rules {
    let mut options = Preset::Classic.rules(players).expect("that many can play").options();
    options.goal = 20_000;
    Rules::new(options).expect("the goal is allowed")
}

/// A game of one level against itself, until it is over or `enough` says so.
pub fn played(
    rules: Rules,
    level: Level,
    seed: u64,
    mut enough: impl FnMut(&Game) -> bool,
) -> Record {
    let (mut game, mut dealer, mut bot) = (Game::new(rules), Dealer::seeded(seed), level.bot(seed));
    while !game.is_over() && !enough(&game) {
        match game.view_of_turn() {
            Some(view) => game.play(bot.choose(&view)).expect("a bot's move is legal"),
            None => game.deal(dealer.shuffle(&rules)).expect("a hand is due"),
        }
    }
    game.record().clone()
}

/// Makes a table for one person against `medium` from each record.
pub async fn store(
    database: &Database,
    pace: Option<u32>,
    records: impl Iterator<Item = Record>,
) -> anyhow::Result<Vec<Ticket>> {
    let hub = Hub::new(Store::open(&database.location()?).await?, Clock::default());
    let create = async |record: Record| {
        let seats = vec![Occupant::Human, Occupant::Computer(Level::Medium)];
        let (token, mut setup) =
            (Token::random(&mut rand::rng()), Setup::new(*record.rules(), seats));
        (setup.from, setup.settings.pace) = (Some(record), pace);
        let guest = Guest {
            device: token.device(),
            name: Name::try_from("Ada".to_owned()).map_err(anyhow::Error::msg)?,
            seat: None,
            avatar: None,
        };
        anyhow::Ok(Ticket { table: hub.create(setup, vec![guest]).await?, token })
    };
    let tickets = stream::iter(records).map(create).buffer_unordered(256).try_collect().await;
    hub.close().await;
    tickets
}
