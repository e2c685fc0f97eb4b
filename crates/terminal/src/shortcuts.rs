//! The key and the word that accept each of a table's offers.

use bornes_client::{Offer, OfferKind, TableModel};

#[derive(Clone, Copy)]
pub struct Shortcut {
    pub kind: OfferKind,
    /// On the full screen.
    pub key: char,
    /// In plain lines: the end of the id of its words.
    pub word: &'static str,
}

pub const OFFERS: [Shortcut; 8] = [
    Shortcut { kind: OfferKind::Start, key: 'g', word: "start" },
    Shortcut { kind: OfferKind::Deal, key: 'a', word: "deal" },
    Shortcut { kind: OfferKind::StandIn, key: 'i', word: "replace" },
    Shortcut { kind: OfferKind::Return, key: 'b', word: "return" },
    Shortcut { kind: OfferKind::Next, key: ' ', word: "next" },
    Shortcut { kind: OfferKind::LetIn, key: 'v', word: "admit" },
    Shortcut { kind: OfferKind::TurnAway, key: 'z', word: "refuse" },
    Shortcut { kind: OfferKind::Decline, key: 'x', word: "decline" },
];

/// What the table offers just now.
pub fn offers(table: TableModel) -> Vec<(Shortcut, Offer)> {
    let with_shortcut =
        |offer: Offer| Some((*OFFERS.iter().find(|it| it.kind == offer.kind)?, offer));
    table.offers().into_iter().filter_map(with_shortcut).collect()
}
