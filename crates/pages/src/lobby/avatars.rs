//! Picking a car and a driver in a lobby, before sitting down or after.

use bornes_client::Lineup;
use bornes_table::{Avatar, Command, Refusal, TableId};
use bornes_text::t;
use maud::{Markup, html};

use super::forms::Lobby;
use crate::{
    Answer, Backend, Fields, Problem, Visit,
    avatar_picker::{AvatarPicker, picked},
    seating::Seating,
};

impl Lobby<'_> {
    /// A picker for each of the reader's seats, or else for the seat that they would get.
    pub(super) fn avatars(&self, remembered: Option<Avatar>) -> Markup {
        let Lobby { locale, state, .. } = *self;
        let own = state.you.iter().map(|&seat| (seat, state.seats[seat].avatar));
        let free = state.seats.iter().position(|seat| seat.name.is_none());
        let to_come = free.filter(|_| state.you.is_empty()).map(|seat| (seat, remembered));
        html! {
            #avatars .row {
                @for (seat, chosen) in own.chain(to_come) {
                    @let avatar = chosen.unwrap_or_else(|| Lineup::at(state).given(&state.rules, seat));
                    @let picker = AvatarPicker { locale, seat, side: state.rules.side_of(seat), avatar };
                    @let label = match &state.seats[seat].label {
                        Some(name) if state.you.len() > 1 => locale.labelled(&t!(locale, "avatar-title"), name),
                        _ => t!(locale, "avatar-choose"),
                    };
                    (self.live_form("avatar", Some(seat), html! { (picker.button(&label)) (picker.dialog()) }))
                }
            }
        }
    }
}

/// The browser keeps the choice of its own person, who is the first of its seats.
pub(super) async fn choose<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let seat = fields.parsed("seat").ok_or(Problem::Refused(Refusal::NoSuchSeat))?;
    let avatar = picked(fields, seat).ok_or(Problem::Refused(Refusal::NotNow))?;
    let mut state = backend.state(id).await?;
    if !state.you.is_empty() {
        state = backend.command(id, Command::Avatar { seat, avatar }).await?;
    }
    let mut seating = Seating::remembered(visit);
    if state.you.first().is_none_or(|&first| first == seat) {
        seating = seating.with_own_avatar(avatar);
    }
    let (stored, mut visit) = (seating.stored(), visit.clone());
    visit.stored_seats = Fields::read(&stored.1);
    Ok(super::show(backend, &visit, &state).await?.remembering(stored))
}
