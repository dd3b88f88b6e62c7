//! The fast path, which parses lines that look like one that the grammar has already accepted.
//!
//! # The problem
//!
//! The grammar reads a byte at a time, and applies every rule to every line. But in most files all
//! lines are written alike. A [`Template`] is a legal line with its cards left open. Any line that
//! matches it has the same marks and gaps, and so the same layout. Only its cards need checking.
//!
//! # The scalar form
//!
//! ```text
//! for each line:
//!     stop unless everything between its cards matches the template
//!     for the board and for each hand:
//!         set = 0
//!         for each of its cards:  set |= 1 << (16 * suit + rank)
//!     stop unless the union of the sets has as many members as the template has cards
//! ```
//!
//! That last count finds every bad card: text that is no card adds no bit to the union, and nor
//! does a duplicate. The fast path never reports an error. It stops, and the grammar reads the line.
//!
//! # How one line becomes card sets
//!
//! A *plain* template has ASCII cards with the same single byte between them. Take this line of
//! two-player five-card poker. Suits count from clubs (0) and ranks from the ace (0); all numbers
//! are hexadecimal.
//!
//! ```text
//! text     kc 10d ah 2s 9c qd qh 3c 4c 5s\n
//! tokens   81  94 a0 bc 85 92 a2 8b 8a f9    one byte for each card      (tokens.rs)
//! bits     01  14 20 3c 05 12 22 0b 0a 39    flags checked and removed   (plain.rs)
//! hand 1   1000_0001_0010_0022               1 << each of the first five (sets.rs)
//! hand 2   0200_0004_0004_0c00               1 << each of the last five
//! ```
//!
//! The union of the hands has ten members, so the line is legal. Read [`tokens`], [`plain`] and
//! [`sets`] in that order. Each does its step for many cards or lines at once.
//!
//! # Other templates
//!
//! Other templates, and all templates on the portable kernel, take a slower route. [`normalise`]
//! turns each `10` into `T`, so that all lines have one length. [`pattern`] compares the text
//! between the cards, in which [`numbers`] may vary. Then [`shuffles`] or [`lookups`] [`gather`]s
//! the cards into sets. The [`Matcher`] chooses the route.

mod gather;
mod lookups;
mod matcher;
mod normalise;
mod numbers;
mod pattern;
mod plain;
mod sets;
mod shuffles;
mod tokens;

use std::ops::Range;

pub(super) use self::matcher::Matcher;
use super::layout::Layout;
use super::sheet_error::may_follow_the_hash;
use super::syntax::Syntax;
use super::token::read_card;
use crate::game::Deals;
use crate::lines::{after_line_end, first_line};
use crate::poker::CardSet;

/// How many bytes of text are processed at once. It is small enough that the text and all the
/// buffers derived from it fit in a 32 KiB L1 cache. In this module a *batch* is such a piece of a
/// chunk, and not the public [`Batch`](crate::Batch).
pub(super) const BATCH: usize = 8192;
/// The length limit of a template, chosen so that an offset into one fits in a `u8`.
const MAX_LEN: usize = u8::MAX as usize;
/// The most lines that any kernel gathers at once: four 64-byte vectors of four lines each.
const MAX_AT_ONCE: usize = 16;

/// The tokens or normalised text from the start of a line on, as far as one gather may read.
///
/// It has room for [`MAX_AT_ONCE`] lines, plus an offset and a load within the last one. As the
/// size is fixed and line lengths are `u8`s, the compiler can drop the bounds checks.
type Lookahead = [u8; (MAX_AT_ONCE + 2) * (MAX_LEN + 1)];

/// A legal line with its cards left open.
pub(super) struct Template {
    /// The normalised line, with its end and any empty lines after it.
    bytes: Vec<u8>,
    /// How many lines `bytes` holds, counting the empty ones.
    pub lines: u32,
    /// The offset in `bytes` of each card's rank.
    ranks: Vec<usize>,
    /// The offsets of the digits that may vary. See [`numbers`].
    digits: Vec<usize>,
    /// Whether suits are symbols rather than letters.
    symbols: bool,
    layout: Layout,
    deck: CardSet,
    separate_decks: bool,
}

