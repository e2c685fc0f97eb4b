//! People who come, play for a minute and go, for long enough that a leak would show.

use std::time::Duration;

use anyhow::Context;
use bornes_table::Token;
use tokio::{
    task::JoinSet,
    time::{Instant, interval, sleep},
};

use crate::{
    Args, Report,
    client::{Front, Http, Player},
    games::Ticket,
    process::{Database, Server, megabytes},
};

const ARRIVALS_A_SECOND: u32 = 20;
const TURNS: usize = 20;
const THINKING: Duration = Duration::from_secs(3);
/// By then the first people have left, their tables are put away, and the caches are full.
const WARM_UP: Duration = Duration::from_secs(300);

/// Someone new presses Play, and leaves in the middle of the game without a word.
async fn visit(address: String) -> anyhow::Result<()> {
    let token = Token::random(&mut rand::rng());
    let mut http = Http::connect(&address).await?;
    let headers =
        format!("HTTP/1.1\r\nhost: {address}\r\ncookie: bornes_player={}", token.reveal());
    http.call(&format!("GET / {headers}\r\n\r\n")).await?;
    let form = "players=2&preset=classic";
    let head = http
        .call(&format!("POST /play {headers}\r\ncontent-length: {}\r\n\r\n{form}", form.len()))
        .await?;
    let table =
        head.lines().find_map(|line| line.strip_prefix("location: /t/")).context("no table")?;
    http.call(&format!("GET /t/{table} {headers}\r\n\r\n")).await?;
    drop(http);
    let mut player =
        Player::join(&address, &Ticket { table: table.parse()?, token }, Front::Page).await?;
    for _ in 0..TURNS {
        sleep(THINKING).await;
        player.wait().await?;
        player.play().await?;
    }
    Ok(())
}

pub async fn measure(args: &Args, report: &mut Report) -> anyhow::Result<()> {
    println!(
        "{ARRIVALS_A_SECOND} people a second, who each play {TURNS} turns, for {} minutes",
        args.minutes
    );
    let database = Database::new(args.database.clone())?;
    let server = Server::start(&database)?;
    let (began, mut people, mut warm) = (Instant::now(), JoinSet::new(), None);
    let mut arrivals = interval(Duration::from_secs(1) / ARRIVALS_A_SECOND);
    for minute in 1..=args.minutes {
        for _ in 0..60 * ARRIVALS_A_SECOND {
            arrivals.tick().await;
            people.spawn(visit(server.address.clone()));
            while let Some(left) = people.try_join_next() {
                left??;
            }
        }
        let memory = megabytes(server.pid(), "VmRSS:")?;
        report.note(&format!("the server's memory after minute {minute} (MB)"), memory);
        warm = warm.or((began.elapsed() >= WARM_UP - Duration::from_secs(1)).then_some(memory));
    }
    let growth =
        megabytes(server.pid(), "VmRSS:")? / warm.context("it ended before it was warm")?;
    report.at_most("memory at the end, against minute 5 (%)", 100.0 * growth, 110.0);
    Ok(())
}
