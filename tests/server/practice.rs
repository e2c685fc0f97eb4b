//! What a server keeps of daily races, puzzles and marks. `e2e/practice.test.js` has their pages.

use std::thread;

use bornes_practice::puzzles::shipped;
use bornes_table::Token;

use crate::support::*;

on_both_stores!(
    a_first_try_stays_the_first_and_outlives_its_game,
    all_of_it_is_in_a_backup_and_an_export_and_goes_when_asked,
    a_club_sees_the_days_results_after_playing_it,
);

const DAY_ONE: &str = "day=2027-03-01&today=2027-03-01";

fn token() -> String {
    Token::random(&mut rand::rng()).reveal().to_owned()
}

fn start(site: &Site, token: &str, query: &str) -> Seat {
    let table = site.browser(token).send("/daily", query).header("location").replace("/t/", "");
    let seat = Seat { token: Some(token.to_owned()), ..site.spectate(&table) };
    seat.command("settings", json!({"pace": 0})).ok();
    seat
}

fn daily(site: &Client, token: &str, query: &str) -> String {
    site.browser(token).get(&format!("/daily?{query}")).text
}

fn notes(storage: &Storage, kind: &str) -> Vec<String> {
    storage.sql(&format!("SELECT body FROM notes WHERE name LIKE '{kind}%' ORDER BY name"))
}

fn a_first_try_stays_the_first_and_outlives_its_game(storage: Storage) {
    let (site, ada) = (Site::on(storage), token());
    let [first, twin] = thread::scope(|scope| {
        let press = || site.browser(&ada).send("/daily", DAY_ONE).header("location").to_owned();
        [scope.spawn(press), scope.spawn(press)].map(|it| it.join().unwrap())
    });
    assert_eq!(first, twin);
    let race = start(&site, &ada, DAY_ONE);
    assert_eq!(race.state()["view"], start(&site, &token(), DAY_ONE).state()["view"]);

    // It runs past midnight, twice.
    let resumed = start(&site, &ada, "day=2027-03-01&today=2027-03-03");
    assert_eq!(resumed.table, race.table);
    race.finish();
    race.browser().send("/games", format!("delete={}", race.table)).ok();
    let result = notes(&site.storage, "raced");
    assert!(daily(&site, &ada, "today=2027-03-02").contains("Streak: 1 day"));

    assert_eq!(start(&site, &ada, DAY_ONE).finish()["origin"]["kind"], "retry");
    assert!(daily(&site, &ada, DAY_ONE).contains("The expert, with your cards"));
    assert_eq!((result.len(), notes(&site.storage, "raced")), (1, result));
}

#[test]
fn a_day_to_come_and_a_bad_date_are_refused() {
    let site = Site::new();
    for (form, message) in
        [("day=2027-03-02&today=2027-03-01", "not come yet"), ("day=2027-02-30", "not a date")]
    {
        assert!(
            site.send("/daily", form).expect(422)["message"].as_str().unwrap().contains(message)
        );
    }
    assert!(site.storage.sql("SELECT id FROM tables").is_empty());
}

fn answer(browser: &Client, mv: &str) -> Reply {
    browser.send("/puzzles", format!("puzzle={}&try=0&move={mv}", shipped()[0].id))
}

#[test]
fn a_puzzles_first_answer_stands_and_an_illegal_one_is_none() {
    let site = Site::new();
    let browser = site.browser(&token());
    assert!(answer(&browser, "coup").status >= 400);
    for mv in [shipped()[0].trap, shipped()[0].best] {
        assert!(answer(&browser, &mv.to_string()).text.contains("There was a better move."));
    }
    assert_eq!(notes(&site.storage, "answered").len(), 1);
}

