//! The game as lines of text, for screen readers, braille displays and scripts.

mod answers;
mod line_reader;
mod lobby;
mod phrase;
mod puzzle;
mod reply;
mod typed;

use std::io::{self, IsTerminal, Write};

use bornes_table::{Action, Command, Listed};
use bornes_text::{printable, t};
use line_reader::LineReader;
use phrase::{Phrase, word};
pub use puzzle::puzzles;

use crate::{
    Capabilities, ascii,
    choices::outline,
    choices::{Exit, MenuChoice, NewChoice},
    session::{ClientEvent, CoachAnswer, Session},
    shortcuts,
};

/// Every line goes through here, so nothing that a stranger wrote can command the terminal.
pub fn print(
    capabilities: Capabilities,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| printable(&line) + "\n").collect();
    io::stdout().write_all(if capabilities.ascii { ascii::fold(&text) } else { text }.as_bytes())
}

async fn coached(think: impl FnOnce() -> CoachAnswer + Send + 'static) -> io::Result<Vec<String>> {
    Ok(tokio::task::spawn_blocking(think).await?.into_lines())
}

pub struct Plain {
    capabilities: Capabilities,
    input: LineReader,
    /// Whether a person is typing. A script's moves wait for their turn, and it is always ready.
    interactive: bool,
    /// A line that was read before it could be used.
    held: Option<String>,
    /// The version whose question has been put.
    asked: Option<u64>,
    /// The offers that have been announced.
    offered: Vec<Command>,
    /// Whether the person has asked to play again.
    wants_rematch: bool,
}

impl Plain {
    pub fn new(capabilities: Capabilities) -> Plain {
        let interactive = io::stdin().is_terminal();
        Plain {
            capabilities,
            input: LineReader::open(),
            interactive,
            held: None,
            asked: None,
            offered: Vec::new(),
            wants_rematch: false,
        }
    }

    fn say(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        print(self.capabilities, lines)
    }

    pub async fn pick(
        &mut self,
        games: &[Listed],
        new: NewChoice,
    ) -> io::Result<Option<MenuChoice>> {
        let locale = self.capabilities.locale;
        let Some(game) = games.first() else { return Ok(Some(MenuChoice::New(new.game()))) };
        self.say([format!("{}.", t!(locale, "start-resume")), outline(locale, game).join(" ")])?;
        let choices = [
            format!("1. {}", t!(locale, "games-resume")),
            format!("2. {}", t!(locale, "terminal-new")),
        ];
        self.say(choices.into_iter().chain([t!(locale, "terminal-resume-it")]))?;
        while let Some(line) = self.input.next().await {
            let phrase = Phrase::of(&line);
            let is = |number, commands: [&str; 2]| {
                phrase.as_str() == number || commands.iter().any(|it| phrase.is_word(it))
            };
            if is("2", ["no", "new"]) {
                return Ok(Some(MenuChoice::New(new.game())));
            } else if phrase.is_word("quit") {
                return Ok(None);
            } else if is("1", ["yes", "resume"]) || (line.is_empty() && self.interactive) {
                break;
            } else if self.interactive {
                self.say([t!(locale, "terminal-resume-it")])?;
            } else if !line.is_empty() {
                // A script that goes straight on with its game.
                self.held = Some(line);
                break;
            }
        }
        Ok(Some(MenuChoice::Resume(game.table.clone())))
    }

    pub async fn sit(&mut self, session: &mut Session) -> io::Result<Exit> {
        let locale = session.locale;
        let summary = format!("{}.", locale.rules_summary(&session.state.rules));
        self.say([summary, t!(locale, "terminal-type-help")])?;
        if session.is_hosting {
            self.say(session.invitation())?;
            self.say(session.qr_code().into_iter().filter(|_| !self.capabilities.ascii))?;
        }
        if session.view().is_some() {
            self.say([session.company()])?;
        }
        self.tell(session, session.recap()).await?;
        self.say(session.model().open_request().map(|request| request.sentence))?;
        while !session.is_over() {
            self.prompt(session)?;
            let has_turn = !session.actions().is_empty();
            // Alone, nothing is read until the computers have moved, so that a run repeats exactly.
            let listens =
                self.held.is_none() && (has_turn || !(session.is_solo() || session.is_moving()));
            let line = match self.held.take_if(|_| has_turn) {
                Some(line) => Some(line),
                None => tokio::select! {
                    biased;
                    events = session.next() => {
                        self.tell(session, events?).await?;
                        continue;
                    }
                    line = self.input.next(), if listens => line,
                },
            };
            match line {
                Some(line) if self.answer(session, &line).await? => {}
                _ => return Ok(Exit::Quit),
            }
        }
        self.say([session.model().waiting()])?;
        match self.interactive && !session.is_solo() {
            true => self.await_rematch(session).await,
            false => Ok(Exit::Quit),
        }
    }

    /// After a game in company, stays until the person plays again or leaves.
    async fn await_rematch(&mut self, session: &mut Session) -> io::Result<Exit> {
        let locale = session.locale;
        let offer = |label: &str, command| {
            t!(locale, "terminal-offer", offer = t!(locale, label), word = word(locale, command))
        };
        self.say(session.model().rematch_news())?;
        self.say([offer("table-play-again", "again"), offer("terminal-quit", "quit")])?;
        self.say(session.is_serving.then(|| t!(locale, "terminal-still-serving")))?;
        loop {
            if let Some(table) = session.rematch().filter(|_| self.wants_rematch) {
                (self.wants_rematch, self.asked) = (false, None);
                return Ok(Exit::Rematch(table));
            }
            self.prompt(session)?;
            tokio::select! {
                // The game is over and saved, so a table that has closed is no fault.
                events = session.next() => match events {
                    Ok(events) => self.tell(session, events).await?,
                    Err(_) => return Ok(Exit::Quit),
                },
                line = self.input.next() => match line.filter(|line| !line.is_empty()) {
                    Some(line) if self.answer(session, &line).await? => {}
                    _ => return Ok(Exit::Quit),
                },
            }
        }
    }

    async fn tell(&mut self, session: &Session, events: Vec<ClientEvent>) -> io::Result<()> {
        for event in events {
            if let ClientEvent::Refused { sentence, unsaved } = &event {
                // The script's later moves would make no sense without this one.
                if *unsaved && !self.interactive {
                    return Err(io::Error::other(sentence.clone()));
                }
                self.asked = None;
            }
            self.say(answers::news(session, &event))?;
            if let ClientEvent::Scored(hand) = event
                && let Some(review) = session.review(hand)
            {
                self.say(coached(review).await?)?;
            }
        }
        Ok(())
    }

    /// Says what the person can do, once for each thing.
    fn prompt(&mut self, session: &mut Session) -> io::Result<()> {
        let (locale, offers) = (session.locale, shortcuts::offers(session.model()));
        for (shortcut, offer) in offers.iter().filter(|it| !self.offered.contains(&it.1.command)) {
            self.say([t!(
                locale,
                "terminal-offer",
                offer = &offer.label,
                word = word(locale, shortcut.word)
            )])?;
        }
        self.offered = offers.into_iter().map(|(_, offer)| offer.command).collect();
        match session.actions()[..] {
            [] => {}
            [Action::Ready] if !self.interactive => session.act(Action::Ready),
            _ if self.asked == Some(session.state.version) => {}
            _ => {
                self.asked = Some(session.state.version);
                self.say(
                    answers::situation(session).into_iter().chain(answers::question(session)),
                )?;
            }
        }
        Ok(())
    }
}
