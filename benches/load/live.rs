//! Many tables, each with a connected person who moves every three seconds against `medium`.

use std::{process, time::Duration};

use bornes_bots::Level;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::{
    Args, Report,
    client::{Front, Player},
    games::{self, Ticket},
    milliseconds, percentile,
    process::{Database, Server, cpu_time, peak_megabytes},
};

const THINKING: Duration = Duration::from_secs(3);
/// People arrive over this long, and measuring starts two turns after the last.
const ARRIVALS: Duration = Duration::from_secs(12);
/// About as many moves as a game to 5000 has.
const GAME_MOVES: u64 = 500;

pub async fn measure(args: &Args, front: Front, report: &mut Report) -> anyhow::Result<()> {
    // A program keeps two connections, and a process may have only so many.
    let tables = if front == Front::Api { args.tables / 2 } else { args.tables };
    let through = if front == Front::Api { "the API's socket" } else { "the page's socket" };
    println!("{} live tables, through {through}, for {} seconds", tables, args.seconds);
    let database = Database::new(args.database.clone())?;
    // Tables are at every stage of a game, since a state grows as it goes on.
    let under_way = |seed: u64| {
        let mut moves = 0..seed % GAME_MOVES;
        let enough = |game: &bornes_rules::Game| moves.next().is_none() && game.turn() == Some(0);
        games::played(games::long_rules(2), Level::Medium, seed, enough)
    };
    let tickets = games::store(&database, None, (0..tables as u64).map(under_way)).await?;
    let server = Server::start(&database)?;

    let (opening, seconds) = (Instant::now(), args.seconds as f64);
    let start = opening + ARRIVALS + 2 * THINKING;
    let end = start + Duration::from_secs(args.seconds);
    let people = tickets.into_iter().enumerate().map(|(index, ticket)| {
        let arrival = opening + ARRIVALS.mul_f64(index as f64 / tables as f64);
        tokio::spawn(person(server.address.clone(), ticket, front, [arrival, start, end]))
    });
    let people: Vec<_> = people.collect();
    let cpu_at = async |instant| {
        sleep_until(instant).await;
        anyhow::Ok([cpu_time(server.pid())?, cpu_time(process::id())?])
    };
    let (before, after) = (cpu_at(start).await?, cpu_at(end).await?);
    let waits = timeout_at(end + 20 * THINKING, try_join_all(people)).await??;
    let (waits, sizes): (Vec<_>, Vec<_>) = waits.into_iter().collect::<anyhow::Result<_>>()?;
    let (mut waits, mut sizes) =
        (waits.concat(), Vec::from_iter(sizes.concat().into_iter().map(f64::from)));

    let (moves, due) = (waits.len() as f64, tables as f64 / THINKING.as_secs_f64());
    report.at_least("people's moves a second", moves / seconds, due * 0.99);
    report.note("from a move to its update, median (ms)", percentile(&mut waits, 50));
    report.at_most(
        "from a move to its update, 99th percentile (ms)",
        percentile(&mut waits, 99),
        50.0,
    );
    report.note("from a move to its update, longest (ms)", percentile(&mut waits, 100));
    report.at_most("the server's peak memory (MB)", peak_megabytes(server.pid())?, 500.0);
    if front == Front::Page {
        report.at_most("an update, median (bytes)", percentile(&mut sizes, 50), 1500.0);
    }
    report.note(
        "an update, mean with the first (bytes)",
        sizes.iter().sum::<f64>() / sizes.len() as f64,
    );
    let [served, generated] = [0, 1].map(|who| (after[who] - before[who]).as_secs_f64());
    report.note("the server's CPU for a move and its reply (µs)", served / moves * 1e6);
    report.note("the server's CPU (% of a core)", served / seconds * 100.0);
    report.note("the load generator's CPU (% of a core)", generated / seconds * 100.0);
    Ok(())
}

/// Returns the milliseconds that each move took between `start` and `end`, and each update's size.
async fn person(
    address: String,
    ticket: Ticket,
    front: Front,
    [arrival, start, end]: [Instant; 3],
) -> anyhow::Result<(Vec<f64>, Vec<u32>)> {
    sleep_until(arrival).await;
    let (mut player, mut waits) = (Player::join(&address, &ticket, front).await?, Vec::new());
    // The schedule is fixed, so a slow server gets no less to do.
    for due in
        (1..).map(|turn| arrival + THINKING * turn).take_while(|&due| due.max(Instant::now()) < end)
    {
        while let Ok(read) = timeout_at(due, player.read_update()).await {
            read?;
        }
        player.wait().await?;
        let sent = Instant::now();
        player.play().await?;
        if (start..end).contains(&sent) {
            waits.push(milliseconds(sent.elapsed()));
        }
    }
    Ok((waits, player.sizes))
}
