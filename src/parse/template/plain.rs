//! Following a plain shape, which is the main job's: ASCII cards with one kind of gap.
//!
//! Such text needs no squeezing and no pattern. Its [`tokens`](super::tokens) are the cards' bits
//! already. One that is refused, or that ends a line too early or not at all, gives no card.

use super::sets::{Pair, ROW, Row, Sets, VECTORS, lines_at_once, load_lines};
use super::tokens::{LAST_ON_LINE, Notation, TOKEN, Tokens};
use super::{BATCH, Lines, MAX_AT_ONCE, Template};
use crate::kernel::ByteIsa;
use crate::lines::whole_lines_within;
use crate::parse::parsed::Parsed;

/// A plain shape as the rows of tokens that its lines have.
pub(super) struct Plain {
    pub notation: &'static Notation,
    /// Each with the flags of its tokens in a legal line.
    rows: Vec<(Row, [u8; ROW])>,
}

impl Plain {
    pub fn new(shape: &Template) -> Option<Self> {
        let notation = Notation::ALL.iter().find(|notation| shape.is_plain(notation.gap))?;
        let with_flags = |row: Row| {
            let mut flags = [TOKEN; ROW];
            if row.cards.end == shape.ranks.len() {
                flags[row.cards.len() - 1] |= LAST_ON_LINE;
            }
            (row, flags)
        };
        Some(Self { notation, rows: Row::all_of(shape).into_iter().map(with_flags).collect() })
    }

    /// Adds the plain legal lines from `at` on, and returns where they end.
    #[inline(always)]
    pub fn follow<I: ByteIsa>(
        &self,
        isa: I,
        shape: &Template,
        text: &[u8],
        mut at: usize,
        batch: &mut Tokens,
        parsed: &mut Parsed,
    ) -> usize {
        loop {
            if !batch.source().contains(&at) {
                // One byte is kept for the LF of a CRLF.
                match whole_lines_within(&text[at..], BATCH - 1) {
                    0 => return at,
                    len => batch.fill(isa, text, at..at + len, self.notation),
                }
            }
            // With the number of picks known, those for two players stay in registers.
            let end = match self.rows[0].0.pairs.as_slice() {
                [pair] if self.rows.len() == 1 && !pair.is_halves() => {
                    collect(isa, shape, &Few::<7, 0>::new(self, pair, pair), batch, at, parsed)
                }
                [hands, board] if self.rows.len() == 1 && hands.len() == 2 && board.is_halves() => {
                    collect(isa, shape, &Few::<2, 3>::new(self, hands, board), batch, at, parsed)
                }
                _ => collect(isa, shape, self, batch, at, parsed),
            };
            if end < batch.source().end {
                return end;
            }
            at = end;
        }
    }
}

#[inline(always)]
fn collect<I: ByteIsa>(
    isa: I,
    shape: &Template,
    rows: &impl TokenRows,
    batch: &Tokens,
    at: usize,
    parsed: &mut Parsed,
) -> usize {
    let (cards, first) = (shape.ranks.len() as u8, batch.before_line(at));
    let (dealt, mut taken) = (parsed.deals.len(), 0);
    let columns = parsed.deals.room((batch.len() - first) / usize::from(cards) + MAX_AT_ONCE);
    loop {
        let mut sets = Sets::new(isa, columns, dealt + taken);
        rows.deal(isa, batch.at(first + taken * usize::from(cards)), cards, &mut sets);
        let legal = sets.legal(shape);
        if legal != (1 << lines_at_once::<I>()) - 1 {
            taken += legal.trailing_ones() as usize;
            break;
        }
        taken += lines_at_once::<I>();
    }
    parsed.keep(taken, &shape.layout, 1);
    if taken == 0 { at } else { batch.end_of_line(first + taken * usize::from(cards)) }
}

/// Deals lines of so many `cards`, each of which is a token.
trait TokenRows {
    fn deal<I: ByteIsa>(&self, isa: I, tokens: &Lines, cards: u8, sets: &mut Sets<I>);
}

impl TokenRows for Plain {
    #[inline(always)]
    fn deal<I: ByteIsa>(&self, isa: I, tokens: &Lines, cards: u8, sets: &mut Sets<I>) {
        for (row, flags) in &self.rows {
            let bits =
                without_flags(isa, load_lines(isa, tokens, cards, row.cards.start as u8), *flags);
            for pair in &row.pairs {
                sets.deal(bits, pair.columns, pair.is_halves(), &pair.picks);
            }
        }
    }
}

/// One row with a pair of parts, and perhaps the halves of a board, which have so many picks.
struct Few<const FIRST: usize, const SECOND: usize> {
    flags: [u8; ROW],
    first: ([usize; 2], [[u8; ROW]; FIRST]),
    second: ([usize; 2], [[u8; ROW]; SECOND]),
}

impl<const FIRST: usize, const SECOND: usize> Few<FIRST, SECOND> {
    #[inline(always)]
    fn new(plain: &Plain, first: &Pair, second: &Pair) -> Self {
        Self { flags: plain.rows[0].1, first: first.padded(), second: second.padded() }
    }
}

impl<const FIRST: usize, const SECOND: usize> TokenRows for Few<FIRST, SECOND> {
    #[inline(always)]
    fn deal<I: ByteIsa>(&self, isa: I, tokens: &Lines, cards: u8, sets: &mut Sets<I>) {
        let bits = without_flags(isa, load_lines(isa, tokens, cards, 0), self.flags);
        sets.deal(bits, self.first.0, false, &self.first.1);
        if SECOND > 0 {
            sets.deal(bits, self.second.0, true, &self.second.1);
        }
    }
}

#[inline(always)]
fn without_flags<I: ByteIsa>(
    isa: I,
    mut tokens: [I::U8Vector; VECTORS],
    flags: [u8; ROW],
) -> [I::U8Vector; VECTORS] {
    for tokens in &mut tokens {
        *tokens = *tokens ^ isa.repeat(flags);
    }
    tokens
}
