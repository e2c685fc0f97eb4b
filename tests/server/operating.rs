//! Logs, metrics, and stopping.

use std::io::{BufRead, BufReader, Read, Write};

use crate::support::*;

fn log_lines(server: &Process) -> Vec<Value> {
    server.log().lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[test]
fn metrics_are_served_on_their_own_address_only() {
    let storage = Storage::sqlite();
    let mut command = Process::serving(&storage);
    command.args(["--metrics", "127.0.0.1:0"]);
    let server = Process::start(command);
    let [ada, _] = server.seat(json!({"seats": ["human", "human"]}));
    let _socket = ada.connect();
    ada.step();
    server.get("/metrics").expect(404);

    let log = log_lines(&server);
    let line = log.iter().find(|line| line["message"] == "serving metrics").unwrap();
    let metrics = Client::at(line["address"].as_str().unwrap()).get("/metrics").text;
    for name in ["moves_total", "tables_created_total", "live_tables", "sockets"] {
        assert!(metrics.contains(&format!("\nbornes_{name} 1\n")), "{name} in {metrics}");
    }
    for name in ["commit_seconds", "request_seconds"] {
        assert!(metrics.contains(&format!("\nbornes_{name}_bucket")), "{name} in {metrics}");
    }
}

#[test]
fn the_log_says_when_a_store_is_new_and_only_then() {
    let storage = Storage::sqlite();
    let says_so = || Process::serve(&storage).log().contains("an empty one was made");
    assert_eq!([says_so(), says_so()], [true, false]);
}

#[test]
fn a_stop_finishes_the_requests_under_way_and_tells_sockets_to_connect_again() {
    let mut server = Process::serve(&Storage::sqlite());
    let ada = server.solo();
    let (mut socket, mut stream) = (ada.connect(), BufReader::new(server.stream()));
    let (body, mut answer) = (r#"{"seats": ["human", "easy"]}"#, String::new());
    let headers = format!("host: x\r\nexpect: 100-continue\r\ncontent-length: {}", body.len());
    write!(stream.get_mut(), "POST /api/tables HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    stream.read_line(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 100"));

    std::thread::scope(|scope| {
        let stopping = scope.spawn(|| server.terminate());
        assert_eq!(socket.closed(), (1012, "connect again".into()));
        stream.get_mut().write_all(body.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains("HTTP/1.1 201"), "{answer}");
        assert!(stopping.join().unwrap().success());
    });
    assert_eq!(log_lines(&server).pop().unwrap()["message"], "stopped");
}
