//! A game that `mille` deals, referees and scores, followed move by move in Bornes's engine.
//! The bot has seat 0.

use std::path::Path;

use bornes_rules::{Bot, Card, Cards, Deck, EXTENDED_TRIP, Game, Hand, Kind, Move, Phase, Preset};

use crate::program::{Dropped, Mille, State};

/// With an odd seed, `mille` leads.
pub fn play(tap: &Path, seed: u32, bot: &mut dyn Bot) -> Result<Game, Dropped> {
    let mut mille = Mille::start(tap, seed)?;
    let (mut steps, mut dealer) = (vec![mille.now.clone()], 1);
    if seed % 2 == 1 {
        // It always lets the player lead its first hand, so that hand is thrown away.
        mille.keys("!")?;
        (steps, dealer) = (mille.keys("y")?, 0);
    }
    let rules = Preset::Bsd.rules(2).or(Err("no such rules"))?;
    let game = Game::with_dealer(rules, dealer);
    let mut follower = Follower { last: mille.now.clone(), mille, game };
    loop {
        follower.hand(&steps, bot)?;
        if follower.game.is_over() {
            return Ok(follower.game);
        }
        steps = follower.mille.keys("y")?;
    }
}

struct Follower {
    mille: Mille,
    game: Game,
    last: State,
}

impl Follower {
    fn hand(&mut self, steps: &[State], bot: &mut dyn Bot) -> Result<(), Dropped> {
        let (start, steps) = steps.split_first().ok_or("nothing was dealt")?;
        self.deal(start)?;
        self.follow(steps)?;
        while !self.mille.now.hand_is_over() {
            if self.mille.now.pile() > self.pile() {
                self.press("p")?;
                require(self.mille.now.pile() == self.pile(), "the draws differ")?;
            } else {
                let view = self.game.view_of_turn().filter(|view| view.seat() == Some(0));
                self.make(bot.choose(&view.ok_or("the turns differ")?))?;
            }
        }
        // `mille` stops early when only a useless speed limit is left to play.
        while let Some(view) = self.game.view_of_turn().filter(|_| self.pile() == 0) {
            self.apply(view.legal().iter().last().ok_or("no move")?)?;
        }
        let sheet = self.game.sheets().last().filter(|_| self.game.turn().is_none());
        let points = sheet.map(|sheet| [sheet[0].total(), sheet[1].total()]);
        require(points == Some(self.mille.now.points()), "the scores differ")
    }

    /// `mille` deals six cards to the player and then six to itself.
    fn deal(&mut self, start: &State) -> Result<(), Dropped> {
        let (top, record) = (start.deck(), self.game.record());
        require(top.len() == self.game.rules().cards().len(), "the decks differ")?;
        let first = record.dealer() + record.hands().len() + 1;
        let dealt = (0..12).map(|at| top[(first + at) % 2 * 6 + at / 2]);
        let cards: Vec<Card> = dealt.chain(top[12..].iter().copied()).collect();
        let deck = Deck::new(self.game.rules(), &cards).or(Err("the decks differ"))?;
        self.last = start.clone();
        self.game.deal(deck).or(Err("the games differ"))
    }

    fn pile(&self) -> usize {
        self.game.hand().map_or(0, |hand| hand.pile().len())
    }

    fn phase(&self) -> Phase {
        self.game.hand().map_or(Phase::Over, Hand::phase)
    }

    fn apply(&mut self, mv: Move) -> Result<(), Dropped> {
        self.game.play(mv).or(Err("the engine refuses a move"))
    }

    fn press(&mut self, keys: &str) -> Result<(), Dropped> {
        let steps = self.mille.keys(keys)?;
        self.follow(&steps)
    }

    /// Makes the bot's move in both games.
    fn make(&mut self, mv: Move) -> Result<(), Dropped> {
        let mv = match mv {
            // `mille` forbids it.
            Move::Discard(card) if matches!(card.kind(), Kind::Safety(_)) => Move::Play(card),
            _ => mv,
        };
        let card = self.game.hand().and_then(|hand| hand.board().card_of(mv));
        self.apply(mv)?;
        let place = self.mille.now.places(0).iter().position(|&held| held == card);
        match (mv, place) {
            (Move::Pass, _) => Ok(()),
            (Move::Extend, _) => self.press("y"),
            (Move::Finish, _) => self.press("n"),
            (Move::Discard(_), Some(place)) => self.press(&format!("d{place}\n")),
            (_, Some(place)) => self.press(&format!("u{place}\n")),
            (_, None) => Err("the cards differ"),
        }
    }

    /// Works out `mille`'s own moves from the cards that leave its hand.
    fn follow(&mut self, steps: &[State]) -> Result<(), Dropped> {
        let held = |state: &State| state.places(1).into_iter().flatten().collect::<Cards>();
        for step in steps {
            for card in held(&self.last).without(&held(step)).distinct() {
                require(self.game.turn() == Some(1), "mille moved out of turn")?;
                self.apply(match card.kind() {
                    _ if matches!(self.phase(), Phase::Coup { .. }) => Move::Coup,
                    Kind::Safety(_) => Move::Play(card),
                    _ if step.table() == self.last.table() => Move::Discard(card),
                    Kind::Hazard(hazard) => Move::Attack { hazard, side: 0 },
                    _ => Move::Play(card),
                })?;
                if self.phase() == Phase::Extension {
                    let extended = step.target() == u32::from(EXTENDED_TRIP);
                    self.apply(if extended { Move::Extend } else { Move::Finish })?;
                }
            }
            self.last = step.clone();
        }
        Ok(())
    }
}

fn require(holds: bool, otherwise: Dropped) -> Result<(), Dropped> {
    if holds { Ok(()) } else { Err(otherwise) }
}
