//! Who is connected to a table. It is not in the log: a crash would leave it wrong there.

use serde::{Deserialize, Serialize};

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
    /// What another server had heard before this one loaded the table.
    Hearsay,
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

/// What one server tells the others of a table's people.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Roll {
    /// Those who are connected to it.
    pub here: Vec<Player>,
    /// When each of the rest left, or will have.
    others: Vec<(Player, Millis)>,
    since: Millis,
    /// Whether it has just loaded the table, and wants the others' rolls.
    pub asks: bool,
}

impl Presence {
    pub fn new(now: Millis) -> Presence {
        Presence { since: now, leases: Vec::new() }
    }

    pub const fn since(&self) -> Millis {
        self.since
    }

    /// When the last of these players left, or will have left if nothing more is heard.
    pub fn until(&self, players: &[Player]) -> Millis {
        let theirs = self.leases.iter().filter(|lease| players.contains(&lease.player));
        theirs.map(|lease| lease.until).max().unwrap_or(self.since)
    }

    pub fn connect(&mut self, player: Player) {
        self.end(player, Source::Request);
        self.end(player, Source::Hearsay);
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

    /// Forgets everyone who is neither wanted nor connected.
    pub fn forget_all_but(&mut self, wanted: impl Fn(Player) -> bool) {
        self.leases.retain(|lease| lease.source == Source::Socket || wanted(lease.player));
    }

    /// Takes another server's word for who is connected to it, and for what this one has not seen.
    pub fn hear(&mut self, server: u64, roll: &Roll, now: Millis) {
        let source = Source::Server(server);
        for lease in self.leases.iter_mut().filter(|lease| lease.source == source) {
            lease.until = lease.until.min(now);
        }
        for &player in &roll.here {
            self.renew(player, source, now + SERVER_LEASE);
        }
        for &(player, until) in &roll.others {
            if self.leases_of(player).next().is_none() {
                self.renew(player, Source::Hearsay, until);
            }
        }
        self.since = self.since.min(roll.since);
    }

    pub fn roll(&self, mut seated: Vec<Player>, asks: bool, now: Millis) -> Roll {
        seated.retain(|&player| self.leases_of(player).next().is_some());
        let live = |lease: &Lease| {
            matches!(lease.source, Source::Socket | Source::Request) && lease.until > now
        };
        let (here, others): (Vec<_>, Vec<_>) =
            seated.into_iter().partition(|&player| self.leases_of(player).any(live));
        let others = others.into_iter().map(|player| (player, self.until(&[player]))).collect();
        Roll { here, others, since: self.since, asks }
    }

    fn leases_of(&self, player: Player) -> impl Iterator<Item = &Lease> {
        self.leases.iter().filter(move |lease| lease.player == player)
    }

    fn find(&self, player: Player, source: Source) -> Option<usize> {
        self.leases.iter().position(|lease| lease.player == player && lease.source == source)
    }

    fn end(&mut self, player: Player, source: Source) {
        self.leases.retain(|lease| lease.player != player || lease.source != source);
    }

    fn renew(&mut self, player: Player, source: Source, until: Millis) {
        self.end(player, Source::Hearsay);
        match self.find(player, source) {
            Some(index) => self.leases[index].until = until,
            None => self.leases.push(Lease { player, source, until }),
        }
    }
}
