//! Someone with no seat asks for one, and the players answer.

use bornes_table::{RequestAnswer, SeatRequest};
use bornes_text::t;

use super::TableModel;

/// A request that the reader can answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenRequest {
    pub id: u32,
    pub sentence: String,
}

/// How the reader's own request stands, in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnRequest {
    Waiting(String),
    TurnedAway(String),
}

impl TableModel<'_> {
    /// The seats that the reader may ask for: the people's, or else the computers'.
    pub fn requestable_seats(&self, of_people: bool) -> Vec<usize> {
        let seats = &self.state.seats;
        let fits =
            |&seat: &usize| seats[seat].requestable && seats[seat].level.is_none() == of_people;
        (0..seats.len()).filter(|_| self.is_spectator()).filter(fits).collect()
    }

    /// The oldest request that nobody has answered.
    pub fn open_request(&self) -> Option<OpenRequest> {
        let TableModel { locale, state, names } = *self;
        let open = state.requests.iter().find(|it| it.answer.is_none() && !self.is_spectator())?;
        let sitter = locale.player(names, open.seat);
        let sentence = match &open.name {
            Some(name) => {
                let name = bornes_text::printable(name.as_str());
                t!(locale, "seat-request.computer", name = name, computer = sitter)
            }
            None if state.you == [open.seat] => t!(locale, "seat-request.yours"),
            None if state.seats[open.seat].present => {
                t!(locale, "seat-request.present", name = sitter)
            }
            None => t!(locale, "seat-request.away", name = sitter),
        };
        Some(OpenRequest { id: open.id, sentence })
    }

    pub fn own_request(&self) -> Option<OwnRequest> {
        match self.state.requests.last().filter(|_| self.is_spectator())?.answer {
            None => Some(OwnRequest::Waiting(t!(self.locale, "seat-request.waiting"))),
            Some(RequestAnswer { let_in: true, .. }) => None,
            Some(_) => Some(OwnRequest::TurnedAway(t!(self.locale, "seat-request.refused"))),
        }
    }

    /// Who let whom in. Everyone is told, so that nobody can quietly look at another's cards.
    pub fn admission(&self, request: &SeatRequest) -> Option<String> {
        let TableModel { locale, names, .. } = *self;
        let answer = request.answer.filter(|answer| answer.let_in)?;
        let (name, by) = (locale.player(names, request.seat), locale.player(names, answer.by));
        let id = if request.name.is_some() { "seat-request.joined" } else { "seat-request.moved" };
        Some(t!(locale, id, name = name, by = by))
    }
}
