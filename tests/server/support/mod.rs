mod client;
mod postgres;
mod process;
mod proxies;
mod seat;
mod site;
mod socket;
mod storage;

use std::{
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

pub use client::{Client, Reply};
pub use postgres::Postgres;
pub use process::{Process, bornes, run};
pub use proxies::Proxy;
pub use seat::{Seat, the_game};
pub use serde_json::{Value, json};
pub use site::Site;
pub use socket::Socket;
pub use storage::Storage;
use tokio::runtime::Runtime;

pub const SECOND: i64 = 1000;
pub const DAY: i64 = 24 * 3600 * SECOND;

/// How long anything may take, on the busiest of machines.
pub const PATIENCE: Duration = Duration::from_secs(60);

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// Makes two tests of each function that takes a [`Storage`], one for each kind.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn on_sqlite() {
                super::$test(super::Storage::sqlite());
            }

            #[test]
            fn on_postgres() {
                super::$test(super::Storage::postgres());
            }
        }
    )+};
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    RUNTIME.block_on(work)
}

pub fn rounds(usual: usize, long: usize) -> usize {
    if std::env::var_os("BORNES_LONG_TESTS").is_some() { long } else { usual }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
