//! The forms with which a lobby asks things of its table.

use bornes_table::State;
use bornes_text::Locale;
use maud::{Markup, html};

#[derive(Clone, Copy)]
pub struct Lobby<'a> {
    pub locale: Locale,
    pub state: &'a State,
    /// Where its forms are posted.
    pub address: &'a str,
}

impl Lobby<'_> {
    /// A form that asks the table to do `verb`, about a seat.
    pub fn form(&self, verb: &str, seat: Option<usize>, content: Markup) -> Markup {
        html! { form method="post" action=(self.address) novalidate { (self.request(verb, seat)) (content) } }
    }

    /// The same, sent at each change.
    pub fn live_form(&self, verb: &str, seat: Option<usize>, content: Markup) -> Markup {
        html! {
            form method="post" action=(self.address) data-live=(self.address) novalidate {
                (self.request(verb, seat)) (content)
            }
        }
    }

    /// `who` is the person whom the form is about. Sent again, it finds them gone and does nothing.
    pub fn request(&self, verb: &str, seat: Option<usize>) -> Markup {
        html! {
            input type="hidden" name="do" value=(verb);
            @if let Some(seat) = seat {
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="who" value=(person_at(self.state, seat)) autocomplete="off";
            }
        }
    }
}

/// The label of the person in a seat; empty for any other seat.
pub fn person_at(state: &State, seat: usize) -> &str {
    let person = state.seats.get(seat).filter(|seat| seat.level.is_none());
    person.and_then(|person| person.label.as_deref()).unwrap_or_default()
}
