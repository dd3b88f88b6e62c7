//! Recognising a hand that an earlier export also had.

use std::hash::{DefaultHasher, Hash, Hasher};

use foldhash::HashSet;

use crate::history::PlayedHand;

/// A hash of a hand's site, number and time. With 96 bits, the chance that two of a billion hands
/// share one is below one in 100 billion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint([u32; 3]);

impl Fingerprint {
    /// There is none for a PHH hand, whose number need not be unique.
    pub fn of(hand: &PlayedHand) -> Option<Self> {
        let mut hasher = DefaultHasher::new();
        (Some(&hand.site).filter(|site| !site.is_empty())?, &hand.number, hand.time())
            .hash(&mut hasher);
        let first = hasher.finish();
        hasher.write_u8(0);
        Some(Self([first as u32, (first >> 32) as u32, hasher.finish() as u32]))
    }
}

/// The hands seen so far, in 15 to 30 bytes each. One large set would need half as much again while it
/// grew, so they are divided among many small ones.
pub(super) struct Seen(Vec<HashSet<Fingerprint>>);

impl Seen {
    pub fn new() -> Self {
        Self(vec![HashSet::default(); 64])
    }

    /// Adds a hand, and returns whether it is new.
    pub fn insert(&mut self, hand: Fingerprint) -> bool {
        let part = hand.0[0] as usize % self.0.len();
        self.0[part].insert(hand)
    }
}
