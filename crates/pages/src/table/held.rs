//! The reader's own cards, and what they are asked to do with them.
//!
//! Each card carries its legal moves and its sentences, so the script answers a tap at once and
//! still knows no rule.

use bornes_client::{HeldCard, PromptKind, Question, Scene};
use bornes_rules::Move;
use bornes_text::t;
use maud::{Markup, html};

use crate::art;

/// `suggested` is a move to point at.
pub fn cards(scene: &Scene, suggested: Option<Move>) -> Markup {
    let held = scene.view.held();
    html! {
        @for card in held.distinct() {
            @let about = scene.held_card(card);
            @for copy in 0..held.count(card) {
                (button(scene, &about, copy, suggested.filter(|mv| copy == 0 && mv.card() == Some(card))))
            }
        }
    }
}

/// The move against each side, as JSON.
fn attacks(plays: &[Move]) -> String {
    let attack = |mv: &Move| match mv {
        Move::Attack { side, .. } => Some((side.to_string(), mv.to_string().into())),
        _ => None,
    };
    serde_json::Value::Object(plays.iter().filter_map(attack).collect()).to_string()
}

/// `data-plays` is the card's move, or is empty if `data-attacks` has several to choose from.
fn button(scene: &Scene, held: &HeldCard, copy: u8, suggested: Option<Move>) -> Markup {
    let (locale, HeldCard { card, plays, discard, .. }) = (scene.locale, held);
    let (play, attacks) = match &plays[..] {
        [] => (None, None),
        [only] => (Some(only.to_string()), None),
        several => (Some(String::new()), Some(attacks(several))),
    };
    let urged = discard.is_some() && suggested == *discard;
    let playable =
        play.is_some().then(|| t!(locale, "table-discard-playable", card = locale.card(*card)));
    html! {
        button.held-card id={ "held-" (card) "-" (copy) } type="button" aria-label=(held.label)
            data-card=(card) data-about={ @if urged { (t!(locale, "table-now-discard")) } @else { (held.about) } }
            data-blocked[held.blocked] data-plays=[play] data-attacks=[attacks] data-discard=[discard]
            data-warning=[&held.warning] data-playable=[playable]
            data-drawn=(t!(locale, "table-drawn", card = locale.a_card(*card)))
            data-useless[held.useless] data-suggested[suggested.is_some()] {
            (art::card(*card))
        }
    }
}

/// Whose turn it is and, if it is the reader's, what to do.
pub fn prompt(scene: &Scene) -> Markup {
    let Some(prompt) = scene.prompt() else { return html! {} };
    html! {
        @if matches!(prompt.kind, PromptKind::Play | PromptKind::Discard) {
            p.your-turn data-say={ "turn-" (scene.view.history().len()) } data-private data-chimes {
                b { (prompt.turn) } " " span.private { (prompt.advice.unwrap_or_default()) }
            }
        } @else {
            p data-not-yet=[scene.out_of_turn()] { (prompt.turn) }
        }
    }
}

/// A coup fourré or an extension to decide.
pub fn question(scene: &Scene, question: &Question, note: Markup) -> Markup {
    let Question { safety, asked, detail, answers, .. } = question;
    let (locale, moves) = (scene.locale, scene.view.history().len());
    let labels = answers.iter().map(|(_, label)| label.as_str()).collect::<Vec<_>>().join(", ");
    // The attack has just been told, and the focus alone is not read out by every screen reader.
    let about = if safety.is_some() { asked.clone() } else { format!("{asked} {detail}") };
    let said = t!(locale, "table-question", question = about, answers = labels);
    html! {
        section.question data-say={ "question-" (moves) } data-said=(said) data-private data-chimes {
            .question-picture {
                @match safety {
                    Some(card) => (art::card(*card)),
                    None => .milestone aria-hidden="true" { (scene.view.board().target()) },
                }
            }
            .stack {
                h2 #asked tabindex="-1" data-focus={ "asked-" (moves) } { (asked) }
                @if safety.is_none() { p.small { (detail) } }
                (note)
            }
            .row {
                @for (mv, label) in answers {
                    button.button.primary[*mv == Move::Coup] type="button" data-move=(mv)
                        data-key=[(*mv == Move::Coup).then_some("c")] { (label) }
                }
            }
        }
    }
}