/// The board or a hand.
struct Part {
    /// The index of its column in [`Deals`].
    column: usize,
    /// Which of the line's cards it has.
    cards: Range<usize>,
}

impl Template {
    /// The template of the legal line that `text` starts with, whose cards begin at `starts`.
    /// Returns `None` if the fast path cannot safely handle such lines.
    #[cold]
    pub fn of(
        text: &[u8],
        starts: impl Iterator<Item = usize>,
        layout: Layout,
        syntax: &Syntax,
    ) -> Option<Self> {
        // A template covers its own line and up to three empty lines after it.
        const MAX_LINES: u32 = 4;
        let (line, mut end) = first_line(text);
        let mut lines = 1;
        while lines < MAX_LINES && matches!(text.get(end), Some(b'\n' | b'\r')) {
            (end, lines) = (after_line_end(text, end), lines + 1);
        }
        // Copy the line, with a one-byte placeholder for each rank.
        let (mut bytes, mut ranks, mut done, mut symbols) = (Vec::new(), Vec::new(), 0, 0);
        for start in starts {
            read_card(&text[start..])?;
            bytes.extend(text.get(done..start)?);
            ranks.push(bytes.len());
            done = start + 1 + usize::from(text[start] == b'1');
            symbols += usize::from(!text.get(done)?.is_ascii());
            bytes.push(b'?');
        }
        bytes.extend(text.get(done..end)?);
        // Other cards or digits could turn such text into a spreadsheet's error or a UUID.
        let may_be_an_error =
            bytes.windows(2).any(|pair| pair[0] == b'#' && may_follow_the_hash(pair[1]));
        // The four hyphens of a UUID are five bytes apart, and so span 16 bytes.
        let may_be_a_uuid =
            bytes.windows(16).any(|part| part.iter().step_by(5).all(|&byte| byte == b'-'));
        if syntax.ignore_text && (may_be_an_error || may_be_a_uuid) {
            return None;
        }
        let digits = match may_be_an_error {
            true => Vec::new(),
            false => numbers::open_digits(&bytes, *ranks.first()?..*ranks.last()?),
        };
        digits.iter().for_each(|&digit| bytes[digit] = b'0');

        // After normalising, a `10` and a `T` outside the cards could not be told apart.
        let has_a_ten = bytes.contains(&b'T') || bytes.windows(2).any(|pair| pair == b"10");
        let one_kind_of_suit = symbols == 0 || symbols == ranks.len();
        (line.len() < end && bytes.len() <= MAX_LEN && one_kind_of_suit && !has_a_ten).then(|| {
            Self {
                bytes,
                lines,
                ranks,
                digits,
                symbols: symbols > 0,
                layout,
                deck: syntax.deck(),
                separate_decks: syntax.separate_decks,
            }
        })
    }

    /// Whether there is nothing but `gap` between the cards, and nothing but a line end after them.
    fn is_plain(&self, gap: u8) -> bool {
        let is_gap = |bytes: &[u8]| bytes == [gap];
        let (lead, tail) =
            (&self.bytes[..self.ranks[0]], &self.bytes[self.ranks[self.ranks.len() - 1] + 2..]);
        let mut gaps = self.ranks.windows(2).map(|pair| &self.bytes[pair[0] + 2..pair[1]]);
        let ends_well = self.lines == 1 && first_line(tail).0.is_empty();
        ends_well && (lead.is_empty() || gap == b' ' && is_gap(lead)) && gaps.all(is_gap)
    }

    fn has_numbers(&self) -> bool {
        !self.digits.is_empty()
    }

    /// The distance from a card's rank to the byte that identifies its suit.
    fn suit_offset(&self) -> usize {
        if self.symbols { "♠".len() } else { 1 }
    }

    /// The board and the hands, in the order of the line.
    fn parts(&self) -> Vec<Part> {
        let layout = self.layout;
        let part = |column, start, len| Part { column, cards: start..start + len };
        let seats =
            (0..layout.players).map(|seat| part(1 + seat, layout.seat_start(seat), layout.own));
        let mut parts: Vec<_> = seats.collect();
        if layout.board > 0 {
            let at = if layout.board_last { parts.len() } else { 0 };
            parts.insert(at, part(Deals::BOARD, layout.board_start(), layout.board));
        }
        parts
    }
}
