//! The fast path: lines that differ from a legal one only in their cards, and in the digits of
//! numbers before or after them.
//!
//! Such a line has the same marks and gaps, and so the same layout.
//!
//! ```text
//! squeeze   each "10" becomes "T", so that all lines of the shape have one length
//! match     find the first byte outside the cards that differs from the shape
//! deal      for each line before it: turn the cards of the board and of each hand into sets
//! count     a line is legal if its sets have all their cards
//! ```
//!
//! The count finds every fault of a card: what is no card adds nothing, nor does a duplicate.
//! The main job's shape is [`plain`], and has a shorter way to the same sets.

mod follower;
mod lookups;
mod numbers;
mod pattern;
mod plain;
mod sets;
mod shuffles;
mod squeeze;
mod tokens;

use std::ops::Range;

pub(super) use self::follower::Follower;
use super::layout::Layout;
use super::sheet_error::may_follow_the_hash;
use super::syntax::Syntax;
use super::token::read_card;
use crate::game::Deals;
use crate::lines::{after_line_end, first_line};
use crate::poker::CardSet;

/// The most text that is taken at once. All that is made of it stays in the first-level cache.
pub(super) const BATCH: usize = 8192;
/// No shape is longer, so a place in one fits a byte.
const LONGEST: usize = u8::MAX as usize;
/// No kernel deals more lines at once.
const MAX_AT_ONCE: usize = 16;

/// The squeezed text that can be read from the start of a line, however it is dealt.
type Lines = [u8; (MAX_AT_ONCE + 2) * (LONGEST + 1)];

/// A legal line with its cards left open.
pub(super) struct Template {
    /// The squeezed line, with its end and any empty lines after it.
    bytes: Vec<u8>,
    /// How many lines that is.
    pub lines: u32,
    /// Where each card's rank is.
    ranks: Vec<usize>,
    /// Where the digits of its [`numbers`] are.
    digits: Vec<usize>,
    /// Whether suits are symbols rather than letters.
    symbols: bool,
    layout: Layout,
    deck: CardSet,
    separate_decks: bool,
}

/// The board or a hand.
struct Part {
    /// Its place in [`Deals`].
    column: usize,
    /// Which of the line's cards it has.
    cards: Range<usize>,
}

impl Template {
    /// The shape of the legal line that `text` starts with, if it is one that can be followed.
    #[cold]
    pub fn of(
        text: &[u8],
        starts: impl Iterator<Item = usize>,
        layout: Layout,
        syntax: &Syntax,
    ) -> Option<Self> {
        const MAX_LINES: u32 = 4;
        let (line, mut end) = first_line(text);
        let mut lines = 1;
        while lines < MAX_LINES && matches!(text.get(end), Some(b'\n' | b'\r')) {
            (end, lines) = (after_line_end(text, end), lines + 1);
        }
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

        // Squeezing would make a `10` outside the cards pass for a `T`.
        let has_a_ten = bytes.contains(&b'T') || bytes.windows(2).any(|pair| pair == b"10");
        let one_kind_of_suit = symbols == 0 || symbols == ranks.len();
        (line.len() < end && bytes.len() <= LONGEST && one_kind_of_suit && !has_a_ten).then(|| {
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

    /// How far the byte that tells a card's suit is from its rank.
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
