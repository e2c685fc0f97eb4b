//! The game on a full screen.

mod areas;
mod art;
mod canvas;
mod card;
mod controls;
mod form;
mod keys;
mod lobby;
mod menu;
mod middle;
mod pages;
mod panel;
mod paste;
mod piles;
mod prompt;
mod question;
mod road;
mod sheet;
mod table;
mod table_ui;
mod theme;
mod tty;
mod window;

use std::{io, time::Duration};

use bornes_table::Listed;
use bornes_text::Locale;
use menu::Menu;
use table_ui::TableUi;
use tokio::time::{Instant, sleep_until};
pub use tty::Tty;
use window::{Window, WindowEvent};

use crate::{
    Capabilities,
    choices::{Exit, MenuChoice, NewChoice},
    session::Session,
};

/// The time between frames while a car is moving, and while a clock is running.
const MOTION: Duration = Duration::from_millis(40);
const TICK: Duration = Duration::from_millis(250);

pub struct Screen {
    window: Window,
    locale: Locale,
    /// Whether a game has been played, after which the menu opens at the form for a new one.
    has_played: bool,
    /// Whether cards are shown in the order that they came.
    unsorted: bool,
}

impl Screen {
    pub fn open(capabilities: Capabilities) -> io::Result<Screen> {
        Ok(Screen {
            window: Window::open(capabilities)?,
            locale: capabilities.locale,
            has_played: false,
            unsorted: false,
        })
    }

    pub async fn pick(
        &mut self,
        games: &[Listed],
        new: NewChoice,
    ) -> io::Result<Option<MenuChoice>> {
        let mut menu = Menu::new(self.locale, games, new, self.has_played);
        loop {
            self.window.draw(|canvas, stage| menu.draw(canvas, stage))?;
            match self.window.next().await? {
                WindowEvent::Interrupt => return Ok(None),
                WindowEvent::Press(press) if let Some(pick) = menu.press(press) => return Ok(pick),
                _ => {}
            }
        }
    }

    pub async fn sit(&mut self, session: &mut Session) -> io::Result<Exit> {
        self.has_played = true;
        let mut ui = TableUi::new(session);
        ui.unsorted = self.unsorted;
        let mut next_frame = None;
        loop {
            if let Some(table) = session.rematch().filter(|_| ui.wants_rematch) {
                return Ok(Exit::Rematch(table));
            }
            self.window.draw(|canvas, stage| canvas.table(stage, session, &mut ui))?;
            let was_asked = !session.moves().is_empty();
            tokio::select! {
                events = session.next() => {
                    ui.apply_events(session, events?);
                    next_frame = Some(Instant::now());
                    // In company, the window may well be behind another.
                    if !was_asked && !session.moves().is_empty() && session.state.people() > 1 {
                        self.window.bell()?;
                    }
                }
                () = sleep_until(next_frame.unwrap_or_else(Instant::now)), if next_frame.is_some() => {
                    let pause = ui.animate(session).then_some(MOTION);
                    next_frame = pause.or(session.seconds_left().map(|_| TICK)).map(|it| Instant::now() + it);
                }
                Some(coaching) = ui.coach_tasks.join_next() => ui.apply_coaching(session, coaching?),
                input = self.window.next() => match input? {
                    WindowEvent::Interrupt => return Ok(Exit::Quit),
                    WindowEvent::Press(press) if let Some(exit) = ui.press(session, press) => return Ok(exit),
                    _ => self.unsorted = ui.unsorted,
                },
            }
        }
    }
}
