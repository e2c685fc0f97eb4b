//! A table that waits for its players: the seats, the invitation, and the host's form.

use bornes_bots::Level;
use bornes_client::turned;
use bornes_table::{Command, Occupant};
use bornes_text::t;
use crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, Right, Up};
use ratatui::layout::{Constraint, Margin, Rect};

use super::{
    canvas::{Button, Canvas, Press, row, take, take_last, width},
    form::FormUi,
    theme::Ink,
};
use crate::{layout::wrap, session::Session};

/// The least room for the seats, beside a QR code.
const SEATS_WIDTH: u16 = 36;

#[derive(Default)]
pub struct LobbyUi {
    cursor: usize,
    /// A seat that is to change places with another.
    moving: Option<usize>,
    form: Option<FormUi>,
}

impl LobbyUi {
    pub fn has_form(&self) -> bool {
        self.form.is_some()
    }

    /// Takes a key or a click that is the lobby's, and gives back any other key.
    pub fn press(&mut self, session: &mut Session, press: Press) -> Option<KeyCode> {
        if let Some(ui) = &mut self.form {
            match ui.press(press)? {
                Enter => session.send_form(&ui.form),
                Esc => {}
                other => return Some(other).filter(|&key| key == Char('q')),
            }
            self.form = None;
            return None;
        }
        let (seats, may_host) = (session.state.seats.len(), session.state.may_host);
        let seat = self.seat(session);
        match press {
            Press::Row(index, by) => {
                self.cursor = index.min(seats - 1);
                self.turn(session, by);
            }
            Press::Key(Up) => self.cursor = (seat + seats - 1) % seats,
            Press::Key(Down) => self.cursor = (seat + 1) % seats,
            Press::Key(Left) => self.turn(session, -1),
            Press::Key(Right) => self.turn(session, 1),
            Press::Key(Char('m') | Enter) if let Some(from) = self.moving.take() => {
                session.command(Command::Swap { from, to: seat });
            }
            Press::Key(Char('m')) if !session.model().is_spectator() => self.moving = Some(seat),
            Press::Key(Esc) => self.moving = None,
            Press::Key(Char('x')) if self.may_remove(session) => {
                session.command(Command::Fill { seat, with: Occupant::Human });
            }
            Press::Key(Char('c')) if may_host => {
                self.form = Some(FormUi::new(session.locale, session.form()));
            }
            Press::Key(other) => return Some(other),
        }
        None
    }

    /// The seat under the cursor. The table may have shrunk.
    fn seat(&self, session: &Session) -> usize {
        self.cursor.min(session.state.seats.len() - 1)
    }

    fn may_remove(&self, session: &Session) -> bool {
        let seat = self.seat(session);
        session.state.may_host && session.model().others().any(|other| other == seat)
    }

    /// Turns a seat that has no person from free through each level of computer.
    fn turn(&self, session: &Session, by: i32) {
        let seat = self.seat(session);
        if by != 0 && may_fill(session, seat) {
            let all: Vec<_> = [Occupant::Human]
                .into_iter()
                .chain(Level::OFFERED.map(Occupant::Computer))
                .collect();
            let now = session.state.seats[seat].level.map_or(Occupant::Human, Occupant::Computer);
            session.command(Command::Fill { seat, with: turned(&all, Some(now), by) });
        }
    }

    pub fn buttons(&self, session: &Session) -> Vec<Button> {
        let button = |key, id: &str| Button { key, label: t!(session.locale, id) };
        match (&self.form, self.moving) {
            (Some(_), _) => vec![button(Enter, "terminal-apply"), button(Esc, "site-cancel")],
            (_, Some(_)) => vec![button(Enter, "terminal-swap"), button(Esc, "site-cancel")],
            _ => [
                (session.state.may_host, button(Char('c'), "terminal-settings")),
                (!session.model().is_spectator(), button(Char('m'), "terminal-move")),
                (self.may_remove(session), button(Char('x'), "terminal-remove")),
                (true, button(Char('r'), "site-nav-rules")),
            ]
            .into_iter()
            .filter_map(|(shown, button)| shown.then_some(button))
            .collect(),
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        room: Rect,
        session: &Session,
        notice: Option<&str>,
    ) {
        let (locale, theme) = (session.locale, canvas.theme);
        if let Some(form) = &mut self.form {
            return form.draw(canvas, room, &t!(locale, "terminal-settings"));
        }
        let area = room.centered(Constraint::Max(100), Constraint::Max(26));
        canvas.titled_box(area, &t!(locale, "table-players"));
        let mut inside = area.inner(Margin::new(2, 1));
        let lines = session.invitation().into_iter().flat_map(|it| wrap(&it, inside.width.into()));
        for line in lines.collect::<Vec<_>>().iter().rev().take(6) {
            inside.height -= 1;
            canvas.left(
                Rect { y: inside.bottom(), height: 1, ..inside },
                line,
                theme.bold(Ink::Sky),
            );
        }
        let code = session.qr_code();
        let side = code.first().map_or(0, |line| width(line));
        if !theme.ascii && code.len() <= inside.height.into() && side + SEATS_WIDTH <= inside.width
        {
            let place = take_last(&mut inside, side);
            code.iter()
                .zip(0..)
                .for_each(|(line, at)| canvas.left(row(place, at), line, theme.qr_code()));
            take_last(&mut inside, 1);
        }
        let seats = self.draw_seats(canvas, inside, session);
        let form = session.form();
        let state = match (notice, self.moving) {
            (Some(notice), _) => (notice.to_owned(), Ink::Rose),
            (_, Some(_)) => (t!(locale, "terminal-pick-seat"), Ink::Gold),
            _ => {
                (session.standing_notice().unwrap_or_else(|| session.model().waiting()), Ink::Gold)
            }
        };
        let notes = [
            state,
            (session.model().settings(), Ink::Text),
            (form.rules.forecast(locale, form.people()), Ink::Soft),
        ];
        let lines = notes.into_iter().flat_map(|(text, ink)| {
            wrap(&text, inside.width.into()).into_iter().map(move |line| (line, ink))
        });
        for ((line, ink), at) in lines.zip(seats + 2..) {
            canvas.left(row(inside, at), &line, theme.pen(ink));
        }
    }

    /// Gives the number of rows that it took.
    fn draw_seats(&self, canvas: &mut Canvas, area: Rect, session: &Session) -> u16 {
        let (theme, seating) = (canvas.theme, session.seating());
        for (seat, who) in seating.iter().enumerate() {
            let (mut place, paint) =
                (row(area, seat as u16 + 1), Ink::CARS[session.state.rules.side_of(seat)]);
            let (mark, style) = match seat == self.seat(session) {
                true => ("▸", theme.chip(paint)),
                false if self.moving == Some(seat) => ("★", theme.bold(paint)),
                false => (" ", theme.bold(paint)),
            };
            canvas.clickable.push((place, Press::Row(seat, 0)));
            if may_fill(session, seat) {
                let mut arrows = take_last(&mut place, 4);
                canvas.left(arrows, " ‹ ›", theme.pen(Ink::Text));
                canvas.clickable.extend([
                    (take(&mut arrows, 2), Press::Row(seat, -1)),
                    (arrows, Press::Row(seat, 1)),
                ]);
            }
            canvas.left(place, &format!("{mark}{who}"), style);
        }
        seating.len() as u16
    }
}

fn may_fill(session: &Session, seat: usize) -> bool {
    session.state.may_host && session.model().presence(seat).is_none()
}
