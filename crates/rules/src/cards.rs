use std::{fmt, iter};

use crate::Card;

/// Some cards in no order: what a seat holds, or what it has not seen.
///
/// ```
/// use bornes_rules::{Card, Cards};
///
/// let held: Cards = [Card::Go, Card::Km100, Card::Go].into_iter().collect();
/// assert_eq!(held.count(Card::Go), 2);
/// assert_eq!(held.iter().collect::<Vec<_>>(), [Card::Km100, Card::Go, Card::Go]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    counts: [u8; Card::COUNT],
    len: u8,
    /// A bit for each card that is here, so that legal moves come from masks.
    present: u32,
}

impl Cards {
    /// No cards.
    pub const NONE: Cards = Cards { counts: [0; Card::COUNT], len: 0, present: 0 };

    /// How many copies of this card there are.
    #[inline]
    pub const fn count(&self, card: Card) -> u8 {
        self.counts[card.index()]
    }

    /// Whether there is at least one.
    #[inline]
    pub const fn contains(&self, card: Card) -> bool {
        self.present & card.bit() != 0
    }

    /// How many cards there are, copies included.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds one card. Past 255 cards, more than any deck has, it does nothing.
    #[inline]
    pub const fn add(&mut self, card: Card) {
        if self.len < u8::MAX {
            self.counts[card.index()] += 1;
            self.len += 1;
            self.present |= card.bit();
        }
    }

    /// Takes out one copy, and says whether there was one.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let count = self.counts[card.index()];
        if count > 0 {
            self.counts[card.index()] = count - 1;
            self.len -= 1;
            self.present ^= ((count == 1) as u32) << card.index();
        }
        count > 0
    }

    /// These cards less `others`, as far as they are here.
    #[inline]
    pub fn without(&self, others: &Cards) -> Cards {
        let mut rest = Cards::NONE;
        for index in 0..Card::COUNT {
            let count = self.counts[index].saturating_sub(others.counts[index]);
            rest.counts[index] = count;
            rest.len += count;
            rest.present |= u32::from(count > 0) << index;
        }
        rest
    }

    /// Every card, copies included, in card order.
    pub fn iter(&self) -> impl Iterator<Item = Card> + use<> {
        let counts = self.counts;
        self.distinct().flat_map(move |card| iter::repeat_n(card, counts[card.index()].into()))
    }

    /// Each different card once, in card order.
    #[inline]
    pub fn distinct(&self) -> impl Iterator<Item = Card> + use<> {
        cards_in(self.present)
    }

    #[inline]
    pub(crate) const fn present(&self) -> u32 {
        self.present
    }
}

#[inline]
pub(crate) fn cards_in(mut set: u32) -> impl Iterator<Item = Card> {
    iter::from_fn(move || {
        let card = *Card::ALL.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(card)
    })
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut all = Cards::NONE;
        cards.into_iter().for_each(|card| all.add(card));
        all
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
