//! Parsing a chunk: the fast path for as long as it accepts lines, the grammar for the rest.

use std::ops::Range;

use super::collect::Dealer;
use super::grammar::{Rules, parse_line};
use super::plain;
use super::sheet::Sheet;
use super::tokens::{BATCH, Notation, Tokens};
use crate::kernel::{Backend, dispatch};
use crate::lines::{first_line, whole_lines_within};

/// One worker's parser.
pub(crate) struct Parser {
    backend: Backend,
    rules: Rules,
    /// With `dealer`, the kind of line that the fast path accepts. It follows the file's habits.
    notation: &'static Notation,
    dealer: Dealer,
    tokens: Box<Tokens>,
    sheet: Sheet,
    #[cfg(test)]
    pub(super) lines_by_grammar: usize,
}

impl Parser {
    pub fn new(backend: Backend, rules: Rules) -> Self {
        Self {
            backend,
            rules,
            notation: &Notation::ALL[0],
            dealer: Dealer::new(rules.layout()),
            tokens: Tokens::new(),
            sheet: Sheet::default(),
            #[cfg(test)]
            lines_by_grammar: 0,
        }
    }

    /// Parses whole lines. The last need not have its end.
    pub fn parse(&mut self, mut text: &[u8]) -> &Sheet {
        self.sheet.clear();
        while !text.is_empty() {
            // One byte is kept for the LF of a CRLF.
            let parsed = match whole_lines_within(text, BATCH - 1) {
                0 => self.parse_by_grammar(text),
                len => self.parse_batch(text, len),
            };
            text = &text[parsed..];
        }
        &self.sheet
    }

    /// Parses the lines in the first `len` bytes of `text`, and returns where they end.
    fn parse_batch(&mut self, text: &[u8], len: usize) -> usize {
        self.tokenize(&text[..len]);
        let deals_before = self.sheet.deals();
        let (mut position, mut missed, mut last_missed) = (0, 0, 0..0);
        while position < len {
            position = self.accept_plain_lines(text, position..len);
            if position < len {
                let (start, deals) = (position, self.sheet.deals());
                position += self.parse_by_grammar(&text[start..]);
                if self.sheet.deals() > deals {
                    (missed, last_missed) = (missed + 1, start..position);
                }
            }
        }
        // If most deals were missed, the file has other habits than were expected.
        if 2 * missed > self.sheet.deals() - deals_before {
            self.expect_lines_like(&text[last_missed]);
        }
        position
    }

    /// The portable kernel needs no tokens.
    fn tokenize(&mut self, batch: &[u8]) {
        dispatch!(self.backend, _isa => self.tokens.fill(_isa, batch, self.notation), else ());
    }

    /// Takes the fast path through the batch from `within.start`, and returns where it stops.
    fn accept_plain_lines(&mut self, text: &[u8], within: Range<usize>) -> usize {
        let Self { backend, notation, dealer, tokens, sheet, .. } = self;
        dispatch!(*backend,
            _isa => dealer.accept(_isa, tokens, within.start, sheet),
            else plain::accept(text, within, dealer.layout, notation.gap, sheet))
    }

    /// Parses one line, and returns its length.
    fn parse_by_grammar(&mut self, text: &[u8]) -> usize {
        #[cfg(test)]
        {
            self.lines_by_grammar += 1;
        }
        let (line, len) = first_line(text);
        self.sheet.push(parse_line(line, self.rules));
        len
    }

    /// Sets the fast path up for a legal line that it has missed.
    fn expect_lines_like(&mut self, line: &[u8]) {
        let usual = &Notation::ALL[0];
        self.notation = Notation::ALL.iter().find(|n| line.contains(&n.gap)).unwrap_or(usual);
        if let [[.., hand], _] = self.sheet.hands() {
            self.dealer = Dealer::new(self.rules.layout_with_hands_of(hand.len()));
        }
    }
}
