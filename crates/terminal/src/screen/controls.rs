//! What each key does at the table.

use bornes_client::NextStep;
use bornes_rules::Move;
use bornes_table::{Action, Command, Emote, Settings};
use bornes_text::t;
use crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up};

use super::{
    canvas::Press,
    keys,
    table_ui::{Mode, Page, TableUi},
};
use crate::{choices::Exit, session::Session, shortcuts};

const PACES: [(&str, u32); 5] = {
    let [slow, steady, brisk, fast] = Settings::PACES;
    [slow, steady, brisk, fast, ("terminal-pace-instant", 1)]
};

/// The place that a key stands for. A French keyboard's top row needs no Shift.
fn place(key: KeyCode) -> Option<usize> {
    let among = |row: &str| row.chars().position(|c| Char(c) == key);
    among("1234567").or(among("&é\"'(-è"))
}

fn out_of_turn(session: &Session) -> Option<String> {
    session.scene()?.out_of_turn()
}

impl TableUi {
    pub fn press(&mut self, session: &mut Session, press: Press) -> Option<Exit> {
        self.notice = None;
        let page = self.page(session);
        let key = match (page, press) {
            (Some(Page::Lobby), _) => self.lobby.press(session, press)?,
            (_, Press::Key(key)) => key,
            (_, Press::Row(..)) => return None,
        };
        if let (Some(mv), Enter | Char(' '), None) = (self.advised.take(), key, page) {
            self.make(session, mv);
            return None;
        }
        if page.is_none() && (self.answer(session, key) || self.choose(session, key)) {
            return None;
        }
        let offer = shortcuts::offers(session.model()).into_iter().find(|it| Char(it.0.key) == key);
        match (key, page) {
            (Char('q'), _) => return Some(Exit::Quit),
            (Char('n'), _) if session.is_solo() => return Some(Exit::Menu),
            _ if let Some(&(_, wanted)) = keys::PAGES.iter().find(|(own, _)| Char(*own) == key) => {
                self.opened = Some(wanted).filter(|_| self.opened != Some(wanted));
                self.scroll = if wanted == Page::Moves { usize::MAX } else { 0 };
            }
            (Char('e'), _) if !session.is_solo() && !session.state.you.is_empty() => {
                self.opened = Some(Page::React)
            }
            (_, Some(Page::React))
                if let Some(&emote) = place(key).and_then(|at| Emote::ALL.get(at)) =>
            {
                session.command(Command::React { emote });
                self.opened = None;
            }
            (Char('k'), None) if !session.is_solo() => self.opened = Some(Page::Secrets),
            (_, Some(Page::Secrets))
                if let Some(at) = place(key)
                    && let Some(choice) = session.model().secret_choices().get(at) =>
            {
                session.command(choice.command.clone());
                self.opened = None;
            }
            (Char('h'), None) => {
                self.mode = Mode::Play;
                self.coach_tasks.spawn_blocking(session.hint());
            }
            (Char('<' | ','), _) => self.change_pace(session, -1),
            (Char('>' | '.'), _) => self.change_pace(session, 1),
            (Up, _) => self.scroll = self.scroll.saturating_sub(1),
            (Down, _) => self.scroll = self.scroll.saturating_add(1),
            (PageUp, _) => self.scroll = self.scroll.saturating_sub(15),
            (PageDown, _) => self.scroll = self.scroll.saturating_add(15),
            _ if self.opened.is_some() => (self.opened, self.scroll) = (None, 0),
            _ if let Some((_, offer)) = offer => session.command(offer.command),
            // Not Space, which mille's players strike after every card.
            (Enter | Char('y'), Some(Page::Sheet(_)))
                if let NextStep::DailyResult(..) = session.model().next_step() =>
            {
                return Some(Exit::Quit);
            }
            (Enter | Char('y'), Some(Page::Sheet(_))) => self.go_on(session),
            (Esc, _) => self.unread = None,
            _ => {}
        }
        None
    }

    fn go_on(&mut self, session: &mut Session) {
        self.unread = None;
        match session.model().next_step() {
            NextStep::Ready(_) if !session.actions().is_empty() => session.act(Action::Ready),
            NextStep::Rematch(_) => {
                self.wants_rematch = true;
                session.command(Command::Rematch);
            }
            NextStep::JoinRematch(..) => self.wants_rematch = true,
            _ => {}
        }
    }

