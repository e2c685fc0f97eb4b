//! What one client may use, and what happens past it.

use std::{
    io::{Read, Write},
    net::TcpStream,
    thread,
};

use crate::support::*;

/// A server whose request rate is no obstacle, so that its other limits can be reached.
fn limited() -> Site {
    Site::configured(|config| config.rate_limit = 100_000)
}

/// Repeats a request until it is refused as one too many, and says how many were not.
#[track_caller]
fn allowance(most: usize, request: impl Fn(usize) -> Reply) -> usize {
    let mut replies = (0..most).map(request).enumerate();
    let (allowed, refusal) = replies.find(|(_, reply)| reply.status == 429).expect("a limit");
    refusal.refused(429, "too_many");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() >= 1);
    allowed
}

fn read_to_end(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_body_may_be_64_kib_and_an_upload_4_mib() {
    let site = Site::new();
    let padded = |text: &str, size: usize| text.to_owned() + &" ".repeat(size - text.len());
    let setup = r#"{"seats": ["human", "easy"]}"#;
    site.send("/api/tables", padded(setup, 65_536)).expect(201);
    site.send("/api/tables", padded(setup, 65_537)).refused(413, "too_large");
    let record = site.get(&site.solo().path("/record")).text;
    assert!(site.send("/games/upload", padded(&record, 4 << 20)).status < 400);
    site.send("/games/upload", padded(&record, (4 << 20) + 1)).refused(413, "too_large");
}

#[test]
fn a_huge_body_is_refused_without_waiting_for_its_end() {
    let site = Site::new();
    let chunk = format!("transfer-encoding: chunked\r\n\r\n20000\r\n{}", " ".repeat(70_000));
    for rest in ["content-length: 99999999999\r\n\r\n", &chunk] {
        let (mut stream, mut status) = (site.stream(), [0; 12]);
        write!(stream, "POST /api/tables HTTP/1.1\r\nhost: x\r\n{rest}").unwrap();
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 413");
    }
}

#[test]
fn requests_are_limited_whatever_address_a_client_claims() {
    let site = Site::configured(|config| config.rate_limit = 5);
    let claiming = |n| site.with("x-forwarded-for", &format!("192.0.2.{n}")).get("/healthz");
    assert!(allowance(250, claiming) >= 5);
    eventually("the allowance comes back", || site.get("/healthz").status == 200);
}

#[test]
fn behind_a_named_proxy_each_client_has_its_own_allowance() {
    let site = Site::configured(|config| {
        config.rate_limit = 1;
        config.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
    });
    let from = |address| site.with("x-forwarded-for", address).get("/healthz");
    allowance(100, |_| from("192.0.2.1"));
    from("192.0.2.2").ok();
}

#[test]
fn one_address_may_make_1000_tables_at_once() {
    let site = limited();
    let create = |_| site.post("/api/tables", json!({"seats": ["human", "easy"]}));
    assert!(allowance(1200, create) >= 1000);
    site.send("/play", "").expect(429);
}

#[test]
fn guesses_at_codes_are_limited_unless_every_limit_is_lifted() {
    let (site, lifted) = (limited(), Site::new());
    assert!(allowance(300, |_| site.get("/api/codes/BCDFHK")) >= 200);
    assert!((0..300).all(|_| lifted.get("/api/codes/BCDFHK").status == 404));
}

#[test]
fn one_address_may_hold_300_sockets() {
    let site = limited();
    let path = site.solo().path("/socket");
    let open = || {
        let mut socket = site.socket(&path)?;
        socket.send("{}");
        Ok::<_, u16>(socket)
    };
    let mut sockets: Vec<_> = (0..300).map(|_| open().unwrap()).collect();
    assert_eq!(open().err(), Some(429));
    sockets.pop();
    eventually("its place is free", || open().is_ok());
}

#[test]
fn slow_and_silent_clients_are_dropped_and_hold_nobody_up() {
    let site = Site::new();
    let ada = site.solo();
    let (silent, mut half_headers, mut half_body) = (site.stream(), site.stream(), site.stream());
    write!(half_headers, "GET / HTTP/1.1\r\nho").unwrap();
    write!(half_body, "POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{{")
        .unwrap();
    let mut ungreeted = site.socket(&ada.path("/socket")).unwrap();
    let _never_read = ada.socket();
    thread::scope(|scope| {
        scope.spawn(|| ada.finish());
        assert_eq!(ungreeted.closed(), (1008, "too_slow".into()));
        assert!(read_to_end(half_body).starts_with("HTTP/1.1 408"));
        assert!(!read_to_end(half_headers).contains("200"));
        assert_eq!(read_to_end(silent), "");
    });
}
