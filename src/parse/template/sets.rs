//! From the bits of cards to the sets of the board and the hands, with byte shuffles.
//!
//! ```text
//! for each card of a part:  set |= 1 << its bit
//! ```
//!
//! A line has a 16-byte row of a vector to itself. That holds 16 cards, or two sets.

use std::ops::Range;

use super::{Lines, Part, Template};
use crate::game::Deals;
use crate::kernel::{ByteIsa, U8Vector};
use crate::poker::CardSet;

pub(super) const ROW: usize = 16;
/// In a shuffle, the index that gives zero.
pub(super) const NOTHING: u8 = 0x80;
/// So many vectors share each step. They are pairs, for the even and the odd lines, so that
/// zipping a pair puts its sets in order.
pub(super) const VECTORS: usize = 4;

pub(super) const fn lines_at_once<I: ByteIsa>() -> usize {
    VECTORS * I::U8Vector::WIDTH / ROW
}

/// A row's worth of bytes from `start` in each of the first `lines`, which are `len` long.
#[inline(always)]
pub(super) fn load_lines<I: ByteIsa>(
    isa: I,
    lines: &Lines,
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

/// Neighbouring parts of a line whose cards fit a row.
pub(super) struct Row {
    pub cards: Range<usize>,
    pub pairs: Vec<Pair>,
}

/// Two parts that are dealt together, or the halves of one. Each pick brings a card of either to
/// the bottom of its set.
pub(super) struct Pair {
    pub columns: [usize; 2],
    pub picks: Vec<[u8; ROW]>,
}

impl Row {
    pub fn all_of(shape: &Template) -> Vec<Self> {
        let (parts, mut rows) = (shape.parts(), Vec::new());
        let mut rest = &parts[..];
        while let Some(first) = rest.first().map(|part| part.cards.start) {
            let in_row;
            (in_row, rest) =
                rest.split_at(rest.partition_point(|part| part.cards.end <= first + ROW));
            // A board that comes first is left to be the odd part, so that hands go with hands.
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
    /// The shorter of two sides picks its last card again.
    fn new(parts: &[Part], first_in_row: usize) -> Self {
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        let middle = first.cards.start.midpoint(first.cards.end);
        let sides = match parts {
            [odd] => [odd.cards.start..middle, middle..odd.cards.end],
            _ => [first.cards.clone(), last.cards.clone()],
        };
        let pick = |nth: usize| {
            let card = |side: &Range<usize>| (side.start + nth).min(side.end - 1) - first_in_row;
            let mut pick = [NOTHING; ROW];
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

    /// The columns, and the picks with the last one repeated.
    #[inline(always)]
    pub fn padded<const PICKS: usize>(&self) -> ([usize; 2], [[u8; ROW]; PICKS]) {
        (self.columns, std::array::from_fn(|nth| self.picks[nth.min(self.len() - 1)]))
    }
}

/// The sets of [`lines_at_once`] lines, on their way into the columns.
pub(super) struct Sets<'a, I: ByteIsa> {
    isa: I,
    columns: &'a mut [Vec<CardSet>],
    first_deal: usize,
    /// All the cards of each line.
    all: [I::U8Vector; VECTORS / 2],
}

impl<'a, I: ByteIsa> Sets<'a, I> {
    const IN_VECTOR: usize = I::U8Vector::WIDTH / size_of::<CardSet>();

    #[inline(always)]
    pub fn new(isa: I, columns: &'a mut [Vec<CardSet>], first_deal: usize) -> Self {
        Self { isa, columns, first_deal, all: [isa.repeat([0; ROW]); _] }
    }

    /// Stores the sets of a pair. A card whose bit is 64 or more is left out.
    #[inline(always)]
    pub fn deal(
        &mut self,
        bits: [I::U8Vector; VECTORS],
        columns: [usize; 2],
        is_halves: bool,
        picks: &[[u8; ROW]],
    ) {
        let mut sets = [self.isa.repeat([0; ROW]); VECTORS];
        debug_assert!(picks.len() <= 7);
        unrolled!(for nth in [0, 1, 2, 3, 4, 5, 6] {
            if let Some(&pick) = picks.get(nth) {
                for vector in 0..VECTORS {
                    sets[vector] =
                        sets[vector].with_bits(bits[vector].shuffle(self.isa.repeat(pick)));
                }
            }
        });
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

    /// A bit for each line that has all its cards.
    #[inline(always)]
    pub fn legal(self, shape: &Template) -> u32 {
        self.legal_in(0, shape) | self.legal_in(1, shape) << Self::IN_VECTOR
    }

    #[inline(always)]
    fn legal_in(&self, half: usize, shape: &Template) -> u32 {
        let (isa, layout, deal) =
            (self.isa, shape.layout, self.first_deal + half * Self::IN_VECTOR);
        let deck = isa.repeat(bytemuck::cast([shape.deck; 2]));
        if !shape.separate_decks {
            return (self.all[half] & deck).sets_of_len(shape.ranks.len());
        }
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
