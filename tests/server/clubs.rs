//! Clubs, through the API.

use std::thread;

use crate::support::*;

on_both_stores!(a_club_counts_its_games_and_is_in_a_backup, two_taps_at_once_open_one_table);

/// Someone's way to a club.
#[derive(Clone)]
struct Member {
    client: Client,
    token: String,
    link: String,
}

impl Member {
    fn of(seat: &Seat, club: &Value) -> Member {
        let (client, token) = (seat.client.clone(), seat.token.clone().unwrap());
        Member { client, token, link: text(&club["link"]) }
    }

    fn look(&self) -> Reply {
        self.client.bearing(&self.token).get(&format!("/api/clubs/{}", self.link))
    }

    fn inside(&self) -> Value {
        self.look().ok()["inside"].take()
    }

    fn send(&self, command: Value) -> Reply {
        self.client
            .bearing(&self.token)
            .post(&format!("/api/clubs/{}/commands", self.link), command)
    }

    /// A new device that sends this command.
    fn newcomer(&self, command: Value) -> Member {
        let path = format!("/api/clubs/{}/commands", self.link);
        Member { token: text(&self.client.post(&path, command).ok()["token"]), ..self.clone() }
    }

    fn at(&self, table: &Value) -> Seat {
        Seat { client: self.client.clone(), table: text(table), token: Some(self.token.clone()) }
    }

