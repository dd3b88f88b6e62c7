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

/// Adds the plain legal lines of `text` that start in `within`, and returns where they end.
pub(super) fn accept(
    text: &[u8],
    within: std::ops::Range<usize>,
    layout: Layout,
    gap: u8,
    sheet: &mut Sheet,
) -> usize {
    let [firsts, seconds] = sheet.room(within.len().div_ceil(SHORTEST_LINE));
    let (mut position, mut lines) = (within.start, 0);
    let mut dealt = [0; 16];
    for (first, second) in firsts.iter_mut().zip(seconds) {
        let window = text[position..].first_chunk().filter(|_| position < within.end);
        let Some((count, len)) = window.and_then(|window| read_line(window, gap, &mut dealt))
        else {
            break;
        };
        let after = |cards: usize| dealt[cards % 16];
        *first = CardSet(after(layout.hand_len()));
        *second = CardSet(after(layout.board) ^ first.0 ^ after(count));

        // What is not a card adds nothing to a set, and a duplicate takes its twin away.
        let complete = if layout.separate_decks {
            first.len() == layout.hand_len() && second.len() == layout.hand_len()
        } else {
            CardSet(after(count)).len() == count
        };
        if count != layout.line_len() || !complete {
            break;
        }
        position += len;
        lines += 1;
    }
    sheet.keep(lines);
    position
}

/// Reads cards up to a line end, and returns their number and the line's length. `dealt[n]` becomes
/// the exclusive or of the first `n`, from which any run of them can be had.
#[inline(always)]
fn read_line(window: &[u8; WINDOW], gap: u8, dealt: &mut [u64; 16]) -> Option<(usize, usize)> {
    let (mut cards, mut tens) = (0, 0);
    // Unrolled, each card is at a constant offset from `tens`, and needs no bounds check.
    macro_rules! for_each_card {
        ($($nth:literal)*) => {$(
            let mut rank = OF_RANK[usize::from(window[3 * $nth + tens])];
            // A branch that is missed once a line is cheaper than making each card wait for the last.
            if rank == CardSet::EMPTY {
                window[3 * $nth + tens..].starts_with(b"10").then_some(())?;
                (rank, tens) = (CardSet::of_rank(Rank::TEN), tens + 1);
            }
            cards ^= (rank & OF_SUIT[usize::from(window[3 * $nth + tens + 1])]).0;
            dealt[$nth + 1] = cards;
            let end = 3 * $nth + tens + 2;
            if window[end] != gap {
                return line_len(window, end).map(|len| ($nth + 1, len));
            }
        )*};
    }
    for_each_card!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
    None
}

#[inline(always)]
fn line_len(window: &[u8; WINDOW], end: usize) -> Option<usize> {
    matches!(window[end], b'\n' | b'\r').then(|| crate::lines::after_line_end(window, end))
}
