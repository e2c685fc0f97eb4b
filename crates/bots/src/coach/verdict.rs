//! One decision, judged from the view alone, and so with no hindsight.

use bornes_rules::{Card, Move, View};
use serde::Serialize;

use super::{
    Estimates, Gap, PlayOut, Reason,
    corrections::{Correction, stake},
    estimates::is_solved,
};
use crate::{
    expert::{self, clues::Clues, endgame},
    move_filter, weights,
};

/// From here on, the tutor speaks up, and the two moves are not called close.
const COSTLY: f32 = 0.025;
/// How far the truth lies from a loss that has not been played out, as one standard deviation: so
/// much in an even game, and so much of the loss.
const DOUBT: (f32, f32) = (0.004, 0.3);

/// A legal move, and its side's chance of winning the game after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RatedMove {
    #[serde(rename = "move")]
    pub mv: Move,
    pub win: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    #[serde(rename = "move")]
    pub chosen: Move,
    pub best: Move,
    /// The chance of winning that was given up, from 0 to 1.
    pub loss: f32,
    /// Every legal move, in order.
    pub options: Vec<RatedMove>,
    /// On how many deals `best` and `chosen` were played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_out: Option<u32>,
    /// Why `best` is better than `chosen`.
    #[serde(skip)]
    pub reason: Reason,
    /// Whether the card that would have won the game was discarded.
    #[serde(skip)]
    pub threw_the_game: bool,
    /// Whether the loss comes from a search, which playing out could only blur.
    #[serde(skip)]
    solved: bool,
}

impl Verdict {
    /// From this loss on, a move is worth playing out.
    pub const DOUBTFUL: f32 = 0.005;
    /// A move that costs less of the chance of winning than this is about as good as the best.
    pub const MISTAKE: f32 = 0.01;

    /// The chance of winning after a legal move.
    pub fn win(&self, mv: Move) -> f32 {
        self.options.iter().find(|option| option.mv == mv).map_or(0.0, |option| option.win)
    }

    /// The position's chance of winning, which is the best move's.
    pub fn chance(&self) -> f32 {
        self.win(self.best)
    }

    pub fn is_mistake(&self) -> bool {
        self.loss >= Self::MISTAKE || self.threw_the_game
    }

    /// Whether it is worth stopping the player for.
    pub fn is_costly(&self) -> bool {
        self.loss >= COSTLY || self.threw_the_game
    }

    /// Whether [`Verdict::play_out`] has something to add.
    pub fn is_doubtful(&self) -> bool {
        self.loss >= Self::DOUBTFUL && !self.solved && self.played_out.is_none()
    }

    /// Plays both moves out from the view that was judged, and weighs what that finds against the
    /// network's loss, each by how sure it is. The position's chance stays as it was.
    pub fn play_out(&mut self, view: &View) {
        let Some(found) = PlayOut::of(view, [self.best, self.chosen]) else {
            self.played_out = Some(0);
            return;
        };
        let top = self.chance();
        let doubt = (DOUBT.0 * stake(top) + DOUBT.1 * self.loss).powi(2);
        let trust = doubt / (doubt + found.variance).max(f32::MIN_POSITIVE);
        let win = (top - self.loss - trust * (found.lead - self.loss)).clamp(0.0, top);
        for option in self.options.iter_mut().filter(|option| option.mv == self.chosen) {
            option.win = win;
        }
        (self.loss, self.played_out) = (top - win, Some(found.deals));
        self.explain(view, Some(found));
    }

    /// The discarded card, if the loss lies in parting with it and not in passing up a play: that
    /// is so when another discard is nearly as good as the play.
    fn wasted_card(&self) -> Option<Card> {
        let Move::Discard(card) = self.chosen else { return None };
        let is_discard = |mv: Move| matches!(mv, Move::Discard(_));
        let nearly = self.chance() - self.loss / 2.0;
        let has_spare = self.options.iter().any(|it| is_discard(it.mv) && it.win > nearly);
        (has_spare && !is_discard(self.best) && self.best.card() != Some(card)).then_some(card)
    }

    fn explain(&mut self, view: &View, found: Option<PlayOut>) {
        let fact = (self.wasted_card().and_then(|card| Reason::for_keeping(view, card)))
            .or_else(|| Reason::between(view, self.best, self.chosen));
        self.reason = fact.unwrap_or(match found {
            Some(PlayOut { deals, lead, .. }) if lead > 0.0 && self.is_mistake() => {
                Reason::PlayedOut { deals }
            }
            _ if self.loss < COSTLY => Reason::Close,
            _ if is_solved(view.board()) => Reason::Searched,
            _ => Reason::Unexplained,
        });
    }
}

/// The best move and why; none if the seat has nothing to decide.
pub fn hint(view: &View) -> Option<Advice> {
    let best = Estimates::of(view)?.best;
    Some(Advice { best, reason: Reason::for_hint(view, best) })
}

/// What a move would cost; none if it is not legal.
pub fn judge(view: &View, chosen: Move) -> Option<Verdict> {
    view.check(chosen).ok()?;
    let (estimates, correction) = (Estimates::of(view)?, Correction::of(view.rules()));
    let winner = move_filter::winning_move(view);
    let top = if winner.is_some() { 1.0 } else { correction.chance(estimates.chance()) };
    // Safeties may be laid before the card that wins.
    let wins = |mv: Move| winner == Some(mv) || expert::candidates(view).contains(mv);
    let rate = |(mv, gap): (Move, Gap)| {
        let win = match winner {
            Some(_) if wins(mv) => top,
            Some(_) => correction.chance(gap.other),
            None => top - correction.loss(&gap),
        };
        RatedMove { mv, win }
    };
    let mut verdict = Verdict {
        chosen,
        best: winner.filter(|_| !wins(chosen)).unwrap_or(estimates.best),
        loss: 0.0,
        options: estimates.gaps().map(rate).collect(),
        played_out: None,
        reason: Reason::Close,
        threw_the_game: winner.is_some()
            && matches!(chosen, Move::Discard(card) if move_filter::finishes_with(view, card)),
        solved: is_solved(view.board()),
    };
    verdict.loss = top - verdict.win(chosen);
    verdict.explain(view, None);
    Some(verdict)
}

/// Every legal move of a two-player hand whose pile is empty, searched to the end with the cards
/// that the rival must hold. None in any other position, or if there are too many lines.
pub fn solve(view: &View) -> Option<Vec<RatedMove>> {
    let network = weights::network(view.rules()).filter(|_| view.board().draw_pile() == 0)?;
    let estimates = endgame::solve(view, view.legal(), &Clues::of(view), &network.equity)?;
    Some(view.legal().iter().zip(estimates).map(|(mv, it)| RatedMove { mv, win: it.win }).collect())
}
