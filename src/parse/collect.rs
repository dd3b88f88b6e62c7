//! The vector parser's second stage: from tokens to card sets, several lines at a time.
//!
//! One check serves for every fault. A token that is refused, or that ends a line too early or
//! not at all, gives no card. A duplicate gives no new one. Either way the line comes out short.

use super::sheet::Sheet;
use super::tokens::{LAST_ON_LINE, PADDING, TOKEN, Tokens};
use crate::kernel::{ByteIsa, Bytes};
use crate::poker::{CardSet, Layout};

/// A layout as the shuffles that deal a 16-byte row of tokens to two card sets.
#[derive(Clone, Copy)]
pub(super) struct Dealer {
    pub layout: Layout,
    /// The flags that the tokens of a legal line have. Without them, a token is its card's bit.
    flags: [u8; 16],
    /// Each moves one card of either hand to the bottom of that hand's half of the row.
    picks: [[u8; 16]; 7],
}

impl Dealer {
    pub fn new(layout: Layout) -> Self {
        let mut flags = [TOKEN; 16];
        flags[layout.line_len() - 1] |= LAST_ON_LINE;
        let picks = std::array::from_fn(|pick| {
            // A short hand picks its last card again, which does no harm.
            let nth = pick.min(layout.hand_len() - 1);
            let mut row = [0x80; 16];
            [row[0], row[8]] = [0, 1].map(|hand| layout.position(hand, nth) as u8);
            row
        });
        Self { layout, flags, picks }
    }

    /// Adds the plain legal lines from `position` on, and returns where they end.
    #[inline(always)]
    pub fn accept<I: ByteIsa>(
        self,
        isa: I,
        batch: &Tokens,
        position: usize,
        sheet: &mut Sheet,
    ) -> usize {
        let group = I::Bytes::WIDTH / size_of::<CardSet>();
        // The remainder changes nothing, but shows the compiler that the rows are in the padding.
        let line_len = self.layout.line_len() % 16;
        let deck = isa.repeat(bytemuck::cast([CardSet::DECK; 2]));

        let (skipped, mut tokens) = batch.at_line(position);
        let [firsts, seconds] = sheet.room(tokens.len() / line_len);
        let mut lines = 0;
        for (firsts, seconds) in firsts.chunks_exact_mut(group).zip(seconds.chunks_exact_mut(group))
        {
            let rows = &tokens[..PADDING];
            let even_lines = self.deal(isa, isa.load_rows(rows, 2 * line_len));
            let odd_lines = self.deal(isa, isa.load_rows(&rows[line_len..], 2 * line_len));
            let [first, second] = even_lines.zip_sets(odd_lines);
            first.store(bytemuck::cast_slice_mut(firsts));
            second.store(bytemuck::cast_slice_mut(seconds));

            let legal = if self.layout.separate_decks {
                let hand_len = self.layout.hand_len();
                (first & deck).sets_of_len(hand_len) & (second & deck).sets_of_len(hand_len)
            } else {
                ((first | second) & deck).sets_of_len(line_len)
            };
            if legal != (1 << group) - 1 {
                lines += legal.trailing_ones() as usize;
                break;
            }
            lines += group;
            tokens = &tokens[group * line_len..];
        }
        sheet.keep(lines);
        if lines == 0 { position } else { batch.end_of_line(skipped + lines * line_len) }
    }

    /// Turns each row of tokens into its line's two card sets.
    #[inline(always)]
    fn deal<I: ByteIsa>(&self, isa: I, rows: I::Bytes) -> I::Bytes {
        let bits = rows ^ isa.repeat(self.flags);
        let mut hands = isa.repeat([0; 16]);
        for pick in self.picks {
            hands = hands | bits.shuffle(isa.repeat(pick)).single_bit_sets();
        }
        hands
    }
}
