//! Which cards a date gets. `docs/practice.md` states this rule, which must never change. So it
//! asks nothing of the built-in players.

use bornes_bots::Level;
use bornes_rules::{Card, Deck, Hand, Kind, Move, Preset, Rules};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::SEAT;
use crate::Day;

/// It leaves nothing to chance, so the same moves get the same answers everywhere.
pub const OPPONENT: Level = Level::Hard;

const TRIALS: usize = 32;
/// How many of the trials each seat must win.
const FEWEST_WINS: usize = 8;
/// How many of them must be lively.
const FEWEST_LIVELY: usize = 26;
/// In a lively race, both cars go this far, and the person never discards more times than this in a
/// row.
const LIVELY: (u16, usize) = (500, 5);

pub fn rules() -> Rules {
    Preset::Family.rules(2).expect("two can play every preset")
}

/// The day's deck, and two more for a dead heat.
pub fn decks(day: Day) -> [Deck; 3] {
    let mut numbers = SplitMix64::seed_from_u64(day.number());
    loop {
        let deck = shuffled(&mut numbers);
        let trials = [(); TRIALS].map(|()| Trial::of(&deck, &mut numbers));
        let count = |holds: fn(&&Trial) -> bool| trials.iter().filter(holds).count();
        let wins = count(|it| it.km[0] > it.km[1]).min(count(|it| it.km[1] > it.km[0]));
        if wins >= FEWEST_WINS && count(|it| it.is_lively()) >= FEWEST_LIVELY {
            return [deck, shuffled(&mut numbers), shuffled(&mut numbers)];
        }
    }
}

fn below(bound: usize, numbers: &mut SplitMix64) -> usize {
    (numbers.next_u64() % bound as u64) as usize
}

fn shuffled(numbers: &mut SplitMix64) -> Deck {
    let mut cards: Vec<Card> = rules().cards().iter().collect();
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last + 1, numbers));
    }
    Deck::new(&rules(), &cards).expect("they are the rules' own cards")
}

/// A race between two plain players.
struct Trial {
    km: [u16; 2],
    longest_wait: usize,
}

/// How much a plain player likes a move. One who is not `eager` keeps a safety for a coup fourré,
/// unless it frees their car, and attacks before all else.
fn liking(hand: &Hand, seat: usize, mv: Move, eager: bool) -> u16 {
    let frees_car =
        || hand.board().after(seat, mv).sides()[seat].car != hand.board().sides()[seat].car;
    match (mv, mv.card().map(Card::kind)) {
        (Move::Pass, _) | (Move::Discard(_), Some(Kind::Safety(_))) => 0,
        (Move::Discard(_), _) => 2,
        (Move::Coup, _) => 400,
        (_, Some(Kind::Safety(_))) if eager || frees_car() => 400,
        (_, Some(Kind::Safety(_))) => 1,
        (_, Some(Kind::Distance(km))) => km,
        (Move::Attack { .. }, _) if eager => 3,
        (Move::Attack { .. }, _) => 350,
        _ => 300,
    }
}

impl Trial {
    fn of(deck: &Deck, numbers: &mut SplitMix64) -> Trial {
        let mut hand = Hand::deal(rules(), deck, 1, &[0, 0]).expect("the deck is the rules' own");
        let (mut wait, mut longest_wait, is_eager) = (0, 0, below(2, numbers) == 0);
        while let Some(seat) = hand.turn() {
            let eager = seat == SEAT && is_eager;
            let mut moves: Vec<_> =
                hand.legal().iter().map(|mv| (liking(&hand, seat, mv, eager), mv)).collect();
            let most = moves.iter().map(|&(liking, _)| liking).max();
            moves.retain(|&(liking, _)| Some(liking) == most);
            let mv = moves[below(moves.len(), numbers)].1;
            hand.play_unchecked(mv);
            if seat == SEAT {
                wait = if matches!(mv, Move::Discard(_)) { wait + 1 } else { 0 };
                longest_wait = longest_wait.max(wait);
            }
        }
        Trial { km: [0, 1].map(|side| hand.board().sides()[side].km), longest_wait }
    }

    fn is_lively(&self) -> bool {
        self.km.iter().all(|&km| km >= LIVELY.0) && self.longest_wait <= LIVELY.1
    }
}
