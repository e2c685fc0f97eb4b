//! Starting on a store full of finished games, against starting on an empty one.

use std::time::{Duration, Instant};

use bornes_bots::Level;
use bornes_rules::Preset;

use crate::{
    Report,
    client::Http,
    games, milliseconds, percentile,
    process::{Database, Server, peak_megabytes},
};

const GAMES: usize = 100_000;
const STARTS: usize = 9;
/// Long enough for the server's background work to have gone round.
const IDLING: Duration = Duration::from_millis(700);

pub async fn measure(report: &mut Report) -> anyhow::Result<()> {
    println!("{GAMES} stored single races against none, the median of {STARTS} starts");
    let (empty, full, rules) =
        (Database::new(None)?, Database::new(None)?, Preset::Family.rules(2)?);
    let races: Vec<_> =
        (0..100).map(|seed| games::played(rules, Level::Medium, seed, |_| false)).collect();
    games::store(&empty, None, std::iter::empty()).await?;
    games::store(&full, None, races.into_iter().cycle().take(GAMES)).await?;

    let (mut times, mut sizes) = ([vec![], vec![]], [vec![], vec![]]);
    for (which, database) in [&empty, &full].into_iter().enumerate().cycle().take(2 * STARTS) {
        let began = Instant::now();
        let server = Server::start(database)?;
        Http::connect(&server.address)
            .await?
            .call("GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n")
            .await?;
        times[which].push(milliseconds(began.elapsed()));
        tokio::time::sleep(IDLING).await;
        sizes[which].push(peak_megabytes(server.pid())?);
    }
    for (what, samples) in [("time to a first answer (ms)", times), ("idle memory (MB)", sizes)] {
        let [none, many] = samples.map(|mut samples| percentile(&mut samples, 50));
        report.note(&format!("{what}, with none"), none);
        report.note(&format!("{what}, with many"), many);
        report.at_most("ratio", many / none, 2.0);
    }
    Ok(())
}
