//! The figures of a position that a reason leaves out, and that a player would weigh.

use bornes_rules::{EXTENDED_TRIP, Kind, Move, View};
use bornes_text::{Locale, Names, t};

/// A side this near the goal wins with almost any hand.
const NEAR_GOAL: u32 = 700;

pub(super) fn of(locale: Locale, names: &Names, view: &View, best: Move) -> Vec<String> {
    let (board, rules, unseen) = (view.board(), view.rules(), view.unseen());
    let own = &board.sides()[view.side().unwrap_or(0)];
    let still_out = |card| {
        t!(locale, "puzzle-context.unseen", card = locale.card(card), count = unseen.count(card))
    };
    let mut facts = Vec::new();
    match (best, best.card().map(|card| card.kind())) {
        (Move::Extend | Move::Finish, _) => {
            let held = view.held().iter().map(|card| card.km()).sum::<u16>();
            let [needed, held] = [EXTENDED_TRIP - own.km, held].map(|km| locale.distance(km));
            facts.push(t!(locale, "puzzle-context.extension", needed = needed, held = held));
        }
        (Move::Attack { hazard, side }, _) => {
            let (name, score) =
                (locale.side(names, side.into()), board.sides()[usize::from(side)].score);
            if !rules.is_single_race() && score + NEAR_GOAL >= rules.goal {
                facts.push(t!(
                    locale,
                    "puzzle-context.near-goal",
                    name = name,
                    score = score,
                    goal = rules.goal
                ));
            }
            facts.push(still_out(hazard.remedy()));
            if !unseen.contains(hazard.safety().card()) {
                facts.push(t!(locale, "puzzle-context.no-coup"));
            }
        }
        (Move::Play(_), Some(Kind::Safety(_))) if board.draw_pile() > 0 => {
            facts.push(t!(locale, "puzzle-context.safety"));
        }
        (Move::Discard(_), Some(Kind::Remedy(hazard))) if own.safeties.guard_against(hazard) => {
            facts.push(t!(
                locale,
                "puzzle-context.guarded",
                card = locale.the_card(hazard.safety().card())
            ));
        }
        _ => {}
    }
    facts
}
