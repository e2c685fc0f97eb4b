//! What is printed: news, the question, and answers that move nothing.

use bornes_client::{Scene, SecretChoice, emote_label};
use bornes_rules::{Card, Hazard, Move, View};
use bornes_table::{Action, Emote};
use bornes_text::t;

use super::{phrase::word, typed::Query};
use crate::{
    rules_text,
    session::{ClientEvent, Session},
    story::score_lines,
};

pub fn news(session: &Session, event: &ClientEvent) -> Vec<String> {
    match *event {
        ClientEvent::Dealt(hand) => {
            vec![
                String::new(),
                format!("{}.", t!(session.locale, "hand-number", number = hand + 1)),
            ]
        }
        ClientEvent::Scored(hand) => sheet(session, hand),
        ClientEvent::Story(ref line)
        | ClientEvent::Notice(ref line)
        | ClientEvent::Refused { sentence: ref line, .. } => {
            vec![line.clone()]
        }
    }
}

fn sheet(session: &Session, hand: usize) -> Vec<String> {
    let lines = |sheet| {
        score_lines(
            session.locale,
            &session.names,
            sheet,
            &session.model().results().totals_after(hand),
        )
    };
    session.state.hands.get(hand).map(lines).unwrap_or_default()
}

/// What someone needs to hear as their turn begins.
pub fn situation(session: &Session) -> Vec<String> {
    let (locale, names) = (session.locale, &session.names);
    let Some(view) = session.view().filter(|view| !view.legal().is_empty()) else {
        return Vec::new();
    };
    let (Some(seat), Some(side), None) = (view.seat(), view.side(), locale.question(&view)) else {
        return Vec::new();
    };
    let drawn =
        session.drawn.iter().map(|&card| t!(locale, "table-drawn", card = locale.a_card(card)));
    let opening: Vec<_> = [locale.turn(names, seat)].into_iter().chain(drawn).collect();
    vec![
        opening.join(" "),
        locale.describe_side(names, view.board(), side),
        locale.describe_held(&view),
    ]
}

/// The numbered moves and the question; nothing if the person has nothing to decide.
pub fn question(session: &Session) -> Vec<String> {
    let (locale, actions) = (session.locale, session.actions());
    if actions.is_empty() {
        return Vec::new();
    }
    let listed = (1..).zip(&actions).map(|(number, action)| match *action {
        Action::Move(mv) => format!("{number}. {}", locale.move_label(&session.names, mv)),
        Action::Ready => format!("{number}. {}", t!(locale, "terminal-ready")),
    });
    let clock =
        session.seconds_left().map(|left| format!("{} {left}.", t!(locale, "table-seconds-left")));
    let asked = session.view().and_then(|view| locale.question(&view));
    asked.into_iter().chain(listed).chain(clock).chain([t!(locale, "terminal-your-move")]).collect()
}

pub fn query(session: &Session, query: Query) -> Vec<String> {
    let (locale, names) = (session.locale, &session.names);
    match (query, session.scene()) {
        (Query::Help, scene) => {
            let help =
                t!(locale, if scene.is_some() { "terminal-help" } else { "terminal-lobby-help" });
            help.lines().map(str::to_owned).collect()
        }
        (Query::Invite, _) if session.is_solo() => vec![t!(locale, "terminal-use-host")],
        (Query::Invite, _) => session.invitation(),
        (Query::Rules, _) => rules_text(locale, &session.state.rules, 78),
        (_, None) => session.lobby(),
        (Query::Table, Some(scene)) => locale.describe_table(names, &scene.view),
        (Query::Hand, _) if session.model().is_spectator() => vec![t!(locale, "table-watching")],
        (Query::Hand, Some(scene)) => vec![locale.describe_held(&scene.view)],
        (Query::Score, Some(scene)) => score(session, &scene.view),
        (Query::Last, Some(scene)) => last(scene),
        (Query::Count, _) if let Some(why) = session.model().no_counter() => vec![why],
        (Query::Count, Some(scene)) => {
            let cards = scene.counter().into_iter().map(|card| card.sentence);
            cards.chain(scene.counter_note()).collect()
        }
        _ if session.actions().is_empty() => vec![session.model().waiting()],
        _ => Vec::new(),
    }
}

fn score(session: &Session, view: &View) -> Vec<String> {
    let (locale, names, state) = (session.locale, &session.names, &session.state);
    if state.turn.is_none() {
        return sheet(session, session.hand());
    }
    let so_far = view.board().sheet();
    let sides = (0..so_far.len()).map(|side| locale.describe_score(names, &so_far, side));
    let title = t!(locale, "terminal-so-far", number = session.hand() + 1);
    [format!("{title}.")]
        .into_iter()
        .chain(sides)
        .chain(locale.describe_totals(names, &state.totals))
        .collect()
}

/// The moves since the person's own, that one included, and at least a round of them.
pub fn last(scene: Scene) -> Vec<String> {
    let first = scene.last_round().min(scene.own_last_move().unwrap_or(usize::MAX));
    let lines: Vec<_> = scene.story(first).into_iter().map(|line| line.sentence).collect();
    if lines.is_empty() { vec![t!(scene.locale, "table-no-moves")] } else { lines }
}

pub fn why(session: &Session, card: Option<Card>) -> String {
    let locale = session.locale;
    let Some(card) = card else { return t!(locale, "terminal-why-what") };
    let effect = locale.effect(card, &session.state.rules);
    let Some(view) = session.view().filter(|view| view.seat().is_some()) else { return effect };
    match locale.why_not(&session.names, &view, card) {
        Some(why) => why.to_string(),
        None if view.held().contains(card) => {
            format!("{} {effect}", t!(locale, "terminal-playable"))
        }
        None => format!("{} {effect}", t!(locale, "why-not-held", card = locale.a_card(card))),
    }
}

/// Why an action that is not on the list cannot be taken.
pub fn refusal(session: &Session, action: Action) -> String {
    let why = match (action, session.scene()) {
        (Action::Move(Move::Pass), _) if session.moves() == [Move::Coup] => {
            Some(t!(session.locale, "terminal-only-the-call"))
        }
        (Action::Move(mv), Some(scene)) if scene.turn.is_some() => scene
            .out_of_turn()
            .or_else(|| Some(scene.locale.why_not_move(scene.names, &scene.view, mv)?.to_string())),
        _ => None,
    };
    why.unwrap_or_else(|| t!(session.locale, "refusal-not_now"))
}

pub fn no_target(session: &Session, hazard: Hazard) -> String {
    let (locale, card) = (session.locale, hazard.card());
    let target = |mv| match mv {
        Move::Attack { side, .. } if mv.card() == Some(card) => {
            Some(locale.side(&session.names, side.into()))
        }
        _ => None,
    };
    let targets: Vec<_> = session.moves().into_iter().filter_map(target).collect();
    match targets.is_empty() {
        true => refusal(session, Action::Move(Move::Play(card))),
        false => {
            t!(
                locale,
                "terminal-on-whom",
                card = locale.card(card),
                targets = locale.choices(targets)
            )
        }
    }
}

pub fn secrets(session: &Session, choices: &[SecretChoice]) -> Vec<String> {
    let last = if choices.is_empty() { "terminal-no-safety" } else { "terminal-secret-how" };
    let each = choices.iter().map(|choice| session.model().about_secret(choice));
    each.chain([t!(session.locale, last)]).collect()
}

pub fn reactions(session: &Session) -> String {
    let locale = session.locale;
    let emotes = Emote::ALL.map(|emote| emote_label(locale, emote));
    t!(locale, "terminal-react-how", word = word(locale, "react"), emotes = emotes.join(" "))
}
