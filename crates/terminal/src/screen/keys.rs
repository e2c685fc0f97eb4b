//! The keys, as they are shown: in the bar, and in the list.

use bornes_client::NextStep;
use bornes_rules::Move;
use bornes_text::{Locale, t};
use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::{
    canvas::Button,
    panel::TEXT_WIDTH,
    table_ui::{Mode, Page, TableUi},
    theme::{Ink, Theme},
};
use crate::{
    layout::{pad, wrap},
    session::Session,
    shortcuts,
};

/// The keys that open pages.
pub const PAGES: [(char, Page); 7] = [
    ('?', Page::Keys),
    ('r', Page::Rules),
    ('c', Page::Counter),
    ('l', Page::Moves),
    ('t', Page::Table),
    ('s', Page::Scores),
    // As in mille.
    ('w', Page::Scores),
];

pub fn name(locale: Locale, key: KeyCode) -> String {
    match key {
        KeyCode::Enter => t!(locale, "terminal-key.enter"),
        KeyCode::Esc => t!(locale, "terminal-key.escape"),
        KeyCode::Char(' ') => t!(locale, "terminal-key.space"),
        other => other.to_string(),
    }
}

/// The key for an answer to a coup fourré or an extension.
pub const fn of_answer(mv: Move) -> char {
    match mv {
        Move::Coup => 'c',
        Move::Pass => 'n',
        Move::Extend => 'e',
        _ => 'f',
    }
}

pub fn buttons(session: &Session, ui: &TableUi) -> Vec<Button> {
    let locale = session.locale;
    let key = |key, id: &str| Button::new(key, t!(locale, id));
    let enter = |id: &str| Button { key: KeyCode::Enter, label: t!(locale, id) };
    let escape = |id: &str| Button { key: KeyCode::Esc, label: t!(locale, id) };
    let (quit, offers) = (key('q', "terminal-quit"), shortcuts::offers(session.model()));
    let mut buttons: Vec<_> = offers
        .into_iter()
        .map(|(shortcut, offer)| Button::new(shortcut.key, offer.label))
        .collect();
    let has_turn = session.moves().iter().any(|mv| mv.card().is_some());
    match (ui.page(session), ui.mode) {
        (Some(Page::Lobby), _) => {
            buttons.retain(|_| !ui.lobby.has_form());
            buttons.extend(ui.lobby.buttons(session).into_iter().chain([quit]));
        }
        (Some(Page::Sheet(hand)), _) => {
            let goes_on = hand < session.hand() || !session.actions().is_empty();
            buttons.extend(match session.model().next_step() {
                _ if goes_on => Some(enter("table-next-hand")),
                _ if session.state.rematch_declined => None,
                NextStep::Rematch(label)
                | NextStep::JoinRematch(_, label)
                | NextStep::DailyResult(_, label) => Some(Button { key: KeyCode::Enter, label }),
                _ => None,
            });
            buttons
                .extend((session.is_over() && session.is_solo()).then(|| key('n', "terminal-new")));
            buttons.extend([key('l', "terminal-moves"), key('s', "table-scores"), quit]);
        }
        (Some(_), _) => buttons = vec![escape("site-close"), quit],
        (None, Mode::Sure(_)) => {
            buttons = vec![key('y', "table-do-it"), escape("table-think-again"), quit]
        }
        (None, Mode::Aim(_) | Mode::Discard | Mode::Use) => {
            buttons = vec![escape("site-cancel"), quit]
        }
        (None, Mode::Play) => {
            buttons.extend(ui.advised.map(|_| enter("terminal-follow")));
            buttons.extend(has_turn.then(|| key('d', "table-discard")));
            buttons.extend(
                (session.model().may_hint().is_ok() && !session.moves().is_empty())
                    .then(|| key('h', "table-hint")),
            );
            let has_safety = !session.model().secret_choices().is_empty();
            buttons.extend(has_safety.then(|| key('k', "terminal-secrets")));
            // Their answers have taken these keys.
            let asked = !has_turn && !session.moves().is_empty();
            let may_count = !asked && session.model().no_counter().is_none();
            buttons.extend(may_count.then(|| key('c', "terminal-counter")));
            buttons.extend([key('s', "table-scores"), quit]);
            buttons.extend((session.is_solo() && !asked).then(|| key('n', "terminal-new")));
            buttons.extend([
                key('l', "terminal-moves"),
                key('r', "site-nav-rules"),
                key('?', "terminal-keys"),
            ]);
        }
    }
    buttons
}

pub fn list(session: &Session, theme: Theme) -> Vec<Line<'static>> {
    let locale = session.locale;
    let arrows = format!("← → {}", name(locale, KeyCode::Enter));
    let own = if session.is_solo() { ("n", "terminal-key-new") } else { ("e", "table-react") };
    let rows = [
        ("1-7", "terminal-key-card"),
        (&arrows, "terminal-key-arrows"),
        ("d", "terminal-key-discard"),
        ("h", "table-hint"),
        ("c", "table-counter"),
        ("s", "table-scores"),
        ("l", "table-history"),
        ("t", "terminal-key-table"),
        ("r", "table-rules"),
        ("o", "terminal-key-order"),
        ("< >", "table-pace"),
        own,
        ("k", "table-secret"),
        ("Ctrl-L", "terminal-key-redraw"),
        ("q", "terminal-key-quit"),
    ];
    let row = |(keys, id): (&str, &str)| {
        Line::from(vec![
            Span::styled(pad(keys, 13), theme.bold(Ink::Gold)),
            Span::raw(t!(locale, id)),
        ])
    };
    let notes = wrap(&t!(locale, "terminal-keys-about"), TEXT_WIDTH.into());
    let notes = notes.into_iter().map(|line| Line::styled(line, theme.pen(Ink::Soft)));
    let rows = rows.into_iter().filter(|&(key, _)| key != "k" || !session.is_solo());
    rows.map(row).chain([Line::default()]).chain(notes).collect()
}
