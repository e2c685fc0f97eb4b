//! Carrying a game out of a table, and into a new one.

use bornes_bots::Level;
use bornes_rules::{Record, RecordedHand, RecordedSeat};

use super::{Seat, Table};
use crate::{
    Deals, DeviceId, Guest, Listed, Name, Occupant, Origin, Refusal, SavedGame, SavedNotes, Setup,
    Status,
};

impl Table {
    /// The finished hands, which anyone may see, and who played them.
    pub fn record(&self) -> Record {
        self.credited(self.game.finished_record())
    }

    /// The same, with the secrets of a hand in play.
    pub fn secret_record(&self) -> Record {
        self.credited(self.game.record().clone())
    }

    /// Whether the game here is this record's, whether or not it has gone further.
    pub fn has_played(&self, record: &Record) -> bool {
        let own = self.game.record();
        let same = |(own, other): (&RecordedHand, &RecordedHand)| {
            own.deck == other.deck && own.moves.starts_with(&other.moves)
        };
        (own.rules(), own.dealer()) == (record.rules(), record.dealer())
            && (1..=own.hands().len()).contains(&record.hands().len())
            && own.hands().iter().zip(record.hands()).all(same)
    }

    fn is_upload(&self) -> bool {
        matches!(self.setup.origin, Origin::Upload { .. })
    }

    /// An upload keeps the players that its file gave, or none.
    fn credited(&self, record: Record) -> Record {
        if self.is_upload() { record } else { self.with_own_seats(record) }
    }

    pub(super) fn uploaded_names(&self) -> Option<Vec<Option<Name>>> {
        let name = |seat: usize| self.game.record().seats().get(seat)?.name().parse().ok();
        self.is_upload().then(|| (0..self.seats.len()).map(name).collect())
    }

    /// Whether a computer has the seat of someone who played in an uploaded game.
    pub(super) fn has_replaced_person(&self, seat: usize) -> bool {
        let was_person =
            self.game.record().seats().get(seat).is_some_and(|it| it.level().is_none());
        self.is_upload() && was_person && self.person(seat).is_none()
    }

    /// The finished hands of someone's game, which tell no secret.
    pub fn saved(&self, game: &Listed) -> SavedGame {
        // A daily deal follows from its date, so it is no secret.
        if matches!(self.setup.origin, Origin::Daily { .. }) {
            return self.saved_with_secrets(game);
        }
        let mut saved = self.saved_as(self.game.finished_record(), game);
        // Without its decks, it is no longer the same deal as anyone's.
        if self.status() != Status::Over && matches!(saved.saved.origin, Origin::SameCards { .. }) {
            saved.saved.origin = Origin::Upload { played: Some(true) };
        }
        saved
    }

    /// The whole game, with the cards of the hand in play and any known deals to come.
    pub fn saved_with_secrets(&self, game: &Listed) -> SavedGame {
        let mut saved = self.saved_as(self.game.record().clone(), game);
        if self.status() != Status::Over {
            saved.saved.deals = self.setup.deals.clone();
        }
        saved
    }

    fn with_own_seats(&self, record: Record) -> Record {
        record.with_seats(|seat| match &self.seats[seat] {
            Seat::Computer(level) => {
                RecordedSeat::computer(Name::of_computer(seat).as_str(), level.id())
            }
            Seat::Person(person) => RecordedSeat::person(person.name.as_str()),
            Seat::Free => RecordedSeat::person(""),
        })
    }

    fn saved_as(&self, record: Record, game: &Listed) -> SavedGame {
        let record = self.with_own_seats(record);
        let saved = SavedNotes {
            table: self.setup.imported.as_ref().unwrap_or(&self.id).clone(),
            you: game.you.clone(),
            at: game.updated_at,
            origin: self.setup.origin.clone(),
            deals: Deals::Random,
            avatars: (0..self.seats.len()).map(|seat| self.avatar(seat)).collect(),
            hinted: self.hinted.iter().copied().filter(|it| it.0 < record.hands().len()).collect(),
        };
        SavedGame { record, saved }
    }
}

impl SavedGame {
    /// The table for this game, and who sits there. Other people keep their seats in a finished
    /// game; in one that goes on, computers take them.
    pub(crate) fn seating(self, device: DeviceId) -> Result<(Setup, Vec<Guest>), Refusal> {
        let SavedGame { record, saved } = self;
        let (rules, is_over) = (*record.rules(), record.game().is_over());
        let (mut seats, mut guests) = (Vec::new(), Vec::new());
        for (seat, who) in record.seats().iter().enumerate() {
            let own = saved.you.contains(&seat);
            if own || (is_over && who.level().is_none()) {
                let device = if own { device } else { DeviceId::NOBODY };
                let avatar = saved.avatars.get(seat).copied().flatten();
                guests.push(Guest { device, name: who.name().parse()?, seat: Some(seat), avatar });
                seats.push(Occupant::Human);
            } else {
                let level = who.level().and_then(|level| level.parse::<Level>().ok());
                seats.push(Occupant::Computer(level.unwrap_or_default()));
            }
        }
        // The first to sit is the host.
        guests.sort_by_key(|guest| guest.device != device);
        if guests.first().is_none_or(|guest| guest.device != device) {
            return Err(Refusal::NoHuman);
        }
        if !saved.origin.fits(&rules) {
            return Err(Refusal::SeatCount);
        }
        let (origin, deals, imported) = (saved.origin, saved.deals, Some(saved.table));
        let (from, hinted) = (Some(record), saved.hinted);
        let setup = Setup { origin, deals, imported, from, hinted, ..Setup::new(rules, seats) };
        setup.check()?;
        Ok((setup, guests))
    }

    /// Whether a table can be made for it.
    pub fn check(&self) -> Result<(), Refusal> {
        self.clone().seating(DeviceId::LOCAL).map(drop)
    }
}
