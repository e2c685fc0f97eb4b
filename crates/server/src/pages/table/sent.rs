//! What a socket has been sent. Thousands of sockets are open, so each keeps only hashes.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
};

type Parts = BTreeMap<&'static str, String>;

#[derive(Default)]
pub struct Sent {
    pub hand: usize,
    hashes: BTreeMap<&'static str, u64>,
    hasher: RandomState,
}

impl Sent {
    /// The parts that the page does not have yet, which is all of them for a new hand.
    pub fn news(&mut self, hand: usize, mut parts: Parts) -> Parts {
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.hashes.clear();
        }
        parts.retain(|&id, html| {
            let hash = self.hasher.hash_one(&*html);
            self.hashes.insert(id, hash) != Some(hash)
        });
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_sent_when_it_changes_and_with_each_new_hand() {
        let mut sent = Sent::default();
        let mut news = |hand, road: &str| {
            let parts = Parts::from([("held", "go".into()), ("road", road.into())]);
            sent.news(hand, parts).into_keys().collect::<Vec<_>>()
        };
        assert_eq!(news(1, "0 km"), ["held", "road"]);
        assert_eq!(news(1, "25 km"), ["road"]);
        assert_eq!(news(2, "25 km"), ["held", "road"]);
    }
}
