//! Finding which player a line starts with.
//!
//! A name may hold any text, so it is never parsed. A line is compared with the names of the seats.

use arrayvec::ArrayVec;

use crate::game::MAX_SEATS;
use crate::history::HandError;

/// The names of one hand's seats.
#[derive(Default)]
pub(super) struct Names<'a>(ArrayVec<Name<'a>, MAX_SEATS>);

struct Name<'a> {
    text: &'a str,
    /// Its first eight bytes, and a mask of those that it has. They rule out most names at once.
    head: u64,
    mask: u64,
}

impl<'a> Names<'a> {
    /// Adds the name of the next seat, for which there must be room.
    pub fn add(&mut self, text: &'a str) -> Result<(), HandError> {
        let (head, mask) =
            (head_of(text.as_bytes()), u64::MAX >> (8 * (8 - text.len().clamp(1, 8))));
        if self.0.iter().any(|name| name.head == head && name.text == text) {
            return Err(HandError::SameName(text.to_owned()));
        }
        self.0.push(Name { text, head, mask });
        Ok(())
    }

    /// The seat with the longest name that `text` starts with, and the rest of the text.
    pub fn find<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        self.find_shorter(text, usize::MAX)
    }

    /// The same among the names with fewer than `limit` bytes.
    pub fn find_shorter<'t>(&self, text: &'t str, limit: usize) -> Option<(usize, &'t str)> {
        let (bytes, head, mut found) = (text.as_bytes(), head_of(text.as_bytes()), (0, 0));
        for (seat, name) in self.0.iter().enumerate() {
            let len = name.text.len();
            if head & name.mask == name.head
                && (found.1..limit).contains(&len)
                && matches!(bytes.get(len..), Some([] | [b':' | b' ', ..]))
                && (len <= 8 || text.starts_with(name.text))
            {
                found = (seat, len);
            }
        }
        (found.1 > 0).then(|| (found.0, &text[found.1..]))
    }
}

fn head_of(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(&head) => u64::from_le_bytes(head),
        None => text.iter().rev().fold(0, |head, &byte| head << 8 | u64::from(byte)),
    }
}
