//! What the screen remembers between frames, while someone sits at a table.

use bornes_rules::{Card, Cards, MAX_PLAYERS, Move};
use bornes_table::Status;

use tokio::task::JoinSet;

use super::lobby::LobbyUi;
use crate::session::{ClientEvent, CoachAnswer, Session};

/// A panel that lies over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Keys,
    Rules,
    Counter,
    Moves,
    Table,
    Scores,
    React,
    Secrets,
    Lobby,
    /// The end of the hand with this index.
    Sheet(usize),
}

/// What picking a card will do, or what is being asked about one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    /// The same, after mille's `u`.
    Use,
    Discard,
    /// The hazard at this place in the hand needs a target.
    Aim(usize),
    /// This card is too good to be thrown away without a second thought.
    Sure(Card),
}

#[derive(Default)]
pub struct TableUi {
    /// The person's cards, as they are laid out.
    pub cards: Vec<Card>,
    pub unsorted: bool,
    pub mode: Mode,
    /// The chosen card, target or answer. None after a move, so that a stray Enter plays nothing.
    pub cursor: Option<usize>,
    pub notice: Option<String>,
    /// The page that the person has opened.
    pub opened: Option<Page>,
    /// A finished hand whose sheet has not been put away.
    pub unread: Option<usize>,
    pub scroll: usize,
    pub lobby: LobbyUi,
    /// Where the cars are drawn, on their way to where they are.
    pub shown_km: [u16; MAX_PLAYERS],
    /// Whether the person has asked to play again.
    pub wants_rematch: bool,
    /// The place among the paces of the last that was asked for, which may be on its way.
    pub pace: Option<usize>,
    /// What the coach is thinking about.
    pub coach_tasks: JoinSet<CoachAnswer>,
    /// The latest hand that the coach was given, and its review once that has come.
    pub review: Option<(usize, Vec<String>)>,
    /// The move that the hint on the screen advises.
    pub advised: Option<Move>,
    /// The cards in the order that they came.
    arrivals: Vec<Card>,
    version: Option<u64>,
}

impl TableUi {
    pub fn new(session: &Session) -> TableUi {
        let mut ui = TableUi::default();
        ui.apply_events(session, Vec::new());
        while ui.animate(session) {}
        ui
    }

    pub fn apply_events(&mut self, session: &Session, events: Vec<ClientEvent>) {
        if self.version.replace(session.state.version) != Some(session.state.version) {
            (self.mode, self.notice, self.advised) = (Mode::Play, None, None);
            self.cursor = session.moves().contains(&Move::Coup).then_some(0);
            if self.cursor.is_some() {
                // The question must not be hidden while its clock runs.
                (self.opened, self.unread) = (None, None);
            }
            self.arrange(session);
        }
        for event in events {
            match event {
                ClientEvent::Notice(sentence) | ClientEvent::Refused { sentence, .. }
                    if session.view().is_some() =>
                {
                    self.notice = Some(sentence)
                }
                ClientEvent::Refused { sentence, .. } => self.notice = Some(sentence),
                ClientEvent::Scored(hand) => {
                    (self.unread, self.opened, self.scroll) = (Some(hand), None, 0)
                }
                ClientEvent::Dealt(_) => self.shown_km = Default::default(),
                ClientEvent::Story(_) | ClientEvent::Notice(_) => {}
            }
        }
        if let Some(hand) = session.state.hands.len().checked_sub(1)
            && self.review.as_ref().is_none_or(|(reviewed, _)| *reviewed != hand)
            && let Some(review) = session.review(hand)
        {
            self.review = Some((hand, Vec::new()));
            self.coach_tasks.spawn_blocking(review);
        }
    }

    /// Shows what the coach has to say, unless the game or the person has moved on.
    pub fn apply_coaching(&mut self, session: &Session, coaching: CoachAnswer) {
        match coaching {
            CoachAnswer::Hint { version, remark }
                if version == session.state.version
                    && !session.is_moving()
                    && self.mode == Mode::Play =>
            {
                let place = |mv: Move| match mv.card() {
                    Some(card) => self.cards.iter().position(|&held| held == card),
                    None => session.moves().iter().position(|&answer| answer == mv),
                };
                self.cursor = remark.mv.and_then(place);
                let advised = remark.mv.filter(|&mv| session.model().offers_move(mv));
                (self.advised, self.notice) = (advised, remark.sentence);
            }
            CoachAnswer::Review { hand, lines } if hand + 1 == session.state.hands.len() => {
                self.review = Some((hand, lines))
            }
            _ => {}
        }
    }

    pub fn arrange(&mut self, session: &Session) {
        let held = session.view().map_or(Cards::NONE, |view| *view.held());
        let mut new = held;
        self.arrivals.retain(|&card| new.remove(card));
        self.arrivals.extend(new.iter());
        self.cards = if self.unsorted { self.arrivals.clone() } else { held.iter().collect() };
    }

    /// Moves each car a little way on. False if all have arrived.
    pub fn animate(&mut self, session: &Session) -> bool {
        let before = self.shown_km;
        let sides = session.view().map_or(&[][..], |view| view.board().sides());
        for (shown, side) in self.shown_km.iter_mut().zip(sides) {
            *shown = side.km.min(*shown + 10 + side.km.saturating_sub(*shown) / 6);
        }
        self.shown_km != before
    }

    pub fn page(&self, session: &Session) -> Option<Page> {
        let standing = match session.state.status {
            Status::Waiting => Some(Page::Lobby),
            _ => session.state.turn.is_none().then(|| Page::Sheet(session.hand())),
        };
        self.opened.or(standing).or(self.unread.map(Page::Sheet))
    }

    /// The legal ways to play the card at this place.
    pub fn plays(&self, session: &Session, place: usize) -> Vec<Move> {
        let scene = session.scene().filter(|_| !session.is_moving());
        scene.zip(self.cards.get(place)).map(|(scene, &card)| scene.plays(card)).unwrap_or_default()
    }

    /// While a hazard is being aimed: the key for a side that it may hit, and whether it is chosen.
    pub fn aim_at(&self, session: &Session, target: usize) -> Option<(char, bool)> {
        let Mode::Aim(place) = self.mode else { return None };
        let hits =
            |mv: &Move| matches!(*mv, Move::Attack { side, .. } if usize::from(side) == target);
        let index = self.plays(session, place).iter().position(hits)?;
        Some((('1'..).nth(index)?, self.cursor == Some(index)))
    }

    /// The place of the card that stands out from the others.
    pub fn lifted(&self, session: &Session) -> Option<usize> {
        match (self.mode, session.moves().first()) {
            (Mode::Aim(place), _) => Some(place),
            (_, Some(Move::Coup)) => {
                let safety = session.model().question()?.safety?;
                self.cards.iter().position(|&card| card == safety)
            }
            (_, Some(Move::Extend)) => None,
            _ => self.cursor,
        }
    }
}
