//! The line to a table. Two tasks carry requests out and news back, so the person never waits on
//! a disk or a network.

mod address;
mod seats;
mod server;
mod socket;
mod trouble;
mod venue;

use std::time::Duration;

pub use address::Address;
use bornes_rules::Record;
use bornes_table::{Action, Command, State, TableId};
pub use seats::{Seat, Seats};
pub use server::Server;
use tokio::{sync::mpsc, task::JoinHandle, time::timeout};
pub use trouble::Trouble;
pub use venue::Venue;

/// How long someone who is leaving waits for their last move to arrive.
const LAST_CALL: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub enum Request {
    Act { version: u64, action: Action },
    Command(Command),
}

pub enum News {
    /// The record of the finished hands comes with the first state after each of them.
    State(Box<State>, Option<Record>),
    Refused(Request, Trouble),
    /// The next state means that the connection is back.
    Disconnected,
    Ended(Trouble),
}

pub struct Link {
    requests: Option<mpsc::UnboundedSender<Request>>,
    news: mpsc::UnboundedReceiver<News>,
    sender: JoinHandle<()>,
    follower: JoinHandle<()>,
}

impl Link {
    pub fn open(venue: Venue, table: TableId) -> Link {
        let (requests, mut waiting) = mpsc::unbounded_channel::<Request>();
        let (tell, news) = mpsc::unbounded_channel();
        let follower = tokio::spawn(venue.clone().follow(table.clone(), tell.clone()));
        let sender = tokio::spawn(async move {
            while let Some(request) = waiting.recv().await {
                if let Err(trouble) = venue.deliver(&table, &request).await {
                    let _ = tell.send(News::Refused(request, trouble));
                }
            }
        });
        Link { requests: Some(requests), news, sender, follower }
    }

    pub fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }

    /// It is safe to cancel.
    pub async fn next(&mut self) -> News {
        self.news.recv().await.unwrap_or(News::Ended(Trouble::Foreign))
    }

    pub async fn close(&mut self) {
        if self.requests.take().is_some() {
            let _ = timeout(LAST_CALL, &mut self.sender).await;
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.sender.abort();
        self.follower.abort();
    }
}