    fn start(&self, members: &[u32]) -> Seat {
        let club = self.send(json!({"command": "start", "members": members})).ok();
        self.at(&club["inside"]["table"]["table"])
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn member(club: &Value, id: usize) -> &Value {
    club["members"].as_array().unwrap().iter().find(|member| member["id"] == id).unwrap()
}

fn finish(seats: &[&Seat]) -> Value {
    Seat::play_until(seats, |state| state["status"] == "over")
}

fn found(seat: &Seat) -> Reply {
    seat.caller().post("/api/clubs", json!({"name": "Les Martin", "table": seat.table}))
}

/// Ada and Ben, after one short race in which Ben had a head start.
fn family(site: &Site) -> ([Member; 2], [Seat; 2]) {
    let rules = json!({"trip": 200, "goal": 0, "rolling_start": true, "head_start": [0, 50]});
    let seats: [Seat; 2] =
        site.seat(json!({"seats": ["human", "human"], "rules": rules, "pace": 0}));
    found(&seats[0]).refused(409, "not_now");
    finish(&[&seats[0], &seats[1]]);
    let club = found(&seats[0]).expect(201);
    (seats.each_ref().map(|seat| Member::of(seat, &club)), seats)
}

fn a_club_counts_its_games_and_is_in_a_backup(storage: Storage) {
    let site = Site::on(storage.clone());
    let ([ada, ben], first) = family(&site);
    assert_eq!(found(&first[1]).expect(201)["link"], ada.link, "a table has one club");

    let second = ada.start(&[0, 1]);
    let second = [ben.at(&second.table.as_str().into()), second];
    assert_eq!(second[0].state()["rules"], first[0].state()["rules"]);
    assert_eq!(
        ben.inside()["table"],
        json!({"table": second[0].table, "status": "playing", "seated": true})
    );
    let mut ends = vec![first[0].state(), finish(&[&second[0], &second[1]])];
    let rematch = second.each_ref().map(|seat| seat.command("rematch", json!({})).ok());
    let third = [&ada, &ben].map(|member| member.at(&rematch[1]["rematch"]));
    ends.push(finish(&[&third[0], &third[1]]));

    let club = ben.look().ok();
    assert_eq!(club["inside"]["played"], 3);
    assert_eq!(
        column(&club["inside"]["games"], "table"),
        json!([third[0].table, second[0].table, first[0].table])
    );
    for side in 0..2 {
        let wins = ends.iter().filter(|end| end["winner"] == side).count();
        let hands = ends.iter().flat_map(|end| end["hands"].as_array().unwrap());
        let line =
            |name: &'static str| hands.clone().map(move |hand| hand[side][name].as_u64().unwrap());
        let km: u64 = line("distance").map(|km| km - 50 * side as u64).sum();
        let counted = ["games", "wins", "km", "coups"].map(|field| &member(&club, side)[field]);
        assert_eq!(json!(counted), json!([3, wins, km, line("coups").sum::<u64>() / 300]));
    }
    let furthest = (0..2).map(|id| member(&club, id)["km"].as_u64()).max().unwrap();
    let holders: Vec<_> =
        (0..2).filter(|&id| member(&club, id)["km"].as_u64() == furthest).collect();
    assert_eq!(club["inside"]["titles"][3], json!({"kind": "distance", "members": holders}));

    // The club keeps a game that everyone has taken off their own list.
    for seat in &first {
        seat.browser().send("/games", format!("delete={}", seat.table)).expect(200);
    }
    let shelf = Storage::sqlite();
    let file = shelf.folder().join("backup.db").to_str().unwrap().to_owned();
    run(&["backup", &file], &storage, 0);
    let fresh = Storage::sqlite();
    run(&["restore", &file], &fresh, 0);
    let restored = Site::on(fresh);
    let again = Member { client: Client::clone(&restored), ..ben.clone() }.look().ok();
    assert_eq!(again["inside"]["games"], club["inside"]["games"]);
    assert_eq!(column(&again["members"], "wins"), column(&club["members"], "wins"));
    restored.get(&first[0].path("/record")).ok();
}

fn two_taps_at_once_open_one_table(storage: Storage) {
    let site = Site::on(storage);
    let (members, _) = family(&site);
    let start = json!({"command": "start", "members": [0, 1], "opened": 0});
    let tables = thread::scope(|scope| {
        let taps =
            [0, 1, 0, 1].map(|at| &members[at]).map(|it| scope.spawn(|| it.send(start.clone())));
        taps.map(|tap| tap.join().unwrap().ok()["inside"]["table"]["table"].take())
    });
    assert!(tables[0].is_string() && tables.iter().all(|table| *table == tables[0]), "{tables:?}");
    assert_eq!(members[0].inside()["opened"], 1);
}

#[test]
fn the_next_game_fits_whoever_plays_and_head_starts_follow_their_people() {
    let site = Site::new();
    let ([ada, _], _) = family(&site);
    let cleo = ada.newcomer(json!({"command": "join", "name": "Cléo"}));
    let van = json!({"car": "van", "driver": "fox"});
    cleo.send(json!({"command": "avatar", "member": 2, "avatar": van})).ok();
    assert_eq!(cleo.start(&[2]).state()["seats"][0]["avatar"], van);
    for (members, names, starts) in [
        (&[0, 1, 2][..], json!(["Ada", "Ben", "Cléo"]), json!([0, 50, 0])),
        (&[2, 1], json!(["Cléo", "Ben"]), json!([0, 50])),
        (&[1], json!(["Ben", "Gaston"]), json!([50, 0])),
    ] {
        let state = cleo.start(members).spectator().state();
        assert_eq!(column(&state["seats"], "name"), names);
        assert_eq!(
            (&state["rules"]["head_start"], &state["rules"]["trip"]),
            (&starts, &json!(200))
        );
    }
    let lobby = ada.send(json!({"command": "start", "members": [0, 1], "lobby": true})).ok();
    assert_eq!(lobby["inside"]["table"]["status"], "waiting");
    ada.send(json!({"command": "start", "members": []})).refused(422, "no_human");
    ada.send(json!({"command": "start", "members": [9]})).refused(422, "no_such_member");
}

#[test]
fn a_member_comes_back_on_a_new_device_only_if_another_lets_them_in() {
    let site = Site::new();
    let ([ada, ben], _) = family(&site);
    ben.send(json!({"command": "leave", "member": 1})).ok();
    assert_eq!(ben.inside(), Value::Null);
    let [stranger, phone] = [(); 2].map(|()| ada.newcomer(json!({"command": "ask", "member": 1})));
    let [first, second] =
        [&stranger, &phone].map(|it| it.look().ok()["admission"]["request"].take());
    assert_eq!(column(&ada.inside()["requests"], "request"), json!([first, second]));
    phone
        .send(json!({"command": "answer", "request": second, "allow": true}))
        .refused(403, "not_member");
    ada.send(json!({"command": "answer", "request": first, "allow": false})).ok();
    ada.send(json!({"command": "answer", "request": second, "allow": true})).ok();
    assert_eq!(stranger.look().ok()["admission"]["refused"], true);
    assert_eq!(stranger.inside(), Value::Null);
    let club = phone.look().ok();
    assert_eq!((&club["you"], &member(&club, 1)["games"]), (&json!([1]), &json!(1)));

    // A member cannot make themselves the founder.
    let asked = phone.send(json!({"command": "ask", "member": 0})).ok();
    let own = json!({"command": "answer", "request": asked["admission"]["request"], "allow": true});
    phone.send(own).refused(403, "not_member");

    let laptop = ada.newcomer(json!({"command": "ask", "member": 0}));
    let request = laptop.look().ok()["admission"]["request"].take();
    phone.send(json!({"command": "answer", "request": request, "allow": true})).ok();
    let table = ada.start(&[0, 1]);
    assert_eq!(laptop.at(&table.table.as_str().into()).state()["you"], table.state()["you"]);
}

#[test]
fn only_the_founder_renames_others_removes_them_and_changes_the_link() {
    let site = Site::new();
    let ([ada, ben], _) = family(&site);
    let cleo = ada.newcomer(json!({"command": "join", "name": "ben"}));
    cleo.send(json!({"command": "join", "name": "ben"})).ok();
    let before = ada.look().ok();
    assert_eq!(before["members"].as_array().unwrap().len(), 3, "joining twice is joining once");
    assert_eq!([1, 2].map(|id| text(&member(&before, id)["label"])), ["Ben (1)", "ben (2)"]);
    let commands = [
        json!({"command": "rename", "member": 1, "name": "Benoît"}),
        json!({"command": "rename_club", "name": "Le garage"}),
        json!({"command": "new_link", "link": ada.link}),
        json!({"command": "remove", "member": 2}),
    ];
    for command in &commands {
        cleo.send(command.clone()).refused(403, "not_founder");
    }
    let links = commands.iter().cycle().take(8).map(|it| text(&ada.send(it.clone()).ok()["link"]));
    let links: Vec<_> = links.collect();
    assert!(links[2] != ada.link && links[2] == links[7], "the link changes once");

    cleo.look().refused(404, "unknown_club");
    site.get(&format!("/api/clubs/{}", text(&before["code"]))).refused(404, "unknown_club");
    let after = ben.look().ok();
    assert_eq!(after["inside"]["games"][0]["sides"][1]["names"], json!(["Benoît"]));
    let outside = site.get(&format!("/api/clubs/{}", text(&after["code"]).to_lowercase())).ok();
    assert_eq!((&outside["name"], &outside["inside"]), (&json!("Le garage"), &Value::Null));

    ada.send(json!({"command": "leave", "member": 0})).ok();
    assert_eq!(ben.look().ok()["founder"], 1);
    ben.send(json!({"command": "leave", "member": 1})).ok();
    site.get(&format!("/api/clubs/{}", links[7])).refused(404, "unknown_club");
}

#[test]
fn a_club_keeps_to_its_limits() {
    let site = Site::new();
    let ([ada, _], first) = family(&site);
    for number in 2..20 {
        ada.send(json!({"command": "join", "name": format!("Child {number}")})).ok();
    }
    ada.send(json!({"command": "join", "name": "One more"})).refused(409, "club_full");
    let seven = json!({"command": "start", "members": [0, 1, 2, 3, 4, 5, 6]});
    ada.send(seven).refused(422, "too_many_players");

    // Two people on one device are counted apart.
    for _ in 0..20 {
        ada.start(&[2, 3]).finish();
    }
    let club = ada.look().ok();
    assert_eq!(json!([0, 2, 3].map(|id| &member(&club, id)["games"])), json!([1, 20, 20]));
    let listed = column(&club["inside"]["games"], "table");
    assert_eq!((listed.as_array().unwrap().len(), &club["inside"]["played"]), (20, &json!(21)));
    assert!(!listed.as_array().unwrap().contains(&first[0].table.as_str().into()));
    assert_eq!(ada.inside()["played"], 21, "a game that has left the list is not counted again");

    for joined in 1..=10 {
        let other = Member { token: ada.token.clone(), ..family(&site).0[0].clone() };
        let answer = other.send(json!({"command": "join", "name": "Ada"}));
        assert_eq!(answer.status, if joined < 10 { 200 } else { 409 }, "{}", answer.text);
    }
    assert_eq!(site.bearing(&ada.token).get("/api/clubs").ok().as_array().unwrap().len(), 10);
}
