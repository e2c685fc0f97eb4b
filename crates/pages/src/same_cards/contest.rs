//! A challenge with everyone's first try. Each is kept as an entry, which outlives its game: so a
//! deleted game loses nobody the standings, and earns nobody another first try.

use bornes_table::{DeviceId, Listed, Origin, TableId};

use super::{attempt::Attempt, challenge::Challenge};
use crate::{Backend, Fields, Problem};

/// The entrant under which the challenge itself is kept.
const CHALLENGE: &str = "";
/// Keeps a page quick to load. Later comers play for fun.
const MOST_ATTEMPTS: usize = 200;
/// Keeps a link within what chats accept.
const MOST_CARRIED: usize = 20;

pub struct Contest {
    pub challenge: Challenge,
    /// The sender's comes first.
    pub attempts: Vec<Attempt>,
    /// Which is the visitor's.
    pub own: Option<usize>,
    /// The visitor's try, if it can be played on.
    pub to_resume: Option<TableId>,
}

/// A contest as a link tells it.
pub struct Carried {
    pub challenge: Challenge,
    attempts: Vec<Attempt>,
}

impl Carried {
    /// None if the link was damaged on its way.
    pub fn read<B: Backend>(fields: &Fields) -> Option<Carried> {
        let mut challenge = Challenge::read(fields)?;
        let attempts = (1..=MOST_CARRIED).filter_map(|at| fields.parsed(&format!("attempt{at}")));
        if !B::SEVERAL_DEVICES {
            return Some(Carried { challenge, attempts: attempts.collect() });
        }
        // Anyone can write a link, so on a server it must not speak for a game or a player there.
        challenge.table = TableId::of_form(DeviceId::LOCAL, challenge.identity().as_bytes());
        challenge.sender.table = challenge.table.clone();
        Some(challenge.into())
    }
}

impl From<Challenge> for Carried {
    fn from(challenge: Challenge) -> Carried {
        Carried { challenge, attempts: Vec::new() }
    }
}

async fn challenge_at<B: Backend>(backend: &B, table: &TableId) -> Option<Challenge> {
    Challenge::of(&backend.state(table).await.ok()?, &backend.record(table).await.ok()?)
}

async fn attempt_at<B: Backend>(backend: &B, table: &TableId) -> Option<Attempt> {
    Attempt::of(&backend.state(table).await.ok()?)
}

impl Contest {
    /// Reads a contest, and brings its entries up to date with the games that are still here.
    pub async fn load<B: Backend>(
        backend: &B,
        id: &TableId,
        carried: Option<Carried>,
    ) -> Result<Contest, B::Error> {
        let live = challenge_at(backend, id).await;
        // A friend's game stands for the challenge that it took up.
        let id = &live.as_ref().map_or(id, |challenge| &challenge.table).clone();
        let (kept, games) = (backend.entries(id).await?, backend.games().await?);
        let is_try = |game: &&Listed| matches!(&game.summary.origin, Origin::SameCards { table, .. } if table == id);
        let first_try = games.iter().rfind(is_try).map(|game| &game.table);
        let stored = kept.iter().find(|(entrant, _)| entrant == CHALLENGE);
        let stored = stored.and_then(|(_, body)| Challenge::read(&Fields::read(body)));
        let (told, news) = carried.map(|it| (it.challenge, it.attempts)).unzip();
        let challenge =
            match (challenge_at(backend, id).await.or(stored).or(told).or(live), first_try) {
                (None, Some(table)) => challenge_at(backend, table).await,
                (challenge, _) => challenge,
            };
        let challenge = challenge.ok_or(Problem::UnknownTable)?;

        let mut entries = Vec::new();
        for (entrant, body) in &kept {
            let Ok(mut attempt) = body.parse::<Attempt>() else { continue };
            if attempt.won.is_none() {
                attempt = attempt_at(backend, &attempt.table).await.unwrap_or(attempt);
            }
            entries.push((entrant.clone(), attempt));
        }
        let visitor = String::from(backend.device());
        let holds = |table: &TableId| games.iter().any(|game| game.table == *table);
        let is_own = |(entrant, it): &(String, Attempt)| *entrant == visitor || holds(&it.table);
        // The sender has no entry yet, nor has a try that was imported or is older than entries.
        if let Some(table) = Some(id).filter(|id| holds(id)).or(first_try)
            && !entries.iter().any(is_own)
        {
            entries.extend(attempt_at(backend, table).await.map(|it| (visitor.clone(), it)));
        }
        for attempt in news.into_iter().flatten() {
            if entries.iter().all(|(_, known)| known.table != attempt.table) {
                entries.push((attempt.table.to_string(), attempt));
            }
        }

        let own = entries.iter().find(|entry| is_own(entry)).map(|(_, it)| it.table.clone());
        let tries = entries.iter().map(|(_, attempt)| attempt).filter(|it| it.table != *id);
        let attempts: Vec<_> = [&challenge.sender].into_iter().chain(tries).cloned().collect();
        if attempts.len() > 1 {
            let rows =
                entries.into_iter().map(|(entrant, it)| ((entrant, it.to_string()), it.table));
            for (row, table) in rows.chain([((CHALLENGE.into(), challenge.whole()), id.clone())]) {
                if !kept.contains(&row) {
                    backend.enter(id, &row.0, &table, &row.1).await?;
                }
            }
        }
        let own = attempts.iter().position(|it| Some(&it.table) == own.as_ref());
        let unfinished =
            own.map(|at| &attempts[at]).filter(|it| it.won.is_none() && holds(&it.table));
        Ok(Contest { to_resume: unfinished.map(|it| it.table.clone()), challenge, attempts, own })
    }

    /// Whether a game that the visitor began now would be their first try.
    pub fn is_open(&self) -> bool {
        self.own.is_none() && self.attempts.len() < MOST_ATTEMPTS
    }

    /// The query of a link with the deals and the finished tries, the visitor's first.
    pub fn link(&self) -> Fields {
        let mut fields = self.challenge.link();
        let others = (1..self.attempts.len()).filter(|&at| Some(at) != self.own);
        let tries =
            self.own.filter(|&at| at > 0).into_iter().chain(others).map(|at| &self.attempts[at]);
        for (at, attempt) in (1..=MOST_CARRIED).zip(tries.filter(|it| it.won.is_some())) {
            fields.set(format!("attempt{at}"), attempt);
        }
        fields
    }
}
