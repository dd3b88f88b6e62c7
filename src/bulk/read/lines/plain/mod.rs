//! The fastest path, for *plain* lines: ASCII cards with the same single byte between them, and
//! nothing else. Two-player stud in text usually takes it.
//!
//! The grammar reads a byte at a time, and applies every rule to every line. But all plain lines with
//! the same gap and the same number of cards have the same layout. So once the grammar has accepted
//! one of them, only the cards of the others need checking.
//!
//! Take this line of two-player five-card poker. Suits count from clubs (0) and ranks from the ace
//! (0); all numbers are hexadecimal.
//!
//! ```text
//! text     kc 10d ah 2s 9c qd qh 3c 4c 5s\n
//! tokens   81  94 a0 bc 85 92 a2 8b 8a f9    one byte for each card      (tokens.rs)
//! bits     01  14 20 3c 05 12 22 0b 0a 39    flags checked and removed   (../sets/)
//! hand 1   1000_0001_0010_0022               1 << each of the first five
//! hand 2   0200_0004_0004_0c00               1 << each of the last five
//! ```
//!
//! The union of the hands has ten members, so the line is legal. Each step is done for many cards or
//! lines at once. The [`portable`] kernel lacks the byte shuffles for that, and takes a line at a time.

mod portable;
mod tokens;

use self::tokens::{LAST_ON_LINE, Notation, TOKEN, Tokens};
use super::sets::SetBuilder;
use crate::bulk::read::batch::batch_len;
use crate::bulk::read::parsed::Parsed;
use crate::kernel::{Backend, ByteIsa, dispatch};
use crate::notation::layout::Layout;
use crate::notation::syntax::Syntax;
use crate::notation::token::read_card;

/// Parses consecutive plain lines that have the gap and the layout that it learned last.
pub(super) struct PlainParser {
    backend: Backend,
    learned: Option<(&'static Notation, SetBuilder)>,
    /// The buffer of tokens, which is allocated on first use.
    tokens: Option<Box<Tokens>>,
}

impl PlainParser {
    pub fn new(backend: Backend) -> Self {
        Self { backend, learned: None, tokens: None }
    }

    /// Learns the gap and the `layout` of a legal `line`, if it is plain.
    #[cold]
    pub fn learn(&mut self, line: &[u8], layout: Layout, syntax: &Syntax) {
        let Some(notation) = Notation::ALL.iter().find(|it| is_plain(line, it.gap)) else { return };
        match &self.learned {
            Some((old, sets)) if old.gap == notation.gap && sets.layout == layout => return,
            // The buffered tokens stay valid for another layout, but not for another gap.
            Some((old, _)) if old.gap != notation.gap => self.begin_text(),
            _ => {}
        }
        let sets = SetBuilder::new(layout, syntax, [TOKEN, TOKEN | LAST_ON_LINE]);
        self.learned = Some((notation, sets));
    }

    /// Discards the buffered tokens. It must be called before parsing lines of another text.
    pub fn begin_text(&mut self) {
        self.tokens.iter_mut().for_each(|tokens| tokens.clear());
    }

    /// Adds the legal plain lines from `at` on, and returns where they end.
    pub fn parse(&mut self, text: &[u8], at: usize, parsed: &mut Parsed) -> usize {
        let Self { backend, learned: Some((notation, sets)), tokens } = self else { return at };
        dispatch!(
            on every backend: *backend,
            _isa => parse_batches((_isa, *backend), (notation, sets), tokens.get_or_insert_with(Tokens::new), text, at, parsed),
            else portable::parse(notation.gap, sets, text, at, parsed)
        )
    }
}

#[inline(always)]
fn parse_batches(
    (isa, backend): (impl ByteIsa, Backend),
    (notation, sets): (&Notation, &SetBuilder),
    batch: &mut Tokens,
    text: &[u8],
    mut at: usize,
    parsed: &mut Parsed,
) -> usize {
    let cards = sets.layout.len();
    loop {
        if !batch.source().contains(&at) {
            match batch_len(&text[at..]) {
                0 => return at,
                len => batch.fill(isa, text, at..at + len, notation),
            }
        }
        let first = batch.before_line(at);
        let lines = (batch.len() - first) / cards;
        let taken = sets.build(backend, &batch.tokens, first, lines, &mut parsed.deals);
        parsed.keep(taken, &sets.layout);
        if taken > 0 {
            at = batch.end_of_line(first + taken * cards);
        }
        if at < batch.source().end {
            return at;
        }
    }
}

/// Whether `line` has nothing but ASCII cards with `gap` between them. A space may also lead.
fn is_plain(line: &[u8], gap: u8) -> bool {
    let line = line.strip_prefix(b" ").filter(|_| gap == b' ').unwrap_or(line);
    let is_card = |word: &[u8]| read_card(word).is_some_and(|(_, len)| len == word.len());
    line.is_ascii() && line.split(|&byte| byte == gap).all(is_card)
}
