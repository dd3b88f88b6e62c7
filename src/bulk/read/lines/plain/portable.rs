//! Plain lines without byte shuffles. Masks find where the words of a line end, and two table
//! look-ups turn the last two bytes of each word into a card.

use crate::bulk::read::lines::sets::SetBuilder;
use crate::bulk::read::parsed::Parsed;
use crate::kernel::{BLOCK, Isa, Portable, block_at};
use crate::notation::lines::after_line_end;
use crate::notation::token::{OF_LAST_DIGIT, OF_SUIT};
use crate::poker::Cards;

/// How many lines are parsed between two checks that the columns have room.
const LINES_AT_ONCE: usize = 256;

/// Adds the legal plain lines from `at` on, as long as each fits in a block. Returns where they
/// end.
pub(super) fn parse(
    gap: u8,
    sets: &SetBuilder,
    text: &[u8],
    mut at: usize,
    parsed: &mut Parsed,
) -> usize {
    loop {
        let first_deal = parsed.deals.len();
        let (columns, mut taken) = (parsed.deals.room(LINES_AT_ONCE), 0);
        while taken < LINES_AT_ONCE
            && let Some(len) = parse_line(gap, sets, &text[at..], columns, first_deal + taken)
        {
            (at, taken) = (after_line_end(text, at + len), taken + 1);
        }
        parsed.keep(taken, &sets.layout);
        if taken < LINES_AT_ONCE {
            return at;
        }
    }
}

/// Stores the sets of the line that `text` starts with, and returns its length without its end.
#[inline(always)]
fn parse_line(
    gap: u8,
    sets: &SetBuilder,
    text: &[u8],
    columns: &mut [Vec<Cards>],
    deal: usize,
) -> Option<usize> {
    let block = block_at(text, 0);
    // The range from LF to CR also holds vertical tab and form feed. The next test refuses those.
    let len = Portable.within(block, b'\n', b'\r').trailing_zeros() as usize;
    matches!(block.get(len)?, b'\n' | b'\r').then_some(())?;
    let in_line = (1 << len) - 1;
    let [gaps, ones, zeros] =
        [gap, b'1', b'0'].map(|byte| Portable.equal_to(block, byte) & in_line);
    // Each word must have two bytes, or be `10` and one more. A `0` may stand nowhere else.
    let (starts, ends) = (gaps << 1 | 1, gaps | 1 << len);
    let is_plain = (starts & !ones) << 2 | (starts & ones) << 3 == ends && zeros == ones << 1;

    // A line with too few cards runs out of rank bits. The bit at `BLOCK - 2` then keeps the index
    // within the block.
    let (mut ranks, mut rank) = (ends >> 2, 0);
    let next_card = || {
        rank = (ranks | 1 << (BLOCK - 2)).trailing_zeros() as usize;
        ranks &= ranks.wrapping_sub(1);
        OF_LAST_DIGIT[usize::from(block[rank])] & OF_SUIT[usize::from(block[rank + 1])]
    };
    (is_plain && sets.build_line(columns, deal, next_card) && rank + 2 == len).then_some(len)
}
