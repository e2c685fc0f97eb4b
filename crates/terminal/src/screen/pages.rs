//! What the panels say.

use bornes_client::{CountedCard, Scene, StoryEvent, emote_label};
use bornes_rules::Move;
use bornes_table::Emote;
use bornes_text::t;
use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::width,
    keys,
    panel::{Panel, TEXT_WIDTH},
    sheet,
    table_ui::{Page, TableUi},
    theme::{Ink, Theme},
};
use crate::{
    layout::{pad, wrap},
    rules_text,
    session::Session,
};

fn prose(texts: impl IntoIterator<Item = String>, style: Style) -> Vec<Line<'static>> {
    let lines = texts.into_iter().flat_map(|text| wrap(&text, TEXT_WIDTH.into()));
    lines.map(|line| Line::styled(line, style)).collect()
}

pub fn panel(page: Page, session: &Session, ui: &TableUi, theme: Theme) -> Panel {
    let (locale, names, text) = (session.locale, &session.names, theme.pen(Ink::Text));
    let titled = |id: &str, lines| Panel::new(t!(locale, id), lines);
    match (page, session.scene()) {
        (Page::Keys, _) => titled("terminal-keys", keys::list(session, theme)),
        (Page::Rules, _) => {
            let styled = |line: String| {
                let style = if line.starts_with(' ') { text } else { theme.bold(Ink::Gold) };
                Line::styled(line, style)
            };
            let lines = rules_text(locale, &session.state.rules, TEXT_WIDTH.into());
            titled("table-rules", lines.into_iter().map(styled).collect())
        }
        (Page::React, _) => {
            let emotes = (1..)
                .zip(Emote::ALL)
                .map(|(key, emote)| format!("{key}  {}", emote_label(locale, emote)));
            Panel {
                choices: (0..Emote::ALL.len()).zip('1'..).collect(),
                ..titled("table-react", prose(emotes, text))
            }
        }
        (Page::Secrets, _) => {
            let (table, choices) = (session.model(), session.model().secret_choices());
            let rows =
                (1..).zip(&choices).map(|(key, it)| format!("{key}  {}", table.about_secret(it)));
            let about =
                if choices.is_empty() { "terminal-no-safety" } else { "terminal-secret-about" };
            let lines = rows.chain([String::new(), t!(locale, about)]);
            Panel {
                choices: (0..choices.len()).zip('1'..).collect(),
                ..titled("table-secret", prose(lines, text))
            }
        }
        (Page::Lobby, _) | (_, None) => titled("table-players", prose(session.lobby(), text)),
        (Page::Counter, _) if let Some(why) = session.model().no_counter() => {
            titled("table-counter", prose([why], text))
        }
        (Page::Counter, Some(scene)) => {
            let mut lines = sheet::centred(counter(&scene, theme));
            lines.extend(prose([String::new(), scene.counter_about()], theme.pen(Ink::Soft)));
            titled("table-counter", lines)
        }
        (Page::Moves, Some(scene)) => {
            titled("table-history", moves(&scene, theme, TEXT_WIDTH, usize::MAX))
        }
        (Page::Table, Some(scene)) => {
            let lines =
                locale.describe_table(names, &scene.view).into_iter().chain([String::new()]);
            let company = (!session.is_solo()).then(|| session.model().settings());
            let lines = lines.chain(session.seating()).chain(company).chain(session.invitation());
            titled("table-title", prose(lines, text))
        }
        (Page::Scores, Some(_)) => {
            let mut lines = sheet::lines(session, None, theme);
            lines.extend((!session.state.hands.is_empty()).then(Line::default));
            lines.extend(sheet::by_hand(session, theme));
            let mut lines = sheet::centred(lines);
            lines.extend(prose(session.results_so_far(), theme.pen(Ink::Soft)));
            Panel::new(t!(locale, "terminal-so-far", number = session.hand() + 1), lines)
        }
        (Page::Sheet(hand), Some(scene)) => hand_end(session, &scene, ui, hand, theme),
    }
}

