//! A view as a row of numbers.

use bornes_rules::{Board, Card, Cards, Extension, MAX_PLAYERS, Move, Safety, View};

use super::fields::*;

const POINTS: f32 = 5000.0;

/// Overwrites `out` with what the view's seat knows. A spectator looks from seat 0, with no cards.
pub fn write_observation(view: &View, out: &mut [f32; OBSERVATION]) {
    out.fill(0.0);
    write_over_zeros(view, out);
}

/// The same, for an `out` that is all zeros.
pub fn write_over_zeros(view: &View, out: &mut [f32; OBSERVATION]) {
    let (rules, seat) = (view.rules(), view.seat().unwrap_or(0));
    let (table, rest) = out.split_at_mut(TABLE_SIZE);
    let (sides, seats) = rest.split_at_mut(MAX_PLAYERS * SIDE_SIZE);
    write_table(view, table);
    let own = rules.side_of(seat);
    for (side, block) in (own..rules.sides()).chain(0..own).zip(sides.as_chunks_mut().0) {
        write_side(view.board(), side, block);
    }
    write_seats(view, seat, seats.as_chunks_mut().0);
}

#[inline(always)]
fn write_counts(out: &mut [f32], cards: &Cards, unit: f32) {
    let counts: [f32; Card::COUNT] =
        std::array::from_fn(|at| f32::from(cards.count(Card::ALL[at])) / unit);
    out[..Card::COUNT].copy_from_slice(&counts);
}

fn write_table(view: &View, out: &mut [f32]) {
    let (board, rules, legal) = (view.board(), view.rules(), view.legal());
    write_counts(&mut out[HAND.start..], view.held(), 1.0);
    write_counts(&mut out[UNSEEN.start..], &view.unseen(), 10.0);
    if !view.reshuffles().is_empty() {
        write_counts(&mut out[HELD_BY_OTHERS.start..], &view.held_by_others(), 10.0);
    }
    let (to_call, to_extend) = (legal.contains(Move::Coup), legal.contains(Move::Extend));
    let mut put = |field: Field, value: f32| out[field.start] = value;
    put(TO_PLAY, (!legal.is_empty() && !to_call && !to_extend).into());
    put(TO_CALL, to_call.into());
    put(TO_EXTEND, to_extend.into());
    put(DRAW_PILE, board.draw_pile() as f32 / 100.0);
    put(RESHUFFLES_LEFT, f32::from(board.reshuffles_left()) / 10.0);
    put(TARGET, thousands(board.target()));
    put(EXTENSION_OPEN, board.extension_open().into());
    put(TEAMS, rules.teams.into());
    put(WAGER, (rules.extension == Extension::Wager).into());
    put(FINISHER, (rules.extension == Extension::Finisher).into());
    put(SHORT_DECK, rules.short_deck.into());
    put(GO_AFTER_REMEDY, rules.go_after_remedy.into());
    put(SAFETY_RESTARTS, rules.safety_restarts.into());
    put(GOAL, rules.goal as f32 / POINTS);
    put(ROLLING_START, rules.rolling_start.into());
    put(OVERSHOOT, rules.overshoot.into());
    put(TOW, f32::from(rules.tow) / 10.0);
    put(RESHUFFLES, f32::from(rules.reshuffles) / 10.0);
}

fn write_side(board: &Board, index: usize, out: &mut [f32; SIDE_SIZE]) {
    let (rules, side) = (board.rules(), &board.sides()[index]);
    out[RACING.start] = 1.0;
    out[SCORE.start] = (side.score as f32 / POINTS).min(SCORE.high);
    out[KM.start] = thousands(side.km);
    out[LEFT.start] = thousands(board.left(index));
    out[HEAD_START.start] = thousands(rules.head_start.of(index));
    out[TWO_HUNDREDS.start] = side.two_hundreds.into();
    out[CAR.start + side.car as usize] = 1.0;
    out[LIMITED.start] = side.limited.into();
    out[WAITED.start] = f32::from(side.waited.min(rules.tow)) / f32::from(rules.tow.max(1));
    for (at, safety) in Safety::ALL.into_iter().enumerate() {
        out[SAFETY.start + at] = side.safeties.contains(safety).into();
        out[COUP.start + at] = side.coups.contains(safety).into();
    }
    out[EXTENDED.start] = (board.extended_by() == Some(index)).into();
}

fn write_seats(view: &View, own: usize, out: &mut [[f32; SEAT_SIZE]]) {
    let (board, players) = (view.board(), view.rules().players);
    let place = |seat: usize| if seat >= own { seat - own } else { seat + players - own };
    for (seat, &cards) in board.hand_sizes().iter().enumerate() {
        out[place(seat)][SEATED.start] = 1.0;
        out[place(seat)][CARDS.start] = f32::from(cards) / 10.0;
    }
    out[place(board.dealer())][DEALER.start] = 1.0;
    // A bit for each seat whose last card is still to be found.
    let mut wanted = (1u8 << players) - 1;
    for (index, played) in view.history().iter().enumerate().rev() {
        if let Some(card) = view.card_at(index).filter(|_| wanted >> played.seat() & 1 == 1) {
            let block = &mut out[place(played.seat())];
            block[LAST.start + card.index()] = 1.0;
            block[DISCARDED.start] = matches!(played.mv(), Move::Discard(_)).into();
            wanted ^= 1 << played.seat();
        }
        if wanted == 0 {
            break;
        }
    }
}

fn thousands(km: u16) -> f32 {
    f32::from(km) / 1000.0
}
