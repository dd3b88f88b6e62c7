//! The result of parsing a chunk of text.

use std::ops::Range;

use bstr::ByteSlice;

use super::kept::KeptFields;
use crate::errors::Error;
use crate::game::{Deals, Seats};
use crate::notation::escape::sequences_as_spaces;
use crate::notation::fault::Fault;
use crate::notation::grammar::Grammar;
use crate::notation::layout::Layout;
use crate::notation::scan::is_comment_among_text;
use crate::notation::syntax::Syntax;
use crate::notation::token::{is_bar, is_field_end};
use crate::poker::Cards;

/// How many illegal lines a parser records in one call. A record can be ten times the size of its
/// line, so this limit keeps memory bounded.
pub(super) const MAX_ILLEGAL: usize = 1 << 15;

/// One thread's parser of some format.
pub(crate) trait Reader: Send {
    /// Parses whole records, of which the last need not have a line end. Also returns the text that
    /// is left, since a reader may stop early to bound the memory for illegal records.
    fn parse<'t>(&mut self, text: &'t [u8]) -> (&Parsed, &'t [u8]);
}

/// A chunk's deals, its illegal lines, and where each stood. Lines are counted from 0.
#[derive(Clone)]
pub(crate) struct Parsed {
    pub deals: Deals,
    /// The line of each deal.
    pub deal_lines: Vec<u32>,
    pub illegal: Vec<Illegal>,
    /// Where text is ignored: the lines that have text but no card, and are not comments.
    pub cardless_lines: Vec<u32>,
    /// With any number of players: the first deal with an empty field between two of its cards.
    /// It may be missing if an earlier chunk of the same parser had one.
    pub first_empty_field: Option<u32>,
    /// In a table: the kept fields of each deal, and those of each illegal line.
    pub kept: KeptFields,
    pub kept_of_illegal: KeptFields,
    /// If the line after these ends the run, as a second table's header does: the error, given that
    /// line's number.
    pub fatal: Option<fn(u64) -> Error>,
    lines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Illegal {
    pub line: u32,
    /// Where it starts in the chunk.
    pub start: u32,
    pub fault: Fault,
    pub deals_before: u32,
}

impl Parsed {
    pub(super) fn new(syntax: &Syntax) -> Self {
        let deals =
            Deals::with_columns(syntax.job, syntax.game, *syntax.seats().end(), syntax.board() > 0);
        Self {
            deals,
            deal_lines: Vec::new(),
            illegal: Vec::new(),
            cardless_lines: Vec::new(),
            first_empty_field: None,
            kept: KeptFields::default(),
            kept_of_illegal: KeptFields::default(),
            fatal: None,
            lines: 0,
        }
    }

    pub fn illegal(&self) -> usize {
        self.illegal.len()
    }

    pub fn lines(&self) -> usize {
        self.lines as usize
    }

    pub(super) fn clear(&mut self) {
        self.deals.clear();
        self.deal_lines.clear();
        self.illegal.clear();
        self.cardless_lines.clear();
        self.first_empty_field = None;
        self.kept.clear();
        self.kept_of_illegal.clear();
        self.fatal = None;
        self.lines = 0;
    }

    /// Records the next line as a deal. `own` gives the cards of each seat in `0..seats`.
    #[inline(always)]
    pub(super) fn add_deal(&mut self, board: Cards, seats: usize, own: impl Fn(usize) -> Cards) {
        self.deals.push_unchecked(board, seats, own);
        self.deal_lines.push(self.lines);
        self.lines += 1;
    }