fn hand_end(session: &Session, scene: &Scene, ui: &TableUi, hand: usize, theme: Theme) -> Panel {
    let (locale, names, state) = (session.locale, &session.names, &session.state);
    let is_latest = hand == session.hand();
    let last_line = scene.story(scene.story_len().saturating_sub(1)).pop().filter(|_| is_latest);
    let story = last_line.map(|line| line.sentence).into_iter();
    let story: Vec<_> =
        story.chain(state.hands.get(hand).map(|it| locale.hand_end(names, it))).collect();
    let together = story.join(" ");
    let story = if width(&together) <= TEXT_WIDTH { vec![together] } else { story };
    let centred = |line| sheet::centred(vec![line]);
    let mut lines: Vec<_> =
        prose(story, theme.bold(Ink::Text)).into_iter().flat_map(centred).collect();
    lines.extend(sheet::centred(sheet::lines(session, Some(hand), theme)));
    let is_over = is_latest && session.is_over();
    let waits = is_latest && !is_over && session.actions().is_empty();
    let notes = [
        session.results_so_far().filter(|_| is_over),
        waits.then(|| session.model().waiting()),
        ui.notice.clone().or_else(|| session.standing_notice()),
    ];
    lines.extend(prose(notes.into_iter().flatten(), theme.pen(Ink::Gold)));
    if let Some((_, review)) = ui.review.as_ref().filter(|(reviewed, _)| *reviewed == hand) {
        lines.extend(prose(
            [String::new()].into_iter().chain(review.iter().cloned()),
            theme.pen(Ink::Sky),
        ));
    }
    let title = if is_over {
        session.model().waiting()
    } else {
        t!(locale, "hand-number", number = hand + 1)
    };
    Panel { low: true, ..Panel::new(title, lines) }
}

/// The end of the hand's story, the latest last, each line marked with its side's colour.
pub fn moves(scene: &Scene, theme: Theme, columns: u16, most: usize) -> Vec<Line<'static>> {
    let (length, own) = (scene.story_len(), scene.own_last_move());
    if length == 0 {
        return vec![Line::styled(t!(scene.locale, "table-no-moves"), theme.pen(Ink::Soft))];
    }
    let mut lines = Vec::new();
    for line in scene.story(length.saturating_sub(most)) {
        let style = match line.event {
            StoryEvent::Move { mv: Move::Coup, .. } => theme.chip(Ink::Gold),
            _ if own.is_some_and(|own| line.index < own) && most < usize::MAX => {
                theme.pen(Ink::Soft)
            }
            StoryEvent::Move { mv: Move::Attack { side, .. }, .. }
                if Some(side.into()) == scene.view.side() =>
            {
                theme.bold(Ink::Rose)
            }
            StoryEvent::Tow { .. } => theme.bold(Ink::Mint),
            StoryEvent::Reshuffle { .. } => theme.bold(Ink::Sky),
            _ if line.index + 1 == length => theme.bold(Ink::Text),
            _ => theme.pen(Ink::Text),
        };
        let ink = line.side(scene.view.rules()).map_or(Ink::Soft, |side| Ink::CARS[side]);
        let marked =
            |text| Line::from(vec![Span::styled("│ ", theme.bold(ink)), Span::styled(text, style)]);
        lines.extend(wrap(&line.sentence, (columns - 2).into()).into_iter().map(marked));
    }
    lines
}

/// A row for each hazard, with its remedy and its safety, and the distances beside them.
pub fn counter(scene: &Scene, theme: Theme) -> Vec<Line<'static>> {
    let (locale, cards) = (scene.locale, scene.counter());
    let cell = |column: &[CountedCard],
                &CountedCard { card, unseen, useless, .. }: &CountedCard| {
        let widest = column.iter().map(|it| width(&locale.card(it.card))).max().unwrap_or(0);
        let ink = if unseen == 0 { Ink::Soft } else { Ink::of(card.kind()).light() };
        [
            Span::styled(if useless { " ×" } else { "  " }, theme.bold(Ink::Rose)),
            Span::styled(pad(&locale.card(card), widest.into()), theme.pen(ink)),
            Span::styled(format!("{unseen:3}"), theme.bold(Ink::Text)),
        ]
    };
    let cells = |row: usize| {
        cards
            .chunks(5)
            .filter_map(|column| Some(cell(column, column.get(row)?)))
            .flatten()
            .collect()
    };
    (0..5).map(cells).collect()
}
