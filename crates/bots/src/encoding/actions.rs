//! One list of actions for every table, in the order of a list of legal moves.

use bornes_rules::{Card, Hazard, Kind, MAX_PLAYERS, Move, View};

const RIVALS: usize = MAX_PLAYERS - 1;
const FIRST_ATTACK: usize = Card::Accident.index();
const FIRST_REMEDY: usize = FIRST_ATTACK + Hazard::ALL.len() * RIVALS;
const FIRST_DISCARD: usize = FIRST_REMEDY + Card::COUNT - Card::Repairs.index();
const FIRST_CHOICE: usize = FIRST_DISCARD + Card::COUNT;
const CHOICES: [Move; 4] = [Move::Coup, Move::Pass, Move::Extend, Move::Finish];

/// How many actions there are.
pub const ACTIONS: usize = FIRST_CHOICE + CHOICES.len();

/// The action that makes this move from the view's seat. None for a move that no position at this
/// table allows, such as an attack on one's own side.
#[inline]
pub fn action_of(view: &View, mv: Move) -> Option<usize> {
    Some(match mv {
        Move::Play(card) => match card.kind() {
            Kind::Distance(_) => card.index(),
            Kind::Hazard(_) => return None,
            Kind::Remedy(_) | Kind::Safety(_) => {
                FIRST_REMEDY + card.index() - Card::Repairs.index()
            }
        },
        Move::Attack { hazard, side } => {
            let (own, target, sides) = (view.side()?, usize::from(side), view.rules().sides());
            if target == own || target >= sides {
                return None;
            }
            let places = if target > own { target - own } else { target + sides - own };
            FIRST_ATTACK + hazard as usize * RIVALS + places - 1
        }
        Move::Discard(card) => FIRST_DISCARD + card.index(),
        Move::Coup => FIRST_CHOICE,
        Move::Pass => FIRST_CHOICE + 1,
        Move::Extend => FIRST_CHOICE + 2,
        Move::Finish => FIRST_CHOICE + 3,
    })
}

/// The move of an action, legal or not. None past the last action, and for a side that this table
/// does not have.
#[inline]
pub fn move_of(view: &View, action: usize) -> Option<Move> {
    let mv = move_from_first_side(action)?;
    let Move::Attack { hazard, side: places } = mv else { return Some(mv) };
    let (own, sides) = (view.side()? as u8, view.rules().sides() as u8);
    (places < sides).then(|| Move::Attack { hazard, side: (own + places) % sides })
}

/// An action in words: `play 25`, or `play stop +1` for the next side clockwise.
pub fn action_name(action: usize) -> Option<String> {
    move_from_first_side(action).map(|mv| match mv {
        Move::Attack { hazard, side } => format!("play {} +{side}", hazard.card()),
        _ => mv.to_string(),
    })
}

/// Writes 1 for each legal action and 0 for the others.
#[inline]
pub fn write_mask(view: &View, mask: &mut [i8; ACTIONS]) {
    // Testing every move costs less than branching on the few that are legal.
    let (legal, own, sides) = (view.legal(), view.side().unwrap_or(0), view.rules().sides());
    let mut put = |action: usize, mv: Move| mask[action] = legal.contains(mv).into();
    (0..FIRST_ATTACK).for_each(|at| put(at, Move::Play(Card::ALL[at])));
    let remedies_on = &Card::ALL[Card::Repairs.index()..];
    (FIRST_REMEDY..).zip(remedies_on).for_each(|(at, &card)| put(at, Move::Play(card)));
    (FIRST_DISCARD..).zip(Card::ALL).for_each(|(at, card)| put(at, Move::Discard(card)));
    (FIRST_CHOICE..).zip(CHOICES).for_each(|(at, mv)| put(at, mv));
    mask[FIRST_ATTACK..FIRST_REMEDY].fill(0);
    for (place, side) in (own + 1..sides).chain(0..own).enumerate() {
        for hazard in Hazard::ALL {
            let attack = Move::Attack { hazard, side: side as u8 };
            mask[FIRST_ATTACK + hazard as usize * RIVALS + place] = legal.contains(attack).into();
        }
    }
}

#[inline]
fn move_from_first_side(action: usize) -> Option<Move> {
    Some(match action {
        0..FIRST_ATTACK => Move::Play(Card::ALL[action]),
        FIRST_ATTACK..FIRST_REMEDY => Move::Attack {
            hazard: Hazard::ALL[(action - FIRST_ATTACK) / RIVALS],
            side: 1 + ((action - FIRST_ATTACK) % RIVALS) as u8,
        },
        FIRST_REMEDY..FIRST_DISCARD => {
            Move::Play(Card::ALL[action - FIRST_REMEDY + Card::Repairs.index()])
        }
        FIRST_DISCARD..FIRST_CHOICE => Move::Discard(Card::ALL[action - FIRST_DISCARD]),
        FIRST_CHOICE.. => *CHOICES.get(action - FIRST_CHOICE)?,
    })
}
