//! Building the sets of many lines at once.
//!
//! A byte shuffle works within 16-byte *rows* of a vector, so each line is loaded into a row of its
//! own. A row is also two 64-bit lanes, and so can build two sets at once. A *pick* is a shuffle
//! that moves one card of each of two parts to the low byte of its lane, and zeroes the other bytes.
//! A shift of 1 by each lane then gives both cards' bits. For the two hands `kc 10d` and `ah 2s`:
//!
//! ```text
//! row      01 14 20 3c ...
//!          low lane                high lane
//! pick 0   01 00 00 00 00 00 00 00 20 00 00 00 00 00 00 00
//! pick 1   14 00 00 00 00 00 00 00 3c 00 00 00 00 00 00 00
//! sets     1 << 0x01 | 1 << 0x14   1 << 0x20 | 1 << 0x3c
//! ```
//!
//! Finally the low lanes of all lines are stored in one column, and the high lanes in another. A
//! part with no partner is split into halves, which are built side by side and then united. A line
//! of more than 16 cards takes several rows, one after another.

use std::ops::Range;

use crate::game::Deals;
use crate::kernel::{ByteIsa, U8Vector};
use crate::notation::layout::Layout;
use crate::poker::Cards;

/// The bytes within which a shuffle can move data.
pub(super) const ROW: usize = 16;
/// In a shuffle, the index that gives zero.
const ZERO_INDEX: u8 = 0x80;
/// How many vectors are processed together. They form two pairs. In a pair, one vector holds the
/// even lines and the other the odd lines, so that interleaving them puts the sets in line order.
pub(super) const VECTORS: usize = 4;
/// The most lines that any kernel gathers at once: four 64-byte vectors of four lines each.
pub(super) const MAX_AT_ONCE: usize = 16;

/// The tokens from the start of a line on, as far as one gather may read.
///
/// It has room for [`MAX_AT_ONCE`] lines, plus an offset and a load within the last one. As the
/// size is fixed and line lengths are `u8`s, the compiler can drop the bounds checks.
pub(super) type Lookahead = [u8; (MAX_AT_ONCE + 2) << u8::BITS];

/// How many lines are gathered together: one for each row of each vector.
pub(super) const fn lines_at_once<I: ByteIsa>() -> usize {
    VECTORS * I::U8Vector::WIDTH / ROW
}

/// Loads 16 bytes from offset `start` of each of [`lines_at_once`] lines that are `len` bytes long.
#[inline(always)]
pub(super) fn load_lines<I: ByteIsa>(
    isa: I,
    lines: &Lookahead,
    len: u8,
    start: u8,
) -> [I::U8Vector; VECTORS] {
    let (len, start, half) = (usize::from(len), usize::from(start), lines_at_once::<I>() / 2);
    [
        isa.load_rows(&lines[start..], 2 * len),
        isa.load_rows(&lines[start + len..], 2 * len),
        isa.load_rows(&lines[start + half * len..], 2 * len),
        isa.load_rows(&lines[start + (half + 1) * len..], 2 * len),
    ]
}

/// The board or a hand.
pub(super) struct Part {
    /// The index of its column in [`Deals`].
    pub column: usize,
    /// The positions of its cards among the line's tokens.
    pub cards: Range<usize>,
}

/// Consecutive parts of a line whose cards fit in one row.
pub(super) struct Row {
    pub cards: Range<usize>,
    pub pairs: Vec<Pair>,
}

/// Two parts whose sets are built side by side, or the two halves of one part.
pub(super) struct Pair {
    /// Where the two sets are stored. Halves have the same column twice.
    pub columns: [usize; 2],
    /// One shuffle for each card of the longer side.
    pub picks: Vec<[u8; ROW]>,
}

impl Row {
    /// Divides the `parts` of a line into rows, and those of each row into pairs.
    pub fn all_of(parts: &[Part]) -> Vec<Self> {
        let (mut rest, mut rows) = (parts, Vec::new());
        while let Some(first) = rest.first().map(|part| part.cards.start) {
            let in_row;
            (in_row, rest) =
                rest.split_at(rest.partition_point(|part| part.cards.end <= first + ROW));
            // If a row has an odd number of parts and starts with the board, the board is the one
            // left unpaired. Hands have equal lengths, so pairing them wastes no picks.
            let (board, others) =
                in_row.split_at(usize::from(in_row[0].column == Deals::BOARD) * (in_row.len() % 2));
            let pairs = others.chunks(2).chain(board.chunks(1));
            rows.push(Self {
                cards: first..in_row[in_row.len() - 1].cards.end,
                pairs: pairs.map(|parts| Pair::new(parts, first)).collect(),
            });
        }
        rows
    }
}

