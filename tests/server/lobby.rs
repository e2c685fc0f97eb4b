//! Getting to the table, and staying together.

use crate::support::*;

on_both_stores!(a_code_leads_to_its_table, a_name_is_kept_exactly_as_typed);

fn lobby<const N: usize>(site: &Site) -> [Seat; N] {
    site.seat(json!({"seats": vec!["human"; 4], "start": "host"}))
}

fn names(state: &Value) -> Value {
    state["seats"].as_array().unwrap().iter().map(|seat| seat["name"].clone()).collect()
}

fn a_code_leads_to_its_table(storage: Storage) {
    let site = Site::on(storage);
    let [ada] = lobby(&site);
    let code = ada.state()["code"].as_str().unwrap().to_owned();
    let typed = format!("{}-%20{}", code[..3].to_lowercase(), &code[3..]);
    assert_eq!(site.get(&format!("/api/codes/{typed}")).ok()["table"], *ada.table);
    let other = if code == "BBBBBB" { "CCCCCC" } else { "BBBBBB" };
    for wrong in [other, "hello", "%ff"] {
        site.get(&format!("/api/codes/{wrong}")).refused(404, "unknown_code");
    }
    assert_eq!(site.solo().state()["code"], Value::Null, "nobody can come upon a solo game");
}

fn a_name_is_kept_exactly_as_typed(storage: Storage) {
    let mut site = Site::on(storage);
    let table = site.create(json!({"seats": vec!["human"; 6]}));
    for bad in ["", " \t ", &"é".repeat(41), "a\nb", "a\0b", "\u{1b}[31m", "a\u{85}b"] {
        site.post(&table.path("/seats"), json!({"name": bad})).refused(422, "bad_name");
    }
    let typed =
        ["<b>é</b>", "ليلى", "👩‍👩‍👧", "'); DROP TABLE events; --", "\"\\u0000$1", &"🚗".repeat(40)];
    let seats = typed.map(|name| table.sit(&format!("  {name}\n")));
    site.start();
    assert_eq!(names(&table.state()), json!(typed));
    let page = seats[0].browser().get(&table.page("")).text;
    assert!(page.contains("&lt;b&gt;é&lt;/b&gt;") && !page.contains("<b>é</b>"));
}

#[test]
fn a_full_lobby_waits_for_its_host() {
    let site = Site::new();
    let [ada, ben, _, _] = lobby(&site);
    assert_eq!(ada.state()["status"], "waiting");
    ada.answer(&ada.state(), "play go").refused(422, "illegal_move");
    ben.command("start", json!({})).refused(403, "not_host");
    ada.spectator().command("start", json!({})).refused(401, "not_seated");
    assert_eq!(ada.command("start", json!({})).ok()["view"]["hand_sizes"], json!([7, 6, 6, 6]));
    for late in ["start", "leave", "swap", "fill"] {
        let fields = json!({"seat": 0, "from": 0, "to": 1, "with": "easy"});
        ada.command(late, fields).refused(409, "already_started");
    }
}

#[test]
fn a_token_follows_its_person_from_seat_to_seat() {
    let site = Site::new();
    let [ada, ben] = lobby(&site);
    ben.command("swap", json!({"from": 1, "to": 0})).refused(403, "not_host");
    ben.command("swap", json!({"from": 1, "to": 4})).refused(422, "bad_value");
    ben.command("swap", json!({"from": 1, "to": 2})).ok();
    let state = ada.command("swap", json!({"from": 0, "to": 2})).ok();
    assert_eq!((names(&state), &state["host"]), (json!(["Ben", null, "Ada", null]), &json!(2)));

    let state = ada.command("start", json!({"fill": "hard"})).ok();
    assert_eq!((&state["view"]["seat"], &state["seats"][1]["level"]), (&json!(2), &json!("hard")));
    assert_eq!(ben.step()["view"]["history"][0][0], 0);
}

#[test]
fn the_host_removes_people_fills_seats_and_chooses_the_rules() {
    let site = Site::new();
    let [ada, ben, cleo] = lobby(&site);
    let mut rules = ada.state()["rules"].take();
    (rules["players"], rules["teams"]) = (json!(2), json!(false));
    ada.command("rules", json!({"rules": rules})).refused(422, "too_few_seats");
    ben.command("fill", json!({"seat": 2, "with": "easy"})).refused(403, "not_host");
    ben.command("rename", json!({"seat": 0, "name": "Oaf"})).refused(403, "not_your_seat");

    let mut removed = ben.connect();
    ada.command("fill", json!({"seat": 1, "with": "easy"})).ok();
    assert_eq!(removed.wait_for("/you", json!([]))["removed"], true);
    ben.caller().get(&ben.path("")).refused(401, "not_seated");
    cleo.command("rename", json!({"seat": 2, "name": "Cleopatra"})).ok();
    let state = ada.command("rules", json!({"rules": rules})).ok();
    assert_eq!((names(&state), &state["rules"]), (json!(["Ada", "Cleopatra"]), &rules));
}

#[test]
fn a_lobby_goes_on_without_its_host() {
    let site = Site::new();
    let [ada, ben, cleo] = lobby(&site);
    assert_eq!(ada.command("leave", json!({"seat": 0})).ok()["host"], 1);
    let mut waiting = cleo.connect();
    drop(ben.connect());
    waiting.wait_for("/seats/1/present", false);
    cleo.command("start", json!({})).refused(403, "not_host");
    site.skip(20 * SECOND);
    waiting.wait_for("/may_host", true);
    assert_eq!(cleo.command("start", json!({})).ok()["status"], "playing");
}

#[test]
fn reactions_are_preset_brief_and_rationed() {
    let site = Site::new();
    let [ada, ben] = lobby(&site);
    let (version, mut watching) = (ada.state()["version"].take(), ben.connect());
    ada.command("react", json!({"emote": "you fool"})).refused(422, "bad_value");
    ada.command("react", json!({"emote": "hello"})).ok();
    let state = ada.command("react", json!({"emote": "laugh"})).ok();
    assert_eq!((state["reactions"].as_array().unwrap().len(), &state["version"]), (1, &version));
    watching.wait_for("/reactions/0/emote", "hello");
    site.skip(5 * SECOND);
    assert_eq!(ben.state()["reactions"], json!([]));
}

#[test]
fn a_chats_preview_has_a_title_and_a_picture_and_nothing_of_the_table() {
    let site = Site::new();
    let [ada, _] = lobby(&site);
    for _lobby_then_table in 0..2 {
        let page = site.with("accept-language", "fr").get(&ada.page("")).text;
        let head = page.split_once("</head>").unwrap().0;
        let content = |property: &str| {
            let rest =
                head.split_once(&format!(r#"property="og:{property}" content=""#)).unwrap().1;
            rest.split_once('"').unwrap().0
        };
        assert_eq!(content("title"), "Venez jouer au Mille Bornes");
        let path = content("image").strip_prefix(&format!("http://{}", site.address()));
        assert_eq!(
            site.attempt("HEAD", path.unwrap(), &[]).unwrap().header("content-type"),
            "image/png"
        );
        let code = ada.state()["code"].take();
        assert!(["Ada", "Ben", code.as_str().unwrap()].iter().all(|secret| !head.contains(secret)));
        ada.command("start", json!({}));
    }
}
