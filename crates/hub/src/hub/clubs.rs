//! Clubs. Each request reads its club and writes it back, and starts again if another was first.

use bornes_club::{
    Club, ClubCommand, ClubNews, ClubRef, ClubState, MAX_CLUBS, MemberId, OpenTable, Surroundings,
};
use bornes_table::{ClubCode, ClubLink, DeviceId, Millis, Name, Refusal, SECOND, Status, TableId};

use super::Hub;
use crate::{
    error::HubError,
    log::Log,
    stored_club::{self, ClubTable, StoredClub},
};

/// How often a device that has the club open is noted, and for how long it is then here.
const NOTED: Millis = 8 * SECOND;
const HERE: Millis = 20 * SECOND;
/// For how long a member is told that a table waits for them.
const NEW: Millis = 300 * SECOND;

impl Hub {
    /// Makes a club of the people at a finished table. If the table has one, that is the answer.
    pub async fn found_club(
        &self,
        table: &TableId,
        device: DeviceId,
        name: Name,
    ) -> Result<ClubLink, HubError> {
        let services = &*self.services;
        loop {
            let log = Log::load(&services.store, table).await?;
            log.table.seat_of(device)?;
            if let Some(link) = self.club_of(table, device).await? {
                return Ok(link);
            }
            self.require_room(device).await?;
            let mut tables = vec![table.clone()];
            // A rematch that is under way is the club's next game.
            if let Some(rematch) = log.table.rematch()
                && services.store.club_of(rematch).await?.is_none()
            {
                tables.push(rematch.clone());
            }
            let game = stored_club::finished(services, log, services.clock.now()).await?;
            let new = StoredClub::new(Club::found(name.clone(), device, &game, &mut rand::rng())?);
            if new.save(services, &tables).await? {
                return Ok(new.club.link().clone());
            }
        }
    }

    /// The link of a table's club, if it has one. Only members are told it.
    pub async fn club_of(
        &self,
        table: &TableId,
        device: DeviceId,
    ) -> Result<Option<ClubLink>, HubError> {
        let Some(row) = self.services.store.club_of(table).await? else { return Ok(None) };
        let club = stored_club::read(&row)?;
        club.has(device).then(|| Some(club.link().clone())).ok_or(Refusal::NotMember.into())
    }

    pub async fn find_club(&self, code: &ClubCode) -> Result<ClubLink, HubError> {
        let row = self.services.store.club_with(code).await?.ok_or(Refusal::UnknownClub)?;
        Ok(stored_club::read(&row)?.link().clone())
    }

    /// A device's clubs, the one that it opened last first.
    pub async fn clubs(&self, device: DeviceId) -> Result<Vec<ClubRef>, HubError> {
        let rows = self.services.store.clubs(device).await?;
        Ok(rows.iter().flat_map(stored_club::read).map(|club| club.reference()).collect())
    }

    /// The club for a device, which is then here. See [`Club::state`] for `players`.
    pub async fn club(
        &self,
        link: &ClubLink,
        viewer: Option<DeviceId>,
        players: Option<&[MemberId]>,
    ) -> Result<ClubState, HubError> {
        loop {
            let stored = self.load_club(link, viewer).await?;
            if stored.save(&self.services, &[]).await? {
                return self.show_club(&stored, viewer, players).await;
            }
        }
    }

    /// Does what a command asks, and returns the club as the device then sees it.
    pub async fn club_command(
        &self,
        link: &ClubLink,
        device: DeviceId,
        command: &ClubCommand,
    ) -> Result<ClubState, HubError> {
        loop {
            let mut stored = self.load_club(link, Some(device)).await?;
            if !stored.club.has(device) {
                self.require_room(device).await?;
            }
            stored.club.obey(device, command, self.services.clock.now(), &mut rand::rng())?;
            let mut opened = None;
            if let ClubCommand::Start { members, lobby, opened: seen } = command
                && let Some(game) = stored.club.next_game(device, members, *lobby, *seen)?
            {
                opened =
                    Some(self.store_new(|now| game.draft(device, now, &mut rand::rng())).await?);
            }
            match (stored.save(&self.services, opened.as_slice()).await?, opened) {
                (true, None) => return self.show_club(&stored, Some(device), None).await,
                (true, Some(_)) => return self.club(stored.club.id(), Some(device), None).await,
                (false, Some(table)) => self.services.store.discard(&table).await?,
                (false, None) => {}
            }
        }
    }

    /// What each of a device's clubs has to tell it. Asking does not make it here.
    pub async fn club_news(&self, device: DeviceId) -> Result<Vec<ClubNews>, HubError> {
        let (mut news, now) = (Vec::new(), self.services.clock.now());
        for club in self.services.store.clubs(device).await?.iter().flat_map(stored_club::read) {
            let tables = stored_club::tables_of(&self.services, &club).await?;
            let is_new = tables
                .first()
                .is_some_and(|(_, entry, at)| entry.summary.hands == 0 && now < at + NEW);
            let open = if is_new { self.open_table(&tables, device).await } else { None };
            let waiting = open.filter(|(open, present)| open.seated && !present.contains(&device));
            news.push(club.news(device, now, waiting.map(|(open, _)| open.table)));
        }
        Ok(news)
    }

    /// A club's latest table unless its game is over, and the devices of those who are at it.
    async fn open_table(
        &self,
        tables: &[ClubTable],
        device: DeviceId,
    ) -> Option<(OpenTable, Vec<DeviceId>)> {
        let (table, entry, _) = tables.first().filter(|it| it.1.summary.status != Status::Over)?;
        // As a spectator, or looking at the club would count as being at the table.
        let state = self.state(table, None).await.ok()?;
        let present = state.seats.iter().zip(&entry.holders).filter(|(seat, _)| seat.present);
        let seated = entry.holders.iter().any(|devices| devices.contains(&device));
        let open = OpenTable { table: table.clone(), status: state.status, seated };
        Some((open, present.flat_map(|(_, devices)| devices.clone()).collect()))
    }

    async fn require_room(&self, device: DeviceId) -> Result<(), HubError> {
        let room = self.services.store.clubs(device).await?.len() < MAX_CLUBS;
        room.then_some(()).ok_or(Refusal::TooManyClubs.into())
    }

    async fn load_club(
        &self,
        link: &ClubLink,
        viewer: Option<DeviceId>,
    ) -> Result<StoredClub, HubError> {
        let row = self.services.store.club_at(link).await?.ok_or(Refusal::UnknownClub)?;
        let stored = StoredClub::load(&self.services, &row).await?;
        stored.club.opens_with(link, viewer).then_some(stored).ok_or(Refusal::UnknownClub.into())
    }

    async fn show_club(
        &self,
        stored: &StoredClub,
        viewer: Option<DeviceId>,
        players: Option<&[MemberId]>,
    ) -> Result<ClubState, HubError> {
        let (store, club, now) = (&self.services.store, &stored.club, self.services.clock.now());
        let mut around = Surroundings { now, ..Surroundings::default() };
        if let Some(device) = viewer.filter(|&device| club.has(device)) {
            if !store.seen_at_club(club.id(), now - NOTED).await?.contains(&device) {
                // The standings can be read even when the disk is full.
                let _ = store.see_at_club(club.id(), device, now).await;
            }
            around.here = store.seen_at_club(club.id(), now - HERE).await?;
            if let Some((open, present)) = self.open_table(&stored.tables, device).await {
                around.table = Some(open);
                around.here.extend(present);
            }
        }
        Ok(club.state(viewer, &around, players))
    }
}
