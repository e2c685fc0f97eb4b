use bornes_rules::{Game, Record};

use crate::{arena, command, run};

fn games(records: &str) -> Vec<Game> {
    records.lines().map(|line| line.parse::<Record>().unwrap().game()).collect()
}

#[test]
fn the_report_counts_what_is_in_the_records() {
    let (report, records) = arena(&mut command("arena hard easy random --games 20 --rules parker"));
    let games = games(&records);
    let hands: Vec<_> = games.iter().flat_map(|game| game.record().hands()).collect();
    assert_eq!((games.len(), &report["games"]), (20, &20.into()));
    assert_eq!(report["hands"], hands.len());
    assert_eq!(report["moves"], hands.iter().map(|hand| hand.moves.len()).sum::<usize>());
    for (side, name) in ["hard", "easy", "random"].into_iter().enumerate() {
        let wins = games.iter().filter(|game| game.winner() == Some(side)).count();
        let points: u32 = games.iter().map(|game| game.totals()[side]).sum();
        let bot = &report["bots"][side];
        assert_eq!((&bot["name"], &bot["wins"]), (&name.into(), &wins.into()));
        assert_eq!(bot["win_rate"], wins as f64 / 20.0);
        let per_hand = bot["points_per_hand"].as_f64().unwrap();
        assert!((per_hand - f64::from(points) / hands.len() as f64).abs() < 1e-6);
        assert!(bot["ci95"].as_f64().unwrap() > 0.1);
    }
}

#[test]
fn each_bot_gets_each_set_of_cards() {
    for (bots, players, sides) in
        [("", 2, 2), (" --teams", 4, 2), (" easy hard", 4, 4), (" easy --teams", 6, 3)]
    {
        let games = games(&arena(&mut command(&format!("arena hard easy{bots} --games 12"))).1);
        assert_eq!((games[0].rules().players, games[0].rules().sides()), (players, sides));
        let first_deck = |game: &Game| game.record().hands()[0].deck;
        assert_ne!(first_deck(&games[0]), first_deck(&games[sides]));
        for series in games.chunks(sides) {
            let mut dealers: Vec<_> =
                series.iter().map(|it| it.record().dealer() % sides).collect();
            dealers.sort_unstable();
            assert_eq!(dealers, (0..sides).collect::<Vec<_>>());
            for game in series {
                let mut hands = game.record().hands().iter().zip(series[0].record().hands());
                assert!(hands.all(|(one, other)| one.deck == other.deck));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_games_whatever_the_threads() {
    let records = |seed: u32, threads: u32| {
        let args = format!("arena medium random --games 141 --seed {seed} --threads {threads}");
        arena(&mut command(&args)).1
    };
    assert!(records(5, 1) == records(5, 3));
    assert!(records(5, 1) != records(6, 1));
}

#[test]
fn a_match_that_cannot_be_seated_is_a_wrong_call() {
    run(&mut command("arena hard")).assert_failed(2, "2 to 6 bots");
    run(&mut command("arena hard hard hard hard --teams")).assert_failed(2, "2 or 3");
    run(&mut command("arena hard clever")).assert_failed(2, "cmd:");
    run(&mut command("arena hard hard --games 0")).assert_failed(2, "--games");
    run(&mut command("arena hard hard --threads 0")).assert_failed(2, "--threads");
}

#[test]
fn records_that_cannot_be_written_are_a_failure() {
    run(&mut command("arena easy easy --records /no/such/folder")).assert_failed(1, "cannot write");
    #[cfg(target_os = "linux")]
    run(&mut command("arena easy easy --records /dev/full")).assert_failed(1, "cannot write");
}
