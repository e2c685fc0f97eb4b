//! What a typed line leads to: a move, a request, or an answer and the question again.

use std::io;

use bornes_table::{Action, Command};
use bornes_text::t;

use super::{
    Plain, answers, coached, lobby,
    typed::{self, Query, Typed},
};
use crate::session::Session;

impl Plain {
    /// Does what a line says. False is to leave.
    pub(super) async fn answer(&mut self, session: &mut Session, line: &str) -> io::Result<bool> {
        if session.view().is_none()
            && let Some(lines) = lobby::answer(session, line)
        {
            return self.say(lines).map(|()| true);
        }
        let (locale, actions) = (session.locale, session.actions());
        let typed = match line {
            "" if actions == [Action::Ready] => Typed::Action(Action::Ready),
            "" if self.interactive => Typed::Query(Query::Moves),
            "" => return Ok(true),
            _ => typed::read(line, locale, &session.names, session.view()),
        };
        let is_move = matches!(
            typed,
            Typed::Number(_) | Typed::Action(_) | Typed::NoTarget(_) | Typed::Unknown { .. }
        );
        // A script's move waits for its turn, unless the table is waiting for that very script.
        let must_start = session.is_hosting && session.view().is_none();
        let turn_will_come = !session.model().is_spectator() && !must_start;
        if is_move && actions.is_empty() && !self.interactive && turn_will_come {
            self.held = Some(line.to_owned());
            return Ok(true);
        }
        let chosen = match typed {
            Typed::Number(number) => actions.get(number.wrapping_sub(1)).copied(),
            Typed::Action(action) => actions.contains(&action).then_some(action),
            _ => None,
        };
        if let Some(action) = chosen {
            session.act(action);
            return Ok(true);
        }
        let lines = match typed {
            Typed::Quit => return Ok(false),
            Typed::Query(Query::Hint) => coached(session.hint()).await?,
            Typed::Query(Query::Review) => {
                match session.review(session.state.hands.len().saturating_sub(1)) {
                    Some(review) => coached(review).await?,
                    None => vec![t!(locale, "review-nothing-yet")],
                }
            }
            Typed::Query(query) => answers::query(session, query),
            Typed::Why(card) => vec![answers::why(session, card)],
            Typed::Secret(card) => {
                let choices = session.model().secret_choices();
                if let Some(choice) = choices.iter().find(|choice| Some(choice.safety) == card) {
                    session.command(choice.command.clone());
                    return Ok(true);
                }
                answers::secrets(session, &choices)
            }
            Typed::Again if session.is_over() && !session.state.rematch_declined => {
                self.wants_rematch = true;
                if !session.model().is_spectator() {
                    session.command(Command::Rematch);
                }
                return Ok(true);
            }
            Typed::Again => vec![t!(locale, "refusal-not_now")],
            Typed::Offer(kind) => match session.model().offer(kind) {
                Some(offer) => {
                    session.command(offer.command);
                    return Ok(true);
                }
                None => vec![t!(locale, "refusal-not_now")],
            },
            Typed::React(Some(emote)) => {
                session.command(Command::React { emote });
                return Ok(true);
            }
            Typed::React(None) => vec![answers::reactions(session)],
            Typed::Number(_) if actions.is_empty() => {
                let whose = session.scene().and_then(|scene| scene.out_of_turn());
                vec![whose.unwrap_or_else(|| session.model().waiting())]
            }
            Typed::Number(_) => vec![t!(locale, "terminal-no-such-number", count = actions.len())],
            Typed::Action(action) => vec![answers::refusal(session, action)],
            Typed::NoTarget(hazard) => vec![answers::no_target(session, hazard)],
            Typed::Unknown { nearest: Some(card) } => {
                vec![t!(locale, "terminal-did-you-mean", card = locale.card(card))]
            }
            Typed::Unknown { nearest: None } => vec![t!(locale, "terminal-not-understood")],
        };
        self.say(lines)?;
        // A listener has just heard the list, and wants it again only after a slip.
        let question = answers::question(session);
        let in_full = is_move || typed == Typed::Query(Query::Moves);
        let skipped = if in_full { 0 } else { question.len().saturating_sub(1) };
        self.say(question.into_iter().skip(skipped)).map(|()| true)
    }
}
