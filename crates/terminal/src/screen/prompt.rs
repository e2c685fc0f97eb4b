//! The two lines above the cards, which say what to do next.

use bornes_client::PromptKind;
use bornes_rules::Move;
use bornes_text::t;
use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, row, width},
    table_ui::{Mode, TableUi},
    theme::Ink,
};
use crate::{layout::wrap, session::Session};

impl TableUi {
    fn prompt(&self, session: &Session) -> (String, Ink) {
        let (locale, names) = (session.locale, &session.names);
        let chosen = self.cursor.and_then(|place| self.cards.get(place)).zip(session.view());
        match (self.mode, chosen) {
            _ if let Some(notice) = &self.notice => (notice.clone(), Ink::Gold),
            (Mode::Aim(place), _) => {
                let target = |(key, mv): (char, Move)| match mv {
                    Move::Attack { side, .. } => {
                        Some(format!("{key} {}", locale.side(names, side.into())))
                    }
                    _ => None,
                };
                let targets: Vec<_> =
                    ('1'..).zip(self.plays(session, place)).filter_map(target).collect();
                (format!("{} {}", t!(locale, "table-choose-target"), targets.join(", ")), Ink::Text)
            }
            (Mode::Discard | Mode::Sure(_), _) => (t!(locale, "table-choose-discard"), Ink::Rose),
            (_, Some((&card, view))) => match locale.why_not(names, &view, card) {
                Some(why) => (why.to_string(), Ink::Rose),
                None => (
                    locale.labelled(&locale.card(card), &locale.effect(card, view.rules())),
                    Ink::Text,
                ),
            },
            _ if let Some(notice) = session.standing_notice() => (notice, Ink::Gold),
            _ if session.is_moving() => (String::new(), Ink::Soft),
            _ => match session.scene().and_then(|scene| scene.prompt()).map(|it| it.kind) {
                None | Some(PromptKind::Wait) => (session.model().waiting(), Ink::Soft),
                Some(PromptKind::Discard) => (t!(locale, "terminal-discard-one"), Ink::Text),
                Some(_) => (t!(locale, "terminal-play-one"), Ink::Text),
            },
        }
    }
}

impl Canvas<'_> {
    pub fn prompt(&mut self, area: Rect, session: &Session, ui: &TableUi) {
        let (theme, locale) = (self.theme, session.locale);
        let label = match (session.seconds_left(), session.moves().is_empty()) {
            (Some(left), false) => Some(format!(" {} {left} s ", t!(locale, "terminal-your-turn"))),
            (None, false) => Some(format!(" {} ", t!(locale, "terminal-your-turn"))),
            (left, true) => left.map(|left| format!(" {left} s ")),
        };
        let (text, ink) = ui.prompt(session);
        let indent = label.as_ref().map_or(0, |label| width(label) + 1);
        let mut lines = wrap(&text, (area.width - indent).into());
        if let Some(rest) = lines.get(1..).filter(|rest| rest.len() > 1).map(|rest| rest.join(" "))
        {
            lines.splice(1.., [rest]);
        }
        let top = u16::from(lines.len() < 2);
        self.left(row(area, top), &label.unwrap_or_default(), theme.chip(Ink::Gold));
        let area = Rect { x: area.x + indent, width: area.width - indent, ..area };
        lines
            .iter()
            .zip(top..)
            .for_each(|(line, index)| self.left(row(area, index), line, theme.pen(ink)));
    }
}
