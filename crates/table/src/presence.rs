//! Who is connected to a table. It is not in the log: a crash would leave it wrong there.

use crate::{Millis, Player, time::SECOND};

/// How long a request counts for, so that a program that polls is present.
const REQUEST_LEASE: Millis = 15 * SECOND;

/// How often a server tells the others who is connected to it.
pub(crate) const HEARTBEAT: Millis = 10 * SECOND;
const SERVER_LEASE: Millis = 25 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Socket,
    Request,
    Server(u64),
}

#[derive(Clone, Debug)]
struct Lease {
    player: Player,
    source: Source,
    until: Millis,
}

#[derive(Clone, Debug)]
pub(crate) struct Presence {
    /// Nothing is known of anyone before this.
    since: Millis,
    leases: Vec<Lease>,
}

impl Presence {
    pub fn new(now: Millis) -> Presence {
        Presence { since: now, leases: Vec::new() }
    }

    /// When the last of these players left, or will have left if nothing more is heard.
    pub fn until(&self, players: &[Player]) -> Millis {
        let theirs = self.leases.iter().filter(|lease| players.contains(&lease.player));
        theirs.map(|lease| lease.until).max().unwrap_or(self.since)
    }

    pub fn connect(&mut self, player: Player) {
        self.leases.retain(|lease| lease.player != player || lease.source != Source::Request);
        self.leases.push(Lease { player, source: Source::Socket, until: Millis::MAX });
    }

    pub fn disconnect(&mut self, player: Player, now: Millis) {
        if let Some(index) = self.find(player, Source::Socket) {
            self.leases.swap_remove(index);
            self.renew(player, Source::Request, now);
        }
    }

    pub fn request(&mut self, player: Player, now: Millis) {
        if self.find(player, Source::Socket).is_none() {
            self.renew(player, Source::Request, now + REQUEST_LEASE);
        }
    }

    /// Takes another server's word for who is connected to it.
    pub fn hear(&mut self, server: u64, players: &[Player], now: Millis) {
        let source = Source::Server(server);
        for lease in self.leases.iter_mut().filter(|lease| lease.source == source) {
            lease.until = lease.until.min(now);
        }
        for &player in players {
            self.renew(player, source, now + SERVER_LEASE);
        }
    }

    /// The players connected to this server.
    pub fn here(&self, now: Millis) -> Vec<Player> {
        let mut players = Vec::new();
        for lease in &self.leases {
            let local = !matches!(lease.source, Source::Server(_));
            if local && lease.until > now && !players.contains(&lease.player) {
                players.push(lease.player);
            }
        }
        players
    }

    fn find(&self, player: Player, source: Source) -> Option<usize> {
        self.leases.iter().position(|lease| lease.player == player && lease.source == source)
    }

    fn renew(&mut self, player: Player, source: Source, until: Millis) {
        match self.find(player, source) {
            Some(index) => self.leases[index].until = until,
            None => self.leases.push(Lease { player, source, until }),
        }
    }
}
