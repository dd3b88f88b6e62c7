//! The second step for plain text: checking that [`tokens`](super::tokens) form whole lines, and
//! passing them on to [`sets`](super::sets). Two-player stud in text takes this path.
//!
//! # The problem
//!
//! The tokens of a batch are one stream, with no line ends. If every line has the template's `n`
//! cards, then each `n` tokens are a line. That has to be checked, without a branch for each card.
//!
//! # The scalar form
//!
//! ```text
//! for each n tokens:
//!     for each token:  bit = token ^ (TOKEN, and LAST_ON_LINE too for the n-th)
//!     build the sets, leaving out any bit of 64 or more
//!     stop unless they have n cards of the deck
//! ```
//!
//! The XOR clears the flags if they are the expected ones. A wrong flag stays set, so that the card
//! is left out and the line's count is short.
//!
//! # An example
//!
//! With three cards to a line, of which the second line has only two:
//!
//! ```text
//! text     kc 10d ah\n   2s 9c\n qd ...
//! tokens   81 94  e0     bc c5   92
//! flags    80 80  c0     80 80   c0
//! bits     01 14  20     3c 45   52     0x45 and 0x52 are no cards, so matching stops here
//! ```
//!
//! A refused token, 0xff, becomes 0x7f or 0x3f. The first is left out, and the second is the bit of
//! no card in any deck.

use super::sets::{Pair, ROW, Row, Sets, VECTORS, lines_at_once, load_lines};
use super::tokens::{LAST_ON_LINE, Notation, TOKEN, Tokens};
use super::{BATCH, Lookahead, MAX_AT_ONCE, MAX_LEN, Template};
use crate::kernel::ByteIsa;
use crate::lines::whole_lines_within;
use crate::parse::parsed::Parsed;

/// A plain template, prepared for matching tokens.
pub(super) struct Plain {
    pub notation: &'static Notation,
    /// The line's tokens in rows of up to 16, each with the flags that a legal line has there.
    rows: Vec<(Row, [u8; ROW])>,
}

impl Plain {
    /// Returns `None` if the template is not plain.
    pub fn new(template: &Template) -> Option<Self> {
        let notation = Notation::ALL.iter().find(|notation| template.is_plain(notation.gap))?;
        let with_flags = |row: Row| {
            let mut flags = [TOKEN; ROW];
            if row.cards.end == template.ranks.len() {
                flags[row.cards.len() - 1] |= LAST_ON_LINE;
            }
            (row, flags)
        };
        Some(Self { notation, rows: Row::all_of(template).into_iter().map(with_flags).collect() })
    }

    /// Adds the plain legal lines from `at` on, and returns where they end.
    #[inline(always)]
    pub fn match_lines<I: ByteIsa>(
        &self,
        isa: I,
        template: &Template,
        text: &[u8],
        mut at: usize,
        batch: &mut Tokens,
        parsed: &mut Parsed,
    ) -> usize {
        loop {
            if !batch.source().contains(&at) {
                // Leave one byte of room, in case the last line ends in a CR that an LF follows.
                match whole_lines_within(&text[at..], BATCH - 1) {
                    0 => return at,
                    len => batch.fill(isa, text, at..at + len, self.notation),
                }
            }
            // The two commonest layouts get their own loops, which keep the shuffles (the "picks"
            // of `sets.rs`) in registers: two hands of up to 7 cards, and two hands of 2 with a
            // board in halves of up to 3.
            let end = match self.rows[0].0.pairs.as_slice() {
                [pair] if self.rows.len() == 1 && !pair.is_halves() => collect(
                    isa,
                    template,
                    &FixedRow::<7, 0>::new(self, pair, pair),
                    batch,
                    at,
                    parsed,
                ),
                [hands, board] if self.rows.len() == 1 && hands.len() == 2 && board.is_halves() => {
                    collect(
                        isa,
                        template,
                        &FixedRow::<2, 3>::new(self, hands, board),
                        batch,
                        at,
                        parsed,
                    )
                }
                _ => collect(isa, template, self, batch, at, parsed),
            };
            if end < batch.source().end {
                return end;
            }
            at = end;
        }
    }
}

/// Adds the legal lines of `batch` from text position `at` on, and returns where they end.
#[inline(always)]
fn collect<I: ByteIsa>(
    isa: I,
    template: &Template,
    rows: &impl GatherTokens,
    batch: &Tokens,
    at: usize,
    parsed: &mut Parsed,
) -> usize {
    debug_assert!(template.ranks.len() <= MAX_LEN && lines_at_once::<I>() <= MAX_AT_ONCE);
    let (cards, first) = (template.ranks.len() as u8, batch.before_line(at));
    let (first_deal, mut taken) = (parsed.deals.len(), 0);
    let columns = parsed.deals.room((batch.len() - first) / usize::from(cards) + MAX_AT_ONCE);
    loop {
        let mut sets = Sets::new(isa, columns, first_deal + taken);
        rows.gather(isa, batch.at(first + taken * usize::from(cards)), cards, &mut sets);
        let legal = sets.legal(template);
        if legal != (1 << lines_at_once::<I>()) - 1 {
            taken += legal.trailing_ones() as usize;
            break;
        }
        taken += lines_at_once::<I>();
    }
    parsed.keep(taken, &template.layout, 1);
    if taken == 0 { at } else { batch.end_of_line(first + taken * usize::from(cards)) }
}

/// Gathers [`lines_at_once`] lines into `sets`. Each line is `cards` tokens long.
trait GatherTokens {
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>);
}

impl GatherTokens for Plain {
    #[inline(always)]
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>) {
        for (row, flags) in &self.rows {
            let bits =
                without_flags(isa, load_lines(isa, tokens, cards, row.cards.start as u8), *flags);
            for pair in &row.pairs {
                sets.gather(bits, pair.columns, pair.is_halves(), &pair.picks);
            }
        }
    }
}

/// A template of one row whose numbers of picks are known at compile time: `FIRST` for a pair of
/// parts, and `SECOND` for the halves of a board (zero if there is none). Each pair is held as its
/// columns and its picks.
struct FixedRow<const FIRST: usize, const SECOND: usize> {
    flags: [u8; ROW],
    first: ([usize; 2], [[u8; ROW]; FIRST]),
    second: ([usize; 2], [[u8; ROW]; SECOND]),
}

impl<const FIRST: usize, const SECOND: usize> FixedRow<FIRST, SECOND> {
    #[inline(always)]
    fn new(plain: &Plain, first: &Pair, second: &Pair) -> Self {
        Self { flags: plain.rows[0].1, first: first.padded(), second: second.padded() }
    }
}

impl<const FIRST: usize, const SECOND: usize> GatherTokens for FixedRow<FIRST, SECOND> {
    #[inline(always)]
    fn gather<I: ByteIsa>(&self, isa: I, tokens: &Lookahead, cards: u8, sets: &mut Sets<I>) {
        let bits = without_flags(isa, load_lines(isa, tokens, cards, 0), self.flags);
        sets.gather(bits, self.first.0, false, &self.first.1);
        if SECOND > 0 {
            sets.gather(bits, self.second.0, true, &self.second.1);
        }
    }
}

/// Turns tokens into card bits. A token with other flags than `flags` gives 64 or more.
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
