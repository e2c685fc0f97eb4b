//! What a server keeps of a challenge. `e2e/same-cards.test.js` has its pages.

use bornes_table::Token;

use crate::support::*;

on_both_stores!(a_challenge_outlives_its_senders_game_and_goes_with_the_last_one);

fn a_challenge_outlives_its_senders_game_and_goes_with_the_last_one(storage: Storage) {
    let site = Site::on(storage);
    let [ada] = site.seat(json!({"seats": ["human", "easy"], "rules": "family", "pace": 0}));
    ada.finish();
    let link = format!("/games/{}/same-cards", ada.table);
    let friend = site.browser(Token::random(&mut rand::rng()).reveal());
    let first_try = friend.send(&link, "name=Ben").header("location").to_owned();
    assert_eq!(friend.send(&link, "name=Benny").header("location"), first_try);
    assert!(ada.browser().get("/games").text.contains(&link));

    ada.browser().send("/games", format!("delete={}", ada.table)).ok();
    let page = ada.browser().get(&link).text;
    assert!(page.contains("Ada (you)") && page.contains("Ben") && !page.contains("Benny"));
    friend.send("/games", first_try.replace("/t/", "delete=")).ok();
    assert!(site.storage.sql("SELECT id FROM challenges").is_empty());
}