    /// Records the next lines as the deals in some `rows` of `columns`, which are the board and then
    /// every seat.
    #[inline(always)]
    pub(super) fn add_deals(&mut self, columns: &[Vec<Cards>], rows: Range<usize>) {
        let (first, mut taken, mut vacant) = (self.deals.len(), 0, 0);
        for (nth, (out, column)) in self.deals.room(rows.len()).iter_mut().zip(columns).enumerate()
        {
            let column = &column[rows.clone()];
            // A game without a board has no column for one.
            if let Some(out) = out.get_mut(first..first + column.len()) {
                out.copy_from_slice(column);
            }
            let empty = column.iter().filter(|&&cards| cards == Cards::EMPTY).count();
            taken |= u16::from(empty < column.len()) << nth;
            vacant |= u16::from(empty > 0) << nth;
        }
        self.deals.keep_with(rows.len(), Seats(taken >> 1), Seats(vacant >> 1));
        self.deal_lines.extend(self.lines..self.lines + rows.len() as u32);
        self.lines += rows.len() as u32;
    }

    /// Records the next line, which is at `start` in the chunk, as illegal.
    #[inline(always)]
    pub(super) fn add_illegal(&mut self, fault: Fault, start: usize) {
        let (line, deals_before) = (self.lines, self.deals.len() as u32);
        self.illegal.push(Illegal { line, start: start as u32, fault, deals_before });
        self.lines += 1;
    }

    /// Records the next line as one that gives no result.
    #[inline(always)]
    pub(super) fn skip_line(&mut self) {
        self.lines += 1;
    }

    /// Records the next line, which has no card.
    #[inline(always)]
    pub(super) fn add_cardless(&mut self, line: &[u8], syntax: &Syntax) {
        if syntax.ignore_text && has_text(line) {
            self.cardless_lines.push(self.lines);
        }
        self.skip_line();
    }

    /// Makes `line` the next to be recorded.
    pub(super) fn go_to_line(&mut self, line: u32) {
        self.lines = line;
    }

    /// Records the next lines as the `deals` that a fast path has written into the columns.
    #[inline(always)]
    pub(super) fn keep(&mut self, deals: usize, layout: &Layout) {
        self.keep_deals(deals, layout);
        self.deal_lines.extend(self.lines..self.lines + deals as u32);
        self.lines += deals as u32;
    }

    /// Like [`Self::keep`], for deals on these `lines`. It leaves the next line as it is.
    pub(super) fn keep_lines(&mut self, lines: &[u32], layout: &Layout) {
        self.keep_deals(lines.len(), layout);
        self.deal_lines.extend(lines);
    }

    fn keep_deals(&mut self, deals: usize, layout: &Layout) {
        if layout.board == 0 {
            self.deals.leave_boards_empty(deals);
        }
        self.deals.keep(deals, layout.players);
    }

    /// Has `grammar` read the line at `start`, and stores its card sets or its fault. Returns
    /// whether it is a deal, and where it ends.
    pub(super) fn read_line(
        &mut self,
        grammar: &mut Grammar,
        text: &[u8],
        start: usize,
    ) -> (bool, usize) {
        if text[start] == b'\n' {
            self.skip_line();
            return (false, start + 1);
        }
        let (outcome, len) = grammar.read(&text[start..]);
        match outcome {
            Ok(true) => {
                if grammar.marks.empty_fields != 0 && grammar.syntax().allows_any_players() {
                    self.first_empty_field.get_or_insert(self.lines);
                }
                self.add_deal(grammar.board(), grammar.layout.players, |seat| grammar.hand(seat));
            }
            Ok(false) => self.add_cardless(&text[start..][..len], grammar.syntax()),
            Err(fault) => self.add_illegal(fault, start),
        }
        (outcome == Ok(true), start + len)
    }
}

/// Whether `line` is no comment, and has something other than spaces, marks and colour codes.
fn has_text(line: &[u8]) -> bool {
    let is_mark =
        |letter| u8::try_from(letter).is_ok_and(|byte| is_bar(byte) || is_field_end(byte));
    let is_text =
        |letter: char| !letter.is_whitespace() && letter != '\u{feff}' && !is_mark(letter);
    !is_comment_among_text(line) && sequences_as_spaces(line).chars().any(is_text)
}