fn all_of_it_is_in_a_backup_and_an_export_and_goes_when_asked(storage: Storage) {
    let (site, ada) = (Site::on(storage), token());
    let race = start(&site, &ada, DAY_ONE);
    race.browser().get(&race.page("/hint")).ok();
    race.finish();
    let unfinished = start(&site, &ada, "today=2027-03-02");
    unfinished.step();
    answer(&race.browser(), &shipped()[0].best.to_string());
    assert!(race.browser().send("/games", "").text.contains("Give or take"));
    let is_whole = |site: &Site, token: &str| {
        let page = daily(site, token, DAY_ONE);
        assert!(
            page.contains("Streak: 1 day") && page.contains("one with the coach’s help"),
            "{page}"
        );
        assert!(site.browser(token).get("/puzzles").text.contains("1 solved out of"));
        assert_eq!(
            start(site, token, "today=2027-03-02").state()["view"],
            unfinished.state()["view"]
        );
    };

    let (folder, restored) = (tempfile::tempdir().unwrap(), Storage::sqlite());
    let backup = folder.path().join("backup.db");
    run(&["backup", backup.to_str().unwrap()], &site.storage, 0);
    run(&["restore", backup.to_str().unwrap()], &restored, 0);
    is_whole(&Site::on(restored), &ada);

    let (elsewhere, phone) = (Site::new(), token());
    elsewhere.browser(&phone).send("/games/upload", race.browser().get("/games/export").text);
    is_whole(&elsewhere, &phone);
    elsewhere.browser(&phone).send("/games", "");
    let marks = |storage| {
        serde_json::from_str::<Value>(&notes(storage, "marked")[0]).unwrap()["marked"]["marks"]
            .take()
    };
    assert_eq!(marks(&elsewhere.storage), marks(&site.storage), "the hint is left out there too");

    start(&site, &token(), DAY_ONE);
    race.browser().send("/games", "delete_all");
    assert_eq!(
        (notes(&site.storage, "").len(), site.storage.sql("SELECT id FROM tables").len()),
        (1, 1)
    );
}

#[test]
fn puzzles_are_exported_even_with_no_game() {
    let site = Site::new();
    let [old, new] = [token(), token()].map(|it| site.browser(&it));
    answer(&old, &shipped()[0].best.to_string());
    let file = old.get("/games/export").text;
    assert_eq!(
        new.send("/games/upload", &file).header("location"),
        "/games?added=0&known=0&practice"
    );
    assert_eq!(new.get("/games/export").text, file);
}

#[test]
fn a_costly_mistake_comes_back_as_a_puzzle_and_an_upload_counts_for_nothing() {
    let (site, ada) = (Site::new(), token());
    let browser = site.browser(&ada);
    let race = start(&site, &ada, DAY_ONE);
    // It throws every card away.
    while let Some(mv) = race.state()["view"]["legal"].as_array().unwrap().last() {
        race.play(mv.as_str().unwrap());
    }
    assert_eq!(browser.send("/puzzles", "mark").status, 204);
    assert!(browser.get("/puzzles?own").text.contains(&format!("data-puzzle=\"{}\"", race.table)));

    let uploader = site.browser(&token());
    uploader.send("/games/upload?players=0", browser.get(&race.path("/record")).text);
    assert!(uploader.send("/games", "").text.contains("Finish a game or two"));
    browser.send("/games", format!("delete={}", race.table));
    assert!(notes(&site.storage, "marked").is_empty());
    assert!(browser.get("/puzzles?own").text.contains("no puzzle of this kind"));
}

fn a_club_sees_the_days_results_after_playing_it(storage: Storage) {
    let site = Site::on(storage);
    let [ada, ben] = site.seat(json!({"seats": ["human", "human"], "rules": "family", "pace": 0}));
    Seat::play_until(&[&ada, &ben], |state| state["status"] == "over");
    assert!(
        ada.caller().post("/api/clubs", json!({"name": "Les Martin", "table": ada.table})).status
            < 300
    );
    let [ada, ben] = [ada.token.unwrap(), ben.token.unwrap()];

    // Ben never looks at his result.
    start(&site, &ben, DAY_ONE).finish();
    let race = start(&site, &ada, DAY_ONE);
    assert!(!daily(&site, &ada, DAY_ONE).contains("Ben"));
    race.finish();
    assert!(
        ["Les Martin", "<bdi>Ada", "<bdi>Ben"]
            .iter()
            .all(|it| daily(&site, &ada, DAY_ONE).contains(it))
    );

    let stranger = token();
    start(&site, &stranger, DAY_ONE).finish();
    assert!(!daily(&site, &stranger, DAY_ONE).contains("Ben"));
}