    fn change_pace(&mut self, session: &Session, step: isize) {
        let nearest = (0..PACES.len()).min_by_key(|&at| PACES[at].1.abs_diff(session.state.pace));
        if !session.state.may_host {
            self.notice = Some(t!(session.locale, "refusal-not_host"));
            return;
        }
        let next = self.pace.or(nearest).unwrap_or(0).saturating_add_signed(step);
        let (id, pace) = PACES[*self.pace.insert(next.min(PACES.len() - 1))];
        session.command(Command::Settings(Settings { pace: Some(pace), ..Settings::default() }));
        self.notice = Some(
            session.locale.labelled(&t!(session.locale, "table-pace"), &t!(session.locale, id)),
        );
    }

    /// Moves the cursor among so many things, if the key is an arrow.
    fn steer(&mut self, key: KeyCode, count: usize) -> bool {
        let last = count.saturating_sub(1);
        self.cursor = match key {
            _ if count == 0 => return false,
            Left | Up | KeyCode::BackTab => {
                Some(self.cursor.map_or(last, |at| (at + last) % count))
            }
            Right | Down | KeyCode::Tab => Some(self.cursor.map_or(0, |at| (at + 1) % count)),
            _ => return false,
        };
        true
    }

    fn make(&mut self, session: &mut Session, mv: Move) {
        (self.mode, self.cursor) = (Mode::Play, None);
        session.act(Action::Move(mv));
    }

    /// Takes a key that answers a coup fourré or an extension.
    fn answer(&mut self, session: &mut Session, key: KeyCode) -> bool {
        let moves = session.moves();
        let [yes @ (Move::Coup | Move::Extend), ..] = moves[..] else { return false };
        match key {
            _ if key == Char('y') || key == Char(keys::of_answer(yes)) => self.make(session, yes),
            _ if let Some(&no) = moves.get(1)
                && (key == Char('n') || key == Char(keys::of_answer(no))) =>
            {
                self.make(session, no)
            }
            Enter if let Some(&mv) = self.cursor.and_then(|at| moves.get(at)) => {
                self.make(session, mv)
            }
            // A card's key that was struck too late must not answer.
            _ => {
                return self.steer(key, moves.len())
                    || place(key).is_some()
                    || matches!(key, Esc | Char(' ' | 'd' | 'u'));
            }
        }
        true
    }

    /// Takes a key that is about the cards.
    fn choose(&mut self, session: &mut Session, key: KeyCode) -> bool {
        let confirmed = self.cursor.filter(|_| matches!(key, Enter | Char(' ')));
        let picked = place(key).or(confirmed);
        let drawn =
            session.drawn.last().and_then(|new| self.cards.iter().rposition(|card| card == new));
        match (self.mode, key) {
            (Mode::Sure(card), Char('y')) => self.make(session, Move::Discard(card)),
            (Mode::Sure(card), Char(' ')) => self.notice = session.discard_warning(card),
            (Mode::Sure(_), _) | (_, Esc | KeyCode::Backspace) => {
                (self.mode, self.cursor) = (Mode::Play, None)
            }
            (Mode::Aim(place), _) => {
                let attacks = self.plays(session, place);
                match picked.and_then(|at| attacks.get(at)) {
                    Some(&attack) => self.make(session, attack),
                    None => return self.steer(key, attacks.len()),
                }
            }
            (Mode::Discard, Char('d')) if let Some(place) = self.cursor => {
                self.pick(session, place)
            }
            (Mode::Discard | Mode::Use, Char('p')) if let Some(place) = drawn => {
                self.pick(session, place)
            }
            (_, Char('d') | KeyCode::Delete) if !session.moves().is_empty() => {
                self.mode = Mode::Discard
            }
            (_, Char('u')) if !session.moves().is_empty() => self.mode = Mode::Use,
            (_, Char('d' | 'u') | KeyCode::Delete) => self.notice = out_of_turn(session),
            (_, Char('o')) => {
                (self.unsorted, self.cursor) = (!self.unsorted, None);
                self.arrange(session);
                self.notice = Some(t!(
                    session.locale,
                    if self.unsorted { "terminal-unsorted" } else { "terminal-sorted" }
                ));
            }
            _ if let Some(place) = picked => self.pick(session, place),
            _ => return self.steer(key, self.cards.len()),
        }
        true
    }

    fn pick(&mut self, session: &mut Session, place: usize) {
        let Some(&card) = self.cards.get(place) else { return };
        self.cursor = Some(place);
        match (self.mode, &self.plays(session, place)[..]) {
            (Mode::Discard, _) => match session.discard_warning(card) {
                Some(warning) => (self.mode, self.notice) = (Mode::Sure(card), Some(warning)),
                None => self.make(session, Move::Discard(card)),
            },
            // On their own turn, the prompt says why not.
            (_, []) => (self.mode, self.notice) = (Mode::Play, out_of_turn(session)),
            (_, &[only]) => self.make(session, only),
            _ => (self.mode, self.cursor) = (Mode::Aim(place), None),
        }
    }
}
