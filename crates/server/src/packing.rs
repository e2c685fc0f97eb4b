//! Sending a page only the markup that it has not been sent lately.
//!
//! A message is cut into pieces at its opening tags. The page keeps pieces in numbered slots, each
//! named by one character: a new piece is sent as a tab, its slot, its text and a newline, and a
//! known one as its slot alone. JSON holds neither a tab nor a newline. `assets/js/transport.js`
//! unpacks it. Deflate would need the text of earlier messages, where this keeps only hashes.
//!
//! What is long goes as several messages, each but the last ending in a carriage return.

use std::{array, hash::BuildHasher};

use foldhash::quality::RandomState;

const SETS: usize = 64;
const WAYS: usize = 8;
/// The characters from here on take two bytes.
const FIRST_SLOT: u32 = 0x100;
/// A shorter piece stays with the next, since its slot would cost nearly as much.
const SHORTEST: usize = 24;
/// A socket keeps for good as much memory as its longest message took.
const LONGEST_MESSAGE: usize = 3000;

pub struct Packer {
    /// Its seed is secret, so that nobody can choose a name which passes for other markup.
    hasher: RandomState,
    /// Each piece's hash, with its place in the set in the lowest bits. The latest used is first.
    sets: Box<[[u64; WAYS]; SETS]>,
}

impl Packer {
    pub fn new() -> Packer {
        let sets = Box::new([array::from_fn(|way| way as u64); SETS]);
        Packer { hasher: RandomState::default(), sets }
    }

    pub fn messages(&mut self, json: &str) -> Vec<String> {
        let packed = self.pack(json);
        let (mut messages, mut rest) = (Vec::new(), &packed[..]);
        while rest.len() > LONGEST_MESSAGE {
            let first;
            (first, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_MESSAGE));
            messages.push(format!("{first}\r"));
        }
        messages.push(rest.to_owned());
        messages
    }

    fn pack(&mut self, json: &str) -> String {
        let (mut packed, mut start) = (String::with_capacity(LONGEST_MESSAGE), 0);
        for at in memchr::memchr_iter(b'<', json.as_bytes()) {
            if at - start >= SHORTEST && json.as_bytes().get(at + 1) != Some(&b'/') {
                self.add(&json[start..at], &mut packed);
                start = at;
            }
        }
        if start < json.len() {
            self.add(&json[start..], &mut packed);
        }
        packed
    }

    fn add(&mut self, piece: &str, packed: &mut String) {
        const WAY: u64 = WAYS as u64 - 1;
        let hash = self.hasher.hash_one(piece) & !WAY;
        let index = (hash >> 32) as usize % SETS;
        let set = &mut self.sets[index];
        let known = set.iter().position(|entry| entry & !WAY == hash);
        set[..=known.unwrap_or(WAYS - 1)].rotate_right(1);
        let way = set[0] & WAY;
        set[0] = hash | way;
        let slot = char::from_u32(FIRST_SLOT + (index * WAYS) as u32 + way as u32);
        let slot = slot.expect("every slot is below the surrogates");
        if known.is_some() {
            packed.push(slot);
        } else {
            packed.extend(['\t', slot]);
            packed.push_str(piece);
            packed.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    fn unpack(packed: &str, slots: &mut HashMap<char, String>) -> String {
        let (mut text, mut rest) = (String::new(), packed.chars());
        while let Some(mut slot) = rest.next() {
            if slot == '\t' {
                slot = rest.next().unwrap();
                slots.insert(slot, rest.by_ref().take_while(|&it| it != '\n').collect());
            }
            text += &slots[&slot];
        }
        text
    }

    #[test]
    fn what_is_packed_unpacks_whole_however_often_the_slots_are_reused() {
        let (mut packer, mut slots, mut rng) =
            (Packer::new(), HashMap::new(), StdRng::seed_from_u64(1));
        for _ in 0..300 {
            let item =
                |_| format!("<li data-name='Cœur {}'>\u{101}\t\n</li>", rng.random_range(0..900));
            let json =
                serde_json::json!({"html": (0..200).map(item).collect::<String>()}).to_string();
            let messages = packer.messages(&json);
            assert!(messages.iter().all(|message| message.len() <= LONGEST_MESSAGE + 1));
            assert_eq!(
                messages.iter().position(|it| !it.ends_with('\r')),
                Some(messages.len() - 1)
            );
            assert_eq!(unpack(&messages.concat().replace('\r', ""), &mut slots), json);
        }
        assert_eq!(packer.pack(""), "");
    }

    #[test]
    fn markup_that_was_sent_before_costs_two_bytes_a_piece() {
        let (mut packer, html) =
            (Packer::new(), "<p class='long enough to stand alone'>Go</p><b>also a piece</b>");
        assert!(packer.pack(html).len() > html.len());
        assert_eq!(packer.pack(html).len(), 4);
    }
}