impl Pair {
    /// Pairs two `parts`, or halves one. The shorter side repeats its last card, which is harmless.
    fn new(parts: &[Part], first_in_row: usize) -> Self {
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        let middle = first.cards.start.midpoint(first.cards.end);
        let sides = match parts {
            [odd] => [odd.cards.start..middle, middle..odd.cards.end],
            _ => [first.cards.clone(), last.cards.clone()],
        };
        let pick = |nth: usize| {
            let card = |side: &Range<usize>| (side.start + nth).min(side.end - 1) - first_in_row;
            let mut pick = [ZERO_INDEX; ROW];
            [pick[0], pick[ROW / 2]] = sides.each_ref().map(|side| card(side) as u8);
            pick
        };
        let picks = (0..sides[0].len().max(sides[1].len())).map(pick).collect();
        Self { columns: [first.column, last.column], picks }
    }

    pub fn is_halves(&self) -> bool {
        self.columns[0] == self.columns[1]
    }

    pub fn len(&self) -> usize {
        self.picks.len()
    }

    /// The columns, and the picks padded to `PICKS` by repeating the last one.
    #[inline(always)]
    pub fn padded<const PICKS: usize>(&self) -> ([usize; 2], [[u8; ROW]; PICKS]) {
        debug_assert!(PICKS == 0 || self.len() <= PICKS, "picks would be lost");
        (self.columns, std::array::from_fn(|nth| self.picks[nth.min(self.len() - 1)]))
    }
}

/// Builds the sets of [`lines_at_once`] lines, stores them in the columns, and checks their count.
pub(super) struct Sets<'a, I: ByteIsa> {
    isa: I,
    columns: &'a mut [Vec<Cards>],
    first_deal: usize,
    /// For each line, the union of the sets stored so far.
    all: [I::U8Vector; VECTORS / 2],
}

impl<'a, I: ByteIsa> Sets<'a, I> {
    /// How many sets one vector holds.
    const IN_VECTOR: usize = I::U8Vector::WIDTH / size_of::<Cards>();

    #[inline(always)]
    pub fn new(isa: I, columns: &'a mut [Vec<Cards>], first_deal: usize) -> Self {
        Self { isa, columns, first_deal, all: [isa.repeat([0; ROW]); _] }
    }

    /// Builds and stores the sets of one [`Pair`]. A card whose bit is 64 or more is left out.
    #[inline(always)]
    pub fn gather(
        &mut self,
        bits: [I::U8Vector; VECTORS],
        columns: [usize; 2],
        is_halves: bool,
        picks: &[[u8; ROW]],
    ) {
        let mut sets = [self.isa.repeat([0; ROW]); VECTORS];
        debug_assert!(picks.len() <= 7, "no part is longer than a stud hand");
        unrolled!(for nth in [0, 1, 2, 3, 4, 5, 6] {
            if let Some(&pick) = picks.get(nth) {
                for vector in 0..VECTORS {
                    sets[vector] =
                        sets[vector].with_bits(bits[vector].shuffle(self.isa.repeat(pick)));
                }
            }
        });
        // `a` and `c` hold the first set of every line, and `b` and `d` the second.
        let ([a, b], [c, d]) = (sets[0].zip_sets(sets[1]), sets[2].zip_sets(sets[3]));
        if is_halves {
            self.store(columns[0], [a | b, c | d]);
        } else {
            self.store(columns[0], [a, c]);
            self.store(columns[1], [b, d]);
        }
    }

    #[inline(always)]
    fn store(&mut self, column: usize, sets: [I::U8Vector; VECTORS / 2]) {
        let out = &mut self.columns[column][self.first_deal..self.first_deal + 2 * Self::IN_VECTOR];
        sets[0].store(bytemuck::cast_slice_mut(out));
        sets[1].store(bytemuck::cast_slice_mut(&mut out[Self::IN_VECTOR..]));
        self.all = [self.all[0] | sets[0], self.all[1] | sets[1]];
    }

    /// A mask with a bit for each line whose sets have as many cards of `deck` as `layout` asks
    /// for.
    #[inline(always)]
    pub fn legal(self, layout: &Layout, deck: Cards, separate_decks: bool) -> u32 {
        self.legal_in(0, layout, deck, separate_decks)
            | self.legal_in(1, layout, deck, separate_decks) << Self::IN_VECTOR
    }

    #[inline(always)]
    fn legal_in(&self, half: usize, layout: &Layout, deck: Cards, separate_decks: bool) -> u32 {
        let (isa, deal) = (self.isa, self.first_deal + half * Self::IN_VECTOR);
        let deck = isa.repeat(bytemuck::cast([deck; 2]));
        if !separate_decks {
            return (self.all[half] & deck).sets_of_len(layout.len());
        }
        // Hands from separate decks may share cards, so each is counted with the board alone.
        let mut legal = !0;
        for seat in &self.columns[1..=layout.players] {
            let board = if layout.board > 0 { &self.columns[Deals::BOARD] } else { seat };
            let hands = isa.load(bytemuck::cast_slice(&board[deal..]))
                | isa.load(bytemuck::cast_slice(&seat[deal..]));
            legal &= (hands & deck).sets_of_len(layout.board + layout.own);
        }
        legal
    }
}
