//! The cards with which a reason can be checked.

use bornes_bots::coach::Reason;
use bornes_rules::{Card, Cards, Hazard, Kind, Move, Safety, View};
use bornes_text::{Locale, t};

fn guarded(safety: Safety) -> Vec<Card> {
    Hazard::ALL.into_iter().filter(|it| it.safety() == safety).map(Hazard::card).collect()
}

/// The other cards of the hazard that a card belongs to, as `pick` chooses them.
fn related<const N: usize>(cards: [Card; N], pick: fn(Hazard) -> Card) -> Vec<Card> {
    let hazard = |card: Card| match card.kind() {
        Kind::Hazard(hazard) | Kind::Remedy(hazard) => Some(pick(hazard)),
        _ => None,
    };
    cards.into_iter().filter_map(hazard).collect()
}

/// The kinds of card whose whereabouts the reason rests on.
fn counted(view: &View, reason: Reason) -> Vec<Card> {
    let own = &view.board().sides()[view.side().unwrap_or(0)];
    let guard = |hazard: Hazard| hazard.safety().card();
    match reason {
        Reason::KeepForCoup { safety, .. }
        | Reason::NoCoupLeft(safety)
        | Reason::SafetyProtects(safety) => guarded(safety),
        Reason::ScarceRemedy { hazard, .. } => vec![hazard.remedy()],
        Reason::KeepRemedy { hazard, .. } => vec![hazard.card()],
        Reason::KeepGo | Reason::LieLow => Hazard::ALL.map(Hazard::card).to_vec(),
        Reason::RisksCoup(hazard) => vec![hazard.safety().card()],
        Reason::Useless(card) => match card.kind() {
            Kind::Remedy(hazard) if !own.safeties.guard_against(hazard) => vec![hazard.card()],
            _ => related([card], guard),
        },
        Reason::HarderToFix(one, other) => related([one, other], Hazard::remedy),
        Reason::MoreThreats(one, other) => related([one, other], Hazard::card),
        Reason::KeepUnanswerable(one, other) => related([one, other], guard),
        _ => Vec::new(),
    }
}

/// Whether the reason rests on a card in the player's hand.
fn is_about(reason: Reason, moves: [Move; 2], card: Card) -> bool {
    let is_of_distances = matches!(
        reason,
        Reason::ExactRoute { .. }
            | Reason::EnoughToFinish { .. }
            | Reason::LeavesGap { .. }
            | Reason::KeepForFinish(_)
            | Reason::KeepDistance { .. }
            | Reason::Extend { .. }
            | Reason::TakeTheTrip
    );
    moves.iter().any(|mv| mv.card() == Some(card))
        || (is_of_distances && card.km() > 0)
        || matches!(reason, Reason::Covered(_, safety) if safety.card() == card)
}

/// `moves` are the two that the reason compares.
pub(super) fn of(
    locale: Locale,
    view: &View,
    reason: Reason,
    moves: [Move; 2],
) -> Vec<(String, Vec<Card>)> {
    let kinds = counted(view, reason);
    let of_kinds =
        |cards: &Cards| cards.iter().filter(|card| kinds.contains(card)).collect::<Vec<_>>();
    let mut held: Vec<_> =
        view.held().iter().filter(|&card| is_about(reason, moves, card)).collect();
    if held.is_empty() {
        held.extend(view.held().iter());
    }
    let is_known = view.rules().players == 2 && view.board().draw_pile() == 0;
    let unseen = match is_known {
        true => (t!(locale, "puzzle-cards.rival"), view.unseen().iter().collect()),
        false => (t!(locale, "puzzle-cards.unseen"), of_kinds(&view.unseen())),
    };
    let gone = (t!(locale, "puzzle-cards.gone"), of_kinds(view.board().seen()));
    let groups = [(t!(locale, "puzzle-cards.held"), held), unseen, gone];
    groups.into_iter().filter(|(_, cards)| !cards.is_empty()).collect()
}
