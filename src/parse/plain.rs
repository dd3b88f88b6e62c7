//! The fast path without vectors: lines with exactly one gap between their cards.

use super::sheet::Sheet;
use crate::poker::{CardSet, Layout, Rank, RankSet, Suit};

/// More than the longest plain line.
const WINDOW: usize = 64;
/// The shortest plain line has five cards.
const SHORTEST_LINE: usize = 15;

/// By letter: all cards of that rank, or of that suit. A card is what the two have in common.
static OF_RANK: [CardSet; 256] = byte_table!(byte => match Rank::from_letter(byte) {
    Some(rank) => CardSet::of_rank(rank),
    None => CardSet::EMPTY,
});
static OF_SUIT: [CardSet; 256] = byte_table!(byte => match Suit::from_letter(byte) {
    Some(suit) => CardSet::suited(RankSet::ALL, suit),
    None => CardSet::EMPTY,
});

/// Adds the plain legal lines of `text` that start from `position` and before `end`, and returns
/// where they end.
pub(super) fn accept(
    text: &[u8],
    mut position: usize,
    end: usize,
    (layout, gap): (Layout, u8),
    sheet: &mut Sheet,
) -> usize {
    let [firsts, seconds] = sheet.room((end - position).div_ceil(SHORTEST_LINE));
    let mut lines = 0;
    for (first, second) in firsts.iter_mut().zip(seconds) {
        let window = text[position..].first_chunk().filter(|_| position < end);
        let Some((hands, len)) = window.and_then(|window| read_line(window, layout, gap)) else {
            break;
        };
        [*first, *second] = hands;
        position += len;
        lines += 1;
    }
    sheet.keep(lines);
    position
}

/// The hands of a plain legal line, and its length.
#[inline(always)]
fn read_line(window: &[u8; WINDOW], layout: Layout, gap: u8) -> Option<([CardSet; 2], usize)> {
    let mut reader = Reader { window, gap, at: 0, other_gaps: 0 };
    let board = reader.cards(layout.board);
    let first = board | reader.cards(layout.own);
    let second = board | reader.cards(layout.own);

    // What is not a card adds nothing to a set, and neither does a duplicate.
    let complete = if layout.separate_decks {
        first.len() == layout.hand_len() && second.len() == layout.hand_len()
    } else {
        (first | second).len() == layout.line_len()
    };
    let len = match (reader.byte(-1), reader.byte(0)) {
        (b'\r', b'\n') => reader.at + 1,
        (b'\r' | b'\n', _) => reader.at,
        _ => return None,
    };
    // The line end has been counted as one.
    (complete && reader.other_gaps == 1).then_some(([first, second], len))
}

struct Reader<'a> {
    window: &'a [u8; WINDOW],
    gap: u8,
    at: usize,
    /// How many cards were followed by something other than `gap`.
    other_gaps: u32,
}

impl Reader<'_> {
    #[inline(always)]
    fn byte(&self, offset: isize) -> u8 {
        self.window[self.at.wrapping_add_signed(offset) % WINDOW]
    }

    #[inline(always)]
    fn cards(&mut self, count: usize) -> CardSet {
        let mut cards = CardSet::EMPTY;
        for _ in 0..count {
            let mut rank = OF_RANK[usize::from(self.byte(0))];
            if rank == CardSet::EMPTY && [self.byte(0), self.byte(1)] == *b"10" {
                rank = CardSet::of_rank(Rank::TEN);
                self.at += 1;
            }
            cards = cards | rank & OF_SUIT[usize::from(self.byte(1))];
            self.other_gaps += u32::from(self.byte(2) != self.gap);
            self.at += 3;
        }
        cards
    }
}
