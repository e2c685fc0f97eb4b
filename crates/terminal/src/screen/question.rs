//! A coup fourré or an extension takes the middle of the table.

use bornes_client::Question;
use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin, Rect};

use super::{
    canvas::{Canvas, row, take},
    keys,
    table_ui::TableUi,
    theme::Ink,
};
use crate::{layout::wrap, session::Session};

impl Canvas<'_> {
    pub fn question(&mut self, area: Rect, session: &Session, ui: &TableUi) {
        let (theme, question) =
            (self.theme, session.model().question().filter(|_| !session.is_moving()));
        let Some(Question { title, asked, detail, answers, .. }) = question else { return };
        self.fill(area, Ink::Night);
        let area = area.centered(Constraint::Length(78), Constraint::Max(9));
        self.fill(area, Ink::Panel);
        self.frame(area, "╔═╗║║╚═╝", theme.bold(Ink::Gold));
        self.centre(area, &format!(" ★ {} ★ ", title.to_uppercase()), theme.chip(Ink::Gold));
        if let Some(left) = session.seconds_left() {
            self.right(area.inner(Margin::new(2, 0)), &format!(" {left} s "), theme.chip(Ink::Red));
        }
        let inside = area.inner(Margin::new(2, if area.height >= 9 { 2 } else { 1 }));
        let detail = ui.notice.clone().unwrap_or(detail);
        let details =
            wrap(&detail, inside.width.into()).into_iter().map(|line| (line, theme.pen(Ink::Text)));
        let asking =
            wrap(&asked, inside.width.into()).into_iter().map(|line| (line, theme.bold(Ink::Gold)));
        let lines: Vec<_> = details.chain(asking).collect();
        let top = u16::from(lines.len() + 3 <= inside.height.into());
        for ((line, style), index) in lines.into_iter().zip(top..inside.height - 1) {
            self.centre(row(inside, index), &line, style);
        }
        let (mut buttons, each) =
            (row(inside, inside.height - 1), inside.width / answers.len().max(1) as u16);
        for (index, (mv, label)) in answers.into_iter().enumerate() {
            let (place, key) = (take(&mut buttons, each), keys::of_answer(mv));
            let (mark, style) = match ui.cursor == Some(index) {
                true => ('▸', theme.chip(Ink::Gold)),
                false => (' ', theme.chip(Ink::Slate)),
            };
            self.centre(place, &format!("{mark}{key}  {label} "), style);
            self.on_click(place, KeyCode::Char(key));
        }
    }
}
