//! The middle of the table: the latest moves and the piles, and with room the score and the counter.

use bornes_client::Scene;
use bornes_text::t;
use crossterm::event::KeyCode;
use ratatui::{layout::Rect, text::Line};

use super::{
    canvas::{Canvas, row, take, take_last},
    pages, sheet,
    theme::Ink,
};
use crate::session::Session;

/// The least room for the moves, when the score or the counter is beside them.
const MOVES_WIDTH: u16 = 48;

impl Canvas<'_> {
    pub fn middle(&mut self, mut area: Rect, session: &Session, scene: &Scene) {
        let (theme, locale) = (self.theme, session.locale);
        let size = if theme.painted { 10 } else { 11 };
        let whole = area;
        let mut piles = take_last(&mut area, 2 * size + 2);
        (piles.y, piles.height) = (piles.bottom() - 5, 5);
        for id in ["table-draw", "table-discards"] {
            take(&mut piles, 1);
            let pile = take(&mut piles, size);
            self.centre(pile, &t!(locale, id), theme.pen(Ink::Soft));
            let card = Rect { y: pile.y + 1, height: 4, ..pile };
            match id {
                "table-draw" => self.card_back(card, scene.view.board().draw_pile()),
                _ => self.small_card(card, locale, scene.discards_top()),
            }
            self.on_click(pile, KeyCode::Char(if id == "table-draw" { 'c' } else { 'd' }));
        }
        let score = sheet::lines(session, None, theme);
        let mut counter = pages::counter(scene, theme);
        counter.insert(
            0,
            Line::styled(format!("  {}", t!(locale, "table-counter")), theme.pen(Ink::Soft)),
        );
        let widest =
            |lines: &[Line]| lines.iter().map(|line| line.width() as u16).max().unwrap_or(0);
        let mut free_rows = area.height.saturating_sub(5);
        if area.width >= MOVES_WIDTH + widest(&score) + 3 && usize::from(area.height) >= score.len()
        {
            let place = take_last(&mut area, widest(&score) + 3);
            let top = place.height - score.len() as u16;
            score.iter().zip(top..).for_each(|(line, index)| self.line(row(place, index), line));
            free_rows = free_rows.min(top);
        }
        let has_room =
            whole.width >= MOVES_WIDTH + widest(&counter) && usize::from(free_rows) > counter.len();
        if has_room && session.model().no_counter().is_none() {
            let place = take_last(&mut { whole }, widest(&counter));
            counter.iter().zip(0..).for_each(|(line, index)| self.line(row(place, index), line));
            area.width = area.width.min(place.x - area.x - 1);
        }
        let moves = pages::moves(scene, theme, area.width, area.height.into());
        for (line, index) in moves.iter().rev().zip((0..area.height).rev()) {
            self.line(row(area, index), line);
        }
    }
}
