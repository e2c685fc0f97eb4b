//! The whole server, flat out, against a loop that does nothing but commit each move by itself.

use std::time::{Duration, Instant};

use bornes_rules::Game;
use futures_util::future::try_join_all;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::{
    Report,
    client::{Front, Player},
    games, percentile,
    process::{Database, Server, scratch},
};

const PROGRAMS: usize = 400;
const ROUND: Duration = Duration::from_secs(3);

pub async fn measure(report: &mut Report) -> anyhow::Result<()> {
    println!("Flat out: {PROGRAMS} programs at pace 0, the median of three rounds");
    let (mut served, mut committed) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        served.push(serve().await?);
        committed.push(commit_each().await?);
    }
    let (served, committed) = (percentile(&mut served, 50), percentile(&mut committed, 50));
    report.note("programs' moves a second, computers' not counted", served);
    report.note("SQLite commits a second, one move in each", committed);
    report.at_least("ratio", served / committed, 2.0);
    Ok(())
}

async fn serve() -> anyhow::Result<f64> {
    let database = Database::new(None)?;
    let unplayed = std::iter::repeat_n(Game::new(games::long_rules(2)).record().clone(), PROGRAMS);
    let tickets = games::store(&database, Some(0), unplayed).await?;
    let server = Server::start(&database)?;
    let joining = tickets.iter().map(|ticket| Player::join(&server.address, ticket, Front::Api));
    let (players, began) = (try_join_all(joining).await?, Instant::now());
    let play = |mut player: Player| async move {
        let mut moves = 0;
        while began.elapsed() < ROUND {
            player.wait().await?;
            player.play().await?;
            moves += 1;
        }
        anyhow::Ok(moves)
    };
    let moves = try_join_all(players.into_iter().map(|player| tokio::spawn(play(player)))).await?;
    let moves: u32 = moves.into_iter().sum::<anyhow::Result<_>>()?;
    Ok(f64::from(moves) / began.elapsed().as_secs_f64())
}

/// The same disk, and the same promise that a commit survives a power cut.
async fn commit_each() -> anyhow::Result<f64> {
    let folder = scratch()?;
    let options = SqliteConnectOptions::new().filename(folder.path().join("moves.db"));
    let options = options.pragma("journal_mode", "WAL").pragma("synchronous", "FULL");
    let mut connection = options.create_if_missing(true).connect().await?;
    let create = "CREATE TABLE moves (game BIGINT, seq BIGINT, body TEXT, PRIMARY KEY (game, seq))";
    sqlx::query(create).execute(&mut connection).await?;
    let (began, mut moves) = (Instant::now(), 0);
    while began.elapsed() < ROUND {
        let insert = sqlx::query("INSERT INTO moves VALUES ($1, $2, 'play 100')");
        insert.bind(moves % PROGRAMS as i64).bind(moves).execute(&mut connection).await?;
        moves += 1;
    }
    Ok(moves as f64 / began.elapsed().as_secs_f64())
}
