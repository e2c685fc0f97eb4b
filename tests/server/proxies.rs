//! Behind nginx, and in front of PgBouncer.

use std::{io::Write, process::Stdio};

use crate::support::*;

/// A page over plain HTTP, which names its origin and nothing more.
fn page_through(proxy: &Proxy, seat: &Seat) -> Seat {
    let client = Client::at(&proxy.address).browser(seat.token.as_ref().unwrap());
    seat.spectator().via(&client.with("origin", &format!("http://{}", proxy.address)))
}

#[test]
fn a_page_plays_through_the_manuals_nginx() {
    let site = Site::new();
    let proxy = Proxy::nginx(&site.address(), ["", ""]);
    let page = page_through(&proxy, &site.solo());
    assert!(page.client.socket(&page.page("/live")).is_ok());
    assert_eq!(page.finish()["status"], "over");
}

#[test]
fn a_proxy_that_drops_the_port_is_told_the_cure() {
    let site = Site::new();
    let proxy = Proxy::nginx(&site.address(), ["$http_host", "$host"]);
    let page = page_through(&proxy, &site.solo());
    let refusal = page.answer(&page.state(), "discard go").refused(403, "port_dropped");
    assert!(refusal.contains("$http_host"), "{refusal}");
}

#[test]
fn join_passes_the_password_in_its_link_to_the_proxy() {
    let site = Site::new();
    let proxy = Proxy::nginx(&site.address(), ["location / {", "location / { auth_basic bornes;"]);
    let table = site.create(json!({"seats": ["human", "human"]}));
    let home = Storage::sqlite();
    let join = |login: &str| {
        let mut command =
            bornes(&["join", &format!("http://{login}{}{}", proxy.address, table.page(""))]);
        command.args(["--plain", "--name", "Ada"]).args(home.flags());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for wrong in ["", "ada:guess@"] {
        let refusal = join(wrong).wait_with_output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&refusal).contains("password"));
    }
    let mut terminal = join("ada:p%40ss@");
    table.wait_for("/seats/0/name", "Ada");
    table.sit("Ben");
    // Only the socket can tell the terminal that its turn has come.
    writeln!(terminal.stdin.as_ref().unwrap(), "1").unwrap();
    table.wait_for("/view/history/0/0", 0);
    terminal.kill().unwrap();
    assert!(
        !String::from_utf8_lossy(&terminal.wait_with_output().unwrap().stdout).contains("p@ss")
    );
}

#[test]
fn two_servers_share_a_game_through_pgbouncer() {
    let (_proxy, storage) = Proxy::pgbouncer(&Storage::postgres());
    let one = Site::on(storage);
    let other = one.twin();
    let [ada, ben] = one.seat(json!({"seats": ["human", "human"]}));
    let mut socket = ben.via(&other).connect();
    let version = ada.step()["version"].as_u64();
    while socket.state()["version"].as_u64() < version {}
    other.get("/healthz").ok();
}
